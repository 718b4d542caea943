"""The bot that reads the table: what the others hold, need and will never give up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from total10._core import DEED_KINDS, Position, Random, expert_swap, outs
from total10.game import _events as events
from total10.game._moves import DISCARDS, PASS, REFRESH, SNATCH, TAKES, Move
from total10.game._view import Phase, View

if TYPE_CHECKING:
    from total10._core import SwapFields

# Enough for the deeds that the core recalls of each seat, at the largest table.
EVENTS_READ = 320

_KINDS = {
    events.Snatched: DEED_KINDS["snatched"],
    events.Laid: DEED_KINDS["laid"],
    events.Passed: DEED_KINDS["passed"],
}


def expert_move(random: Random, samples: int, view: View, legal_moves: Sequence[Move]) -> Move:
    # Fresh cards cost no turn, so they are worth having unless an out lies face up.
    if REFRESH in legal_moves:
        wanted = outs(view.hand, view.rules, gone=view.gone)
        if not any(card in wanted for card in view.face_up):
            return REFRESH
    take, discard, _ = _swap(random, samples, view)
    if view.phase is Phase.OFFER:
        return PASS if take == discard else SNATCH
    if view.phase is Phase.DISCARD:
        return DISCARDS[discard]
    if take is None:
        return TAKES[random.choice(view.face_down_slots)]
    return TAKES[view.middle.index(take)]


def _swap(random: Random, samples: int, view: View) -> SwapFields:
    assert view.seat is not None
    table = view.rules, view.face_up, view.face_down, view.gone, view.players
    position = Position(view.hand, *table, len(view.hand))
    decision, card, end = "what to take", view.offered, len(view.history)
    if view.phase is Phase.OFFER:
        decision = "whether to snatch"
    elif view.phase is Phase.DISCARD:
        decision, pick_up = _last_pick_up(view)
        if decision != "after face down":
            # Going back to before the card was picked up gives the same samples as then,
            # and so the discard that it was picked up for.
            assert view.taken is not None
            position, card, end = position.lay(view.taken), view.taken, pick_up
    known = [view.known[(view.seat + step) % view.players] for step in range(view.players)]
    knowledge = position, known, _deeds(view, end), view.snatching
    return expert_swap(*knowledge, decision, card, samples, random.state + end)


def _last_pick_up(view: View) -> tuple[str, int]:
    """The decision that the last take or snatch calls for, and its place in the history."""
    for place in reversed(range(len(view.history))):
        event = view.history[place]
        if isinstance(event, events.Snatched):
            return "after snatch", place
        if isinstance(event, events.Took):
            return ("after face up" if event.face_up else "after face down"), place
    return "after face down", len(view.history)


def _deeds(view: View, end: int) -> bytes:
    """The recent public moves before `end`, packed for the core."""
    assert view.seat is not None
    deeds: list[int] = []
    for event in view.history[max(end - EVENTS_READ, 0) : end]:
        if isinstance(event, events.Passed | events.Laid | events.Snatched):
            kind, code = _KINDS[type(event)], event.card.code
        elif isinstance(event, events.Took):
            kind = DEED_KINDS["took face up" if event.face_up else "took face down"]
            code = 0 if event.card is None else event.card.code
        else:
            if isinstance(event, events.Refreshed):
                deeds.clear()
            continue
        deeds += kind, (event.seat - view.seat) % view.players, code
    return bytes(deeds)
