"""A seat's decisions in a round, each beside the best one."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum
from typing import Any

from total10._base.arguments import brief, within
from total10._base.messages import Message, reasoned
from total10.game._moves import Move
from total10.game._referee import pick_lapses, review_move
from total10.game._round import Round
from total10.game._view import View


@dataclass(frozen=True)
class Decision:
    """One move, judged only by what the seat could know then."""

    move: Move
    best: Move
    """The same as `move`, if that was as good as any."""
    loss: float | None
    """The expected points given away; None under house rules."""
    grade: str | None
    """One of "best", "good", "mistake" and "blunder"; None under house rules."""
    reason: Message
    """The case for `best`."""
    view: View
    """The table just before the move."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON. In place of the view, `place` is the move's in the history."""
        return {
            "place": len(self.view.history),
            "move": self.move.to_dict(),
            "best": self.best.to_dict(),
            "loss": self.loss,
            "grade": self.grade,
            **reasoned(self.reason),
        }


@dataclass(frozen=True)
class Review:
    seat: int
    decisions: tuple[Decision, ...]
    """In order of play. Calls, and moves with no other to choose, are left out."""
    loss: float | None
    """That of all decisions together; None under house rules."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        decisions = [decision.to_dict() for decision in self.decisions]
        return {"seat": self.seat, "loss": self.loss, "decisions": decisions}


def review(round: Round, seat: int) -> Review:
    """Grades the moves that `seat` has made so far, against those that `suggest` puts first."""
    if not isinstance(round, Round):
        raise TypeError(f"a Total 10 Round is wanted, such as match.round, not {brief(round)}")
    seat = within("seat", seat, 0, round.players - 1)
    decisions = []
    for step in round.replay():
        if step.seat == seat and step.move is not None:
            view = step.before.view(seat)
            if judged := review_move(view, step.move):
                decisions.append(Decision(step.move, *judged, view))
    loss = fsum(each.loss or 0 for each in decisions) if round.rules.is_standard else None
    return Review(seat, tuple(decisions), loss)


def lapses(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """The three at most that are worth telling: blunders first, then by loss, each reason once."""
    given = list(decisions)
    if not all(isinstance(each, Decision) for each in given):
        raise TypeError("decisions are those of a review, as in review(round, seat).decisions")
    return tuple(given[place] for place in pick_lapses(given))
