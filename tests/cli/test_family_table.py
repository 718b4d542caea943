"""`play` as a family meets it: the default game, its saves, and one screen for two."""

import io
import signal
from pathlib import Path

import pyte
import pytest
from rich.console import Console

from tests.games.tables import example
from total10 import game
from total10.cli._table.screen import Screen
from total10.cli._table.total10_presenter import Total10Presenter

from .terminal import Terminal

QUICK = ["--pace", 0, "--seed", 1]


@pytest.mark.parametrize(
    ("options", "fresh"),
    [
        ([], True),
        (["--players", 8], True),
        (["--no-fresh-cards"], False),
        (["--players", 6], False),
        (["--players", 6, "--fresh-cards"], True),
    ],
)
def test_fresh_cards_are_dealt_by_default_and_called_a_house_rule(total10, options, fresh):
    outcome = total10("play", *QUICK, *options, stdin="quit\n")
    assert game.Match.load("total10-game.json").options["fresh_cards"] is fresh
    assert ("House rule" in outcome.out) is fresh


def test_a_saved_game_keeps_the_rule_that_it_began_with(total10):
    game.Match(seed=1).save("old.json")
    total10("play", "--resume", "old.json", "--pace", 0, stdin="quit\n")
    assert game.Match.load("old.json").options["fresh_cards"] is False


@pytest.mark.parametrize("name", ["total10", "chinese-ten"])
def test_beginners_play_a_match_to_its_end(total10, name):
    outcome = total10("play", *QUICK, "--game", name, "--humans", 0, "--level", "beginner")
    assert "the match." in outcome.out


def test_a_child_wins_about_half_against_two_beginners():
    report = game.simulate(["greedy", "beginner", "beginner"], deals=400, seed=5, fresh_cards=True)
    assert 0.44 < report.standings[0].win_share < 0.6
    assert report.locked_share < 0.3


def test_a_false_call_says_why_and_what_it_cost():
    table = example(auto_call=False)
    table.call(0)
    (line,) = Total10Presenter(["Red", "Fox", "Owl"]).story(table, table.history).values()
    assert line.endswith("That costs 10 points. (♠ 9 + 2 is 11, not 10)")


@pytest.mark.parametrize("path", ["keep.txt/", "keep.txt/.", "no/../keep.txt", "./keep.txt", ""])
def test_no_spelling_of_a_file_gets_past_the_guard(total10, path):
    Path("keep.txt").write_text("mine")
    assert total10("play", *QUICK, "--save", path, stdin="quit\n").refusal
    assert Path("keep.txt").read_text() == "mine"


def test_a_read_only_game_is_resumed_and_saved_elsewhere(total10, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    game.Match(seed=1).save("old.json")
    Path("old.json").chmod(0o444)
    before = Path("old.json").read_bytes()
    outcome = total10("play", "--resume", "old.json", "--pace", 0, stdin="1\nquit\n")
    assert Path("old.json").read_bytes() == before
    assert "Cannot save to old.json" in outcome.err
    (elsewhere,) = tmp_path.glob("total10-game-*.json")
    assert game.Match.load(elsewhere).round.phase is game.Phase.DISCARD


def test_a_killed_game_has_lost_no_move(tmp_path):
    pytest.importorskip("pty")
    terminal = Terminal(tmp_path, "play", *QUICK)
    terminal.type("7")
    terminal.child.kill(signal.SIGKILL)
    terminal.wait()
    (saved,) = tmp_path.iterdir()
    assert game.Match.load(saved).round.view(0).open_slot == 6


def test_a_classic_windows_console_does_not_keep_the_last_hand():
    screen, written = Screen(), io.StringIO()
    screen._console = Console(file=written, force_terminal=True, legacy_windows=True, height=24)
    screen.redraws = True

    def shown():
        display = pyte.Screen(80, 24)
        # There, rich has no way to carry out the code that clears the screen.
        pyte.Stream(display).feed(written.getvalue().replace("\x1b[2J", "").replace("\n", "\r\n"))
        return " ".join(display.display).split()

    with screen.alternate():
        screen.draw(["Red's hand is secret"] * 23)
        screen.draw(["Blue"])
        assert shown() == ["Blue"]
    assert shown() == []
