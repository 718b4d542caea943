"""What every trap is made from: the cards that some rules allow, and a source of choices."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from total10._core import JOKER, Card, Deck, Hand, Rules, read_cards

_T = TypeVar("_T")

Ranks = tuple[int, ...]
# Given n, a number from 0 to n - 1. Every choice goes through it, and none is ever rejected, so
# Hypothesis can drive a trap as well as a seeded generator can.
Below = Callable[[int], int]
Trap = Callable[[Below], Hand]


def pick(below: Below, items: Sequence[_T]) -> _T:
    return items[below(len(items))]


class Stock:
    """Where the decks are not stated, it has three."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deck = Counter(iter(rules.deck or Deck.standard(rules.decks or 3)))
        self.suits = sorted({card.suit for card in self.deck})
        self.ranks = sorted({card.rank for card in self.deck})
        self.deck.update([JOKER] * rules.jokers)
        self.cards = list(self.deck)
        self.groups: dict[int, list[Ranks]] = {}
        """By size, the short groups, where they are few enough to list."""

    def allowed(self, hands: Iterable[list[Card]]) -> Iterator[Hand]:
        """Those that the deck holds."""
        for cards in hands:
            if all(cards.count(card) <= self.deck[card] for card in cards):
                yield read_cards(cards, self.rules)
