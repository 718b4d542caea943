"""The one JSON form of cards, rules and the values of both games."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin

from total10._advice import Forecast
from total10._base.arguments import brief
from total10._base.errors import RecordError, Total10Error
from total10._core import Card, Expression, Hand, Rules
from total10._engine.history import History

_JSON_NAMES = {
    bool: "true or false",
    int: "an integer",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}
_HOUSE_RULES = {"target": int, "hand_size": int, "groups": str, "deck": dict | None, "jokers": int}
_MOST_COPIES = 8
_PLAIN = frozenset([bool, float, int, str, type(None)])
_AS_TEXT = Card, Expression
_AS_LISTS = tuple, list, Hand, History


def encode(value: Any) -> Any:
    """Whatever the library returns, as plain data for JSON."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, _AS_TEXT):
        return value.ascii
    if isinstance(value, _AS_LISTS):
        return [encode(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {encode(key): encode(item) for key, item in value.items()}
    return value.to_dict() if hasattr(value, "to_dict") else value


def member(data: Any, key: str, kind: Any, place: str) -> Any:
    """`data[key]` read as `kind`. A member that may be null may also be left out."""
    data = decode(data, dict, place)
    inside = f"{place}.{key}" if place else key
    if key not in data and not isinstance(kind, UnionType):
        raise RecordError(f"{inside}: missing")
    return decode(data.get(key), kind, inside)


def only(data: Any, keys: Collection[str], place: str) -> dict[str, Any]:
    """`data` as an object. A key that is not among `keys` would be lost, so it is refused."""
    given: dict[str, Any] = decode(data, dict, place)
    for key in given:
        if key not in keys:
            raise RecordError(
                f"{place or 'record'}: {brief(key)} does not belong here; "
                f"the keys are {', '.join(keys)}"
            )
    return given


def decode(data: Any, kind: Any, place: str) -> Any:
    """The reverse of `encode`, for the annotation `kind`."""
    if kind is float and type(data) is int:
        return data
    if kind in _JSON_NAMES:
        if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
            raise RecordError(
                f"{place or 'record'}: expected {_JSON_NAMES[kind]}, found {brief(data)}"
            )
        return data
    if isinstance(kind, UnionType):
        return None if data is None else decode(data, get_args(kind)[0], place)
    if get_origin(kind) is dict:
        return decode(data, dict, place)
    if get_origin(kind) in (tuple, Sequence):
        items = enumerate(decode(data, list, place))
        return tuple(decode(item, get_args(kind)[0], f"{place}[{index}]") for index, item in items)
    if hasattr(kind, "_read"):
        return kind._read(data, place)
    if kind is Rules:
        plain: dict[str, Any] = {"variant": str, "decks": int | None, "whole_numbers": bool}
        given = only(data, plain | _HOUSE_RULES, place)
        plain |= {key: _HOUSE_RULES[key] for key in given if key in _HOUSE_RULES}
        return _build(Rules, place, **{key: member(data, key, plain[key], place) for key in plain})
    if kind is Forecast:
        figures = {"win": float, "points": float, "margin": float | None}
        return Forecast(*(member(data, key, figures[key], place) for key in figures))
    if kind is Hand:
        cards = decode(data, tuple[Card, ...], place)
        copies = max(Counter(card for card in cards if not card.is_joker).values(), default=0)
        return _build(Hand, place, cards, max_copies=min(max(copies, 3), _MOST_COPIES))
    if issubclass(kind, Enum) and data not in (names := [item.value for item in kind]):
        raise RecordError(f"{place}: {brief(data)} is none of {', '.join(names)}")
    return _build(kind, place, decode(data, str, place))


def _build(kind: Any, place: str, *args: object, **options: object) -> Any:
    try:
        return kind(*args, **options)
    except (Total10Error, TypeError) as error:
        raise RecordError(f"{place}: {error}") from None
