"""Moves, events and views are frozen dataclasses that know their JSON form."""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, TypeVar

from total10._base.arguments import brief
from total10._base.errors import RecordError
from total10._engine.codec import encode, member, only

ValueT = TypeVar("ValueT", bound="Value")


@dataclass(frozen=True)
class Value:
    """A subclass is read back by its annotations, so they must be types and not strings.

    Pickles list the fields in order: a new field goes last, with a default. Older pickles and
    dicts then still load.
    """

    _BESIDE: ClassVar[tuple[str, ...]] = ()
    """The keys of its JSON that are no fields."""

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with cards as ASCII text."""
        return {field.name: encode(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_dict(cls: type[ValueT], data: Mapping[str, Any]) -> ValueT:
        """The reverse of `to_dict`. RecordError names the field that is wrong."""
        return cls._read(data, cls.__name__.lower())

    @classmethod
    def _read(cls: type[ValueT], data: object, place: str) -> ValueT:
        given = only(data, [*cls._BESIDE, *(field.name for field in fields(cls))], place)
        wanted = [field for field in fields(cls) if field.name in given or field.default is MISSING]
        value = cls(**{field.name: member(data, field.name, field.type, place) for field in wanted})
        value._check(place)
        return value

    def _check(self, place: str) -> None:
        """Refuses fields that have been read one by one, and do not go together."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))


@dataclass(frozen=True)
class Tagged(Value):
    """One of a family of values, such as a game's moves, that `type` tells apart in JSON."""

    _BESIDE = ("type",)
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


@dataclass(frozen=True)
class SeatView(Value):
    """What the views of both games share."""

    _ROUND: ClassVar[Any]
    """The game's Round, which sets this: it needs the view's class first."""

    def sample(self, seed: int | None = None) -> Any:
        """A `Round` that this seat cannot tell from the real one, for a search to play on.

        The hidden cards fit all that the seat knows, and lean towards what the history makes
        likely. It can be copied, and rewound as far as this view, but has no record.
        """
        return self._ROUND._sampled(self, seed)

    def _check_seats(self, place: str, by_seat: Iterable[str], seats: Iterable[str]) -> None:
        players = vars(self)["players"]
        if players < 2:
            raise RecordError(f"{place}.players: a round has at least 2, not {brief(players)}")
        for name in by_seat:
            self._check_length(place, name, players)
        self._check_below(place, seats, players)
        if vars(self)["turns"] < 0:
            raise RecordError(f"{place}.turns: it cannot be negative")

    def _check_length(self, place: str, name: str, length: int) -> None:
        found = len(getattr(self, name))
        if found != length:
            raise RecordError(f"{place}.{name}: expected {brief(length)} items, found {found}")

    def _check_below(self, place: str, names: Iterable[str], end: int) -> None:
        for name in names:
            value = getattr(self, name)
            for number in value if isinstance(value, tuple) else [value]:
                if number is not None and not 0 <= number < end:
                    raise RecordError(f"{place}.{name}: {brief(number)} is not 0 to {end - 1}")


@dataclass(frozen=True)
class SeatState(Value):
    """The checks that the states of both games share."""

    def _check(self, place: str) -> None:
        view, totals, winners = (vars(self)[name] for name in ("view", "totals", "winners"))
        if totals is not None and len(totals) != view.players:
            raise RecordError(f"{place}.totals: expected {view.players} items, found {len(totals)}")
        for seat in winners or ():
            if not 0 <= seat < view.players:
                raise RecordError(f"{place}.winners: {brief(seat)} is not 0 to {view.players - 1}")
