"""People at one keyboard learn nothing of each other's cards, even from a doubled key."""

import re
import time

import pytest

from total10.game import Discard, Match, Passed, Phase, Snatched, Take

pytest.importorskip("pty")
from .terminal import Terminal

SAVED = "total10-game.json"
NAMES = "--names", "Red", "Blue", "Green"
A_HAND = re.compile("[♣♦♥♠]  [A2-9-]")


def on_offer(seed):
    """Red has turned up a card and laid it back."""
    match = Match(3, seed=seed)
    match.round.apply(Take(0))
    match.round.apply(Discard(match.round.view(0).taken))
    match.save(SAVED)
    return match.round


def resume(total10, answers):
    return total10("play", "--resume", *NAMES, "--pace", 0, stdin=answers).out


def test_the_question_is_the_same_whoever_could_use_the_card(total10):
    pages = set()
    for seed in range(20):
        card = on_offer(seed).view(None).offered
        pages.add(resume(total10, "").replace(str(card), "XX"))
    (page,) = pages
    assert "2 Blue   3 Green\nWho wants XX?" in page
    assert not A_HAND.search(page)


def test_one_enter_lets_the_card_lie_for_everyone(total10):
    on_offer(1)
    assert "Pass the keyboard to Blue" in resume(total10, "\n")
    game = Match.load(SAVED).round
    assert (game.phase, game.actor) == (Phase.TAKE, 1)
    assert [event.seat for event in game.history if isinstance(event, Passed)] == [1, 2]


@pytest.mark.parametrize(("typed", "seat"), [("2", 1), ("3", 2), ("GREEN", 2)])
def test_anyone_may_claim_it_and_sees_their_cards_after_their_own_enter(total10, typed, seat):
    on_offer(1)
    asked, handed, shown, hinted, *_ = resume(total10, f"{typed}\n\nhint\ny\n").split(" > ")
    assert not A_HAND.search(asked + handed)
    assert f"{NAMES[1 + seat]}'s hand" in shown
    assert "Hint: " in hinted
    last = Match.load(SAVED).round.history[-1]
    assert (type(last), last.seat) == (Snatched, seat)


def test_a_card_that_its_claimant_declines_is_left_to_the_others(total10):
    on_offer(1)
    again = resume(total10, "3\n\nn\n").split(" > ")[3]
    assert "\n2 Blue\nWho wants" in again
    assert not A_HAND.search(again)


def test_the_common_screen_gives_no_hint_and_takes_no_claim_from_the_layer(total10):
    before = on_offer(1).to_dict()
    out = resume(total10, "hint\n1\ny\n")
    assert ("Hint: " in out, out.count("Type 2 or 3")) == (False, 2)
    assert Match.load(SAVED).round.to_dict() == before


def test_a_doubled_enter_does_not_act_on_the_next_screen(tmp_path):
    # No machine is so slow that the second Enter comes after this wait.
    terminal = Terminal(tmp_path, "play", "--seed", 4, *NAMES, reading_seconds=3600)
    for _ in range(3):
        terminal.type("")
        assert "Pass the keyboard to Red" in terminal.question
    assert not A_HAND.search(terminal.raw)


@pytest.mark.parametrize("ahead", ["\n\n\n", "\n2\n\n", "\n2"])
def test_type_ahead_is_dropped(tmp_path, ahead):
    terminal = Terminal(tmp_path, "play", "--seed", 4, *NAMES)
    terminal.type("")
    terminal.type("1")
    terminal.child.send(f"back{ahead}")
    terminal.wait()
    assert "Who wants" in terminal.question
    terminal.type("")
    assert "Pass the keyboard to Blue" in terminal.question
    terminal.type("quit")
    assert "Blue's hand" not in terminal.raw
    assert Match.load(tmp_path / SAVED).round.phase is Phase.TAKE


def test_an_answer_counts_once_there_was_time_to_read(tmp_path):
    terminal = Terminal(tmp_path, "play", "--seed", 4, *NAMES, reading_seconds=None)
    time.sleep(1)
    terminal.type("")
    assert "Red's hand" in terminal.text
