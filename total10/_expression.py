"""A sum that can be printed, compared and stored."""

from __future__ import annotations

from total10._errors import ExpressionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from fractions import Fraction

# Steps are in postfix order, as in t10_expression: a number, or one of these.
ADD, SUBTRACT, MULTIPLY, DIVIDE = -1, -2, -3, -4

MOST_NUMBERS = 10
LARGEST_NUMBER = 1000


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


class Expression:
    """A sum of up to ten whole numbers, such as `Expression("8 / 4 * 5")`.

    `str()` gives it as a school book would. Two that print alike are equal.
    """

    __module__ = "total10"
    __slots__ = ("_steps",)
    _steps: tuple[int, ...]

    def __new__(cls, text: str) -> Expression:
        from total10._sum_text import read_sum

        typed = read_sum(text)
        numbers = [step for step in typed.steps if step >= 0]
        if len(numbers) > MOST_NUMBERS or max(numbers) > LARGEST_NUMBER:
            raise ExpressionError(
                f"a sum holds at most {MOST_NUMBERS} numbers, each from 0 to {LARGEST_NUMBER}"
            )
        *_, value = work_out(typed.steps)
        typed.check_total(value)
        return cls._from_steps(typed.steps)

    @classmethod
    def _from_steps(cls, steps: tuple[int, ...]) -> Expression:
        expression = object.__new__(cls)
        expression._steps = steps
        return expression

    @property
    def ascii(self) -> str:
        """Valid Python, with this value when its numbers are read as fractions."""
        return self._text(ascii=True)

    @property
    def value(self) -> Fraction:
        """What the sum makes, exactly."""
        *_, value = work_out(self._steps)
        return value

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers from left to right. An ace is 1."""
        return tuple(step for step in self._steps if step >= 0)

    def _text(self, *, ascii: bool) -> str:
        # The extension imports this module, so it cannot be imported at the top.
        from total10._core import format_steps

        return format_steps(self._steps, ascii)

    def __str__(self) -> str:
        return self._text(ascii=False)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Expression({self.ascii!r})"

    def __eq__(self, other: object) -> bool:
        return self.ascii == other.ascii if isinstance(other, Expression) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.ascii)

    def __reduce__(self) -> tuple[type[Expression], tuple[str]]:
        return Expression, (self.ascii,)
