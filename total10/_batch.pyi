from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from total10._core import Rules

def evaluate(
    question: Literal["is_win", "penalty", "distance"],
    hands: NDArray[np.integer[Any]],
    rules: Rules,
    results: NDArray[np.uint8],
) -> int | None: ...
def deal(rules: Rules, seed: int, first: int, hands: NDArray[np.uint8]) -> None: ...
def kernel() -> str | None: ...
