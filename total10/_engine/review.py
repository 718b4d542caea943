"""A seat's decisions in a round of either game, each beside the best one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any

from total10._advice import Forecast
from total10._base.arguments import within
from total10._base.messages import Message, reasoned, say
from total10._engine.refereed import pick_lapses
from total10._engine.rollouts import every_core, workers
from total10._engine.round import BaseRound
from total10._words.columns import columns

Judge = Callable[[Any, Any], tuple[Any, float, str, Message, tuple[Any, ...]] | None]

_TITLES = "turn", "move", "grade", "loss", "to win", "better"


@dataclass(frozen=True)
class Decision:
    """One move, judged only by what the seat could know then."""

    __module__ = "total10.game"

    move: Any
    best: Any
    """The same as `move`, if that was as good as any."""
    loss: float
    """The expected points given away."""
    grade: str
    """One of "best", "good", "mistake" and "blunder"."""
    reason: Message
    """The case for `best`."""
    view: Any
    """The table just before the move."""
    forecast: Forecast | None = None
    """What the seat could expect after `move`."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON. In place of the view, `place` is the move's in the history."""
        return {
            "place": len(self.view.history),
            "move": self.move.to_dict(),
            "best": self.best.to_dict(),
            "loss": self.loss,
            "grade": self.grade,
            **reasoned(self.reason),
            "forecast": self.forecast and self.forecast.to_dict(),
        }


@dataclass(frozen=True)
class Review:
    """It prints as a table, and in a notebook also draws the chance to win over the round."""

    __module__ = "total10.game"

    seat: int
    decisions: tuple[Decision, ...]
    """In order of play. Calls, moves with no other to choose, and passes on cards that are not
    `is_worth_asking` are left out."""
    loss: float
    """That of all decisions together."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        decisions = [decision.to_dict() for decision in self.decisions]
        return {"seat": self.seat, "loss": self.loss, "decisions": decisions}

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (
                str(turn_of(each)),
                each.view._name(each.move),
                each.grade or "",
                f"{each.loss:.2f}" if each.loss else "",
                f"{each.forecast.win:.0%}" if each.forecast else "",
                "" if each.best == each.move else each.view._name(each.best),
            )
            for each in self.decisions
        ]

    def __str__(self) -> str:
        table = columns([_TITLES, *self._rows()], "><<>><")
        return "\n".join([f"Review for seat {self.seat + 1}", *table, totals(self.decisions)])

    def _repr_html_(self) -> str:
        from total10._words import charts, html

        rows = [
            [*map(html.unbroken, row[:-1]), html.text(each.reason if row[-1] else "")]
            for row, each in zip(self._rows(), self.decisions, strict=True)
        ]
        points = [
            (turn_of(each), each.forecast.win, each.grade)
            for each in self.decisions
            if each.forecast
        ]
        heading = html.caption(f"Review for seat {self.seat + 1}.", note=totals(self.decisions))
        return f"<div>{heading}{charts.chances(points)}{html.table(rows, _TITLES)}</div>"


def turn_of(decision: Decision) -> int:
    """The circuit of the table in which it was made, from 1."""
    return int(decision.view.turns // decision.view.players + 1)


def totals(decisions: Sequence[Decision], tell: Callable[..., str] = say) -> str:
    grades = Counter(decision.grade for decision in decisions)
    return tell(
        "review.totals",
        decisions=tell("count.decisions", count=len(decisions)),
        best=grades["best"],
        good=grades["good"],
        mistakes=tell("count.mistakes", count=grades["mistake"]),
        blunders=tell("count.blunders", count=grades["blunder"]),
        lost=f"{fsum(decision.loss or 0 for decision in decisions):.1f}",
    )


def review_with(judge: Judge, round: BaseRound[Any], seat: int) -> Review:
    """`judge` takes a view and the move made there, and returns None if nothing was decided."""
    seat = within("seat", seat, 0, round.players - 1)
    steps = [step for step in round.replay() if step.seat == seat and step.move is not None]
    views, moves = [step.before.view(seat) for step in steps], [step.move for step in steps]
    decisions = []
    with workers(every_core()) as pool:
        for view, move, judged in zip(views, moves, pool.map(judge, views, moves), strict=True):
            if judged:
                best, loss, grade, reason, forecast = judged
                decisions.append(
                    Decision(move, best, loss, grade, reason, view, Forecast(*forecast))
                )
    return Review(seat, tuple(decisions), fsum(each.loss for each in decisions))


def lapses(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """The three at most that are worth telling: blunders first, then by loss, each reason once."""
    given = list(decisions) if isinstance(decisions, Iterable) else [decisions]
    if not all(isinstance(each, Decision) for each in given):
        raise TypeError("decisions are those of a review, as in review(round, seat).decisions")
    return tuple(given[place] for place in pick_lapses(given))
