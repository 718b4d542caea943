"""Cards that cannot be, and input past the limits, in every call that takes them."""

from functools import partial
from itertools import count, cycle, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from total10 import (
    Card,
    CardError,
    ExpressionError,
    Hand,
    HandError,
    Rules,
    Total10Error,
    best_discard,
    check,
    distance,
    explain,
    is_win,
    outs,
    partitions,
    penalty,
    solve,
    suggest,
    suggest_snatch,
    win_chance,
)

from .support import DECK, NEAR, WIN


def snatch_a_nine(hand, rules="plus", **table):
    return suggest_snatch(hand, "9c", rules, **table)


def discard_after_a_nine(hand, rules="plus", **table):
    return best_discard(Hand(hand) + "9c", rules, **table)


def chance_in_a_turn(hand, rules="plus", **table):
    return win_chance(hand, rules, turns=1, **table)


# With the cards that the middle holds for each.
AT_A_TABLE = {suggest: 12, chance_in_a_turn: 12, snatch_a_nine: 11, discard_after_a_nine: 11}
ON_TEN_CARDS = [is_win, penalty, solve, partitions, distance, outs, *AT_A_TABLE]
SPARE = list(Hand(DECK) - NEAR - "9c")


@pytest.mark.parametrize("call", ON_TEN_CARDS)
@pytest.mark.parametrize(
    ("hand", "decks", "complaint"),
    [
        ("", None, "cards.*, but [01] w"),
        (WIN[3:], None, "cards.*, but (9|10) were given"),
        (WIN + " 8d", None, "cards.*, but 1[12] were given"),
        ("10h" + WIN[2:], None, "A to 9 only, not 10♥"),
        ("Ks" + WIN[2:], None, "A to 9 only, not K♠"),
        ("5h 5h" + WIN[5:], 1, "5♥ appears 2 times, but 1 deck holds only 1"),
        ("5h 5h 5h" + WIN[8:], 2, "5♥ appears 3 times, but 2 decks hold only 2; 7 or 8 players"),
        ("5h 5h 5h 5h" + WIN[11:], None, "5♥ appears more than 3 times"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(call, hand, decks, complaint):
    with pytest.raises(HandError, match=complaint):
        call(hand, Rules(decks=decks))


@pytest.mark.parametrize("call", ON_TEN_CARDS)
@pytest.mark.parametrize(
    "arguments", [(None,), (7,), (list(range(10)),), (WIN, None), (WIN, 2), (WIN, "plus", ())]
)
def test_a_wrong_type_or_an_option_without_its_name_is_a_type_error(call, arguments):
    with pytest.raises(TypeError):
        call(*arguments)


@pytest.mark.parametrize("call", [distance, outs, *AT_A_TABLE])
@pytest.mark.parametrize(
    ("gone", "decks", "complaint"),
    [
        ("9s", 1, "9♠ appears 2 times"),
        ("9s 9s", 2, "9♠ appears 3 times"),
        ("9s 9s 9s", None, "9♠ appears 4 times"),
        ("Qd", None, "not Q♦"),
    ],
)
def test_cards_that_are_gone_must_exist_beside_the_hand(call, gone, decks, complaint):
    with pytest.raises(HandError, match=complaint):
        call(NEAR, Rules(decks=decks), gone=gone)


@pytest.mark.parametrize("call", AT_A_TABLE)
def test_copies_are_counted_over_hand_middle_and_gone_together(call):
    with pytest.raises(HandError, match="9♠ appears 3 times"):
        call(NEAR, Rules(decks=2), face_up="9s", gone="9s")
    with pytest.raises(HandError, match="not J♣"):
        call(NEAR, face_up="Jc")


def test_the_card_on_offer_is_counted_too():
    with pytest.raises(HandError, match="9♠ appears 3 times"):
        suggest_snatch(NEAR, "9s", face_up="9s", players=4)
    with pytest.raises(HandError, match="not K♠"):
        suggest_snatch(NEAR, "Ks")


@pytest.mark.parametrize(("call", "room"), AT_A_TABLE.items())
def test_the_middle_holds_twelve_cards(call, room):
    call(NEAR, face_up=SPARE[:room])
    for too_many in {"face_up": SPARE[: room + 1]}, {"face_up": "5c", "face_down": room}:
        with pytest.raises(HandError, match=f"middle has {room} cards.*but {room + 1} were"):
            call(NEAR, **too_many)
    for face_down in -1, 13, 2**32:
        with pytest.raises(HandError, match="face_down must be 0 to 12"):
            call(NEAR, face_down=face_down)


@pytest.mark.parametrize("call", AT_A_TABLE)
def test_no_more_cards_lie_face_down_than_are_unseen(call):
    with pytest.raises(HandError, match="unseen"):
        call(NEAR, Rules(decks=1), gone=SPARE[:20])


def test_an_empty_middle_has_no_swap():
    with pytest.raises(HandError, match="middle is empty"):
        suggest(NEAR, face_down=0)


def test_text_for_a_hand_or_a_sum_may_be_4_kb_long():
    assert is_win(WIN.ljust(4096))
    assert check("7 + 3".ljust(4096), "7d 3d").value == 10
    with pytest.raises(ExpressionError, match="4 KB"):
        check("7 + 3".ljust(4097), "7d 3d")


@pytest.mark.parametrize("call", [Card, Hand, is_win, explain, suggest])
@pytest.mark.parametrize("text", [WIN.ljust(4097), "♥" * 1400, "Ah " * 10**6], ids=len)
def test_longer_text_is_refused(call, text):
    with pytest.raises(CardError, match="4 KB"):
        call(text)


def test_brackets_may_be_50_deep():
    assert check("(" * 50 + "7 + 3" + ")" * 50, "7d 3d").value == 10
    with pytest.raises(ExpressionError, match="50"):
        check("(" * 51 + "7 + 3" + ")" * 51, "7d 3d")


@pytest.mark.parametrize(
    "call",
    [
        Hand,
        Hand(WIN).__add__,
        Hand(WIN).__sub__,
        explain,
        partial(check, "7 + 3"),
        *ON_TEN_CARDS,
        lambda cards: distance(NEAR, gone=cards),
        lambda cards: suggest(NEAR, face_up=cards),
    ],
)
def test_an_endless_iterable_is_refused(call):
    for endless in repeat("7d"), cycle(DECK), repeat(""):
        with pytest.raises(Total10Error):
            call(endless)


def test_endless_codes_are_refused():
    for endless in count(), repeat(7):
        with pytest.raises(Total10Error):
            Hand.from_codes(endless)


@given(st.sampled_from(ON_TEN_CARDS), st.text(max_size=3), st.text(max_size=8), st.data())
def test_any_text_raises_only_our_errors(call, noise, variant, data):
    place = data.draw(st.integers(0, len(NEAR)))
    for arguments in (NEAR[:place] + noise + NEAR[place:],), (NEAR, variant):
        try:
            call(*arguments)
        except Total10Error as error:
            message = str(error)
        else:
            continue
        assert message.isprintable()
