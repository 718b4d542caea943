"""A graded review in a few lines: the decisions that cost most, and the totals."""

from collections import Counter
from typing import Any

from total10.cli._language import tell, told
from total10.cli._table.presenter import Presenter
from total10.cli._words import wrapped
from total10.game import Decision, Pass, Round, lapses, review


def is_graded(game: Any) -> bool:
    return isinstance(game, Round) and game.rules.is_standard


def review_lines(words: Presenter, game: Round, seat: int, *, was_offered: bool) -> list[str]:
    """A player who was never asked to snatch is not blamed for the cards that went by."""
    decisions = [d for d in review(game, seat).decisions if was_offered or d.move != Pass()]
    grades = Counter(decision.grade for decision in decisions)
    totals = tell(
        "review.totals",
        decisions=tell("count.decisions", count=len(decisions)),
        best=grades["best"],
        good=grades["good"],
        mistakes=tell("count.mistakes", count=grades["mistake"]),
        blunders=tell("count.blunders", count=grades["blunder"]),
        lost=f"{sum(decision.loss or 0 for decision in decisions):.1f}",
    )
    return [
        tell("review.title", alone=words.is_alone[seat], name=words.names[seat]),
        *(line for decision in lapses(decisions) for line in _lapse_lines(words, decision)),
        totals,
    ]


def _lapse_lines(words: Presenter, decision: Decision) -> list[str]:
    view = decision.view
    heading = tell(
        "review.lapse",
        turn=view.turns // view.players + 1,
        hand=words.cards(view.hand),
        move=words.describe(decision.move, view),
        grade=tell("review.grade", grade=decision.grade),
        loss=f"{decision.loss:.2f}",
    )
    return [heading, *wrapped(tell("review.better", reason=told(decision.reason)), "  ")]
