"""Total 10, the whole game: the referee, matches, records, bots and tournaments."""

from total10._base.publishing import publish as _publish
from total10._engine.report import Report, Standing
from total10._engine.review import Decision, Review, lapses
from total10._engine.round import Step
from total10._engine.tournament import BotError
from total10.game import bots
from total10.game._advice import Advice, Option, rollout, suggest
from total10.game._events import (
    Called,
    Ended,
    Event,
    FalseCall,
    Laid,
    Passed,
    Refreshed,
    Snatched,
    Took,
    TurnBegan,
)
from total10.game._match import Match
from total10.game._moves import Discard, Move, Pass, Refresh, Snatch, Take
from total10.game._referee import is_worth_asking
from total10.game._result import Result
from total10.game._review import review
from total10.game._round import Round
from total10.game._simulate import simulate
from total10.game._state import State
from total10.game._view import Phase, View

__all__ = [
    "Advice",
    "BotError",
    "Called",
    "Decision",
    "Discard",
    "Ended",
    "Event",
    "FalseCall",
    "Laid",
    "Match",
    "Move",
    "Option",
    "Pass",
    "Passed",
    "Phase",
    "Refresh",
    "Refreshed",
    "Report",
    "Result",
    "Review",
    "Round",
    "Snatch",
    "Snatched",
    "Standing",
    "State",
    "Step",
    "Take",
    "Took",
    "TurnBegan",
    "View",
    "bots",
    "is_worth_asking",
    "lapses",
    "review",
    "rollout",
    "simulate",
    "suggest",
]

_publish(globals())
