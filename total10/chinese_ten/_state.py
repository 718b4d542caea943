"""What a server sends to one seat of Chinese Ten."""

from dataclasses import dataclass

from total10._engine.values import SeatState
from total10.chinese_ten._moves import Play
from total10.chinese_ten._view import View


@dataclass(frozen=True)
class State(SeatState):
    """One message with all that a seat's screen needs, and nothing that it may not know."""

    view: View
    moves: tuple[Play, ...]
    """What the seat may do now."""
    round: int | None = None
    """In a match, the number of the round, from 1."""
    totals: tuple[int, ...] | None = None
    """In a match, the points of the finished rounds."""
    winners: tuple[int, ...] | None = None
    """In a match, the seats that won it; none before its end."""
