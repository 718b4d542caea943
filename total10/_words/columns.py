"""Plain text in columns."""

import unicodedata
from collections.abc import Sequence


def width(text: str) -> int:
    """The terminal cells that text fills: two for a Chinese character, none for an accent."""
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def padded(text: str, cells: int, side: str = "<") -> str:
    gap = " " * (cells - width(text))
    return text + gap if side == "<" else gap + text


def columns(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    """Rows as aligned lines. `alignment` has < or > for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(padded, row, widths, alignment)).rstrip() for row in rows]


def printable(line: str, kept: str = "") -> str:
    """With its control characters spelled out, but for those that are `kept`."""
    return "".join(
        char if char.isprintable() or char in kept else ascii(char)[1:-1] for char in line
    )
