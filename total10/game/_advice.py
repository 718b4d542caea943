"""Advice for a seat in any phase of a round, from all that it has seen."""

from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from total10._advice import Forecast, Swap
from total10._base.messages import Message, percent, reasoned
from total10._core import Position
from total10._engine.rollouts import USUAL_TRIALS, Progress, run
from total10.game._moves import Move, Refresh
from total10.game._referee import begin_rollout, move_reason, rank_moves, rolled_out_moves
from total10.game._view import Phase, View

if TYPE_CHECKING:
    from total10._core import SwapFields


@dataclass(frozen=True)
class Option:
    """One move, weighed. A take or a snatch is weighed with the best discard to follow it."""

    move: Move
    forecast: Forecast | None
    """None under house rules, unless it is of a roll-out."""
    swap: Swap | None
    """The cards that change hands, with the evidence; None for fresh cards."""
    _view: View = field(repr=False)

    @property
    def risk(self) -> float | None:
        """That of `swap`: the chance that another seat takes the card that is laid or let lie."""
        return None if self.swap is None else self.swap.risk

    @property
    def reason(self) -> Message:
        """The case for this move, in sentences for a child."""
        cards = (self.swap.take, self.swap.discard) if self.swap else (None, None)
        return move_reason(self._view, self.move, *cards)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        forecast = None if self.forecast is None else self.forecast.to_dict()
        swap = None if self.swap is None else self.swap.to_dict()
        weighed = {"move": self.move.to_dict(), "forecast": forecast, "risk": self.risk}
        return {**weighed, **reasoned(self.reason), "swap": swap}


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

    def _repr_html_(self) -> str:
        from total10._words import html

        if not self.options:
            return html.caption("This seat has no move now.")
        rows = [
            (
                html.unbroken(option._view._name(option.move)),
                html.text(percent(option.forecast.win, 0)) if option.forecast else "",
                f"{option.forecast.points:+.1f}" if option.forecast else "",
                html.text(option.reason),
            )
            for option in self.options[: html.MOST_ROWS]
        ]
        return html.ranking(rows, ("move", "to win", "points", "why"), len(self.options))


def suggest(view: View) -> Advice:
    """Ranks the moves of the view's seat by the points to expect, minding the whole history."""
    return _advice(view, rank_moves(view))


def rollout(
    view: View,
    *,
    trials: int = USUAL_TRIALS,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Advice:
    """Ranks the same moves, under any rules, by playing each to the end on the same sampled deals.

    The best move meets `trials` deals, and a clear loser is dropped early. A seed gives the same
    answer for any number of `threads`, by default one a core. `progress(done, trials)` is called
    as it goes.
    """
    finished = run(partial(begin_rollout, view), trials, seed, threads, progress)
    return _advice(view, rolled_out_moves(finished))


def _advice(view: View, ranked: "list[tuple[Move, SwapFields]]") -> Advice:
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
