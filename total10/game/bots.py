"""The built-in Total 10 bots. A bot is any callable `bot(view, legal_moves) -> move`."""

from collections.abc import Callable, Sequence

from total10._engine.bots import BuiltIn
from total10.game._moves import Move
from total10.game._referee import bot_move
from total10.game._view import View

__all__ = ["NAMES", "make"]

NAMES = ("random", "beginner", "greedy", "distance", "outs", "coach", "expert")
"""From the weakest to the strongest."""


class _Bot(BuiltIn):
    NAMES = NAMES
    package = __name__
    game = "total10"
    _ask_core = bot_move


def make(
    name: str, seed: int | None = None, *, samples: int | None = None
) -> Callable[[View, Sequence[Move]], Move]:
    """A new bot. The same seed gives the same play; `samples` sets the expert's effort."""
    return _Bot(name, seed, samples)
