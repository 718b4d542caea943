"""`tricky_hands` draws legal hands, and a short run meets each kind of trap."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import Phase, find, given, seed, settings

from tests.testing import engines
from total10 import Hand, Rules, Suit, testing
from total10.testing import reference

PLUS, MINUS, ALL = Rules("plus"), Rules("minus"), Rules("all")
WHOLE = Rules("all", whole_numbers=True)
EVERY_RULES = [
    rules.replace(decks=decks) for rules in (PLUS, MINUS, ALL, WHOLE) for decks in (None, 1, 2, 3)
]


@cache
def run(rules, number=0):
    """The hands of one Hypothesis run of a hundred examples."""
    hands = []

    @seed(number)
    @settings(max_examples=100, database=None, phases=[Phase.generate])
    @given(testing.tricky_hands(rules))
    def collect(hand):
        hands.append(hand)

    collect()
    return hands


def suits(hand):
    return [cards for suit in Suit if (cards := hand.of_suit(suit))]


def ranks(cards):
    return tuple(card.rank for card in cards)


def groups_in(cards, rules):
    # Long suits are left out only to keep the test quick.
    parts = map(Hand, engines.parts(tuple(cards))) if len(cards) <= 6 else ()
    return [part for part in parts if reference.is_group(part, rules)]


def penalty_0_without_a_win(hand, rules):
    return len(suits(hand)) < 4 and all(reference.is_group(cards, rules) for cards in suits(hand))


def two_groups_in_a_suit(hand, rules):
    return any(
        groups_in(cards - group, rules)
        for cards in suits(hand)
        for group in groups_in(cards, rules)
    )


def a_greedy_split_is_not_the_best(hand, rules):
    return any(
        len(greedy) < max(map(len, groups))
        for cards in suits(hand)
        if (groups := groups_in(cards, rules))
        for greedy in (min(groups, key=ranks), max(groups, key=lambda group: ranks(group)[::-1]))
    )


def a_win_with_repeated_cards(hand, rules):
    return len(set(hand)) < len(hand) and reference.is_win(hand, rules)


def four_groups_and_a_card_left_over(hand, rules):
    return (
        all(groups_in(hand.of_suit(suit), rules) for suit in Suit)
        and reference.penalty(hand, rules) == 1
    )


def a_group_too_long_for_a_win(hand, rules):
    return any(len(cards) > 4 and reference.is_group(cards, rules) for cards in suits(hand))


def a_wait_for_a_copy_that_does_not_exist(hand, rules):
    return reference.distance(hand, rules) > reference.distance(hand, rules.replace(decks=3))


def a_win_that_needs_a_fraction(hand, rules):
    return reference.is_win(hand, ALL) and not reference.is_win(hand, WHOLE)


def a_win_that_needs_a_bracket(hand, rules):
    flat = (engines.flat_ten(ranks(cards)) for cards in suits(hand))
    return reference.is_win(hand, rules) and not all(flat)


def a_win_that_needs_two_results_joined(hand, rules):
    chained = (engines.chained_ten(ranks(cards)) for cards in suits(hand))
    return reference.is_win(hand, rules) and not all(chained)


def a_win_only_with_minus(hand, rules):
    return reference.is_win(hand, MINUS) and not reference.is_win(hand, PLUS)


TRAPS = [
    *(
        (trap, rules)
        for rules in (PLUS, Rules(decks=1), MINUS, ALL)
        for trap in (
            reference.is_win,
            penalty_0_without_a_win,
            two_groups_in_a_suit,
            a_greedy_split_is_not_the_best,
            four_groups_and_a_card_left_over,
        )
    ),
    *((a_win_with_repeated_cards, rules) for rules in (PLUS, MINUS, ALL)),
    *((a_group_too_long_for_a_win, rules) for rules in (PLUS, MINUS, ALL)),
    (a_wait_for_a_copy_that_does_not_exist, Rules(decks=1)),
    *((a_win_only_with_minus, rules) for rules in (PLUS, MINUS)),
    *((a_win_that_needs_a_fraction, rules) for rules in (ALL, WHOLE, Rules("all", decks=1))),
    *((a_win_that_needs_a_bracket, rules) for rules in (ALL, WHOLE)),
    (a_win_that_needs_two_results_joined, ALL),
]


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_every_hand_is_ten_cards_that_the_decks_hold(rules):
    assert all(len(hand) == 10 and max(ranks(hand)) <= 9 for hand in run(rules))
    assert max(max(Counter(hand).values()) for hand in run(rules)) == (rules.decks or 3)


@pytest.mark.parametrize(("trap", "rules"), TRAPS)
def test_a_hundred_examples_hold_each_trap(trap, rules):
    assert any(trap(hand, rules) for hand in run(rules))


@pytest.mark.parametrize(
    ("broken", "rules"), [(engines.WinsOnPenaltyZero, PLUS), (engines.ForbidsFractions, ALL)]
)
def test_the_strategy_alone_catches_a_broken_solver_in_ten_runs_of_ten(broken, rules):
    is_win = broken(rules).is_win
    for number in range(10):
        hands = run(rules, number)
        assert any(is_win(engines.as_pairs(h)) != reference.is_win(h, rules) for h in hands)


def test_hypothesis_shrinks_a_tricky_hand():
    hand = find(testing.tricky_hands(), lambda hand: len(suits(hand)) == 4)
    assert hand == Hand("Ac 9c Ad 9d Ah 9h As As As 7s")
