"""What a printed sum says, as Python's own parser reads it."""

import ast
import operator
from dataclasses import dataclass, field
from fractions import Fraction

from total10 import Card, Hand, Suit

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


@dataclass
class Reading:
    numbers: list = field(default_factory=list)
    signs: set = field(default_factory=set)
    steps: list = field(default_factory=list)
    value: Fraction = 0

    @property
    def has_fraction(self):
        return any(step.denominator != 1 for step in self.steps)

    @property
    def has_negative(self):
        return any(step < 0 for step in self.steps)


def read(text):
    reading = Reading()

    def value_of(node):
        if isinstance(node, ast.Constant):
            reading.numbers.append(node.value)
            return node.value
        sign, left, right = _SIGNS[type(node.op)], value_of(node.left), value_of(node.right)
        reading.signs.add(sign)
        reading.steps.append(OPERATIONS[sign](Fraction(left) if sign == "/" else left, right))
        return reading.steps[-1]

    reading.value = value_of(ast.parse(text, mode="eval").body)
    reading.numbers.sort()
    return reading


def hearts(ranks):
    return Hand([Card(int(rank), Suit.HEARTS) for rank in ranks])
