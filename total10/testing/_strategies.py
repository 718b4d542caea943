"""Hypothesis strategies. In the standard game, what wins is decided by the reference."""

from contextlib import suppress
from functools import partial
from itertools import cycle

from total10 import _core
from total10._base.arguments import within
from total10._base.enums import Suit, Variant
from total10._base.errors import HandError, RulesError
from total10._base.extras import needs_extra
from total10._core import CARDS, JOKER, Card, Deck, Hand, Rules, as_rules, read_cards
from total10.testing import reference
from total10.testing._house_traps import win
from total10.testing._stock import Stock, Trap
from total10.testing._traps import traps

with needs_extra("testing", "total10.testing"):
    from hypothesis import assume, reject
    from hypothesis import strategies as st

_FARTHEST_NEAR_WIN = 3
_CHOICES = 24


class _WholeHand(int):
    """A default that is 10 in the standard game, and is told apart from a 10 that was given."""


_WHOLE_HAND = _WholeHand(10)


def _deck(rules: Rules) -> list[Card]:
    """Every copy of every card; three of each where the decks are not stated."""
    return [*(rules.deck or CARDS[:36] * (rules.decks or 3)), *[JOKER] * rules.jokers]


def _drawn(trap: Trap) -> st.SearchStrategy[Hand]:
    @st.composite
    def hand(draw: st.DrawFn) -> Hand:
        return trap(lambda bound: draw(st.integers(0, bound - 1)))

    return hand()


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


def house_rules(*, max_hand_size: int = 13, max_jokers: int = 0) -> st.SearchStrategy[Rules]:
    """Any target, hand size, grouping and deck with which some hand wins.

    They have up to `max_jokers` jokers; none by default, since not every solver knows them.

    The reference takes seconds on long hands, so keep `max_hand_size` near 7 to compare with it.
    """
    within("max_hand_size", max_hand_size, 2, 13, HandError)
    within("max_jokers", max_jokers, 0, 4, HandError)
    copies, ranks = st.integers(0, 8), st.integers(1, 13)
    decks = st.one_of(
        st.none(),
        st.builds(Deck.standard, st.integers(1, 8), highest=ranks),
        st.dictionaries(ranks, st.integers(1, 8), min_size=1).flatmap(
            lambda by_rank: st.dictionaries(st.sampled_from(CARDS), copies, max_size=3).map(
                lambda by_card: Deck({**by_rank, **by_card})
            )
        ),
    )

    @st.composite
    def winnable(draw: st.DrawFn) -> Rules:
        base, deck = draw(rules()), draw(decks)
        base = base.replace(jokers=draw(st.integers(0, max_jokers))) if max_jokers else base
        size = draw(st.integers(2, max_hand_size))
        groups = draw(
            st.sampled_from(["each_suit", "one_per_suit", "same_suit", "any"][size < 4 :])
        )
        target = draw(st.integers(1, 20) | st.integers(1, 100))
        # Many targets cannot be made, so go down from the drawn one to the next that can.
        for lower in range(target, 0, -1):
            with suppress(RulesError):
                supplied = base.replace(deck=deck) if deck else base
                return supplied.replace(target=lower, hand_size=size, groups=groups)
        return reject()

    return winnable()


def cards() -> st.SearchStrategy[Card]:
    """One of the 36 cards of Total 10."""
    return st.sampled_from(_deck(Rules(decks=1)))


def hands(rules: Rules | str = "plus", *, size: int = _WHOLE_HAND) -> st.SearchStrategy[Hand]:
    """Any `size` cards that the decks hold; a whole hand unless it is given.

    Many lack a suit or more, since long suits are rare in a fair deal and hard to solve.
    """
    settled = as_rules(rules)
    deck, count = _deck(settled), settled.hand_size if size is _WHOLE_HAND else size
    within("size", count, 0, len(deck), HandError)

    def from_suits(suits: list[Suit]) -> st.SearchStrategy[list[Card]]:
        part = [card for card in deck if card.is_joker or card.suit in suits]
        return _deal(part if len(part) >= count else deck, count)

    some_suits = st.lists(st.sampled_from(Suit), min_size=1, max_size=3, unique=True)
    dealt = st.one_of(_deal(deck, count), some_suits.flatmap(from_suits))
    return dealt.map(lambda cards: read_cards(cards, settled))


def winning_hands(rules: Rules | str = "plus") -> st.SearchStrategy[Hand]:
    """A hand that wins under `rules`; every such hand can come up."""
    rules = as_rules(rules)
    if not rules.is_standard:
        return _drawn(partial(win, Stock(rules)))
    copies = max(Stock(rules).deck.values())
    groups = {
        size: st.sampled_from(
            [
                ranks
                for ranks in reference._groups_of_size(size, reference._sums(rules))
                if max(map(ranks.count, ranks)) <= copies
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
    within("distance", distance, 1, _FARTHEST_NEAR_WIN, HandError)
    wins, stock = winning_hands(settled), Stock(settled)
    measure = reference.distance if settled.is_standard else _core.distance

    @st.composite
    def spoilt(draw: st.DrawFn) -> Hand:
        hand = draw(wins)
        for away in range(1, distance + 1):
            swaps = [
                (take, discard)
                for discard in dict.fromkeys(hand)
                for take in sorted(stock.cards)
                if hand.count(take) < stock.deck[take]
            ]
            assume(swaps)
            # Many swaps lead no farther away, so go on from the drawn one to the next that does.
            start = draw(st.integers(0, len(swaps) - 1))
            for take, discard in swaps[start:] + swaps[:start]:
                swapped = hand.swap(take=take, discard=discard)
                if measure(swapped, settled) == away:
                    hand = swapped
                    break
            else:
                assume(False)
        return hand

    return spoilt()


def tricky_hands(rules: Rules | str = "plus") -> st.SearchStrategy[Hand]:
    """A hand of a kind that solvers get wrong, and that other strategies seldom draw.

    The kinds include penalty 0 without a win, two groups in a suit, a greedy split that is not
    the best, groups that need a fraction or a bracket, and repeated cards, as far as `rules`
    have room for them. Plain wins, near misses and fair deals come up too.
    """
    kinds = list(traps(as_rules(rules)).values())

    def hand_from(choices: bytes) -> Hand:
        shares = cycle(
            high << 8 | low for high, low in zip(choices[::2], choices[1::2], strict=True)
        )

        def below(bound: int) -> int:
            return next(shares) * bound >> 16

        return kinds[below(len(kinds))](below)

    # Given a draw for each choice, Hypothesis spends its examples on variations of a few hands,
    # and a short run misses whole kinds. One draw keeps them even, and lower bytes still shrink
    # to earlier choices.
    return st.binary(min_size=2 * _CHOICES, max_size=2 * _CHOICES).map(hand_from)
