"""Making a failing hand easier to read."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import TypeVar

from total10._core import Card, Hand, partitions
from total10.testing._stock import Stock

_T = TypeVar("_T")

# A user's solver may be slow, so it is asked about no more hands than this.
_MOST_TRIES = 2000


def _neighbours(hand: Hand, supply: Stock, any_size: bool) -> Iterator[list[Card]]:
    """Some may be more than the deck holds."""
    if any_size:
        for kept, dropped in permutations(hand, 2):
            yield [*hand - dropped]
            if not kept.is_joker and kept.rank + dropped.rank in supply.ranks:
                yield [*hand - dropped - kept, Card(kept.rank + dropped.rank, kept.suit)]
    for discard in set(hand):
        for take in supply.cards:
            yield [*hand - discard, take]
    # Changing one card spoils a group, so a suit may also change all at once.
    for suit in supply.suits:
        held = hand.of_suit(suit)
        groups = supply.groups.get(len(held), ())
        if tuple(card.rank for card in held) in groups:
            for ranks in groups:
                yield [*hand - held, *(Card(rank, suit) for rank in ranks)]
    for a, b in combinations(supply.suits, 2):
        other = {a: b, b: a}
        yield [Card(card.rank, other[card.suit]) if card.suit in other else card for card in hand]


def shrink(
    hand: Hand, failure: _T, fails: Callable[[Hand], _T | None], supply: Stock, *, any_size: bool
) -> _T:
    """The failure on the plainest hand that small changes lead to.

    Plainer is fewer cards, fewer repeats, fewer partitions, then lower cards: what is left that
    is out of the ordinary is then what the failure needs.
    """

    def intricacy(hand: Hand) -> tuple[int, int, int, int, tuple[int, ...]]:
        # Counting the partitions of every neighbour would take minutes where they run to millions.
        ways = (
            0
            if any_size or supply.rules.groups != "each_suit"
            else len(partitions(hand, supply.rules))
        )
        return len(hand), -len(set(hand)), ways, sum(card.rank for card in hand), hand.codes

    tried = {hand}
    while True:
        bar = intricacy(hand)
        untried = set(supply.allowed(_neighbours(hand, supply, any_size))) - tried
        for plainer in sorted((h for h in untried if intricacy(h) < bar), key=intricacy):
            if len(tried) > _MOST_TRIES:
                return failure
            tried.add(plainer)
            if (found := fails(plainer)) is not None:
                hand, failure = plainer, found
                break
        else:
            return failure
