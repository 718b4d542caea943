"""Hypothesis strategies. What wins is decided by the reference, never by the core."""

from __future__ import annotations

from total10._base.enums import Suit, Variant
from total10._base.errors import HandError
from total10._base.extras import needs_extra
from total10._core import Card, Hand, Rules, as_rules
from total10.testing import reference

with needs_extra("testing", "total10.testing"):
    from hypothesis import assume
    from hypothesis import strategies as st

_FARTHEST_NEAR_WIN = 3


def _deck(rules: Rules) -> list[Card]:
    """Every copy of every card; three of each where the decks are not stated."""
    return [Card.from_code(code) for code in range(36)] * (rules.decks or 3)


def _check_count(name: str, value: int, lowest: int, highest: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if not lowest <= value <= highest:
        raise HandError(f"{name} must be from {lowest} to {highest}, not {value}")


def _deal(deck: list[Card], size: int) -> st.SearchStrategy[list[Card]]:
    @st.composite
    def dealt(draw: st.DrawFn) -> list[Card]:
        left = list(deck)
        return [left.pop(draw(st.integers(0, len(left) - 1))) for _ in range(size)]

    return dealt()


def rules() -> st.SearchStrategy[Rules]:
    """Any variant, with or without `whole_numbers`, and one to three decks or none stated."""
    return st.builds(
        Rules,
        variant=st.sampled_from(Variant),
        decks=st.sampled_from([None, 1, 2, 3]),
        whole_numbers=st.booleans(),
    )


def cards() -> st.SearchStrategy[Card]:
    """One of the 36 cards of Total 10."""
    return st.sampled_from(_deck(Rules(decks=1)))


def hands(rules: Rules | str = "plus", *, size: int = 10) -> st.SearchStrategy[Hand]:
    """Any `size` cards that the decks hold.

    Many lack a suit or more, since long suits are rare in a fair deal and hard to solve.
    """
    deck = _deck(as_rules(rules))
    _check_count("size", size, 0, len(deck))

    def from_suits(suits: list[Suit]) -> st.SearchStrategy[list[Card]]:
        part = [card for card in deck if card.suit in suits]
        return _deal(part if len(part) >= size else deck, size)

    some_suits = st.lists(st.sampled_from(Suit), min_size=1, max_size=3, unique=True)
    return st.one_of(_deal(deck, size), some_suits.flatmap(from_suits)).map(Hand)


def winning_hands(rules: Rules | str = "plus") -> st.SearchStrategy[Hand]:
    """A hand that wins under `rules`; every such hand can come up."""
    rules = as_rules(rules)
    groups = {
        size: st.sampled_from(
            [
                ranks
                for ranks in reference._groups_of_size(size, reference._sums(rules))
                if max(map(ranks.count, ranks)) <= (rules.decks or 3)
            ]
        )
        for size in reference._WINNING_SIZES
    }
    return (
        st.sampled_from(reference._WINNING_SHAPES)
        .flatmap(lambda shape: st.tuples(*(groups[size] for size in shape)))
        .map(lambda by_suit: Hand(Card(rank, suit) for suit in Suit for rank in by_suit[suit]))
    )


def near_wins(rules: Rules | str = "plus", *, distance: int = 1) -> st.SearchStrategy[Hand]:
    """A hand that is exactly `distance` swaps from a win, 1 to 3."""
    settled = as_rules(rules)
    _check_count("distance", distance, 1, _FARTHEST_NEAR_WIN)
    wins = winning_hands(settled)

    @st.composite
    def spoilt(draw: st.DrawFn) -> Hand:
        hand = draw(wins)
        for away in range(1, distance + 1):
            swaps = [
                (take, discard)
                for discard in dict.fromkeys(hand)
                for take in _deck(Rules(decks=1))
                if hand.count(take) < (settled.decks or 3)
            ]
            # Many swaps lead no farther away, so go on from the drawn one to the next that does.
            start = draw(st.integers(0, len(swaps) - 1))
            for take, discard in swaps[start:] + swaps[:start]:
                swapped = hand.swap(take=take, discard=discard)
                if reference.distance(swapped, settled) == away:
                    hand = swapped
                    break
            else:
                assume(False)
        return hand

    return spoilt()
