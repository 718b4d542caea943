"""From JSON parameters to Python arguments, and back. A name means the same in every method."""

import inspect
from collections.abc import Callable
from fractions import Fraction
from itertools import islice
from typing import Any

from total10 import Card, Hand, Rules
from total10._base.arguments import brief
from total10._core import MOST_NUMBERS, read_cards
from total10._engine.codec import encode
from total10._text.counts import copies_in
from total10._text.numbers import read_numbers
from total10.cli._rpc.protocol import Params
from total10.cli._rpc.tables import Tables

_PLUS = Rules()
_RULE_NAMES = tuple(inspect.signature(Rules).parameters)
_CARD_NAMES = "hand", "cards", "face_up", "gone", "table", "captured"


def _cards(value: Any, rules: Rules) -> Hand:
    is_counted = isinstance(value, dict) and all(type(n) is int for n in value.values())
    if not (is_counted or isinstance(value, (str, list))):
        raise TypeError(
            'cards are text, an array such as ["7d", "3d"] or copies such as {"7d": 2}, '
            f"not {brief(value)}"
        )
    return read_cards(value, rules)


def _numbers(value: Any) -> Any:
    """Text and cards are read as the command reads them."""
    if isinstance(value, str):
        return read_numbers(value)
    if not isinstance(value, (list, dict)):
        return value
    if isinstance(value, dict) and not all(type(n) is int for n in value.values()):
        raise TypeError(f'copies of numbers are such as {{"8": 2}}, not {brief(value)}')
    items = islice(copies_in(value), MOST_NUMBERS + 1)
    return [n for item in items for n in (read_numbers(item) if isinstance(item, str) else [item])]


def _rules(value: Any) -> Rules:
    if isinstance(value, str):
        return Rules.boxed() if value.strip().lower() == "boxed" else Rules(value)
    if not isinstance(value, dict) or not value.keys() <= set(_RULE_NAMES):
        raise TypeError(
            'rules are a variant\'s name, "boxed", or an object with any of '
            f"{', '.join(_RULE_NAMES)}; not {brief(value)}"
        )
    return Rules(**{name: given for name, given in value.items() if given is not None})


def _target(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    top, bottom = value.get("numerator"), value.get("denominator")
    if len(value) != 2 or type(top) is not int or type(bottom) is not int or not bottom:
        raise TypeError("a fraction has just a whole numerator and a whole denominator, not 0")
    return Fraction(top, bottom)


# The library checks all other parameters as they are.
_READERS: dict[str, Callable[[Any], object]] = {
    "card": Card,
    "rules": _rules,
    "target": _target,
    "numbers": _numbers,
}


def _read(name: str, value: Any, rules: Rules = _PLUS) -> Any:
    try:
        if name in _CARD_NAMES:
            return _cards(value, rules)
        return _READERS[name](value) if name in _READERS else value
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None


class Method:
    """A function that is called with JSON parameters. A null one counts as left out.

    One that is declared as `object` is passed on as it came, and `round` as the open Table.
    """

    def __init__(self, function: Callable[..., object], tables: Tables) -> None:
        self._function, self._tables = function, tables
        self._signature = inspect.signature(function)
        parameters = self._signature.parameters.values()
        self.names = [each.name for each in parameters if each.kind is not each.VAR_KEYWORD]
        self._defaults = {p.name: p.default for p in parameters if p.default is not p.empty}
        self._unread = {each.name for each in parameters if each.annotation is object}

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
        unread = {name for name in given if given[name] is not None} - self._unread
        read = {"rules": _read("rules", given["rules"])} if "rules" in unread else {}
        rules = read.get("rules", _PLUS)  # They say how many copies of a card there may be.
        read |= {
            name: _read(name, given[name], rules) for name in given if name in unread - {"rules"}
        }
        if "round" in self.names:
            read["round"] = self._tables[given["round"]]
        return encode(self._function(**self._defaults | given | read))

    def _misfit(self, fault: str) -> TypeError:
        return TypeError(f"{fault}; this method takes {', '.join(self.names) or 'none'}")
