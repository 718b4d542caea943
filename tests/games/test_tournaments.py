"""Tournaments: what they count, and that spreading the work changes nothing."""

import json
import random
import statistics
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from total10 import RulesError, chinese_ten, game
from total10.game import BotError, Report, simulate

from .tables import play, splitmix64


def first_move(view, legal_moves):
    return legal_moves[0]


def last_move(view, legal_moves):
    return legal_moves[-1]


def stumbler(view, legal_moves):
    if view.turns == 2 and view.hand.codes[0] > 7:
        raise KeyError("lost")
    return legal_moves[0]


class Moody:
    """Its play depends on all that it has played before."""

    def __init__(self):
        self.choices = random.Random(0)

    def __call__(self, view, legal_moves):
        return self.choices.choice(legal_moves)


def tournaments(executor):
    line_up = ["outs", game.bots.make("greedy"), Moody(), f"{__name__}:first_move"]
    return (
        simulate(line_up, "minus", deals=12, seed=3, executor=executor),
        chinese_ten.simulate(["coach", Moody], deals=6, matches=True, seed=3, executor=executor),
    )


def stumble(executor):
    with pytest.raises(BotError) as caught:
        simulate(["greedy", stumbler], deals=40, seed=1, executor=executor)
    return caught.value


def assert_same_results(executor):
    assert tournaments(executor) == tournaments(None)
    there, here = stumble(executor), stumble(None)
    assert (str(there), there.seed) == (str(here), here.seed)


def test_threads_give_the_same_results():
    with ThreadPoolExecutor(3) as executor:
        assert_same_results(executor)


def test_processes_give_the_same_results():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as executor:
        assert_same_results(executor)


def test_a_dask_cluster_gives_the_same_results(distributed):
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, distributed.Client(cluster) as client:
        assert_same_results(client.get_executor())


def test_only_so_much_work_is_in_flight_however_many_deals_there_are():
    class Idle(Executor):
        def submit(self, work, *args):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(work(*args))
            return futures[-1]

    def stop(done, deals):
        raise KeyboardInterrupt

    futures = []
    with pytest.raises(KeyboardInterrupt):
        simulate(["greedy"] * 2, deals=10**12, executor=Idle(), progress=stop)
    assert len(futures) <= 256
    assert all(future.cancelled() for future in futures[1:])


def test_the_report_counts_what_was_played():
    ends = []

    def watched(bot):
        def play_and_note(view, legal_moves):
            if view.turns == 0 and view.turned is None:
                ends.append(view.hand)
            return bot(view, legal_moves)

        return play_and_note

    line_up = [first_move, last_move, first_move]
    report = chinese_ten.simulate(map(watched, line_up), deals=30, seed=9)
    seeds = splitmix64(9)
    deals = []
    for _ in range(30):
        seed, games = next(seeds), []
        for shift in range(3):
            table = chinese_ten.Round(3, seed=seed)
            assert ends.pop(0) == table.view(0).hand
            play(table, lambda v, legal, s=shift: line_up[(v.seat - s) % 3](v, legal))
            seat = (1 + shift) % 3
            games.append((table.scores[seat], (seat in table.winners) / len(table.winners)))
        deals.append(games)
    means = [statistics.mean(score for score, _ in games) for games in deals]
    margin = 1.96 * statistics.stdev(means) / 30**0.5
    row = report.standings[1]
    assert row.wins == pytest.approx(sum(win for games in deals for _, win in games))
    assert row.mean_score == pytest.approx(statistics.mean(means))
    assert row.score_high - row.mean_score == pytest.approx(margin, rel=1e-3)
    assert sum(each.win_share for each in report.standings) == pytest.approx(1)
    assert (report.games, report.decided, report.locked, report.mean_turns) == (90, 90, 0, 24)
    assert Report.from_dict(json.loads(json.dumps(report.to_dict()))) == report


def test_the_interval_covers_an_even_match_about_95_times_in_100():
    reports = [simulate(["distance"] * 2, "all", deals=20, seed=seed) for seed in range(60)]
    rows = [report.standings[0] for report in reports]
    assert sum(row.win_low <= 0.5 <= row.win_high for row in rows) >= 54
    # Wilson's interval for 20 wins in 40 is 0.352 to 0.648.
    width = statistics.median(row.win_high - row.win_low for row in rows)
    assert width == pytest.approx(0.296, abs=0.02)


def test_locked_rounds_are_counted_and_decide_nothing():
    report = simulate([first_move] * 2, deals=3, max_turns=1, seed=1)
    assert (report.locked, report.locked_share, report.decided, report.mean_turns) == (6, 1, 0, 2)
    assert (report.standings[0].win_low, report.standings[0].win_high) == (0, 1)


def test_whole_matches_can_be_played():
    report = simulate(["outs", "random"], deals=2, matches=True, rounds=3, seed=1)
    assert (report.games, report.rounds, report.standings[0].wins) == (4, 12, 4)


def test_progress_is_told_and_a_drawn_seed_repeats_the_tournament():
    told = []
    report = simulate(["outs"] * 2, deals=3, progress=lambda *counts: told.append(counts))
    assert told == [(1, 3), (2, 3), (3, 3)]
    assert simulate(["outs"] * 2, deals=3, seed=report.seed) == report


def test_a_bot_that_raises_is_named_with_the_seed_of_its_round():
    error = stumble(None)
    assert f"'stumbler', at seat {error.seat + 1} with seed {error.seed}, raised KeyError" in str(
        error
    )
    assert isinstance(error.__cause__, KeyError)


@pytest.mark.parametrize("move", [game.Pass(), None])
def test_a_bot_that_moves_illegally_is_named(move):
    hands = []

    def cheat(view, legal_moves):
        hands.append(view.hand)
        return move

    with pytest.raises(BotError, match=r"'cheat'.*moved illegally") as caught:
        simulate([cheat, "greedy"], seed=1)
    assert hands == [game.Round(2, seed=caught.value.seed).view(0).hand]


def test_a_bot_that_exits_is_named():
    def quitter(view, legal_moves):
        raise SystemExit

    with pytest.raises(BotError, match=r"'quitter'.*raised SystemExit"):
        simulate([quitter, "greedy"], seed=1)


def test_a_bot_that_cannot_be_copied_still_plays():
    bot = Moody()
    bot.lock = threading.Lock()
    assert chinese_ten.simulate([bot, "greedy"], deals=1).games == 2


@pytest.mark.parametrize(
    ("bots", "options", "error", "message"),
    [
        (["greedy"], {}, RulesError, "2 to 8"),
        ("greedy", {}, TypeError, "list"),
        (["greedy", 3], {}, TypeError, "name or a callable"),
        (["greedy", "clever"], {}, RulesError, "no bot 'clever'"),
        (["greedy", "nowhere:bot"], {}, RulesError, "cannot be loaded"),
        (["greedy", "math:pi"], {}, RulesError, "cannot be called"),
        (["greedy"] * 2, {"players": 3}, RulesError, "as many bots"),
        (["greedy"] * 2, {"deals": 0}, RulesError, "deals"),
        (["greedy"] * 2, {"max_turns": None}, RulesError, "never end"),
        (["greedy"] * 2, {"auto_call": False}, RulesError, "auto_call"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(bots, options, error, message):
    with pytest.raises(error, match=message):
        simulate(bots, **options)


@pytest.mark.parametrize("rules", ["plus", "minus", "all"])
@pytest.mark.parametrize("players", range(2, 9))
def test_a_sample_of_rounds_ends_without_a_fault(players, rules):
    line_up = (["outs", "coach", "greedy", "distance", "random"] * 2)[:players]
    report = simulate(line_up, rules, deals=2, fresh_cards=players % 2 == 1, seed=players)
    assert report.decided + report.locked == report.games == 2 * players
