"""A sum as postfix steps, and what they work out to."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from operator import add, mul, sub, truediv

# Steps are in postfix order, as in t10_expression: a number, or one of these.
_OPERATIONS = {-1: add, -2: sub, -3: mul, -4: truediv}


def work_out(steps: Iterable[int]) -> Fraction:
    """The value of steps that the core has made or passed, which never divide by zero."""
    values: list[Fraction] = []
    for step in steps:
        if step >= 0:
            values.append(Fraction(step))
        else:
            right = values.pop()
            values[-1] = _OPERATIONS[step](values[-1], right)
    return values[-1]
