"""`Exercise.check`, on answers as people give them."""

import pytest

from total10 import Card, CardError, Expression, ExpressionError, Hand, Rules, partitions, solve
from total10.exercises import Exercise, make


def posed(kind, cards, size, rules="plus", face_up=""):
    settled = Rules(rules) if isinstance(rules, str) else rules
    return Exercise(kind, 1, settled, Hand(cards), Hand(face_up), size)


GROUPS = posed("groups", "Ah 3h 3h 7h 6c 4c 9c 2s 9d 8d", 2, "all")
ADDED = posed("groups", "7h 3h 6h 4h 6c 4c 2s 9d 8d 5s", 2)
MIXED = posed("groups", "7h 3c 6h 4s 2d", 2, Rules(groups="any", hand_size=5, target=10))
PAIR = posed("sum", "2h 3h 5h 7h", 2)
SUM = posed("sum", "4d 5d 8d", 3, "all")
SWAP = posed("swap", "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", 0, face_up="As 5c 7d")


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (GROUPS, "7h 3h, 6c 4c"),
        (GROUPS, "6♣ 4♣ 3♥ 7♥"),
        (GROUPS, "6c, 4c, 3h, 7h"),
        (GROUPS, "7+3=10; 4+6=10"),
        (GROUPS, "7+3 and 6+4"),
        (GROUPS, "7 + 3 = 10, and 6 + 4 = 10"),
        (GROUPS, "7+3=10 & 6+4=10"),
        (GROUPS, "7 and 3, 6 and 4"),
        (GROUPS, "7h 3h and 6c 4c"),
        (GROUPS, "six plus four\n3x3+A"),
        (GROUPS, "(7÷3+1)×3, 6c + 4c"),
        (GROUPS, ["7h 3h", [Card("6c"), "4c"]]),
        (GROUPS, [Expression("7+3"), Hand("6c 4c")]),
        (GROUPS, Hand("7h 3h 6c 4c")),
        (GROUPS, solve(GROUPS.cards, "all")),
        (GROUPS, solve(GROUPS.cards, "all").to_dict()),
        (ADDED, "6+4, 6+4"),
        (MIXED, "7h 6h 3c 4s"),
        (MIXED, "7+3, 6+4"),
        (PAIR, "3 + 7"),
        (PAIR, "7h 3h"),
        (PAIR, [Card("7h"), "3h"]),
        (SUM, "8:4x5"),
        (SUM, "8/4 = 2, 2*5 = 10"),
        (SUM, "eight times five over four"),
        (SWAP, "As 2s"),
        (SWAP, ("As", Card("2s"))),
        (SWAP, "Take A♠ and lay 2♠."),
        (SWAP, "Ta A♠ og legg 2♠."),
        (SWAP, "swap the 2 of spades for the ace of spades"),
        (SWAP, "2s -> As"),
        (SWAP, {"take": "As", "discard": "2s"}),
    ],
)
def test_a_right_answer_in_any_form(exercise, answer):
    verdict = exercise.check(answer)
    assert (bool(verdict), verdict.reason) == (True, None)


@pytest.mark.parametrize(
    ("exercise", "answer", "fault"),
    [
        (GROUPS, "7h 3h", "that is 1 of the 2 groups"),
        (GROUPS, "7h 3h, 9c 4c", "4♣ 9♣ cannot make 10"),
        (GROUPS, "7h 3h, 6d 4d", "4♦ is not among"),
        (GROUPS, "7h-3h, 6c+4c", "7 − 3 is 4, not 10"),
        (GROUPS, "7+3, 8+2", "no suit has them all"),
        (GROUPS, "8d 2s", "all of one suit"),
        (GROUPS, "7h 7h 3h, 6c 4c", "7♥ is used more often"),
        (ADDED, "7h 3h, 6h 4h", "a suit counts once"),
        (ADDED, "6+4, 6+4, 7+3", "a suit counts once"),
        (ADDED, "2*5, 6+4", "× is not allowed"),
        (MIXED, "7+3, 7+3", "share a card"),
        (PAIR, "5+3+2", "has 3 cards, but it must have 2"),
        (PAIR, "7h 2h", "7 + 2 is 9, not 10"),
        (PAIR, "5+5", "used twice"),
        (SUM, "8+4-5", "is 7, not 10"),
        (SUM, "8/4", "5♦ is unused"),
        (SWAP, "5c 2s", "5♣ is left over"),
        (SWAP, "8s 9s", "8♠ is not among the face-up cards"),
        (SWAP, "As 8h", "8♥ is not among the cards"),
    ],
)
def test_a_wrong_answer_is_told_what_is_wrong(exercise, answer, fault):
    verdict = exercise.check(answer)
    assert not verdict
    assert fault in verdict.reason
    assert verdict.reason.in_language("he") != verdict.reason


@pytest.mark.parametrize(
    ("exercise", "answer", "error", "cause"),
    [
        (GROUPS, "", ExpressionError, "empty"),
        (GROUPS, "7h 3h, zz", CardError, "zz"),
        (GROUPS, "7+, 6+4", ExpressionError, "missing"),
        (GROUPS, "7h " * 9999, CardError, "limit"),
        (GROUPS, None, TypeError, "groups such as"),
        (GROUPS, [7, 3], TypeError, "cards or a sum"),
        (SUM, "", ExpressionError, "empty"),
        (SUM, "2^3", ExpressionError, "powers"),
        (SUM, "8d 4d 5d", ExpressionError, "sign is missing"),
        (SUM, 10, TypeError, "a sum such as"),
        (SWAP, "As", ExpressionError, "two cards"),
        (SWAP, "As zz", CardError, "zz"),
        (SWAP, (1, 2), TypeError, "a card is"),
    ],
)
def test_what_is_no_answer_is_refused(exercise, answer, error, cause):
    with pytest.raises(error, match=cause):
        exercise.check(answer)


@pytest.mark.parametrize(
    "rules",
    ["plus", "all", Rules.boxed(), Rules(groups="same_suit"), Rules(groups="any")],
    ids=repr,
)
def test_just_the_listed_partitions_are_right_as_values_and_in_print(rules):
    for exercise in make("groups", 2, rules, count=15, seed=3):
        for each in filter(lambda found: found.groups, partitions(exercise.cards, rules)):
            assert bool(exercise.check(each)) == (each in exercise.answers)
            assert bool(exercise.check(str(each))) == (each in exercise.answers), str(each)


def test_just_the_listed_swaps_are_right():
    for exercise in make("swap", 3, "all", count=15, seed=3):
        pairs = {(take, discard) for take in exercise.face_up for discard in exercise.cards}
        assert set(filter(exercise.check, pairs)) == set(exercise.answers)
