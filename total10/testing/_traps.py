"""Hands on which solvers go wrong. What is a group is decided by the reference, never by the core.

Most traps are the cards of one suit. The other suits are then dealt as groups, so that a mistake
about that one suit changes whether the hand wins.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import combinations, combinations_with_replacement, product

from total10._core import Card, Hand, Rules
from total10.testing import _sum_shapes, reference
from total10.testing._house_traps import house_traps
from total10.testing._stock import Below, Ranks, Stock, Trap, pick

_HAND_SIZE = 10
_TARGET = 10
_LONGEST_LISTED = 5


class Supply(Stock):
    """The cards and the groups of the standard game."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.copies = max(self.deck.values())
        self.holdings = [
            ranks
            for size in range(1, _LONGEST_LISTED + 1)
            for ranks in combinations_with_replacement(self.ranks, size)
            if self.holds(ranks)
        ]
        self.groups = _by_size(filter(self.is_group, self.holdings))

    def holds(self, ranks: Ranks) -> bool:
        return max(map(ranks.count, ranks)) <= self.copies

    def is_group(self, ranks: Ranks, rules: Rules | None = None) -> bool:
        return reference._makes(tuple(sorted(ranks)), reference._sums(rules or self.rules))

    def groups_in(self, ranks: Ranks) -> list[Ranks]:
        return list(filter(self.is_group, reference._parts(ranks)))

    def shapes(self, suits: int, cards: int) -> list[tuple[int, ...]]:
        """The ways in which a group in each of so many suits can use exactly so many cards."""
        return [shape for shape in product(self.groups, repeat=suits) if sum(shape) == cards]


def _by_size(holdings: Iterable[Ranks]) -> dict[int, list[Ranks]]:
    found: dict[int, list[Ranks]] = {}
    for ranks in holdings:
        found.setdefault(len(ranks), []).append(ranks)
    return found


# ---- Dealing ----


def _deal(supply: Supply, holdings: Sequence[Ranks], below: Below) -> Hand:
    """Each holding in a suit of its own, and any cards of the other suits to fill the hand."""
    suits = list(supply.suits)
    cards: list[Card] = []
    for ranks in holdings:
        suit = suits.pop(below(len(suits)))
        cards += [Card(rank, suit) for rank in ranks]
    left = [card for card in supply.cards if card.suit in suits] * supply.copies
    while len(cards) < _HAND_SIZE:
        cards.append(left.pop(below(len(left))))
    return Hand(cards)


def _groups(supply: Supply, shapes: Sequence[tuple[int, ...]], below: Below) -> list[Ranks]:
    return [pick(below, supply.groups[size]) for size in pick(below, shapes)]


def _around(supply: Supply, ranks: Ranks, below: Below) -> Hand:
    """`ranks` in one suit, and the rest of the hand as groups in as many suits as will fit."""
    for suits in range(len(supply.suits) - 1, 0, -1):
        if shapes := supply.shapes(suits, _HAND_SIZE - len(ranks)):
            return _deal(supply, [ranks, *_groups(supply, shapes, below)], below)
    return _deal(supply, [ranks], below)


def _one_of(supply: Supply, holdings: dict[int, list[Ranks]], below: Below) -> Hand:
    # The size goes first, or the many long holdings would crowd out the few short ones.
    return _around(supply, pick(below, pick(below, list(holdings.values()))), below)


# ---- Traps that take a whole hand ----


def _win(supply: Supply, below: Below) -> Hand:
    shapes = supply.shapes(len(supply.suits), _HAND_SIZE)
    return _deal(supply, _groups(supply, shapes, below), below)


def _suit_missing(supply: Supply, below: Below) -> Hand:
    """Penalty 0 without a win."""
    shapes = [
        shape for suits in range(1, len(supply.suits)) for shape in supply.shapes(suits, _HAND_SIZE)
    ]
    return _deal(supply, _groups(supply, shapes, below), below)


def _wrong_suit(supply: Supply, below: Below) -> Hand:
    """A win but for the suit of one card."""
    hand = _win(supply, below)
    swaps = [
        (take, discard)
        for discard in hand
        for take in supply.cards
        if take.rank == discard.rank and take != discard and hand.count(take) < supply.copies
    ]
    return hand.swap(*pick(below, swaps))


def _long_group(supply: Supply, below: Below) -> Hand:
    """A group that has grown as one card after another gave way to two that add up to it."""
    ranks = pick(below, supply.groups[max(supply.groups)])
    for _ in range(below(_HAND_SIZE - len(ranks) + 1)):
        splits = [
            (*ranks[:at], part, rank - part, *ranks[at + 1 :])
            for at, rank in enumerate(ranks)
            for part in range(1, rank // 2 + 1)
        ]
        ranks = pick(below, [*filter(supply.holds, splits)] or [ranks])
    return _around(supply, ranks, below)


def _long_suit(supply: Supply, below: Below) -> Hand:
    """Half the hand or more in one suit, which a fair deal seldom gives."""
    left = supply.ranks * supply.copies
    size = pick(below, range(_HAND_SIZE // 2, min(_HAND_SIZE, len(left)) + 1))
    return _deal(supply, [tuple(left.pop(below(len(left))) for _ in range(size))], below)


def _fair_deal(supply: Supply, below: Below) -> Hand:
    return _deal(supply, [], below)


# ---- Traps within one suit ----


def _greedy_loses(supply: Supply, ranks: Ranks, *, highest_first: bool) -> bool:
    """Whether the group with the highest cards, or the lowest, is not a largest one."""
    groups = supply.groups_in(ranks)
    if not groups:
        return False
    first = max(groups, key=lambda group: group[::-1]) if highest_first else min(groups)
    return len(first) < max(map(len, groups))


def _has_two_groups(supply: Supply, ranks: Ranks) -> bool:
    return any(
        supply.is_group(tuple(ranks[at] for at in chosen))
        and supply.is_group(tuple(rank for at, rank in enumerate(ranks) if at not in chosen))
        for size in range(1, len(ranks) // 2 + 1)
        for chosen in combinations(range(len(ranks)), size)
    )


def _waits_in_vain(supply: Supply, ranks: Ranks) -> bool:
    """Whether one more copy of a card would make a group, were not every copy held already."""
    stated = supply.rules.decks or supply.rules.deck
    decks = supply.copies if stated else max(2, *map(ranks.count, ranks))
    return any(
        supply.is_group((*ranks[:at], rank, *ranks[at + 1 :]))
        for rank in set(ranks)
        if ranks.count(rank) == decks
        for at in range(len(ranks))
    )


def _suit_traps(supply: Supply) -> dict[str, Iterable[Ranks]]:
    rules, is_group = supply.rules, supply.is_group
    deciding = [ranks for ranks in supply.holdings if len(ranks) in reference._WINNING_SIZES]
    groups = [ranks for ranks in deciding if is_group(ranks)]
    misses = [ranks for ranks in deciding if not is_group(ranks)]
    doubles = [ranks for ranks in supply.holdings if _has_two_groups(supply, ranks)]
    # The groups of the next freer rules look right, and are wrong.
    minus, whole = rules.replace(variant="minus"), rules.replace(whole_numbers=True)
    freer = (
        minus
        if rules.variant.value == "plus"
        else rules.replace(variant="all", whole_numbers=False)
    )
    return {
        "near miss": misses,
        "card to spare": (
            ranks for ranks in misses if len(ranks) - 1 in map(len, supply.groups_in(ranks))
        ),
        # With × and ÷, two groups nearly always make one large group as well.
        "two groups": [ranks for ranks in doubles if not is_group(ranks)] or doubles,
        "greedy from the top": filter(
            partial(_greedy_loses, supply, highest_first=True), supply.holdings
        ),
        "greedy from the bottom": filter(
            partial(_greedy_loses, supply, highest_first=False), supply.holdings
        ),
        "two copies": (ranks for ranks in groups if max(map(ranks.count, ranks)) == 2),
        "three copies": (ranks for ranks in groups if max(map(ranks.count, ranks)) == 3),
        "no copy left": filter(partial(_waits_in_vain, supply), misses),
        "forbidden sum": (ranks for ranks in misses if is_group(ranks, freer)),
        "two minus signs": (
            ranks
            for ranks in groups
            if is_group(ranks, minus) and _sum_shapes.needs_two_minus_signs(ranks, _TARGET)
        ),
        "fraction": (ranks for ranks in groups if not is_group(ranks, whole)),
        "bracket": (ranks for ranks in groups if _sum_shapes.needs_bracket(ranks, _TARGET)),
        "two halves": (ranks for ranks in groups if _sum_shapes.needs_halves(ranks, _TARGET)),
    }


@lru_cache(maxsize=32)
def supply_of(rules: Rules) -> Stock:
    return Supply(rules) if rules.is_standard else Stock(rules)


@lru_cache(maxsize=32)
def traps(rules: Rules) -> dict[str, Trap]:
    """Each trap that `rules` have room for, by name."""
    supply = supply_of(rules)
    if not isinstance(supply, Supply):
        return house_traps(supply)
    found: dict[str, Trap] = {
        "win": partial(_win, supply),
        "suit missing": partial(_suit_missing, supply),
        "wrong suit": partial(_wrong_suit, supply),
    }
    for name, holdings in _suit_traps(supply).items():
        if by_size := _by_size(holdings):
            found[name] = partial(_one_of, supply, by_size)
    return found | {
        "long group": partial(_long_group, supply),
        "long suit": partial(_long_suit, supply),
        "fair deal": partial(_fair_deal, supply),
    }
