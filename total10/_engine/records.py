"""Saving and loading. docs/games.md defines the format."""

import contextlib
import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, TypeVar

from total10._base.arguments import brief
from total10._base.errors import RecordError, Total10Error
from total10._core import Rules
from total10._engine import notes
from total10._engine.codec import encode, member, only
from total10._engine.files import Path, write_whole
from total10._engine.options import FixedOptions, fixed_attribute

FORMAT = "total10-record"
VERSION = 1
MAX_BYTES = 16 * 2**20

RecordedT = TypeVar("RecordedT", bound="Recorded")


class Recorded(ABC):
    """A round or a match. Its record is also its pickle, so both open in every later release."""

    _GAME: ClassVar[str]
    _KIND: ClassVar[str]
    _BODY: ClassVar[tuple[str, ...]]
    """The keys of the record, after those that identify it."""
    _OPTIONS: ClassVar[tuple[str, ...]]
    """The names of the options."""
    _options: dict[str, Any]

    notes: dict[str, Any]
    """An application's own JSON data, such as who sits where. It is saved with the record."""

    @property
    def options(self) -> dict[str, Any]:
        """The keyword arguments, all but the seed, that make another like this one. Read-only."""
        return FixedOptions(self._options)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in vars(cls).get("_OPTIONS", ()):
            setattr(cls, name, fixed_attribute(name, getattr(cls, name, None)))

    def __dir__(self) -> list[str]:
        """Most options are attributes only to refuse a value, and are read through `options`."""
        return [n for n in super().__dir__() if n not in self._OPTIONS or hasattr(self, n)]

    def to_dict(self) -> dict[str, Any]:
        """The record as plain data. It holds every secret: show players a view instead."""
        return self._record(for_file=False)

    def _record(self, *, for_file: bool) -> dict[str, Any]:
        """For a file, the events of each round are already its lines of text."""
        record = {"format": FORMAT, "version": VERSION, "game": self._GAME, "kind": self._KIND}
        return record | notes.written(self.notes) | self._body(for_file=for_file)

    @classmethod
    def from_dict(cls: type[RecordedT], data: Mapping[str, Any]) -> RecordedT:
        """Replays a record, checking each move. RecordError gives the place of a fault."""
        if isinstance(data, Mapping):
            data = dict(data)
        game, kind = identify(data)
        if (game, kind) != (cls._GAME, cls._KIND):
            raise RecordError(
                f"this is the record of a {game} {kind}, not of a {cls._GAME} {cls._KIND}; "
                f"{kind.title()} in the package of that game loads it"
            )
        loaded = cls._from_body(only(data, ("format", "version", "game", "kind", *cls._BODY), ""))
        loaded.notes = notes.read(data, "")
        return loaded

    def save(self, path: Path) -> None:
        """Writes the record as JSON. The file is replaced whole or not at all."""
        write_whole(path, content(self))

    @classmethod
    def load(cls: type[RecordedT], path: Path) -> RecordedT:
        """Reads a file that `save` wrote."""
        return cls.from_dict(read(path))

    @abstractmethod
    def copy(self: RecordedT) -> RecordedT:
        """An independent copy, which meets the same luck."""

    def __copy__(self: RecordedT) -> RecordedT:
        return self.copy()

    def __deepcopy__(self: RecordedT, memo: object) -> RecordedT:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_dict, (self.to_dict(),)

    def _fill(self: RecordedT, twin: RecordedT) -> RecordedT:
        """Gives a new copy the attributes. The caller replaces any that can change in place."""
        twin.__dict__.update(self.__dict__)
        twin.notes = notes.copied(self.notes)
        return twin

    def _confirm_options(self, body: object, parent: str) -> None:
        found = member(body, "options", dict, parent)
        confirm(found, encode(self._options), f"{parent}.options".lstrip("."))

    @abstractmethod
    def _body(self, *, for_file: bool) -> dict[str, Any]: ...

    @classmethod
    @abstractmethod
    def _from_body(cls: type[RecordedT], body: Mapping[str, Any]) -> RecordedT: ...


def content(record: Recorded) -> bytes:
    """What its file holds."""
    written = (_layout(record._record(for_file=True), "") + "\n").encode("ascii")
    if len(written) > MAX_BYTES:
        raise RecordError(
            f"this record takes {len(written):,} bytes, and a file over 16 MB could not be "
            "loaded again; to_dict() has no limit"
        )
    return written


def read(path: Path) -> Any:
    """The JSON in a file, in UTF-8, -16 or -32, with or without a byte order mark."""
    with open(os.fspath(path), "rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise RecordError("the file is over 16 MB, the limit for a record")
    if not content.strip():
        raise RecordError("the file is empty")
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"line {error.lineno}, column {error.colno}: not JSON, or cut short ({error.msg})"
        ) from None
    except UnicodeDecodeError as error:
        raise RecordError(f"byte {error.start}: not text; a record is a JSON file") from None
    except (RecursionError, ValueError):
        raise RecordError("the JSON is nested too deeply or holds an endless number") from None


def identify(data: Any) -> tuple[str, str]:
    """The game and the kind of a record that this release can read."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f'format: this is no game record, which has "format": "{FORMAT}"')
    version = member(data, "version", int, "")
    if version > VERSION:
        raise RecordError(
            f"version: {brief(version)} is newer than the {VERSION} that this release reads; "
            "upgrade total10"
        )
    if version < 1:
        raise RecordError(f"version: there is no version {brief(version)}; the first is 1")
    for key, known in ("game", ("total10", "chinese-ten")), ("kind", ("round", "match")):
        if member(data, key, str, "") not in known:
            raise RecordError(f"{key}: {brief(data[key])} is none of {', '.join(known)}")
    return data["game"], data["kind"]


def read_options(body: object) -> dict[str, Any]:
    """The recorded options as keyword arguments, for a constructor to check."""
    options = dict(member(body, "options", dict, ""))
    if "rules" in options:
        options["rules"] = member(options, "rules", Rules, "options")
    return options


def write_states(start: int, now: int) -> dict[str, str]:
    """Hexadecimal, since JavaScript would round a 64-bit number."""
    return {"start": f"{start:016x}", "now": f"{now:016x}"}


def read_state(body: object) -> int:
    """The generator's state at the start."""
    text = member(member(body, "generator", dict, ""), "start", str, "generator")
    if not re.fullmatch("[0-9a-f]{16}", text):
        raise RecordError(f"generator.start: expected 16 hexadecimal digits, found {brief(text)}")
    return int(text, 16)


@contextlib.contextmanager
def at(place: str) -> Iterator[None]:
    """Reports what a referee refuses as a fault of the record at `place`."""
    try:
        yield
    except RecordError:
        raise
    except (Total10Error, TypeError) as error:
        raise RecordError(f"{place}: {error}") from None


def confirm(found: Any, expected: Any, place: str) -> None:
    """Refuses a part of a record that differs from what replaying it gave."""
    if found == expected:
        return
    if isinstance(found, dict) and isinstance(expected, dict):
        for key in expected:
            if key not in found:
                raise RecordError(f"{place}.{key}: missing")
            confirm(found[key], expected[key], f"{place}.{key}")
        unknown = next(key for key in found if key not in expected)
        raise RecordError(f"{place}: {brief(unknown)} does not belong here")
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            confirm(*pair, f"{place}[{index}]")
    raise RecordError(f"{place}: the record has {brief(found)}, but play gives {brief(expected)}")


def _layout(body: Mapping[str, Any], indent: str) -> str:
    """JSON with an event a line, so that a record can be read and compared."""
    inner = indent + " "
    members = []
    for key, value in body.items():
        if key in ("events", "rounds"):
            if key == "events":
                items = value.replace("\n", f"\n{inner}")
            else:
                items = f",\n{inner}".join(_layout(item, inner) for item in value)
            text = f"[\n{inner}{items}\n{inner}]"
        else:
            text = json.dumps(value)
        members.append(f'{inner}"{key}": {text}')
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"
