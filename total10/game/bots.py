"""The built-in Total 10 bots. A bot is any callable `bot(view, legal_moves) -> move`."""

from collections.abc import Callable, Sequence

from total10._engine.bots import BuiltIn
from total10.game._coach import coach_move
from total10.game._expert import expert_move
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

    def _ask_core(self, view: View, legal_moves: Sequence[Move]) -> Move:
        if not isinstance(view, View):
            return bot_move(self, view, legal_moves)
        if self.name == "coach":
            return coach_move(self._random, view, legal_moves)
        if self.name == "expert":
            return expert_move(self._random, self._samples or 32, view, legal_moves)
        return bot_move(self, view, legal_moves)

    @property
    def in_core(self) -> bool:  # type: ignore[override]
        return self.name not in ("coach", "expert")


def make(
    name: str, seed: int | None = None, *, samples: int | None = None
) -> Callable[[View, Sequence[Move]], Move]:
    """A new bot. The same seed gives the same play; `samples` sets the expert's effort."""
    return _Bot(name, seed, samples)
