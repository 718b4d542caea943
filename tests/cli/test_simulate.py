import csv
import os
import sys
from pathlib import Path

import pytest

from total10 import chinese_ten, game

SMALL = ["--deals", 4, "--seed", 9]
OWN_BOTS = """
def first(view, legal_moves):
    print("thinking")
    return legal_moves[0]

def broken(view, legal_moves):
    raise KeyError("\\x1b[2J")
"""


@pytest.fixture
def own_bots(total10):
    Path("own_bots.py").write_text(OWN_BOTS)
    yield
    sys.modules.pop("own_bots", None)


def test_json_is_the_report_of_the_library(total10):
    line = ["outs,greedy", "--players", 3, "--variant", "minus", "--no-snatching", "--json"]
    report = game.simulate(["outs", "greedy", "greedy"], "minus", snatching=False, deals=4, seed=9)
    assert total10("simulate", *line, *SMALL).json == report.to_dict()


def test_chinese_ten_matches(total10):
    line = ["coach", "random", "--game", "chinese-ten", "--scoring", "red", "--matches"]
    report = chinese_ten.simulate(["coach", "random"], "red", matches=True, deals=4, seed=9)
    assert total10("simulate", *line, *SMALL, "--json").json == report.to_dict()
    assert "8 matches from 4 deals" in total10("simulate", *line, *SMALL).out


def test_table_and_csv_hold_the_figures_of_the_json(total10):
    line = ["simulate", "outs", "greedy", *SMALL]
    report = total10(*line, "--format", "json").json
    rows = list(csv.DictReader(total10(*line, "--csv").out.splitlines()))
    table = total10(*line).out.splitlines()
    for standing, row, shown in zip(report["standings"], rows, table[2:4], strict=True):
        assert {key: str(value) for key, value in standing.items()}.items() <= row.items()
        assert f"{standing['win_low']:.1%} to {standing['win_high']:.1%}" in shown
        assert f"{standing['mean_score']:+.2f}" in shown
    assert f"{report['locked']} of 8 locked" in table[-1]


@pytest.mark.usefixtures("own_bots")
def test_a_bot_from_the_current_folder_plays_alike_in_processes(total10):
    line = ["simulate", "own_bots:first", "greedy", *SMALL, "--max-turns", 5, "--json"]
    alone = total10(*line)
    assert "thinking" in alone.err
    assert total10(*line, "--jobs", 2).json == alone.json


@pytest.mark.usefixtures("own_bots")
def test_a_dask_cluster_is_sent_the_bot_and_gives_the_same_report(distributed, total10):
    line = ["simulate", "own_bots:first", "greedy", *SMALL, "--max-turns", 5, "--json"]
    home = Path.cwd()
    # The worker starts elsewhere, so it can only have the module by being sent it.
    os.chdir(home.parent)
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        os.chdir(home)
        assert total10(*line, "--scheduler", cluster.scheduler_address).json == total10(*line).json


@pytest.mark.usefixtures("own_bots")
def test_a_bot_that_raises_is_named_with_the_seed(total10):
    refusal = total10("simulate", "greedy", "own_bots.py:broken", *SMALL).refusal
    assert all(part in refusal for part in ("own_bots:broken", "seed", "KeyError"))


def test_a_name_in_csv_is_no_formula(total10):
    Path("=bot.py").write_text(OWN_BOTS)
    outcome = total10("simulate", "=bot:first", "greedy", *SMALL, "--max-turns", 1, "--csv")
    assert outcome.out.splitlines()[1].startswith("'=bot:first,")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (["coach"], "each seat"),
        (["coach", "genius"], "genius"),
        (["coach", "nowhere:bot"], "nowhere"),
        (["coach", "outs", "outs", "--players", 2], "3 bots"),
        (["--rounds", 500], "--deals"),
        (["--deals", 0], "--deals"),
        (["--jobs", 5000], "at most"),
        (["--max-turns", "none"], "never end"),
        (["--json", "--csv"], "not allowed"),
    ],
)
def test_a_tournament_that_cannot_run_is_refused(total10, line, cause):
    assert cause in total10("simulate", *line).refusal


def test_results_by_seat_count_from_the_starter(total10):
    line = ["simulate", "outs", "--players", 4, "--variant", "all", "--deals", 150, "--seed", 1]
    for first in 1, 3:
        report = total10(*line, "--first", first, "--json").json
        assert report["options"]["first"] == first - 1
        assert sum(place["wins"] for place in report["by_seat"]) == report["decided"]
        # The starter may not snatch in the first turn, when most is to be had.
        assert min(report["by_seat"], key=lambda place: place["wins"])["name"] == "1st"
    assert [row.split()[0] for row in total10(*line).out.splitlines()[-5:-1]] == [
        place["name"] for place in report["by_seat"]
    ]
    assert "from 1 to 4" in total10(*line, "--first", 5).refusal
