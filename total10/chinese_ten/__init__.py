"""Chinese Ten, the fishing game: the referee, matches, records, advice, bots and tournaments."""

from total10._base.publishing import publish as _publish
from total10._engine.report import Report, Standing
from total10._engine.review import Decision, Review, lapses
from total10._engine.round import Step
from total10._engine.tournament import BotError
from total10.chinese_ten import bots
from total10.chinese_ten._advice import Advice, Option, rollout, suggest
from total10.chinese_ten._captures import captures, score
from total10.chinese_ten._events import Ended, Event, Played, Swept, TurnBegan, Turned
from total10.chinese_ten._match import Match
from total10.chinese_ten._moves import Move, Play
from total10.chinese_ten._review import review
from total10.chinese_ten._round import Round
from total10.chinese_ten._simulate import simulate
from total10.chinese_ten._state import State
from total10.chinese_ten._view import View

__all__ = [
    "Advice",
    "BotError",
    "Decision",
    "Ended",
    "Event",
    "Match",
    "Move",
    "Option",
    "Play",
    "Played",
    "Report",
    "Review",
    "Round",
    "Standing",
    "State",
    "Step",
    "Swept",
    "TurnBegan",
    "Turned",
    "View",
    "bots",
    "captures",
    "lapses",
    "review",
    "rollout",
    "score",
    "simulate",
    "suggest",
]

_publish(globals())
