from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, prod

import pytest

from total10 import Card, Rules, Suit, odds
from total10.testing import reference

from .support import EVERY_RULES, VARIANTS, rules_id

DEALS = {1: 254_186_856, 2: 536_211_932_256, 3: 38_722_819_230_810}
# By decks: (winning hands, winning deals) under plus, minus and all, from a separate brute force.
WINS = {
    1: [(1_792, 1_792), (50_944, 50_944), (327_600, 327_600)],
    2: [(12_600, 3_363_960), (181_600, 74_504_200), (1_330_560, 508_137_840)],
    3: [(14_100, 234_081_900), (188_100, 4_815_406_908), (1_410_264, 33_358_763_520)],
}


def count_deals(rules):
    """The deals by penalty and by distance, from the reference's groups, a suit at a time."""
    longest = 6 if rules.variant == "plus" else 9
    groups = [
        [ranks.count(rank) for rank in range(1, 10)]
        for size in range(2, longest + 1)
        for ranks in combinations_with_replacement(range(1, 10), size)
        if max(map(ranks.count, ranks)) <= rules.decks
        and reference.is_group([Card(rank, Suit.CLUBS) for rank in ranks], rules)
    ]
    holdings = Counter()
    for held in product(range(rules.decks + 1), repeat=9):
        if sum(held) <= 10:
            fits = [(sum(group), sum(map(min, group, held))) for group in groups]
            largest = max((size for size, shared in fits if shared == size), default=0)
            overlaps = tuple(max(shared for size, shared in fits if size == n) for n in (2, 3, 4))
            holdings[sum(held), largest, overlaps] += prod(comb(rules.decks, n) for n in held)

    # overlaps[extra] is the best overlap with groups that have `extra` cards beyond a pair each.
    hands = holdings
    for _ in range(3):
        longer = Counter()
        for ((cards, grouped, a), ways), ((more, largest, b), more_ways) in product(
            hands.items(), holdings.items()
        ):
            if cards + more <= 10:
                best = tuple(max(a[i] + b[n - i] for i in range(n + 1)) for n in range(3))
                longer[cards + more, grouped + largest, best] += ways * more_ways
        hands = longer
    penalties, distances = Counter(), Counter()
    for (cards, grouped, overlaps), ways in hands.items():
        if cards == 10:
            penalties[10 - grouped] += ways
            distances[10 - overlaps[2]] += ways
    return penalties, distances


@pytest.mark.parametrize("decks", WINS)
def test_the_known_counts_of_winning_hands_and_deals(decks):
    for variant, (hands, deals) in zip(VARIANTS, WINS[decks], strict=True):
        counted = odds(Rules(variant, decks))
        assert (counted.winning_hands, counted.wins, counted.deals) == (hands, deals, DEALS[decks])
        assert counted.chance == Fraction(deals, DEALS[decks])


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_each_spread_counts_every_deal_once(rules):
    counted = odds(rules)
    assert sum(counted.penalty.values()) == comb(36 * rules.decks, 10)
    assert sum(counted.distance.values()) == comb(36 * rules.decks, 10)
    assert counted.distance[0] == counted.wins <= counted.penalty[0]


@pytest.mark.parametrize(
    "rules", [*(rules for rules in EVERY_RULES if rules.decks == 1), Rules(decks=2)], ids=rules_id
)
def test_the_spreads_are_those_of_a_plain_count(rules):
    assert (odds(rules).penalty, odds(rules).distance) == count_deals(rules)


def test_two_decks_are_assumed():
    assert odds().rules == Rules("plus", decks=2)
    assert odds("minus") == odds(Rules("minus", decks=2)) != odds(Rules("minus", decks=3))
