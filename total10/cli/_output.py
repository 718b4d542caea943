"""Writing to streams that may know only ASCII, or close early, and the exit statuses."""

import codecs
import errno
import io
import json
import os
import stat
import sys
from typing import Any

from total10._words.columns import printable
from total10.cli._language import told, translated

CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130

# One character for one, so that columns stay aligned.
_STAND_INS = dict(zip("♣♦♥♠−×÷·–—’✓█░─│┌┬┐├┼┤└┴┘", "cdhs-*/.--'*##-|+++++++++", strict=True))
_LEFT_TO_RIGHT = "\u2066\u2069"
_LONGEST_MESSAGE = 500


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char) or ascii(char)[1:-1] for char in missing), error.end


class _WindowsPipe(io.FileIO):
    """Windows calls a write to a closed pipe an invalid argument."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno != errno.EINVAL:
                raise
            raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None


def _is_pipe(stream: io.TextIOWrapper) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    except OSError:  # A caller's own stream may have no file.
        return False


def _over_windows_pipe(stream: io.TextIOWrapper) -> io.TextIOWrapper:
    pipe = io.BufferedWriter(_WindowsPipe(stream.fileno(), "w", closefd=False))
    at_once = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=at_once)


def prepare_streams() -> None:
    """Make the standard streams write 7d where their encoding has no 7♦."""
    codecs.register_error("total10", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), errors="total10"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding_for(stream), errors="total10")
            if sys.platform == "win32" and _is_pipe(stream):
                setattr(sys, name, _over_windows_pipe(stream))


def encoding_for(stream: io.TextIOWrapper) -> str:
    """Windows gives a file or a pipe a code page that has no suits, and one alphabet at most."""
    is_stated = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    is_code_page = sys.platform == "win32" and not is_stated and not stream.isatty()
    return "utf-8" if is_code_page else stream.encoding


def drop_output() -> None:
    """After a failed write, keep Python from trying it again, aloud, as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def harmless(text: object) -> str:
    """Text from outside as one short line, its control characters spelled out."""
    line = told(text)
    # Marks that pair up are a catalogue's, and cannot turn the rest of a line around.
    kept = _LEFT_TO_RIGHT if line.count("\u2066") == line.count("\u2069") else ""
    if len(line) > _LONGEST_MESSAGE:
        line = f"{line[: _LONGEST_MESSAGE // 2]} ... {line[-_LONGEST_MESSAGE // 2 :]}"
    return printable(line, kept)


def complain(message: object) -> None:
    print(f"total10: {harmless(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(translated(value)))
