"""The options and the deal of a round of Total 10."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from total10._core import Card, Hand, Random, Rules, rules_for_table
from total10._errors import HandError
from total10._play.checks import Cards, in_order, switch, within
from total10.game._moves import DECK, HAND_SIZE, MIDDLE_SIZE

MAX_PLAYERS = 8


def check_options(
    players: int,
    rules: Rules | str,
    snatching: bool,
    fresh_cards: bool,
    max_turns: int | None,
    auto_call: bool | Iterable[int],
    first: int,
) -> dict[str, Any]:
    players = within("players", players, 2, MAX_PLAYERS)
    return {
        "players": players,
        "rules": rules_for_table(rules, players),
        "snatching": switch("snatching", snatching),
        "fresh_cards": switch("fresh_cards", fresh_cards),
        "max_turns": None if max_turns is None else within("max_turns", max_turns, 1),
        "auto_call": _covered_seats(auto_call, players),
        "first": within("first", first, 0, players - 1),
    }


def _covered_seats(auto_call: bool | Iterable[int], players: int) -> tuple[int, ...]:
    if isinstance(auto_call, bool):
        return tuple(range(players if auto_call else 0))
    if not isinstance(auto_call, Iterable) or isinstance(auto_call, str):
        raise TypeError(f"auto_call is True, False or some seats, not {type(auto_call).__name__}")
    # An endless iterable must not hang the referee.
    seats = islice(auto_call, MAX_PLAYERS**2)
    return tuple(sorted({within("a seat of auto_call", seat, 0, players - 1) for seat in seats}))


def all_cards(rules: Rules) -> list[Card]:
    """The decks, one after another, each in the order of its codes."""
    assert rules.decks is not None
    return list(DECK) * rules.decks


def shuffled_deal(players: int, rules: Rules, random: Random) -> tuple[list[Hand], list[Card]]:
    cards = all_cards(rules)
    random.shuffle(cards)
    dealt = players * HAND_SIZE
    hands = [Hand(cards[start : start + HAND_SIZE]) for start in range(0, dealt, HAND_SIZE)]
    return hands, cards[dealt : dealt + MIDDLE_SIZE]


def given_deal(
    hands: Sequence[Cards], middle: Cards, rules: Rules
) -> tuple[list[Hand], list[Card]]:
    piles = [*map(in_order, hands), in_order(middle)]
    for seat, hand in enumerate(piles[:-1]):
        if len(hand) != HAND_SIZE:
            raise HandError(f"seat {seat} has {len(hand)} cards, but a hand has {HAND_SIZE}")
    if len(piles[-1]) != MIDDLE_SIZE:
        raise HandError(f"the middle has {MIDDLE_SIZE} cards, not {len(piles[-1])}")
    supply = Counter(all_cards(rules))
    for card, copies in Counter(card for pile in piles for card in pile).items():
        if card not in supply:
            raise HandError(f"{card} is not in Total 10, which is played with A to 9")
        if copies > supply[card]:
            raise HandError(
                f"{card} is dealt {copies} times, but {len(hands)} players "
                f"have only {supply[card]} of each card"
            )
    return [Hand(hand) for hand in piles[:-1]], piles[-1]


def not_held(hands: Iterable[Hand], rules: Rules) -> list[Card]:
    """The middle and the cards that stayed out, in the order of their codes."""
    left = Counter(all_cards(rules))
    for hand in hands:
        left.subtract(hand)
    return list(left.elements())
