"""Replacing a file whole or not at all, and only where `open(path, "w")` would write."""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterator

if sys.platform != "win32":
    import fcntl

Path = str | os.PathLike[str]


def _refusal(code: int, path: str) -> OSError:
    return OSError(code, os.strerror(code), path)


def check_writable(path: str) -> int | None:
    """The mode of what is at `path`, or None if a file can be made there; else OSError.

    A rename asks only the folder, and `realpath` forgives "keep.txt/" and "nowhere/../keep.txt".
    So the system is asked about the path just as it was given.
    """
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        mode = None
    if os.path.basename(path) in ("", os.curdir, os.pardir) or stat.S_ISDIR(mode or 0):
        raise _refusal(errno.EISDIR if path else errno.ENOENT, path)
    target = os.path.realpath(path)
    if mode is None and (
        os.path.lexists(target) or not os.path.isdir(os.path.dirname(path) or ".")
    ):
        raise _refusal(errno.ENOENT, path)
    # The system lets root write to anything, but a file marked read-only is meant to stay.
    if mode is not None and not (mode & 0o222 and os.access(path, os.W_OK)):
        raise _refusal(errno.EACCES, path)
    if (mode is None or stat.S_ISREG(mode)) and not os.access(os.path.dirname(target), os.W_OK):
        raise _refusal(errno.EACCES, path)
    return mode


def write_whole(path: Path, content: bytes) -> None:
    given = os.fspath(path)
    mode = check_writable(given)
    if mode is not None and not stat.S_ISREG(mode):
        # A pipe or a device must be written to, never replaced.
        with open(given, "wb") as stream:
            stream.write(content)
        return
    target = os.path.realpath(given)
    draft = os.path.join(os.path.dirname(target), f".total10-{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if mode is not None:
                os.chmod(draft, stat.S_IMODE(mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, given) from None
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


def content_of(path: str) -> bytes | None:
    """None if `path` names no regular file."""
    if not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return file.read()


@contextlib.contextmanager
def claimed(path: str, known: bytes | None) -> Iterator[None]:
    """The right to replace a file that still holds `known`, or to make one; else FileExistsError.

    Of two processes that ask at once, at most one gets it.
    """
    with contextlib.ExitStack() as held:
        if check_writable(path) is None:
            target = os.path.realpath(path)
            open(target, "xb").close()
            held.callback(_remove_if_empty, target)
            known = b""
        if sys.platform != "win32":
            try:
                fcntl.flock(held.enter_context(open(path, "r+b")), fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise _refusal(errno.EEXIST, path) from None
        if content_of(path) != known:
            raise _refusal(errno.EEXIST, path)
        yield


def _remove_if_empty(path: str) -> None:
    if content_of(path) == b"":
        os.unlink(path)
