"""The bot that follows the library's advice."""

from collections.abc import Sequence

from total10 import Card, Hand, Swap, best_discard, distance, suggest, suggest_snatch
from total10._core import Random
from total10.game._moves import DISCARDS, PASS, REFRESH, SNATCH, TAKES, Move
from total10.game._view import Phase, View


def coach_move(random: Random, view: View, legal_moves: Sequence[Move]) -> Move:
    if view.phase is Phase.OFFER:
        assert view.offered is not None
        return PASS if _snatch_advice(view, view.hand, view.offered) is None else SNATCH
    if view.phase is Phase.DISCARD:
        return DISCARDS[_discard(view)]
    gone = view.gone
    best = suggest(
        view.hand, view.rules, face_up=view.face_up, gone=gone, players=view.players
    ).best
    if best is None:
        # The hand wins and nobody has called: whatever is taken goes straight back.
        return TAKES[0]
    if REFRESH in legal_moves and best.distance == distance(view.hand, view.rules, gone=gone):
        return REFRESH
    if best.take is None:
        return TAKES[random.choice(view.face_down_slots)]
    return TAKES[view.middle.index(best.take)]


def _snatch_advice(view: View, hand: Hand, card: Card) -> Swap | None:
    others = [
        shown
        for slot, shown in enumerate(view.middle)
        if shown is not None and slot != view.offered_slot
    ]
    return suggest_snatch(
        hand, card, view.rules, face_up=others, gone=view.gone, players=view.players
    )


def _discard(view: View) -> Card:
    assert view.taken is not None
    if view.seat == view.turn_seat:
        return best_discard(
            view.hand, view.rules, face_up=view.face_up, gone=view.gone, players=view.players
        )
    swap = _snatch_advice(view, view.hand - view.taken, view.taken)
    if swap is not None:
        return swap.discard
    # Someone else chose this snatch, against the advice, and the card cannot go back.
    others = [card for card in view.hand if card != view.taken]
    return min(others, key=lambda card: distance(view.hand - card, view.rules) or 0)
