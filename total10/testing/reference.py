"""A slow solver that follows the rules word for word, to check fast ones against.

It takes `Card`, `Hand` and `Rules` from total10, and none of its tables or searches. The
functions have the arguments and the answers of their namesakes in `total10`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product

from total10._base.enums import Suit
from total10._base.errors import HandError, RulesError
from total10._core import Card, Hand, Rules, as_rules

__all__ = [
    "Group",
    "Partition",
    "clear_caches",
    "distance",
    "is_group",
    "is_win",
    "outs",
    "partitions",
    "penalty",
    "solve",
    "win_chance",
]

_Cards = Hand | str | Iterable[Card | str]
_Number = int | Fraction
_Ranks = tuple[int, ...]

_DECK = [Card(rank, suit) for suit in Suit for rank in range(1, 10)]

# No card is 10 alone, so four groups in ten cards have two to four cards each.
_WINNING_SIZES = (2, 3, 4)
_WINNING_SHAPES = [shape for shape in product(_WINNING_SIZES, repeat=4) if sum(shape) == 10]

_cached = lru_cache(maxsize=200_000)


def clear_caches() -> None:
    """Forget every result so far, to free memory or to time a cold start."""
    for function in _makes_ten, _groups_of_size, _overlaps:
        function.cache_clear()


def _read(cards: _Cards, rules: Rules, sizes: range = range(10, 11)) -> Hand:
    hand = Hand(cards)
    if len(hand) not in sizes:
        wanted = sizes[0] if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
        raise HandError(f"{wanted} cards are needed, not {len(hand)}")
    _settle_decks(rules, hand)
    return hand


def _settle_decks(rules: Rules, *shown: Hand) -> int:
    """The stated decks; otherwise two, or three if the cards shown need it."""
    copies = Counter(card for cards in shown for card in cards)
    for card, count in copies.items():
        if card.rank > 9:
            raise HandError(f"{card} is no card of Total 10, which uses A to 9")
        if count > (rules.decks or 3):
            raise HandError(f"{card} appears {count} times, more than the decks hold")
    return rules.decks or max(2, *copies.values())


def _ranks(cards: Iterable[Card], suit: Suit) -> _Ranks:
    return tuple(sorted(card.rank for card in cards if card.suit == suit))


# ---- Groups ----


def _sums(rules: Rules) -> str:
    variant: str = rules.variant.value
    return "whole" if variant == "all" and rules.whole_numbers else variant


def _joins(numbers: tuple[_Number, ...], sums: str) -> Iterator[tuple[_Number, list[_Number]]]:
    """Each result of one operation on two of the numbers, with the numbers that are left."""
    for i, j in combinations(range(len(numbers)), 2):
        a, b = numbers[i], numbers[j]
        rest = [*numbers[:i], *numbers[i + 1 : j], *numbers[j + 1 :]]
        for result in a + b, a - b, b - a, a * b:
            yield result, rest
        for top, bottom in (a, b), (b, a):
            if bottom != 0 and top % bottom == 0:
                yield top // bottom, rest
            elif bottom != 0 and sums != "whole":
                yield Fraction(top, bottom), rest


@_cached
def _makes_ten(numbers: tuple[_Number, ...], sums: str) -> bool:
    if sums == "plus" or len(numbers) == 1:
        return sum(numbers) == 10
    if sums == "minus":
        totals: set[_Number] = {0}
        for number in numbers:
            totals = {total + sign * number for total in totals for sign in (1, -1)}
        return 10 in totals
    # Every join is tried. Those that look like a card go first, as they mostly succeed.
    return any(
        _makes_ten(tuple(sorted([result, *rest])), sums)
        for like_a_card in (True, False)
        for result, rest in _joins(numbers, sums)
        if (result.denominator == 1 and 1 <= result <= 9) == like_a_card
    )


@_cached
def _groups_of_size(size: int, sums: str) -> list[_Ranks]:
    every = combinations_with_replacement(range(1, 10), size)
    return [ranks for ranks in every if _makes_ten(ranks, sums)]


def is_group(cards: _Cards, rules: Rules | str = "plus") -> bool:
    """Whether one to ten cards are of one suit and make 10, each used once."""
    rules = as_rules(rules)
    hand = _read(cards, rules, range(1, 11))
    suit, *others = {card.suit for card in hand}
    return not others and _makes_ten(_ranks(hand, suit), _sums(rules))


# ---- Partitions ----


@dataclass(frozen=True)
class Group:
    """Cards of one suit that make 10."""

    suit: Suit
    cards: Hand


@dataclass(frozen=True)
class Partition:
    """At most one group a suit, in suit order, and the cards left over."""

    groups: tuple[Group, ...]
    leftover: Hand

    @property
    def penalty(self) -> int:
        return len(self.leftover)

    @property
    def is_win(self) -> bool:
        return len(self.groups) == 4 and self.penalty == 0


def _choices(ranks: _Ranks, sums: str) -> list[_Ranks]:
    """No group, and each group within one suit's ranks."""
    parts = {part for size in range(1, len(ranks) + 1) for part in combinations(ranks, size)}
    return [(), *(part for part in parts if _makes_ten(part, sums))]


def _order(choice: tuple[_Ranks, ...]) -> tuple[int, int, list[tuple[int, _Ranks]]]:
    grouped, suits_without = sum(map(len, choice)), choice.count(())
    return -grouped, suits_without, [(-len(ranks), ranks) for ranks in choice]


def partitions(hand: _Cards, rules: Rules | str = "plus") -> list[Partition]:
    """Every partition once: lowest penalty, most groups, then by suit larger, then lower."""
    rules = as_rules(rules)
    hand = _read(hand, rules)
    choices = product(*(_choices(_ranks(hand, suit), _sums(rules)) for suit in Suit))
    found = []
    for choice in sorted(choices, key=_order):
        groups = tuple(
            Group(suit, Hand(Card(rank, suit) for rank in choice[suit]))
            for suit in Suit
            if choice[suit]
        )
        leftover = Counter(hand) - Counter(card for group in groups for card in group.cards)
        found.append(Partition(groups, Hand(leftover.elements())))
    return found


def solve(hand: _Cards, rules: Rules | str = "plus") -> Partition:
    """The first partition."""
    return partitions(hand, rules)[0]


def penalty(hand: _Cards, rules: Rules | str = "plus") -> int:
    """The fewest cards left outside groups."""
    return min(partition.penalty for partition in partitions(hand, rules))


def is_win(hand: _Cards, rules: Rules | str = "plus") -> bool:
    """Whether the cards of each suit are a group."""
    rules = as_rules(rules)
    hand = _read(hand, rules)
    return all(_makes_ten(_ranks(hand, suit), _sums(rules)) for suit in Suit)


# ---- Advice ----


@_cached
def _overlaps(held: _Ranks, gone: _Ranks, decks: int, sums: str) -> dict[int, int]:
    """By size, the most held cards of a suit in any group that can be supplied."""
    best: dict[int, int] = {}
    for size in _WINNING_SIZES:
        for group in _groups_of_size(size, sums):
            if all(group.count(rank) + gone.count(rank) <= decks for rank in group):
                shared = sum(min(group.count(rank), held.count(rank)) for rank in set(group))
                best[size] = max(best.get(size, 0), shared)
    return best


class _Supply:
    """The decks, less the cards that are gone."""

    def __init__(self, rules: Rules, hand: Hand, face_up: Hand, gone: Hand) -> None:
        self.sums = _sums(rules)
        self.decks = _settle_decks(rules, hand, face_up, gone)
        self.gone = [_ranks(gone, suit) for suit in Suit]
        self.cards = Counter(_DECK * self.decks) - Counter(gone)
        self.overlaps = cache(self._suit_overlaps)

    def _suit_overlaps(self, held: Hand, suit: int) -> dict[int, int]:
        return _overlaps(_ranks(held, Suit(suit)), self.gone[suit], self.decks, self.sums)

    def distance(self, hand: Hand) -> int | None:
        clubs, diamonds, hearts, spades = (self.overlaps(hand.of_suit(s), s) for s in range(4))
        return min(
            (
                10 - clubs[c] - diamonds[d] - hearts[h] - spades[s]
                for c, d, h, s in _WINNING_SHAPES
                if c in clubs and d in diamonds and h in hearts and s in spades
            ),
            default=None,
        )


def distance(hand: _Cards, rules: Rules | str = "plus", *, gone: _Cards = ()) -> int | None:
    """10 less the largest overlap with a winning hand that can be supplied, if there is one."""
    rules = as_rules(rules)
    hand = _read(hand, rules)
    return _Supply(rules, hand, Hand(()), Hand(gone)).distance(hand)


def outs(hand: _Cards, rules: Rules | str = "plus", *, gone: _Cards = ()) -> dict[Card, int]:
    """The cards that lower the distance when swapped in, each with its copies left."""
    rules = as_rules(rules)
    hand = _read(hand, rules)
    supply = _Supply(rules, hand, Hand(()), Hand(gone))
    now = supply.distance(hand)
    return {
        card: copies
        for card, copies in (supply.cards - Counter(hand)).items()
        if now and any(supply.distance(hand.swap(take=card, discard=d)) == now - 1 for d in hand)
    }


def win_chance(
    hand: _Cards,
    rules: Rules | str = "plus",
    *,
    turns: int,
    face_up: _Cards = (),
    face_down: int | None = None,
    gone: _Cards = (),
) -> Fraction:
    """The chance of a win within `turns` turns, by trying every move. Three take seconds."""
    rules = as_rules(rules)
    hand, face_up = _read(hand, rules), Hand(face_up)
    supply = _Supply(rules, hand, face_up, Hand(gone))
    if turns < 0:
        raise RulesError(f"turns must be 0 or more, not {turns}")
    if face_down is None:
        face_down = 12 - len(face_up)
    if not 0 <= face_down <= min(12 - len(face_up), supply.cards.total() - 10 - len(face_up)):
        raise HandError("the middle holds at most 12 cards, and only those that are left")
    away = cache(supply.distance)

    @cache
    def chance(hand: Hand, face_up: Hand, face_down: int, turns: int) -> Fraction:
        swaps = away(hand)
        if swaps == 0:
            return Fraction(1)
        if swaps is None or swaps > turns:
            return Fraction(0)

        def after_taking(card: Card, face_up: Hand, face_down: int) -> Fraction:
            eleven = hand + card
            return max(
                chance(eleven - laid, face_up + laid, face_down, turns - 1) for laid in set(eleven)
            )

        options = [after_taking(card, face_up - card, face_down) for card in set(face_up)]
        if face_down:
            unseen = supply.cards - Counter(hand) - Counter(face_up)
            wins = (n * after_taking(card, face_up, face_down - 1) for card, n in unseen.items())
            options.append(sum(wins, Fraction(0)) / unseen.total())
        return max(options, default=Fraction(0))

    return chance(hand, face_up, face_down, turns)
