"""Saying what is wrong with the cards of a given deal."""

from collections.abc import Sequence

from total10._base.errors import HandError
from total10._core import Card, Rules, seen_cards
from total10._engine.dealing import Cards, in_order
from total10.game._moves import MIDDLE_SIZE


def given_deal(
    hands: Sequence[Cards], middle: Cards, rules: Rules
) -> tuple[list[list[Card]], list[Card]]:
    piles = [*map(in_order, hands), in_order(middle)]
    for seat, hand in enumerate(piles[:-1]):
        if len(hand) != rules.hand_size:
            raise HandError(
                f"seat {seat + 1} has {len(hand)} cards, but a hand has {rules.hand_size}"
            )
    if len(piles[-1]) != MIDDLE_SIZE:
        raise HandError(f"the middle has {MIDDLE_SIZE} cards, not {len(piles[-1])}")
    seen_cards([card for pile in piles for card in pile], rules)
    return piles[:-1], piles[-1]
