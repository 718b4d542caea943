"""One operation of a sum."""

from fractions import Fraction
from typing import Any, NamedTuple

from total10._base.messages import FORMS


class Step(NamedTuple):
    """One of `Expression.steps`. The `sign` is one of + - * /, and `str()` is "8 ÷ 4 = 2"."""

    left: Fraction
    sign: str
    right: Fraction
    value: Fraction

    def __str__(self) -> str:
        left, right = self._operand(self.left), self._operand(self.right)
        return f"{left} {FORMS['sum'](self.sign, 'en')} {right} = {self.value}".replace("-", "−")

    def _operand(self, number: Fraction) -> str:
        reads_two_ways = number < 0 or (number.denominator > 1 and self.sign in "*/")
        return f"({number})" if reads_two_ways else str(number)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON. A fraction, or a number too long for JavaScript, is text."""
        return {
            name: int(part) if name != "sign" and _is_plain(part) else str(part)
            for name, part in self._asdict().items()
        }


def _is_plain(number: Fraction) -> bool:
    return number.denominator == 1 and abs(number) < 2**53


Step.__module__ = "total10.arithmetic"
