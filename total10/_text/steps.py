"""A sum as postfix steps, and what they work out to."""

from __future__ import annotations

from total10._base.errors import ExpressionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from fractions import Fraction

# Steps are in postfix order, as in t10_expression: a number, or one of these.
ADD, SUBTRACT, MULTIPLY, DIVIDE = -1, -2, -3, -4


def work_out(steps: Iterable[int]) -> Iterator[Fraction]:
    """The value that each step leaves; the last is that of the whole sum."""
    from fractions import Fraction

    values: list[Fraction] = []
    for step in steps:
        if step >= 0:
            values.append(Fraction(step))
        else:
            right = values.pop()
            if step == ADD:
                values[-1] += right
            elif step == SUBTRACT:
                values[-1] -= right
            elif step == MULTIPLY:
                values[-1] *= right
            elif right:
                values[-1] /= right
            else:
                raise ExpressionError(f"division by zero: {values[-1]} ÷ 0 has no value")
        yield values[-1]
