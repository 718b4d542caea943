"""Writing to streams that may know only ASCII, or close early, and the exit statuses."""

import codecs
import io
import json
import os
import sys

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


def prepare_streams() -> None:
    """Make the standard streams write 7d where their encoding has no 7♦."""
    codecs.register_error("total10", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), errors="total10"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="total10")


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
