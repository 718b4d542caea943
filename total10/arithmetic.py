"""The search behind `explain`, for any numbers and any target.

It solves the 24 game, the ten puzzle and Countdown exactly, with no floating point.
"""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from typing import SupportsIndex

from total10 import _core
from total10._base.errors import ExpressionError
from total10._core import LARGEST_NUMBER, Expression
from total10._text.sums import LONGEST_TEXT, OPERATIONS

__all__ = ["solutions", "solve"]

_MOST_NUMBERS = 6

# No sum of six numbers has a numerator or a denominator this large.
_OUT_OF_REACH = 2**63 - 1


def solve(
    numbers: Iterable[SupportsIndex],
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression | None:
    """The easiest sum that makes `target` from one to six numbers (0 to 1000), or None.

    With `whole_numbers` every division must come out even. Without `use_all`, numbers may be
    left out.
    """
    return _core.puzzle_solve(*_puzzle(numbers, target, operations, whole_numbers, use_all))


def solutions(
    numbers: Iterable[SupportsIndex],
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> list[Expression]:
    """Every solution that differs by more than reordering and regrouping, the easiest first."""
    return _core.puzzle_solutions(*_puzzle(numbers, target, operations, whole_numbers, use_all))


def _puzzle(
    numbers: Iterable[SupportsIndex],
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    use_all: bool,
) -> tuple[list[int], int, int, int, bool, bool]:
    for name, flag in ("whole_numbers", whole_numbers), ("use_all", use_all):
        if not isinstance(flag, bool):
            raise TypeError(f"{name} must be True or False, not {type(flag).__name__}")
    return _numbers(numbers), *_target(target), _operation_bits(operations), whole_numbers, use_all


def _integer(value: SupportsIndex, wanted: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{wanted}, not {type(value).__name__}")
    return value.__index__()


def _numbers(numbers: Iterable[SupportsIndex]) -> list[int]:
    if isinstance(numbers, (str, bytes, bytearray)) or not hasattr(numbers, "__iter__"):
        raise TypeError(f"numbers must be a list of integers, not {type(numbers).__name__}")
    values = [
        _integer(number, "each number must be an integer")
        for number in islice(numbers, _MOST_NUMBERS + 1)
    ]
    if not 1 <= len(values) <= _MOST_NUMBERS:
        raise ExpressionError(
            f"too {'many' if values else 'few'} numbers; a puzzle takes 1 to {_MOST_NUMBERS}"
        )
    for value in values:
        if not 0 <= value <= LARGEST_NUMBER:
            shown = value if abs(value) < _OUT_OF_REACH else "a number"
            raise ExpressionError(f"{shown} is out of range; numbers go from 0 to {LARGEST_NUMBER}")
    return values


def _target(target: SupportsIndex | Fraction) -> tuple[int, int]:
    if type(target) is not int and isinstance(target, Fraction):
        top, bottom = target.numerator, target.denominator
    else:
        top, bottom = _integer(target, "target must be an integer or a Fraction"), 1
    return (top, bottom) if max(abs(top), bottom) < _OUT_OF_REACH else (_OUT_OF_REACH, 1)


def _operation_bits(operations: str) -> int:
    """As T10_ALLOW gives them."""
    if not isinstance(operations, str):
        raise TypeError(f"operations must be text such as '+-', not {type(operations).__name__}")
    if len(operations) > LONGEST_TEXT:
        raise ExpressionError("operations is too long; give some of + - * /")
    if "**" in operations:
        raise ExpressionError("there are no powers; give some of + - * /")
    bits = 0
    for sign in operations:
        if sign in OPERATIONS:
            bits |= 1 << (-OPERATIONS[sign] - 1)
        elif sign not in " ,":
            raise ExpressionError(f"{sign!r} is no operation; give some of + - * /")
    if not bits:
        raise ExpressionError("operations is empty; give some of + - * /")
    return bits
