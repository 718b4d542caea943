"""Chinese Ten, the fishing game: the referee, matches, records, advice, bots and tournaments."""

from total10._base.publishing import publish as _publish
from total10._engine.report import Report, Standing
from total10._engine.round import Step
from total10._engine.tournament import BotError
from total10.chinese_ten import bots
from total10.chinese_ten._advice import Advice, Option, suggest
from total10.chinese_ten._captures import captures, score
from total10.chinese_ten._events import Ended, Event, Played, Swept, TurnBegan, Turned
from total10.chinese_ten._match import Match
from total10.chinese_ten._moves import Move, Play
from total10.chinese_ten._round import Round
from total10.chinese_ten._simulate import simulate
from total10.chinese_ten._state import State
from total10.chinese_ten._view import View

__all__ = [
    "Advice",
    "BotError",
    "Ended",
    "Event",
    "Match",
    "Move",
    "Option",
    "Play",
    "Played",
    "Report",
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
    "score",
    "simulate",
    "suggest",
]

_publish(globals())
