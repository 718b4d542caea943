"""From JSON parameters to Python arguments. A name means the same in every method."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from fractions import Fraction
from reprlib import repr as brief
from typing import Any

from total10 import Card, Hand, Rules
from total10.cli._rpc.protocol import Params


def _cards(value: Any) -> Hand:
    if not isinstance(value, (str, list)):
        raise TypeError(f'cards are text or an array such as ["7d", "3d"], not {brief(value)}')
    return Hand(value)


def _rules(value: Any) -> Rules:
    if isinstance(value, str):
        return Rules(value)
    if not isinstance(value, dict) or not value.keys() <= {"variant", "decks", "whole_numbers"}:
        raise TypeError(
            "rules are a variant's name, or an object with variant, decks and whole_numbers; "
            f"not {brief(value)}"
        )
    return Rules(**value)


def _target(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    top, bottom = value.get("numerator"), value.get("denominator")
    if type(top) is not int or type(bottom) is not int or not bottom:
        raise TypeError("a fraction has a whole numerator and a whole denominator other than 0")
    return Fraction(top, bottom)


# The library checks all other parameters as they are.
_READERS: dict[str, Callable[[Any], object]] = {
    "hand": _cards,
    "cards": _cards,
    "face_up": _cards,
    "gone": _cards,
    "table": _cards,
    "captured": _cards,
    "card": Card,
    "rules": _rules,
    "target": _target,
}


def _read(name: str, value: Any) -> Any:
    try:
        return _READERS[name](value) if name in _READERS else value
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None


class Method:
    """A function that is called with JSON parameters. A null one counts as left out."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._signature = inspect.signature(function)
        parameters = self._signature.parameters.values()
        self.names = [each.name for each in parameters if each.kind is not each.VAR_KEYWORD]

    def __call__(self, params: Params) -> object:
        if isinstance(params, list):
            if len(params) > len(self.names):
                raise self._misfit("too many parameters")
            params = dict(zip(self.names, params, strict=False))
        given = {name: v for name, v in params.items() if v is not None or name not in self.names}
        try:
            self._signature.bind(**given)
        except TypeError as error:
            raise self._misfit(str(error)) from None
        return self._function(**{name: _read(name, value) for name, value in given.items()})

    def _misfit(self, fault: str) -> TypeError:
        return TypeError(f"{fault}; this method takes {', '.join(self.names) or 'none'}")
