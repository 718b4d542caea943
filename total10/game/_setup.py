"""The deal of a round of Total 10."""

from collections import Counter
from collections.abc import Iterable, Sequence

from total10._base.errors import HandError
from total10._core import Card, Hand, Random, Rules
from total10._engine.dealing import Cards, in_order
from total10.game._moves import DECK, HAND_SIZE, MIDDLE_SIZE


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
