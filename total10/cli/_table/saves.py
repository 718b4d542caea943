"""The files of saved games. One game never replaces another."""

from __future__ import annotations

import glob
import itertools
import os
import shlex
import tempfile
from contextlib import suppress
from typing import Any

from total10 import RecordError
from total10._engine import records
from total10._engine.files import check_writable
from total10.cli._games import package
from total10.cli._language import tell
from total10.cli._options import UsageError
from total10.cli._output import complain, harmless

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


class Saver:
    """Keeps a match in its file, or elsewhere if that cannot be written."""

    def __init__(self, match: Any, path: str | None) -> None:
        self._match = match
        self._path = path or _free_name()
        self._saved_at: tuple[int, int] | None = None
        self._fault = ""

    def keep(self) -> None:
        """Before a wait, which a killed process may never come back from."""
        # A pipe would get the record again and again, and a full disk must not end the game.
        if os.path.isfile(self._path) or not os.path.exists(self._path):
            with suppress(OSError, RecordError):
                self._save()

    def close(self) -> str:
        """Saves, and says how to go on from there."""
        try:
            self._save()
        finally:
            if self._fault:
                complain(self._fault)
        quoted = harmless(shlex.quote(self._path) if os.name == "posix" else f'"{self._path}"')
        if self._match.is_over:
            return tell("table.saved_whole", command=f"total10 replay {quoted}")
        return tell("table.saved", command=f"total10 play --resume {quoted}")

    def _save(self) -> None:
        moment = len(self._match.played), len(self._match.round.history)
        if moment == self._saved_at and os.path.isfile(self._path):
            return
        try:
            self._match.save(self._path)
        except OSError as error:
            if self._fault:
                raise
            self._fault = f"cannot save to {self._path}: {error.strerror}"
            handle, self._path = tempfile.mkstemp(".json", f"{_STEM}-")
            os.close(handle)
            self._match.save(self._path)
        self._saved_at = moment


def _free_name() -> str:
    names = itertools.chain([_STEM], (f"{_STEM}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not os.path.lexists(path := f"{name}.json"))
