"""A graded review in a few lines: the decisions that cost most, and the totals."""

from typing import Any

from total10._engine.review import Decision, lapses, totals, turn_of
from total10.cli._games import package
from total10.cli._language import tell, told
from total10.cli._table.presenter import Presenter
from total10.cli._words import wrapped
from total10.game import Pass


def decisions_of(game: Any, seat: int, *, was_offered: bool) -> list[Decision]:
    """A player who was never asked to snatch is not blamed for the cards that went by."""
    made = package(game._GAME).review(game, seat).decisions
    return [each for each in made if was_offered or not isinstance(each.move, Pass)]


def review_lines(words: Presenter, game: Any, seat: int, *, was_offered: bool) -> list[str]:
    decisions = decisions_of(game, seat, was_offered=was_offered)
    return [
        tell("review.title", alone=words.is_alone[seat], name=words.names[seat]),
        *(line for decision in lapses(decisions) for line in _lapse_lines(words, decision)),
        totals(decisions, tell),
    ]


def _lapse_lines(words: Presenter, decision: Decision) -> list[str]:
    view = decision.view
    heading = tell(
        "review.lapse",
        turn=turn_of(decision),
        hand=words.cards(view.hand),
        move=told(view._name(decision.move)),
        grade=tell("review.grade", grade=decision.grade),
        loss=f"{decision.loss:.2f}",
    )
    return [heading, *wrapped(tell("review.better", reason=told(decision.reason)), "  ")]
