"""Moves, events and views are frozen dataclasses that know their JSON form."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from reprlib import repr as brief
from typing import Any, ClassVar, TypeVar

from total10._base.errors import RecordError
from total10._engine.codec import Coded, decode, encode, member

ValueT = TypeVar("ValueT", bound="Value")


@dataclass(frozen=True)
class Value(Coded):
    """A subclass is read back by its annotations, so they must be types and not strings.

    Pickles list the fields in order: a new field goes last, with a default. Older pickles and
    dicts then still load.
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
        given = decode(data, dict, place)
        wanted = [field for field in fields(cls) if field.name in given or field.default is MISSING]
        return cls(**{field.name: member(data, field.name, field.type, place) for field in wanted})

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
