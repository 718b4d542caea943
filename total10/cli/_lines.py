"""The lines of a file or of standard input, in constant memory."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import chain
from typing import Any

import chardet

from total10.cli._options import UsageError

MAX_LINE = 65_536

# Hands are too unlike prose for a guess among all the world's code pages.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_lines(path: str, encoding: str | None, before_wait: Callable[[], object]) -> Iterator[str]:
    """Each line without its end. One that is too long is cut just past MAX_LINE."""
    if path == "-" and sys.stdin is None:
        raise UsageError("standard input is closed")
    ends, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
        for text in _text(stream, encoding):
            *lines, rest = (rest + ends.decode(text)).split("\n")
            yield from lines
            rest = rest[: MAX_LINE + 1]
            before_wait()
    if rest:
        yield rest


def _text(stream: Any, encoding: str | None) -> Iterator[str]:
    start = stream.read1(MAX_LINE)
    if start.startswith(_WORKBOOKS):
        raise UsageError("this is a workbook or an archive, not text; save it as CSV")
    found = encoding or chardet.detect(start, include_encodings=_ENCODINGS.split())["encoding"]
    # A start in ASCII, or with colour codes, says nothing of the suits that may follow.
    name = "utf-8" if found is None or found == "ascii" else found
    try:
        " ".encode(name)
        blocks = chain([start], iter(lambda: stream.read1(MAX_LINE), b""))
        yield from codecs.iterdecode(blocks, name, "replace")
    except (LookupError, UnicodeError) as error:
        raise UsageError(f"cannot read {name!r} ({error}); try utf-8, cp1252 or gbk") from None
