"""The built-in bots of both games, as Python holds them. The core makes their choices."""

import importlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from total10._base.arguments import brief, within
from total10._base.errors import RulesError
from total10._core import generator
from total10._engine.refereed import MAX_SAMPLES

BuiltInT = TypeVar("BuiltInT", bound="BuiltIn")
Bot = Callable[[Any, Any], Any]


class BuiltIn:
    """All it keeps between moves is its generator, so it can sit at any seat.

    The expert's effort is a count of sampled deals, not a clock, so that a seed repeats it.
    """

    NAMES: ClassVar[tuple[str, ...]]
    package: ClassVar[str]
    """The module whose `make` knows the names."""
    game: ClassVar[str]
    _ask_core: ClassVar[Callable[..., Any]]

    def __init__(self, name: str, seed: int | None, samples: int | None) -> None:
        if not isinstance(name, str):
            raise TypeError(f"a bot's name is text, not {type(name).__name__}")
        if name not in self.NAMES:
            raise RulesError(f"there is no bot {brief(name)}; choose from {', '.join(self.NAMES)}")
        if samples is not None and name != "expert":
            raise RulesError(f"only the expert takes samples; leave them out for {name}")
        self.name = name
        self._random = generator(seed)
        self._samples = None if samples is None else within("samples", samples, 1, MAX_SAMPLES)

    def __call__(self, view: Any, legal_moves: Sequence[Any]) -> Any:
        if not hasattr(legal_moves, "__len__"):
            raise TypeError(f"legal_moves is a list of moves, not {type(legal_moves).__name__}")
        if self.name == "random":  # It needs no view, and makes the same draw as in the core.
            return self._random.choice(legal_moves)
        return self._ask_core(view, legal_moves)

    def reseeded(self: BuiltInT, seed: int) -> BuiltInT:
        """A new bot like this one. Tournaments ask for one for each game."""
        return type(self)(self.name, seed, self._samples)

    def __reduce__(self) -> tuple[Any, ...]:
        make = importlib.import_module(self.package).make
        return partial(make, samples=self._samples), (self.name, self._random.state)

    def __repr__(self) -> str:
        return f"<{self.name} bot>"
