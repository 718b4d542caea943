"""The files of saved games. One game never replaces another."""

from __future__ import annotations

import errno
import glob
import itertools
import os
import shlex
import tempfile
from typing import Any

from total10 import RecordError
from total10._engine import records
from total10.cli._games import package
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
    folder = os.path.dirname(path) or "."
    if not os.access(folder, os.W_OK):
        code = errno.EACCES if os.path.isdir(folder) else errno.ENOENT
        raise OSError(code, os.strerror(code), path)


def save(match: Any, path: str | None) -> str:
    """Save, elsewhere if need be, and say how to go on from there."""
    path = path or _free_name()
    try:
        match.save(path)
    except OSError as error:
        complain(f"cannot save to {path}: {error.strerror}")
        handle, path = tempfile.mkstemp(".json", f"{_STEM}-")
        os.close(handle)
        match.save(path)
    quoted = harmless(shlex.quote(path) if os.name == "posix" else f'"{path}"')
    if match.is_over:
        return f"Saved. Go through it with the coach: total10 replay {quoted}"
    return f"Saved. Go on with: total10 play --resume {quoted}"


def _free_name() -> str:
    names = itertools.chain([_STEM], (f"{_STEM}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not os.path.lexists(path := f"{name}.json"))
