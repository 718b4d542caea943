"""What the built-in bots of both games have in common, and how a bot is found by name."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from reprlib import repr as brief
from typing import Any, ClassVar, TypeVar

from total10._base.arguments import within
from total10._base.errors import RulesError
from total10._core import generator

MoveT = TypeVar("MoveT")
SeededT = TypeVar("SeededT", bound="Seeded")
Bot = Callable[[Any, Any], Any]

MAX_SAMPLES = 100_000


class Seeded:
    """A built-in bot. All it keeps between moves is its generator, so it can sit at any seat."""

    name: ClassVar[str]
    package: ClassVar[str]
    """The module whose `make` knows the name."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = generator(seed)

    def _settings(self) -> dict[str, Any]:
        """The constructor's keyword arguments."""
        return {}

    def reseeded(self: SeededT, seed: int) -> SeededT:
        """A new bot like this one. Tournaments ask for one for each game."""
        return type(self)(seed, **self._settings())

    def __reduce__(self) -> tuple[Any, ...]:
        make = importlib.import_module(self.package).make
        return partial(make, **self._settings()), (self.name, self._random.state)

    def __repr__(self) -> str:
        return f"<{self.name} bot>"


class RandomBot(Seeded):
    """Any legal move, each as likely as another."""

    name = "random"

    def __call__(self, view: object, legal_moves: Sequence[MoveT]) -> MoveT:
        return self._random.choice(legal_moves)


class Sampling(Seeded):
    """A bot whose effort is a count of sampled deals, not a clock, so that a seed repeats it."""

    name = "expert"
    SAMPLES: ClassVar[int]

    def __init__(self, seed: int | None = None, *, samples: int | None = None) -> None:
        super().__init__(seed)
        self._samples = within(
            "samples", self.SAMPLES if samples is None else samples, 1, MAX_SAMPLES
        )

    def _settings(self) -> dict[str, Any]:
        return {"samples": self._samples}


def locate(path: str) -> Any:
    """What "module:name" names; the name may be dotted."""
    module, _, name = path.partition(":")
    found = importlib.import_module(module)
    for part in name.split("."):
        found = getattr(found, part)
    return found


def build(registry: Mapping[str, str], name: str, seed: int | None, samples: int | None) -> Bot:
    """The built-in bot that `registry` places at "module:Class"."""
    if not isinstance(name, str):
        raise TypeError(f"a bot's name is text, not {type(name).__name__}")
    if name not in registry:
        raise RulesError(f"there is no bot {brief(name)}; choose from {', '.join(registry)}")
    if samples is not None and name != "expert":
        raise RulesError(f"only the expert takes samples; leave them out for {name}")
    settings = {} if samples is None else {"samples": samples}
    bot: Bot = locate(registry[name])(seed, **settings)
    return bot
