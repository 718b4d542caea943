"""Saying what is wrong with the cards of a given deal."""

from collections import Counter
from collections.abc import Sequence

from total10._base.errors import HandError
from total10._core import Card, Rules, seen_cards
from total10._engine.dealing import Cards, in_order
from total10.game._moves import DECK, MIDDLE_SIZE


def given_deal(
    hands: Sequence[Cards], middle: Cards, rules: Rules
) -> tuple[list[list[Card]], list[Card]]:
    piles = [*map(in_order, hands), in_order(middle)]
    for seat, hand in enumerate(piles[:-1]):
        if len(hand) != rules.hand_size:
            raise HandError(f"seat {seat} has {len(hand)} cards, but a hand has {rules.hand_size}")
    if len(piles[-1]) != MIDDLE_SIZE:
        raise HandError(f"the middle has {MIDDLE_SIZE} cards, not {len(piles[-1])}")
    if rules.deck:
        seen_cards([card for pile in piles for card in pile], rules)
        return piles[:-1], piles[-1]
    supply = Counter(DECK * (rules.decks or 0))
    for card, copies in Counter(card for pile in piles for card in pile).items():
        if card not in supply:
            raise HandError(f"{card} is not in Total 10, which is played with A to 9")
        if copies > supply[card]:
            raise HandError(
                f"{card} is dealt {copies} times, but {len(hands)} players "
                f"have only {supply[card]} of each card"
            )
    return piles[:-1], piles[-1]
