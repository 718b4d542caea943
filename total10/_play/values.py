"""Moves, events and views are frozen dataclasses. Their one JSON form is defined here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from enum import Enum
from itertools import islice
from reprlib import repr as brief
from types import UnionType
from typing import Any, ClassVar, TypeVar, get_args, get_origin, overload

from total10._core import Card, Hand, Rules
from total10._errors import RecordError, Total10Error

T = TypeVar("T")
ValueT = TypeVar("ValueT", bound="Value")

_JSON_NAMES = {
    bool: "true or false",
    int: "an integer",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


@dataclass(frozen=True)
class Value:
    """A subclass is read back by its annotations, so they must be types and not strings.

    Pickles list the fields in order: a new field goes last, with a default.
    """

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with cards as ASCII text."""
        return {field.name: encode(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_dict(cls: type[ValueT], data: Mapping[str, Any]) -> ValueT:
        """The reverse of `to_dict`. RecordError names the field that is wrong."""
        return cls._read(data, cls.__name__.lower())

    @classmethod
    def _read(cls: type[ValueT], data: object, place: str) -> ValueT:
        return cls(*[member(data, field.name, field.type, place) for field in fields(cls)])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


@dataclass(frozen=True)
class Tagged(Value):
    """One of a family of values, such as a game's moves, that `type` tells apart in JSON."""

    _family: ClassVar[dict[str, Any]]
    type: ClassVar[str]

    def __init_subclass__(cls, tag: str | None = None) -> None:
        if Tagged in cls.__bases__:
            cls._family = {}
        elif tag is not None:
            cls.type = tag
            cls._family[tag] = cls

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **super().to_dict()}

    @classmethod
    def _read(cls, data: object, place: str) -> Any:
        kinds = {tag: kind for tag, kind in cls._family.items() if issubclass(kind, cls)}
        tag = member(data, "type", str, place)
        if tag not in kinds:
            raise RecordError(f"{place}.type: {brief(tag)} is none of {', '.join(kinds)}")
        return super(Tagged, kinds[tag])._read(data, place)


class History(Sequence[T]):
    """The public events of a round up to one moment. It reads and compares like a tuple.

    A round only ever appends to its list, so a length is a snapshot, made in constant time.
    """

    __slots__ = ("_events", "_length")

    def __init__(self, events: Sequence[T]) -> None:
        self._events = events
        self._length = len(events)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._events, self._length)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[T, ...]: ...
    def __getitem__(self, index: int | slice) -> T | tuple[T, ...]:
        if isinstance(index, slice):
            return tuple(self._events[place] for place in range(self._length)[index])
        return self._events[range(self._length)[index]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History | tuple):
            return NotImplemented
        return tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


def encode(value: object) -> Any:
    if isinstance(value, Card):
        return value.ascii
    if isinstance(value, Hand | History | tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Value):
        return value.to_dict()
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, Rules):
        return {
            "variant": value.variant.value,
            "decks": value.decks,
            "whole_numbers": value.whole_numbers,
        }
    return value


def member(data: Any, key: str, kind: Any, place: str) -> Any:
    """`data[key]` read as `kind`. A member that may be null may also be left out."""
    data = decode(data, dict, place)
    inside = f"{place}.{key}" if place else key
    if key not in data and not isinstance(kind, UnionType):
        raise RecordError(f"{inside}: missing")
    return decode(data.get(key), kind, inside)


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
    if issubclass(kind, Value):
        return kind._read(data, place)
    if kind is Rules:
        plain = {"variant": str, "decks": int | None, "whole_numbers": bool}
        return _build(Rules, place, **{key: member(data, key, plain[key], place) for key in plain})
    if kind is Hand:
        return _build(Hand, place, decode(data, tuple[Card, ...], place))
    if issubclass(kind, Enum) and data not in (names := [item.value for item in kind]):
        raise RecordError(f"{place}: {brief(data)} is none of {', '.join(names)}")
    return _build(kind, place, decode(data, str, place))


def _build(kind: Any, place: str, *args: object, **options: object) -> Any:
    try:
        return kind(*args, **options)
    except Total10Error as error:
        raise RecordError(f"{place}: {error}") from None


def publish(package: Mapping[str, Any]) -> None:
    """Makes what a package exports known to pickles and tracebacks by its public path."""
    for name in package["__all__"]:
        if getattr(package[name], "__module__", "").startswith(package["__name__"] + "._"):
            package[name].__module__ = package["__name__"]
