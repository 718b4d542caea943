import random
import signal
import sys
import threading
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from total10 import Hand, Rules, RulesError, suggest, win_chance
from total10.testing import reference

from .support import DECK, EVERY_RULES, NEAR, WIN, deal_table, rules_id, tables

under_every_rules = pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)


def assert_exact(some_tables, turns):
    chances = [table.ask(win_chance, turns=turns) for table in some_tables]
    assert chances == [table.ask(reference.win_chance, turns=turns) for table in some_tables]
    return chances


def undecided(rules, turns, **shape):
    """A table whose chance is neither 0 nor 1, since a wrong search gets those right too."""
    chance = random.Random(f"{rules!r} {shape}")
    dealt = (deal_table(rules, chance, **shape) for _ in range(5000))
    return [next(table for table in dealt if 0 < table.ask(win_chance, turns=turns) < 1)]


def long_search(call=win_chance):
    rules = Rules("all", deck="A-10:2")
    return call("2c 4c 6c 7c 7d Ah 9h As 4s 6s", rules, face_up="8d 4h", turns=3)


def test_the_known_chances_of_a_near_win():
    chances = [win_chance(NEAR, Rules(decks=2), turns=turns) for turns in range(3)]
    assert chances == [0, Fraction(2, 31), Fraction(238, 1891)]
    assert {type(chance) for chance in chances} == {Fraction}


@pytest.mark.parametrize("turns", range(4))
def test_a_hand_that_wins_already_has_chance_one(turns):
    assert win_chance(WIN, turns=turns, face_down=0) == 1


@under_every_rules
def test_one_and_two_turns_are_exact(rules):
    assert_exact(undecided(rules, 1, within=1, face_up=3, unseen=23), 1)
    assert_exact(undecided(rules, 2, within=2, face_up=2, unseen=10), 2)


@under_every_rules
def test_three_turns_are_exact_when_few_cards_are_unseen(rules):
    for unseen in range(4):
        assert_exact(tables(rules, 1, within=2, face_up=2, unseen=unseen), 3)
    assert_exact(undecided(rules, 3, within=3, face_up=1, unseen=5), 3)


@pytest.mark.parametrize("variant", ["plus", "minus"])
def test_three_turns_are_exact_when_the_face_down_cards_run_out(variant):
    (table,) = undecided(Rules(variant, decks=2), 1, within=1, face_up=1, unseen=12)
    none, one, two = assert_exact([replace(table, face_down=left) for left in range(3)], 3)
    assert none < one < two


def test_three_turns_are_exact_with_no_card_gone():
    assert_exact(undecided(Rules(decks=2), 3, within=3, face_up=1, unseen=61), 3)


def test_more_turns_are_no_help_once_the_face_down_cards_run_out():
    assert win_chance(NEAR, turns=1, face_down=1) == Fraction(2, 31)
    assert win_chance(NEAR, turns=3, face_down=1) == Fraction(2, 31)
    assert win_chance(NEAR, turns=3, face_down=0) == 0


def test_a_sideways_swap_that_opens_more_outs_is_counted():
    # 9♠ 9♠ wait for A♠ alone. With 2♠ for one of them, 8♠ would do as well.
    hand, table = "Ah 2h 3h 4h 9s 9s 7d 3d 6c 4c", {"face_up": "2s", "face_down": 1}
    assert win_chance(hand, turns=1, **table) == Fraction(2, 61)
    assert win_chance(hand, turns=2, **table) == Fraction(4, 61)


def test_a_card_that_was_laid_can_be_taken_back():
    # A♠ or 8♠ wins at once. After 6♠ or 4♠ there are three waits and room for two, so one card
    # is laid. If its partner is the second and last draw, a third turn fetches it back.
    gone = Hand(DECK) - NEAR - "As 8s 6s 4s"
    table = {"rules": Rules(decks=1), "face_down": 2, "gone": gone}
    assert win_chance(NEAR, turns=2, **table) == Fraction(5, 6)
    assert win_chance(NEAR, turns=3, **table) == 1


@under_every_rules
def test_with_turns_a_score_is_the_exact_chance_after_that_swap(rules):
    for table in undecided(rules, 2, within=2, face_up=2):
        for turns in 1, 2, 3:
            options = table.ask(suggest, turns=turns).options
            scores = [swap.score for swap in options]
            assert scores == sorted(scores, reverse=True)
            assert scores[0] == table.ask(win_chance, turns=turns)
            for swap in options:
                assert isinstance(swap.score, Fraction)
                assert swap.score == swap.chance(turns)
                if swap.take:
                    after = table.after(swap.take, swap.discard)
                    assert swap.score == after.ask(win_chance, turns=turns - 1)


@pytest.mark.parametrize("variant", ["plus", "all"])
def test_a_tie_in_chance_goes_to_the_sooner_win(variant):
    for table in tables(Rules(variant, decks=2), 10, within=2, face_up=8):
        options = table.ask(suggest, turns=3).options
        chances = [(swap.score, swap.chance(2), swap.chance(1)) for swap in options]
        assert chances == sorted(chances, reverse=True)


@under_every_rules
def test_the_chance_of_a_face_down_take_is_the_mean_over_the_unseen_cards(rules):
    (table,) = undecided(rules, 3, within=2, face_up=2, unseen=20)
    (swap,) = [swap for swap in table.ask(suggest).options if swap.take is None]
    total = 0
    for card in table.unseen:
        turned = replace(table, face_up=table.face_up + card, face_down=table.face_down - 1)
        total += max(
            turned.after(card, laid).ask(win_chance, turns=2) for laid in table.hand + card
        )
    assert swap.chance(3) == total / len(table.unseen)


@pytest.mark.parametrize("turns", [-1, 4, 2**32 + 1])
def test_turns_beyond_the_limit_are_refused(turns):
    for call in win_chance, suggest:
        with pytest.raises(RulesError, match="to 3"):
            call(NEAR, turns=turns)
    with pytest.raises(RulesError, match="to 3"):
        suggest(NEAR).best.chance(turns)


@pytest.mark.parametrize("call", [win_chance, suggest])
def test_other_threads_run_during_a_search(call):
    long_search(call)  # The first call imports, and that would let other threads in too.
    start, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(start.wait()))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # Python itself now never hands the GIL over.
    try:
        other.start()
        start.set()
        assert any(long_search(call) and ran for _ in range(200))
    finally:
        sys.setswitchinterval(usual)
        other.join()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="there is no interval timer here")
@pytest.mark.parametrize("call", [win_chance, suggest])
def test_ctrl_c_stops_a_search_midway(call):
    expected, visits = long_search(call), Counter()

    def press_ctrl_c(_, frame):
        # Python handles signals once after a call into C. Only C that polls gets here again.
        if frame.f_code is call.__code__:
            visits[frame, frame.f_lasti] += 1
            if visits[frame, frame.f_lasti] == 3:
                raise KeyboardInterrupt

    usual = signal.signal(signal.SIGALRM, press_ctrl_c)
    signal.setitimer(signal.ITIMER_REAL, 1e-4, 1e-4)
    try:
        with pytest.raises(KeyboardInterrupt):
            all(long_search(call) for _ in range(200))
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
    assert long_search(call) == expected
