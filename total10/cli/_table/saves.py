"""The files of saved games. One game never replaces another."""

import glob
import itertools
import os
import re
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from total10 import RecordError
from total10._engine import records
from total10._engine.files import check_writable, claimed, content_of, write_whole
from total10.cli._games import package
from total10.cli._language import tell
from total10.cli._options import UsageError
from total10.cli._output import harmless

_STEM = "total10-game"


def load(path: str) -> tuple[str, Any]:
    """The name of the game, and its round or match."""
    try:
        data = records.read(path)
        game, kind = records.identify(data)
        return game, getattr(package(game), kind.title()).from_dict(data)
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def latest() -> str:
    """The game that was last saved in this folder under a name of our choosing."""
    paths = glob.glob(f"{_STEM}*.json")
    if not paths:
        raise UsageError(f"there is no {_STEM}.json here; name the file: --resume FILE")
    return max(paths, key=os.path.getmtime)


def check_free(path: str) -> None:
    """Find out before a game, not after it, that it cannot be saved."""
    if os.path.isdir(path):
        raise UsageError(f"{path} is a folder; --save needs the name of a file")
    if os.path.isfile(path) and os.path.getsize(path):
        raise UsageError(f"{path} exists; go on with --resume, or --save under another name")
    check_writable(path)


class _File:
    """A save that never replaces what another has written: it moves on to the next free name."""

    def __init__(self, path: str, known: bytes | None = None) -> None:
        self.path = path
        self.known = known

    def write(self, content: bytes) -> None:
        for path in _names_from(self.path):
            is_own = path == self.path and self.known is not None
            if is_own or not os.path.lexists(path):
                with suppress(FileExistsError), claimed(path, self.known if is_own else None):
                    write_whole(path, content)
                    self.path, self.known = path, content
                    return

    def remove(self) -> None:
        with suppress(OSError), claimed(self.path, self.known):
            os.unlink(self.path)


class Saver:
    """Keeps a match in its file, or in the temporary folder while that cannot be written.

    `known` is what the file at `path` held before the match was read or dealt.
    """

    def __init__(self, match: Any, path: str | None, known: bytes | None) -> None:
        self._match = match
        self._is_stream = path is not None and known is None and os.path.exists(path)
        self._file = _File(path or f"{_STEM}.json", None if path is None else known or b"")
        self._spare: _File | None = None
        self._moved = ""
        self.is_saved = False
        self.warning = ""
        """What the players must know, for as long as it holds."""

    def keep(self) -> None:
        """Before a wait, which a killed process may never come back from."""
        if not self._is_stream:  # A pipe would get the record again and again.
            self.save()

    def save(self) -> None:
        """A failure does not end the game: it is in `warning`, and the next save tries again."""
        try:
            self._save_in_place()
        except (OSError, RecordError) as error:
            facts = {"path": harmless(self._file.path), "why": getattr(error, "strerror", error)}
            self.is_saved, self.warning = False, tell("table.not_saved", **facts)
            with suppress(OSError, RecordError):
                name = f"{_STEM}-{os.urandom(4).hex()}.json"
                spare = self._spare or _File(os.path.join(tempfile.gettempdir(), name))
                spare.write(records.content(self._match))
                self._spare, self.is_saved = spare, True
                self.warning = tell("table.saved_elsewhere", **facts, other=harmless(spare.path))
        else:
            if self._spare:
                self._spare.remove()
            self._spare, self.is_saved, self.warning = None, True, self._moved

    def farewell(self) -> str:
        """How to go on from the last save."""
        path = (self._spare or self._file).path
        quoted = harmless(shlex.quote(path) if os.name == "posix" else f'"{path}"')
        if self._match.is_over:
            return tell("table.saved_whole", command=f"total10 replay {quoted}")
        return tell("table.saved", command=f"total10 play --resume {quoted}")

    def _save_in_place(self) -> None:
        file, content = self._file, records.content(self._match)
        path, was_chosen = file.path, file.known is not None
        if self._is_stream:
            write_whole(path, content)
        elif content != file.known or not self._is_in_the_file():
            file.write(content)
        if was_chosen and file.path != path:
            self._moved = tell("table.moved", path=harmless(path), other=harmless(file.path))

    def _is_in_the_file(self) -> bool:
        """Also if another terminal has played on from here: --resume would prefer a stale copy."""
        if content_of(self._file.path) == self._file.known:
            return True
        with suppress(OSError, RecordError):
            ours, theirs = _course(self._match), _course(load(self._file.path)[1])
            return ours == theirs[: len(ours)]
        return False


def _course(match: Any) -> list[object]:
    rounds = match.to_dict().get("rounds", ())
    return [part for played in rounds for part in (played["deal"], *played["events"])]


def _names_from(path: str) -> Iterator[str]:
    """game.json, game-2.json and so on."""
    yield path
    stem, ending = os.path.splitext(path)
    stem = re.sub(rf"(?<={_STEM})-\d+$", "", stem)
    yield from (f"{stem}-{number}{ending}" for number in itertools.count(2))
