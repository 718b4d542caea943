"""The search behind `explain`, for any numbers and any target.

It solves the 24 game, the ten puzzle and Countdown exactly, with no floating point.
"""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice
from typing import SupportsIndex

from total10 import _core
from total10._base.arguments import brief, switch
from total10._base.errors import ExpressionError
from total10._base.messages import say
from total10._core import LARGEST_NUMBER, MOST_COMPARED, MOST_NUMBERS, MOST_SOLVED, Card, Expression
from total10._text.counts import copies_in
from total10._text.letters import LONGEST_TEXT, SIGNS
from total10._text.numbers import read_numbers

__all__ = ["check", "nearest", "solutions", "solve"]

_Numbers = str | Iterable[SupportsIndex | Card | str]
_Puzzle = tuple[list[int], int, int, int, bool, bool]

# No sum of six numbers has a numerator or a denominator this large.
_OUT_OF_REACH = 2**63 - 1


def solve(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression | None:
    """The easiest sum that makes `target` from one to eight numbers (0 to 1000), or None.

    With `whole_numbers` every division must come out even. Without `use_all`, numbers may be
    left out. They may be text, such as "3 3 8 8" or "Ah 2d Qs Ac"; a card stands for its rank.
    Seven or eight numbers get an easy sum, which may not be the easiest, and eight can take
    seconds.
    """
    puzzle = _puzzle(numbers, MOST_SOLVED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solve(puzzle if len(puzzle[0]) <= MOST_COMPARED else _exact(puzzle), False)


def nearest(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression | None:
    """What `solve` gives for the value closest to `target`; of two as close, that nearer to 0.

    None if the options allow no sum at all, as for 2 and 3 with only even divisions.
    """
    puzzle = _puzzle(numbers, MOST_SOLVED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solve(_exact(puzzle), True)


def solutions(
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> list[Expression]:
    """Every solution that differs by more than reordering and regrouping, the easiest first.

    It takes one to six numbers.
    """
    puzzle = _puzzle(numbers, MOST_COMPARED, target, operations, whole_numbers, use_all)
    return _core.puzzle_solutions(puzzle)


def check(
    text: str,
    numbers: _Numbers,
    target: SupportsIndex | Fraction = 24,
    *,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Expression:
    """`total10.check` for one to sixteen numbers and any target."""
    puzzle = _checked(numbers, target, operations, whole_numbers, use_all)
    return _core.judge_numbers(puzzle, text)


def _checked(
    numbers: _Numbers,
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    use_all: bool,
) -> _Puzzle:
    return _exact(_puzzle(numbers, MOST_NUMBERS, target, operations, whole_numbers, use_all))


def _exact(puzzle: _Puzzle) -> _Puzzle:
    """Refuses a target that is too large, where it matters just what it was."""
    if puzzle[1] == _OUT_OF_REACH:
        raise ExpressionError("the target is too large; its parts must be below 2**63 - 1")
    return puzzle


def _puzzle(
    numbers: _Numbers,
    most: int,
    target: SupportsIndex | Fraction,
    operations: str,
    whole_numbers: bool,
    use_all: bool,
) -> _Puzzle:
    flags = switch("whole_numbers", whole_numbers), switch("use_all", use_all)
    values = _numbers(numbers, most)
    return values, *_target(target), _operation_bits(operations), *flags


def _integer(value: SupportsIndex | Card, wanted: str) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{wanted}, not {type(value).__name__}")
    return value.__index__()


def _number(given: SupportsIndex | Card | str) -> int:
    if not isinstance(given, str):
        return given.rank if type(given) is Card else _integer(given, "a number is an integer")
    read = read_numbers(given)
    if len(read) != 1:
        raise ExpressionError(f"each item is one number or card, not {brief(given)}")
    return read[0]


def _numbers(numbers: _Numbers, most: int) -> list[int]:
    if isinstance(numbers, str):
        numbers = read_numbers(numbers)
    if isinstance(numbers, (bytes, bytearray)) or not hasattr(numbers, "__iter__"):
        raise TypeError(f"numbers must be text or a list, not {type(numbers).__name__}")
    given = copies_in(numbers) if hasattr(numbers, "items") else numbers
    values = [_number(each) for each in islice(given, most + 1)]
    if not 1 <= len(values) <= most:
        raise ExpressionError(say("sum.count", count=len(values), most=most))
    for value in values:
        if abs(value) >= _OUT_OF_REACH:
            raise ExpressionError(say("sum.huge_number", largest=LARGEST_NUMBER))
        if not 0 <= value <= LARGEST_NUMBER:
            raise ExpressionError(say("sum.out_of_range", number=value, largest=LARGEST_NUMBER))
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
        if sign in SIGNS:
            bits |= 1 << "+-*/".index(SIGNS[sign])
        elif sign not in " ,":
            raise ExpressionError(f"{sign!r} is no operation; give some of + - * /")
    if not bits:
        raise ExpressionError("operations is empty; give some of + - * /")
    return bits
