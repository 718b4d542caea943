"""Advice for a seat in any phase of a round, from all that it has seen."""

from dataclasses import dataclass, field
from typing import Any

from total10._advice import Forecast, Swap
from total10._base.messages import Message, reasoned
from total10._core import Position
from total10.game._moves import Move, Refresh
from total10.game._referee import move_reason, rank_moves
from total10.game._view import Phase, View


@dataclass(frozen=True)
class Option:
    """One move, weighed. A take or a snatch is weighed with the best discard to follow it."""

    move: Move
    forecast: Forecast | None
    """None under house rules."""
    swap: Swap | None
    """The cards that change hands, with the evidence; None for fresh cards."""
    _view: View = field(repr=False)

    @property
    def reason(self) -> Message:
        """The case for this move, in sentences for a child."""
        cards = (self.swap.take, self.swap.discard) if self.swap else (None, None)
        return move_reason(self._view, self.move, *cards)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        forecast = None if self.forecast is None else self.forecast.to_dict()
        swap = None if self.swap is None else self.swap.to_dict()
        move = self.move.to_dict()
        return {"move": move, "forecast": forecast, **reasoned(self.reason), "swap": swap}


@dataclass(frozen=True)
class Advice:
    options: tuple[Option, ...]
    """The seat's moves, best first. Takes of equal or face-down cards are listed once."""

    @property
    def best(self) -> Option | None:
        """None if the seat has no move now."""
        return self.options[0] if self.options else None

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        options = [option.to_dict() for option in self.options]
        return {"best": options[0] if options else None, "options": options}


def suggest(view: View) -> Advice:
    """Ranks the moves of the view's seat by the points to expect, minding the whole history."""
    ranked = rank_moves(view)
    if not ranked:
        return Advice(())
    table = view.rules, view.face_up, view.face_down, view.gone, view.players
    position = Position(view.hand, *table, len(view.hand))
    options = []
    for move, fields in ranked:
        swap = Swap(position, fields, on_offer=view.phase is Phase.OFFER)
        changed = None if isinstance(move, Refresh) else swap
        options.append(Option(move, swap.forecast, changed, view))
    return Advice(tuple(options))
