"""An observation is one flat array of small counts, made of named parts."""

from collections.abc import Iterable

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from total10._core import Hand


class Layout:
    def __init__(self, **parts: tuple[int, int]) -> None:
        """Each part is its length and its highest value."""
        self.starts: dict[str, int] = {}
        self._highs: list[int] = []
        self._slices: dict[str, slice] = {}
        for name, (length, high) in parts.items():
            self.starts[name] = start = len(self._highs)
            self._slices[name] = slice(start, start + length)
            self._highs += [high] * length

    def slices(self) -> dict[str, slice]:
        return dict(self._slices)

    def space(self) -> spaces.Box:
        return spaces.Box(0, np.array(self._highs, np.int8), dtype=np.int8)

    def zeros(self) -> bytearray:
        """Filling these one at a time is several times quicker than filling an array."""
        return bytearray(len(self._highs))


def count_cards(cells: bytearray, start: int, hands: Iterable[Hand], codes: int) -> None:
    """Counts each of `hands` by card code, in a row of `codes` cells."""
    for hand in hands:
        for code in hand.codes:
            cells[start + code] += 1
        start += codes


def as_array(cells: bytearray) -> NDArray[np.int8]:
    return np.frombuffer(cells, np.int8)
