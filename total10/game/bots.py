"""The built-in Total 10 bots. A bot is any callable `bot(view, legal_moves) -> move`."""

from collections.abc import Callable, Sequence

from total10._engine.bots import build
from total10.game._moves import Move
from total10.game._view import View

__all__ = ["NAMES", "make"]

_REGISTRY = {
    "random": "total10.game._simple_bots:RandomBot",
    "greedy": "total10.game._simple_bots:Greedy",
    "distance": "total10.game._simple_bots:Distance",
    "outs": "total10.game._simple_bots:Outs",
    "coach": "total10.game._coach:Coach",
    "expert": "total10.game._expert:Expert",
}

NAMES = tuple(_REGISTRY)
"""From the weakest to the strongest."""


def make(
    name: str, seed: int | None = None, *, samples: int | None = None
) -> Callable[[View, Sequence[Move]], Move]:
    """A new bot. The same seed gives the same play; `samples` sets the expert's effort."""
    return build(_REGISTRY, name, seed, samples)
