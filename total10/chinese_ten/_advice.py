"""The coach's advice: the points that a play wins now, and what the table then promises."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from total10._advice import Forecast
from total10._base.messages import Message, reasoned
from total10._core import Card
from total10._engine.codec import member
from total10._engine.rollouts import USUAL_TRIALS, Progress, run
from total10._engine.values import Value
from total10.chinese_ten._moves import Play
from total10.chinese_ten._referee import begin_rollout, rolled_out_plays, weigh_plays
from total10.chinese_ten._view import View


@dataclass(frozen=True)
class Option(Value):
    """One legal play, weighed."""

    card: Card
    capture: Card | None
    points: int
    """What it captures now."""
    risk: float
    """For a card that stays, the chance that another player could capture it before you."""
    score: float
    """What the options are ranked by; higher is better."""
    reason: str
    forecast: Forecast | None = None
    """The chance to win the round and the final score to expect; only a roll-out gives one."""

    _BESIDE = ("facts",)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | reasoned(self.reason)

    @classmethod
    def _read(cls, data: object, place: str) -> "Option":
        option, facts = super()._read(data, place), member(data, "facts", dict | None, place)
        if facts is None:
            return option
        code = member(facts, "code", str, f"{place}.facts")
        params = member(facts, "params", dict, f"{place}.facts")
        return replace(option, reason=Message(code, params, option.reason))

    @property
    def move(self) -> Play:
        return Play(self.card, self.capture)


@dataclass(frozen=True)
class Advice(Value):
    options: tuple[Option, ...]
    """Every legal play, best first."""

    _BESIDE = ("best", "hand")

    def to_dict(self) -> dict[str, Any]:
        return {"best": self.best and self.best.to_dict(), **super().to_dict()}

    @property
    def best(self) -> Option | None:
        """None if there is nothing left to play."""
        return self.options[0] if self.options else None

    def _repr_html_(self) -> str:
        from total10._words import html

        if not self.options:
            return html.caption("Nothing is left to play.")
        rows = [
            (
                html.small(str(option.card)),
                html.cards([] if option.capture is None else [str(option.capture)], html.SMALL),
                option.points,
                html.text(option.reason),
            )
            for option in self.options[: html.MOST_ROWS]
        ]
        return html.ranking(rows, ("play", "capture", "points", "why"), len(self.options))


def suggest(view: View) -> Advice:
    """Ranks the plays of the view's seat, as if it were to act."""
    weighed = weigh_plays(view)
    return Advice(tuple(Option(each[0].card, each[0].capture, *each[1:]) for each in weighed))


def rollout(
    view: View,
    *,
    trials: int = USUAL_TRIALS,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Advice:
    """Ranks the actor's plays by playing each to the end, as `total10.game.rollout` does."""
    finished = run(partial(begin_rollout, view), trials, seed, threads, progress)
    counted = {option.move: option for option in suggest(view).options}
    return Advice(
        tuple(
            replace(counted[move], score=score, forecast=Forecast(*figures))
            for move, score, figures in rolled_out_plays(finished)
        )
    )
