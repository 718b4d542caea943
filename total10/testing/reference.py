"""A slow solver that follows the rules word for word, to check fast ones against.

It takes `Card`, `Hand`, `Deck` and `Rules` from total10, and none of its tables or searches. The
functions have the arguments and the answers of their namesakes in `total10`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import TypeVar

from total10._base.enums import Suit
from total10._base.errors import HandError, RulesError
from total10._core import Card, Deck, Hand, Rules, as_rules, read_cards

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

_T = TypeVar("_T")
_Cards = Hand | str | Iterable[Card | str]
_Number = int | Fraction
_Ranks = tuple[int, ...]
"""A joker is among them as 0."""
_Game = tuple[str, int, str, _Ranks]
"""The sums, the target, the grouping, and the ranks that a joker can stand for."""

_DECK = [Card(rank, suit) for suit in Suit for rank in range(1, 10)]
_JOKER = Card("joker")
_ONE_A_POOL = ("each_suit", "one_per_suit")
_BOXED_DECK = Rules.boxed().deck

# In the standard game no card is 10 alone, so four groups in ten cards have two to four each.
_WINNING_SIZES = (2, 3, 4)
_WINNING_SHAPES = [shape for shape in product(_WINNING_SIZES, repeat=4) if sum(shape) == 10]

_cached = lru_cache(maxsize=200_000)


def clear_caches() -> None:
    """Forget every result so far, to free memory or to time a cold start."""
    for function in _makes, _is_group, _groups_of_size, _wins, _numbered, _overlaps, _can_complete:
        function.cache_clear()


def _hand(cards: _Cards) -> Hand:
    return Hand(cards, max_copies=8)


def _read(cards: _Cards, rules: Rules, any_size: bool = False, fewest: int | None = None) -> Hand:
    hand, most = _hand(cards), rules.hand_size + any_size
    fewest = 0 if any_size else fewest or most
    if not fewest <= len(hand) <= most:
        wanted = f"{fewest} to {most}" if fewest < most else most
        raise HandError(f"{wanted} cards are needed, not {len(hand)}")
    _check_copies(rules, hand)
    return hand


@_cached
def _counted(deck: Deck | int) -> Counter[Card]:
    return Counter(_DECK * deck if isinstance(deck, int) else iter(deck))


def _check_copies(rules: Rules, *shown: Hand) -> int:
    """The most copies that any real card has among those shown."""
    copies = Counter(card for cards in shown for card in cards)
    if (jokers := copies.pop(_JOKER, 0)) > rules.jokers:
        raise HandError(f"the rules have {rules.jokers} jokers, not {jokers}")
    most = _counted(rules.deck or rules.decks or 3)
    for card, count in copies.items():
        if card not in most:
            game = "this deck" if rules.deck else "Total 10, which uses A to 9"
            raise HandError(f"{card} is no card of {game}")
        if count > most[card]:
            raise HandError(f"{card} appears {count} times, more than the decks hold")
    return max(copies.values(), default=0)


def _pools(cards: Iterable[Card], rules: Rules) -> list[list[Card]]:
    """The real cards that may share a group: those of each suit or colour, or all."""
    cards = [card for card in cards if not card.is_joker]
    if rules.groups == "any":
        return [list(cards)]
    if rules.groups == "one_per_suit" and rules.deck == _BOXED_DECK:
        suits = [[card for card in cards if card.suit == suit and card.rank < 10] for suit in Suit]
        return [*suits, [card for card in cards if card.rank == 10]]
    return [[card for card in cards if card.suit == suit] for suit in Suit]


def _ranks(cards: Iterable[Card]) -> _Ranks:
    return tuple(sorted(card.rank for card in cards))


def _without(items: Iterable[_T], taken: Iterable[_T]) -> tuple[_T, ...]:
    return tuple((Counter(items) - Counter(taken)).elements())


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
def _makes(numbers: tuple[_Number, ...], sums: str, target: int = 10) -> bool:
    if sums == "plus" or len(numbers) == 1:
        return sum(numbers) == target
    if sums == "minus":
        totals: set[_Number] = {0}
        for number in numbers:
            totals = {total + sign * number for total in totals for sign in (1, -1)}
        return target in totals
    # Every join is tried. Those that look like a card go first, as they mostly succeed.
    return any(
        _makes(tuple(sorted([result, *rest])), sums, target)
        for like_a_card in (True, False)
        for result, rest in _joins(numbers, sums)
        if (result.denominator == 1 and 1 <= result <= 9) == like_a_card
    )


@_cached
def _groups_of_size(size: int, sums: str) -> list[_Ranks]:
    every = combinations_with_replacement(range(1, 10), size)
    return [ranks for ranks in every if _makes(ranks, sums)]


def _parts(items: Iterable[_T]) -> list[tuple[_T, ...]]:
    """Each choice of one or more, once. Equal items must stand together."""
    items = tuple(items)
    sizes = range(1, len(items) + 1)
    return list(dict.fromkeys(part for size in sizes for part in combinations(items, size)))


@_cached
def _is_group(ranks: _Ranks, game: _Game) -> bool:
    sums, target, _, wild = game
    real = tuple(filter(None, ranks))
    return bool(real) and any(
        _makes(tuple(sorted(real + stand_ins)), sums, target)
        for stand_ins in combinations_with_replacement(wild, len(ranks) - len(real))
    )


@_cached
def _wins(ranks: _Ranks, game: _Game) -> bool:
    """Whether the ranks can be all that a winning hand has of a pool, with the jokers there."""
    groups = game[2]
    if not ranks:
        return groups != "each_suit"
    if _is_group(ranks, game):
        return True
    return groups not in _ONE_A_POOL and any(
        _is_group(part, game) and _wins(_without(ranks, part), game) for part in _parts(ranks)
    )


@_cached
def _game(rules: Rules) -> _Game:
    wild = {card.rank for card in rules.deck or _DECK} if rules.jokers else ()
    return _sums(rules), rules.target, rules.groups, tuple(sorted(wild))


def is_group(cards: _Cards, rules: Rules | str = "plus") -> bool:
    """Whether some cards of a hand may share a group and make the target, each used once."""
    rules = as_rules(rules)
    cards = _read(cards, rules, fewest=1)
    return sum(map(bool, _pools(cards, rules))) == 1 and _is_group(_ranks(cards), _game(rules))


# ---- Partitions ----


@dataclass(frozen=True)
class Group:
    """Cards that make the target. They have no suit under groups="any"."""

    suit: Suit | None
    cards: Hand


@dataclass(frozen=True)
class Partition:
    """Groups that share no card, in the order of their first cards, and the cards left over."""

    groups: tuple[Group, ...]
    leftover: Hand
    needs_each_suit: bool = True
    is_whole_hand: bool = True

    @property
    def penalty(self) -> int:
        return len(self.leftover)

    @property
    def is_win(self) -> bool:
        has_suits = len(self.groups) == 4 or not self.needs_each_suit
        return self.is_whole_hand and self.penalty == 0 and has_suits


_Choice = tuple[tuple[Card, ...], ...]


def _group_order(group: tuple[Card, ...]) -> tuple[object, ...]:
    places = [(len(Suit) if card.is_joker else card.suit, card.rank) for card in group]
    return places[0], -len(places), places


def _choices(pool: list[Card], rules: Rules) -> list[_Choice]:
    """Each way to take groups from one pool and the jokers, that of taking none too."""
    groups = [part for part in _parts(pool) if _is_group(_ranks(part), _game(rules))]
    if rules.groups in _ONE_A_POOL:
        return [(), *((group,) for group in groups)]

    def choices(left: tuple[Card, ...], groups: list[tuple[Card, ...]]) -> Iterator[_Choice]:
        yield ()
        groups = [group for group in groups if not _without(group, left)]
        for place, group in enumerate(groups):
            for later in choices(_without(left, group), groups[place:]):
                yield group, *later

    return list(choices(tuple(pool), sorted(groups, key=_group_order)))


def _order(choice: _Choice) -> tuple[object, ...]:
    cards = [card for group in choice for card in group]
    by_suit = [_ranks(card for card in cards if card.suit == suit) for suit in Suit]
    grouped = [(-len(ranks), ranks) for ranks in by_suit]
    return -len(cards), -len(choice), grouped, list(map(_group_order, choice))


def partitions(
    hand: _Cards, rules: Rules | str = "plus", *, any_size: bool = False
) -> list[Partition]:
    """Every partition once, in the order that `total10.partitions` states."""
    rules = as_rules(rules)
    hand = _read(hand, rules, any_size)
    jokers = [_JOKER] * hand.count(_JOKER)
    by_pool = product(*(_choices(pool + jokers, rules) for pool in _pools(hand, rules)))
    found = []
    listed = (tuple(sorted(sum(choices, ()), key=_group_order)) for choices in by_pool)
    possible = (choice for choice in listed if sum(choice, ()).count(_JOKER) <= len(jokers))
    for choice in sorted(possible, key=_order):
        groups = tuple(
            Group(None if rules.groups == "any" else cards[0].suit, read_cards(cards, rules))
            for cards in choice
        )
        leftover = read_cards(_without(hand, sum(choice, ())), rules)
        found.append(
            Partition(groups, leftover, rules.groups == "each_suit", len(hand) == rules.hand_size)
        )
    return found


def solve(hand: _Cards, rules: Rules | str = "plus", *, any_size: bool = False) -> Partition:
    """The first partition."""
    return partitions(hand, rules, any_size=any_size)[0]


def penalty(hand: _Cards, rules: Rules | str = "plus", *, any_size: bool = False) -> int:
    """The fewest cards left outside groups."""
    return min(partition.penalty for partition in partitions(hand, rules, any_size=any_size))


def is_win(hand: _Cards, rules: Rules | str = "plus") -> bool:
    """Whether the cards of each suit are a group, or under house rules several."""
    rules = as_rules(rules)
    hand = _read(hand, rules)
    pools, game = list(map(_ranks, _pools(hand, rules))), _game(rules)
    return any(
        all(_wins((0,) * joined.count(at) + pool, game) for at, pool in enumerate(pools))
        for joined in combinations_with_replacement(range(len(pools)), hand.count(_JOKER))
    )


# ---- Advice ----


@_cached
def _numbered(ranks: _Ranks) -> frozenset[tuple[int, int]]:
    """Each rank with the number of its copy, so that sets can be compared in place of counts."""
    return frozenset((rank, ranks[:place].count(rank)) for place, rank in enumerate(ranks))


@_cached
def _overlaps(held: _Ranks, supply: _Ranks, sums: str) -> dict[int, int]:
    """By size, the most held cards of a suit in any standard group that can be supplied."""
    own, left = _numbered(held), _numbered(supply)
    best: dict[int, int] = {}
    for size in _WINNING_SIZES:
        groups = map(_numbered, _groups_of_size(size, sums))
        if shared := [len(group & own) for group in groups if group <= left]:
            best[size] = max(shared)
    return best


@_cached
def _can_complete(
    held: _Ranks, supply: _Ranks, kept: int, new: int, jokers: int, game: _Game
) -> bool:
    """Whether so many held cards of a pool, others and jokers can be all that a win has of it."""
    spare = Counter(supply) - Counter(held)
    return any(
        _wins((0,) * jokers + tuple(sorted(some + others)), game)
        for others in combinations_with_replacement(spare, new)
        if all(others.count(rank) <= spare[rank] for rank in others)
        for some in set(combinations(held, kept))
    )


class _Supply:
    """The deck, less the cards that are gone."""

    def __init__(self, rules: Rules, cards: Counter[Card]) -> None:
        self.rules, self.cards = rules, cards
        self.pools = [_ranks(pool) for pool in _pools(list(self.cards.elements()), rules)]
        self.overlaps = cache(self._suit_overlaps)

    def _suit_overlaps(self, held: Hand, suit: int) -> dict[int, int]:
        return _overlaps(_ranks(held), self.pools[suit], _sums(self.rules))

    def distance(self, hand: Hand) -> int | None:
        if not self.rules.is_standard:
            return self._fewest_swaps(hand)
        clubs, diamonds, hearts, spades = (self.overlaps(hand.of_suit(s), s) for s in range(4))
        return min(
            (
                10 - clubs[c] - diamonds[d] - hearts[h] - spades[s]
                for c, d, h, s in _WINNING_SHAPES
                if c in clubs and d in diamonds and h in hearts and s in spades
            ),
            default=None,
        )

    def _fewest_swaps(self, hand: Hand) -> int | None:
        """House rules have too many winning hands to list, so each number of swaps is tried."""
        held, game = [_ranks(pool) for pool in _pools(hand, self.rules)], _game(self.rules)

        @cache
        def can_win(pool: int, kept: int, new: int, jokers: int) -> bool:
            if pool == len(held):
                return kept == new == jokers == 0
            return any(
                can_win(pool + 1, kept - some, new - others, jokers - wild)
                and _can_complete(held[pool], self.pools[pool], some, others, wild, game)
                for some in range(min(kept, len(held[pool])) + 1)
                for others in range(new + 1)
                for wild in range(jokers + 1)
            )

        size, own = self.rules.hand_size, hand.count(_JOKER)
        for swaps, jokers in product(range(size + 1), range(self.cards[_JOKER] + 1)):
            if can_win(0, size - swaps - min(jokers, own), swaps - max(jokers - own, 0), jokers):
                return swaps
        return None


def _supply(rules: Rules, hand: Hand, face_up: Hand, gone: Hand) -> _Supply:
    """The stated deck or decks; otherwise two, or three if the cards shown or any win need it."""
    copies = _check_copies(rules, hand, face_up, gone)
    deck = rules.deck or rules.decks or max(copies, _fewest_decks(rules))
    return _Supply(rules, _with_jokers(deck, rules) - Counter(gone))


def _with_jokers(deck: Deck | int, rules: Rules) -> Counter[Card]:
    return _counted(deck) + Counter({_JOKER: rules.jokers})


@_cached
def _fewest_decks(rules: Rules) -> int:
    return 3 if _Supply(rules, _with_jokers(2, rules)).distance(Hand(())) is None else 2


def distance(
    hand: _Cards, rules: Rules | str = "plus", *, gone: _Cards = (), any_size: bool = False
) -> int | None:
    """The cards lacking to the nearest winning hand that can be supplied, if there is one."""
    rules = as_rules(rules)
    hand = _read(hand, rules, any_size)
    return _supply(rules, hand, Hand(()), _hand(gone)).distance(hand)


def outs(
    hand: _Cards, rules: Rules | str = "plus", *, gone: _Cards = (), any_size: bool = False
) -> dict[Card, int]:
    """The cards that lower the distance when taken, each with its copies left."""
    rules = as_rules(rules)
    hand = _read(hand, rules, any_size)
    supply = _supply(rules, hand, Hand(()), _hand(gone))
    now = supply.distance(hand)

    def taking(card: Card) -> list[Hand]:
        return [hand + card] if any_size else [hand.swap(take=card, discard=d) for d in hand]

    return {
        card: copies
        for card, copies in (supply.cards - Counter(hand)).items()
        if now and any(supply.distance(after) == now - 1 for after in taking(card))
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
    hand, face_up = _read(hand, rules), _hand(face_up)
    supply = _supply(rules, hand, face_up, _hand(gone))
    if turns < 0:
        raise RulesError(f"turns must be 0 or more, not {turns}")
    if face_down is None:
        face_down = 12 - len(face_up)
    if (
        not 0
        <= face_down
        <= min(12 - len(face_up), supply.cards.total() - len(hand) - len(face_up))
    ):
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
