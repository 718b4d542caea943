from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from total10._core import Rules

class Halt:
    def __new__(cls, *, in_pool: bool) -> Halt: ...
    def set(self) -> None: ...

def holds_bool(given: object) -> bool: ...
def evaluate(
    question: Literal["is_win", "penalty", "distance"],
    hands: NDArray[np.integer[Any]],
    rules: Rules,
    results: NDArray[np.uint8],
    halt: Halt,
) -> int | None: ...
def at_once(
    question: str, hands: object, rules: object, threads: object
) -> NDArray[Any] | None: ...
def has_slow_partitions(rules: Rules) -> bool: ...
def count_partitions(
    hands: NDArray[np.uint8],
    rules: Rules,
    cards: NDArray[np.uint8],
    counts: NDArray[np.int64],
    halt: Halt,
) -> int | None: ...
def list_partitions(
    hands: NDArray[np.uint8],
    rules: Rules,
    offsets: NDArray[np.int64],
    grouped: NDArray[np.uint16],
    penalties: NDArray[np.uint8],
    numbers: NDArray[np.uint8] | None,
    halt: Halt,
) -> None: ...
def suggest(
    cards: list[Any],
    face_down: NDArray[np.int64] | None,
    rules: Rules,
    players: int,
    snatching: bool,
    fresh_cards: bool,
    results: list[Any],
    halt: Halt,
) -> int | None: ...
def deal(rules: Rules, seed: int, first: int, hands: NDArray[np.uint8]) -> None: ...
def kernel() -> str | None: ...
