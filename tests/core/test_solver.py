import random
import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from total10 import (
    Card,
    Group,
    Hand,
    HandError,
    Partition,
    Rules,
    Suit,
    distance,
    is_win,
    partitions,
    penalty,
    solve,
    testing,
)
from total10.testing import reference

from .support import DECK, EVERY_RULES, NEAR, VARIANTS, WIN, rules_id

# (penalty or "win", partitions, distance) under plus, minus and all, from a separate brute force.
KNOWN = {
    WIN: [("win", 16, 0), ("win", 16, 0), ("win", 32, 0)],
    NEAR: [(2, 8, 1), (2, 8, 1), (2, 16, 1)],
    "7h 3h 6h 4h 9s As 7d 3d 6c 4c": [(2, 24, 2), (1, 32, 1), ("win", 40, 0)],
    "Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d": [(0, 8, 3), (0, 8, 3), (0, 24, 2)],
    "9d 4d 3d 2c 8c 6s 4s Ah 2h 7h": [(3, 8, 1), ("win", 16, 0), ("win", 16, 0)],
    "2c 5c 8s 4s 5s 3h 3h Ah 7d 3d": [(8, 2, 3), (8, 2, 3), ("win", 16, 0)],
    "Ah 2h 3h 4h 5h 6h 7h 8h 9h 9h": [(6, 10, 6), (0, 309, 6), (0, 671, 6)],
    "6h 6h 6h 7h 7h As Ad Ac 9s 9d": [(6, 4, 4), (6, 4, 2), (6, 4, 2)],
    "Ac Ac 5c 8c 9s As 7d 3d 6h 4h": [(1, 16, 1), (1, 16, 1), ("win", 32, 0)],
}


@st.composite
def hands_with_rules(draw):
    rules = draw(testing.rules())
    return draw(testing.hands(rules) | testing.winning_hands(rules)), rules


def outline(partition):
    groups = [(group.suit, group.cards) for group in partition.groups]
    return groups, partition.leftover, partition.penalty, partition.is_win


def facts(hand, rules):
    return is_win(hand, rules), penalty(hand, rules), distance(hand, rules)


def assert_agrees_with_the_reference(hand, rules):
    expected = reference.partitions(hand, rules)
    assert list(map(outline, partitions(hand, rules))) == list(map(outline, expected))
    assert outline(solve(hand, rules)) == outline(expected[0])
    assert penalty(hand, rules) == expected[0].penalty
    assert is_win(hand, rules) is expected[0].is_win


@pytest.mark.parametrize("hand", KNOWN)
def test_the_known_answers(hand):
    assert KNOWN[hand] == [
        (
            "win" if is_win(hand, variant) else penalty(hand, variant),
            len(partitions(hand, variant)),
            distance(hand, variant),
        )
        for variant in VARIANTS
    ]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_fair_deals_have_the_partitions_of_the_reference_in_its_order(rules):
    chance = random.Random(rules_id(rules))
    for _ in range(100):
        assert_agrees_with_the_reference(chance.sample(DECK * rules.decks, 10), rules)


@given(hands_with_rules())
def test_long_suits_and_wins_have_the_partitions_of_the_reference_in_its_order(case):
    assert_agrees_with_the_reference(*case)


@given(hands_with_rules())
def test_groups_and_leftover_add_up_to_the_hand(case):
    hand, rules = case
    found = partitions(hand, rules)
    assert len(set(found)) == len(found)
    assert found[0] == solve(hand, rules)
    assert outline(found[-1]) == ([], hand, 10, False)
    for partition in found:
        grouped = [card for group in partition.groups for card in group.cards]
        assert Counter(grouped) + Counter(partition.leftover) == Counter(hand)
        assert (partition.reason is None) == partition.is_win


@given(hands_with_rules())
def test_each_expression_uses_just_its_cards_and_is_exactly_ten(case):
    hand, rules = case
    allowed = {"plus": "+", "minus": "+-", "all": "+-*/"}[rules.variant]
    for group in {group for partition in partitions(hand, rules) for group in partition.groups}:
        text = group.expression.ascii
        assert eval(re.sub(r"\d", r"F(\g<0>)", text), {"F": Fraction}) == 10
        assert sorted(map(int, re.findall(r"\d+", text))) == [card.rank for card in group.cards]
        assert set(re.findall(r"[-+*/]", text)) <= set(allowed)


@given(hands_with_rules(), st.permutations(list(Suit)), st.randoms())
def test_card_order_and_the_names_of_suits_change_nothing(case, suits, chance):
    hand, rules = case
    cards = [Card(card.rank, suits[card.suit]) for card in hand]
    chance.shuffle(cards)
    assert facts(cards, rules) == facts(hand, rules)
    assert [p.penalty for p in partitions(cards, rules)] == [
        p.penalty for p in partitions(hand, rules)
    ]


@given(testing.hands())
def test_more_operations_never_raise_the_penalty_or_the_distance(hand):
    widening = ["plus", "minus", Rules("all", whole_numbers=True), "all"]
    for measure in penalty, distance:
        values = [measure(hand, rules) for rules in widening]
        assert values == sorted(values, reverse=True)


def test_only_one_group_counts_in_a_suit():
    assert penalty("7h 3h 6h 4h 9s As 7d 3d 6c 4c") == 2


def test_three_suits_can_leave_no_penalty_and_yet_not_win():
    best = solve("Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d")
    assert (best.penalty, best.is_win) == (0, False)


def test_the_largest_group_is_chosen_and_not_the_first_found():
    (group,) = solve("Ah 2h 3h 4h 6h 9s 9d 9c 8c 8d").groups
    assert group.cards == Hand("Ah 2h 3h 4h")


def test_whole_numbers_rule_out_a_win_that_needs_a_fraction():
    hand = "Ac Ac 5c 8c 9s As 7d 3d 6h 4h"
    assert is_win(hand, "all")
    assert not is_win(hand, Rules("all", whole_numbers=True))


@pytest.mark.parametrize(
    ("hand", "variant", "fault"),
    [
        (NEAR, "plus", "♠ 9 + 2 is 11, not 10"),
        ("Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d", "plus", "no ♣ group"),
        ("7h 3h 6h 4h 9s As 7d 3d 6c 4c", "plus", "only one ♥ group counts"),
        ("Ah 2h 7h 9s As 9s 7d 3d 6c 4c", "plus", "9♠ is left over"),
        ("Ah 2h 3h 4h 9s 5d 2d 3d 6c 4c", "plus", "9♠ alone"),
        (NEAR, "minus", "♠ 9 and 2 cannot make 10"),
    ],
)
def test_the_reason_names_what_is_wrong_and_no_other_suit(hand, variant, fault):
    reason = solve(hand, variant).reason
    assert fault in reason
    assert set(reason) & set("♣♦♥♠") == set(fault) & set("♣♦♥♠")


@given(hands_with_rules(), st.data())
def test_the_reason_names_just_the_suits_that_are_wrong(case, data):
    partition = data.draw(st.sampled_from(partitions(*case)))
    grouped = {group.suit for group in partition.groups}
    wrong = {suit for suit in Suit if suit not in grouped or partition.leftover.of_suit(suit)}
    assert {suit for suit in Suit if suit.symbol in (partition.reason or "")} == wrong


@given(hands_with_rules())
def test_the_repr_of_a_partition_or_group_evaluates_back(case):
    best = solve(*case)
    assert eval(repr(best)) == best
    assert [eval(repr(group)).expression for group in best.groups] == [
        group.expression for group in best.groups
    ]


def test_a_group_or_partition_cannot_be_made_up():
    with pytest.raises(HandError, match="no group"):
        Group("7d 3s")
    with pytest.raises(HandError, match="no group"):
        Partition(NEAR, grouped="9s 2s")
    with pytest.raises(HandError, match="not in the hand"):
        Partition(NEAR, grouped="9s As")
