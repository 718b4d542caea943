import re
import signal

import pytest

from total10 import Suit, chinese_ten
from total10.game import Match

pytest.importorskip("pty")
from .terminal import Terminal


def play(folder, *options, **variables):
    return Terminal(folder, "play", "--pace", 0, *options, **variables)


def shows_hand(terminal, hand):
    ranks = {suit: " ".join(c.ascii[0] for c in hand.of_suit(suit)) or "-" for suit in Suit}
    return all(f"{suit.symbol}  {ranks[suit]}" in terminal.text for suit in Suit)


@pytest.mark.parametrize(
    "table",
    [
        ["--rounds", 2],
        ["--rounds", 1, "--players", 8, "--variant", "all", "--names", "Twelve chars", "红心玩家"],
    ],
)
def test_a_whole_match_fits_80_by_24(tmp_path, table):
    terminal = play(tmp_path, "--seed", 3, *table)
    while terminal.is_open:
        assert not terminal.screen.overflowed, terminal.text
        terminal.follow_the_hint()
    match = Match.load(tmp_path / "total10-game.json")
    assert (terminal.child.exitstatus, match.is_over) == (0, True)
    assert not terminal.screen.overflowed, terminal.text
    for name, total in zip(match.notes["table"]["names"][2:], match.totals[2:], strict=True):
        assert re.search(rf"^{name} .* \+?{total}$", terminal.text, re.MULTILINE)


def test_a_match_of_chinese_ten_saved_halfway_ends_as_if_unbroken(tmp_path):
    def finish(terminal, until=None):
        while terminal.is_open and not (until and until in terminal.text):
            assert not terminal.screen.overflowed, terminal.text
            terminal.follow_the_hint()

    options = ["--game", "chinese-ten", "--seed", 5, "--level", "easy"]
    finish(play(tmp_path, *options, "--save", "unbroken.json"))

    terminal = play(tmp_path, *options)
    finish(terminal, until="round 3 of 4")
    terminal.follow_the_hint()
    before = terminal.text
    terminal.child.sendintr()
    terminal.wait()
    assert "total10 play --resume total10-game.json" in terminal.text

    terminal = play(tmp_path, "--resume")
    assert terminal.text == before
    finish(terminal)
    assert "the match" in terminal.text
    resumed = chinese_ten.Match.load(tmp_path / "total10-game.json")
    assert (resumed.is_over, len(resumed.played)) == (True, 4)
    assert resumed.to_dict() == chinese_ten.Match.load(tmp_path / "unbroken.json").to_dict()


@pytest.mark.parametrize(
    "leave",
    [
        lambda child: child.sendintr(),
        lambda child: child.sendeof(),
        lambda child: child.sendline("quit"),
        lambda child: child.kill(signal.SIGTERM),
        lambda child: child.kill(signal.SIGHUP),
    ],
)
def test_leaving_with_eleven_cards_saves_and_resumes_there(tmp_path, leave):
    terminal = play(tmp_path, "--seed", 1)
    terminal.type("5")
    before = terminal.text
    leave(terminal.child)
    terminal.wait()
    assert terminal.child.exitstatus == 0
    assert "Traceback" not in terminal.raw
    assert play(tmp_path, "--resume").text == before


def test_a_typo_asks_again_and_changes_nothing(tmp_path):
    terminal = play(tmp_path, "--seed", 1)
    board, question = terminal.text.splitlines()[:12], terminal.question
    for typo in ["13", "0", "", "7d", "[bold]x[/", "fresh", "call", "é" * 40]:
        terminal.type(typo)
        assert (terminal.text.splitlines()[:12], terminal.question) == (board, question)
        assert "hint ·" not in terminal.text
    terminal.type(" １２ ")
    assert "Lay which" in terminal.question


def test_the_screen_is_cleared_between_people(tmp_path):
    game = Match(2, seed=4, snatching=False).round
    red, blue = game.view(0).hand, game.view(1).hand
    terminal = play(tmp_path, "--seed", 4, "--names", "Red", "Blue", "--no-snatching")
    assert "Pass the keyboard to Red" in terminal.question
    assert not shows_hand(terminal, red)
    terminal.type("")
    assert shows_hand(terminal, red)
    terminal.type("1")
    terminal.type("back")
    assert "Pass the keyboard to Blue" in terminal.question
    assert not re.search("[♣♦♥♠]  [A2-9-]", terminal.text)
    terminal.type("")
    assert (shows_hand(terminal, blue), shows_hand(terminal, red)) == (True, False)


def test_no_color_is_honoured(tmp_path):
    styled = re.compile(r"\x1b\[[0-9;]*m")
    assert styled.search(play(tmp_path).raw)
    assert not styled.search(play(tmp_path, NO_COLOR="1").raw)


def test_an_ascii_terminal_gets_an_ascii_table(tmp_path):
    terminal = play(tmp_path, "--seed", 1, PYTHONIOENCODING="ascii")
    terminal.type("hint")
    assert "|  1 ## |" in terminal.text
    assert "\\" not in terminal.text


def test_simulate_shows_a_progress_bar_on_a_terminal(tmp_path):
    terminal = Terminal(tmp_path, "simulate", "greedy", "random", "--deals", 3)
    assert "3/3" in terminal.raw
    assert "6 rounds from 3 deals" in terminal.text
