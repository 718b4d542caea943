"""The lines of a file or of standard input, in any Unicode encoding, in constant memory."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from typing import cast

from total10.cli._options import UsageError

MAX_LINE = 65_536

# The mark of UTF-32 starts with that of UTF-16, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_lines(path: str, encoding: str | None, before_wait: Callable[[], object]) -> Iterator[str]:
    """Each line without its end. One that is too long is cut just past MAX_LINE."""
    if path != "-":
        with open(path, "rb") as file:
            yield from _split(_decode(file, encoding, before_wait))
    elif sys.stdin is None:
        raise UsageError("standard input is closed")
    else:
        stream = cast("io.BufferedIOBase", sys.stdin.buffer)
        yield from _split(_decode(stream, encoding, before_wait))


def _decode(
    stream: io.BufferedIOBase, encoding: str | None, before_wait: Callable[[], object]
) -> Iterator[str]:
    data = stream.read(2)
    if data in (b"\xff\xfe", b"\0\0", b"PK", b"\xd0\xcf"):
        data += stream.read(2)
    if data in _WORKBOOKS:
        raise UsageError("this is a workbook or an archive, not text; save it as CSV")
    encoding = encoding or _detect(data)
    try:
        " ".encode(encoding)
    except (LookupError, UnicodeError):
        raise UsageError(f"{encoding!r} is no text encoding; try utf-8, cp1252 or gbk") from None
    codecs.register_error("total10-windows", _as_windows)
    errors = "total10-windows" if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    try:
        while data:
            yield decoder.decode(data)
            before_wait()
            data = stream.read1(MAX_LINE)
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise UsageError(f"the file is not {encoding}: {error}") from None


def _detect(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the high byte of its first character: ASCII, or a suit.
    if start[1:2] == b"\0" or (start[1:2] == b"\x26" and b"\x60" <= start[:1] <= b"\x67"):
        return "utf-16-le"
    if start[:1] == b"\0" or (start[:1] == b"\x26" and b"\x60" <= start[1:2] <= b"\x67"):
        return "utf-16-be"
    return "utf-8"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are read as Excel writes them. None of them is a rank or a suit."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    text = error.object[error.start : error.end].decode("cp1252", "replace")
    return text.translate(dict.fromkeys(map(ord, "¹²³ª"), "\ufffd")), error.end


def _split(pieces: Iterator[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        rest = rest[: MAX_LINE + 1]
    if rest:
        yield rest
