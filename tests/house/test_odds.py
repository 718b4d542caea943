"""Odds under house rules, beside a count of every hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest

from total10 import Card, HandError, Rules, RulesError, batch, distance, odds
from total10.testing import reference

SMALL = [
    Rules(target=5, hand_size=4, groups="same_suit", deck="1-4:1,2c:2"),
    Rules("minus", target=3, hand_size=3, groups="any", deck="1:1,2:2,5:1"),
    Rules("all", target=6, hand_size=4, groups="one_per_suit", deck="2-3:1,6:1,3h:2", jokers=2),
    Rules(target=2, hand_size=5, deck="1-2:1,1c:2,1d:2", jokers=1),
    Rules(target=4, hand_size=2, groups="any", deck="1:1,3:1", jokers=3),
]


@pytest.mark.parametrize("rules", SMALL)
def test_odds_equal_a_count_of_every_deal(rules):
    supply = [*rules.deck, *[Card("joker")] * rules.jokers]
    hands = Counter(combinations(sorted(supply), rules.hand_size))
    penalties, distances = Counter(), Counter()
    for hand, deals in hands.items():
        penalties[reference.penalty(hand, rules)] += deals
        distances[distance(hand, rules)] += deals
    won = [hand for hand in hands if reference.is_win(hand, rules)]
    found = odds(rules)
    assert (found.penalty, found.distance) == (penalties, distances)
    assert (found.winning_hands, found.wins) == (len(won), sum(hands[hand] for hand in won))
    assert found.rate(won[0]) == 1 - Fraction(found.wins, 2 * found.deals)


def test_the_search_counts_the_standard_deck_as_the_tables_do():
    by_search, by_tables = odds(Rules(deck="A-9:2,Kc:1")), odds()
    assert (by_search.wins, by_search.winning_hands) == (by_tables.wins, by_tables.winning_hands)


def test_the_boxed_odds_agree_with_a_sample():
    rules = Rules.boxed()
    found = odds(rules)
    assert found.deals == comb(118, 10)
    sampled = np.bincount(batch.distance(batch.deal(20_000, rules, seed=1), rules)) / 20_000
    for swaps, share in enumerate(sampled):
        assert share == pytest.approx(found.distance[swaps] / found.deals, abs=0.012)
    assert "a deck of 118 cards" in str(found).splitlines()[0]
    assert f"{found.deals:,}" in found._repr_html_()


@pytest.mark.parametrize(
    "given", [{"deck": "A-K:8", "hand_size": 13}, {"deck": "A-K:2", "jokers": 4}]
)
def test_what_would_take_too_long_is_refused_and_a_sample_named(given):
    with pytest.raises(RulesError, match=r"batch\.deal"):
        odds(Rules(groups="same_suit", **given))


def test_rate_refuses_a_short_hand_without_naming_an_option_that_it_lacks():
    with pytest.raises(HandError, match="10 cards") as refusal:
        odds().rate("7d 3d")
    assert "any_size" not in str(refusal.value)
