"""A graded review in a few lines: the decisions that cost most, and the totals."""

from __future__ import annotations

from collections import Counter
from typing import Any

from total10.cli._table.presenter import Presenter
from total10.cli._table.seats import ALONE
from total10.cli._words import counted, wrapped
from total10.game import Decision, Pass, Round, review

_MOST_TOLD = 3


def is_graded(game: Any) -> bool:
    return isinstance(game, Round) and game.rules.is_standard


def review_lines(words: Presenter, game: Round, seat: int, *, was_offered: bool) -> list[str]:
    """A player who was never asked to snatch is not blamed for the cards that went by."""
    decisions = [d for d in review(game, seat).decisions if was_offered or d.move != Pass()]
    # A chance that was missed again and again is told once.
    lapses: dict[str, Decision] = {}
    for decision in sorted(decisions, key=lambda each: (each.grade != "blunder", -(each.loss or 0))):
        if decision.loss and len(lapses) < _MOST_TOLD:
            lapses.setdefault(decision.reason, decision)
    grades = Counter(decision.grade for decision in decisions)
    name = words.names[seat]
    return [
        "Your review" if name == ALONE else f"Review for {name}",
        *(line for decision in lapses.values() for line in _told(words, decision)),
        f"{counted(len(decisions), 'decision')}: {grades['best']} best, {grades['good']} good, "
        f"{counted(grades['mistake'], 'mistake')}, {counted(grades['blunder'], 'blunder')}. "
        f"Points lost: {sum(decision.loss or 0 for decision in decisions):.1f}",
    ]


def _told(words: Presenter, decision: Decision) -> list[str]:
    view = decision.view
    heading = (
        f"Turn {view.turns + 1}, holding {words.cards(view.hand)}: "
        f"{words.describe(decision.move, view)} ({decision.grade}, -{decision.loss:.2f})"
    )
    return [heading, *wrapped(f"Better: {decision.reason}", "  ")]
