"""The built-in Chinese Ten bots. A bot is any callable `bot(view, legal_moves) -> move`."""

from collections.abc import Callable, Sequence

from total10._engine.bots import build
from total10.chinese_ten._moves import Play
from total10.chinese_ten._view import View

__all__ = ["NAMES", "make"]

_REGISTRY = {
    "random": "total10.chinese_ten._simple_bots:RandomBot",
    "greedy": "total10.chinese_ten._simple_bots:Greedy",
    "coach": "total10.chinese_ten._simple_bots:Coach",
    "expert": "total10.chinese_ten._expert:Expert",
}

NAMES = tuple(_REGISTRY)
"""From the weakest to the strongest."""


def make(
    name: str, seed: int | None = None, *, samples: int | None = None
) -> Callable[[View, Sequence[Play]], Play]:
    """A new bot. The same seed gives the same play; `samples` sets the expert's effort."""
    return build(_REGISTRY, name, seed, samples)
