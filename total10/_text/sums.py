"""Sums as people type them: "8:4x5", "8 ÷ 4 × 5 = 10", "9+A", "9♦+4♦−3♦", "2(4+1)"."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from total10._base.errors import CardError, ExpressionError
from total10._text.cards import _fold, read_codes
from total10._text.steps import ADD, DIVIDE, MULTIPLY, SUBTRACT

LONGEST_TEXT = 4096
DEEPEST_BRACKETS = 50

_SPELLINGS = {
    ADD: "+ ➕ plus",
    SUBTRACT: "- − ‐ ‒ – — ➖ minus",
    MULTIPLY: "* × x х · • ∙ ⋅ ∗ ✕ ✖ ⨯ times",
    DIVIDE: "/ ÷ : ∶ ∕ ⁄ ➗ over",
}
OPERATIONS = {name: step for step, names in _SPELLINGS.items() for name in names.split()}

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_MARKS = {*OPERATIONS, *_CLOSING, *_CLOSING.values(), "="}
# The x of "six" is no sign.
_MARK = re.compile("((?<!si)x|" + "|".join(map(re.escape, sorted(_MARKS - {"x"}))) + ")")
_SUIT_LABEL = re.compile(r"\A\s*[♣♦♥♠♧♢♡♤❤]\s*(:|(?=[(\[{]))")
_END = ""


def _quote(piece: str) -> str:
    return repr(piece if len(piece) <= 20 else piece[:20] + "...")


def _cut(text: str) -> Iterator[str]:
    """The signs and brackets, and whatever stands between them."""
    if not isinstance(text, str):
        raise TypeError(f"a sum is text such as '7 + 3', not {type(text).__name__}")
    if len(text) > LONGEST_TEXT or len(text.encode(errors="replace")) > LONGEST_TEXT:
        raise ExpressionError(f"the sum is too long; the limit is {LONGEST_TEXT} bytes (4 KB)")
    for char in text:
        # Folding would turn 3² into 32, and ½ into 1/2.
        if unicodedata.category(char) == "No":
            raise ExpressionError(f"{char!r} cannot stand in a sum; use whole numbers, + − × ÷")
    plain = re.sub(r"divided\s+by", "/", "".join(map(_fold, text)))
    if "**" in plain or "^" in plain:
        raise ExpressionError("there are no powers; use + − × ÷")
    plain = _SUIT_LABEL.sub("", plain.rstrip().removesuffix("."))
    return filter(None, map(str.strip, _MARK.split(plain)))


def _one_card(piece: str) -> int | None:
    with suppress(CardError):
        codes = read_codes(piece)
        if len(codes) == 1:
            return codes[0]
    return None


class TypedSum:
    """What a sum says, whether or not that is true."""

    def __init__(self, steps: tuple[int, ...], codes: list[int], total: int | None) -> None:
        self.steps = steps
        self.codes = codes  # The cards that were written with their suits.
        self.total = total  # What it is said to equal.

    def check_total(self, value: Fraction) -> None:
        if self.total is not None and self.total != value:
            raise ExpressionError(f"the sum is {value}, not {_quote(str(self.total))[1:-1]}")


class _Parser:
    """Recursive descent, which writes the steps in postfix order."""

    def __init__(self, pieces: list[str]) -> None:
        self.pieces = [*pieces, _END]
        self.at = 0
        self.steps: list[int] = []
        self.codes: list[int] = []

    @property
    def next(self) -> str:
        return self.pieces[self.at]

    def read_until(self, closing: str, depth: int) -> None:
        self._product(depth)
        while (operation := OPERATIONS.get(self.next)) is not None:
            self.at += 1
            self._product(depth)
            self.steps.append(operation)
        if self.next == closing:
            self.at += 1
        elif self.next not in (_END, *_CLOSING.values()):
            raise ExpressionError(f"a sign is missing before {_quote(self.next)}")
        elif closing:
            raise ExpressionError(f"a bracket is not closed; {closing!r} is missing")
        else:
            raise ExpressionError(f"the bracket {self.next!r} was never opened")

    def _product(self, depth: int) -> None:
        self._operand(depth)
        operation = None
        while True:
            if self.next in _CLOSING:
                # 2(4 + 1) is a product, but people disagree about 8 ÷ 2(1 + 1).
                if operation == DIVIDE:
                    raise ExpressionError("a bracket after a divisor reads two ways; write the ×")
                operation = MULTIPLY
            elif (operation := OPERATIONS.get(self.next)) in (MULTIPLY, DIVIDE):
                self.at += 1
            else:
                return
            self._operand(depth)
            self.steps.append(DIVIDE if operation == DIVIDE else MULTIPLY)

    def _operand(self, depth: int) -> None:
        piece = self.next
        if piece == _END:
            raise ExpressionError(f"a number is missing after {self.pieces[self.at - 1]!r}")
        self.at += 1
        if piece in _CLOSING:
            if depth == DEEPEST_BRACKETS:
                raise ExpressionError(f"brackets are nested over {DEEPEST_BRACKETS} deep")
            self.read_until(_CLOSING[piece], depth + 1)
        elif piece in _MARKS:
            raise ExpressionError(
                f"a number is missing before {piece!r}; each sign stands between two numbers"
            )
        else:
            self.steps.append(self._number(piece))

    def _number(self, piece: str) -> int:
        if re.fullmatch("0|[1-9][0-9]*", piece):
            return int(piece)
        if re.fullmatch(r"\w+|\w+ of \w+|\W? *\w* *\W?", piece) and not piece.isdigit():
            if (code := _one_card(piece)) is not None:
                self.codes.append(code)
                return code // 4 + 1
            # A rank alone, such as "A" or "nine", is read by lending it a suit.
            if piece.isalpha() and (code := _one_card(f"{piece} ♣")) is not None:
                return code // 4 + 1
        if re.fullmatch(r"[0-9a]\S*(\s+[0-9a]\S*)+", piece):
            raise ExpressionError(f"a sign is missing in {_quote(piece)}; write it as in 7 + 3")
        raise ExpressionError(f"{_quote(piece)} is no number, card or sign; write it as in 7 + 3")


def _split_total(pieces: list[str]) -> tuple[list[str], int | None]:
    """Takes off "= 10", "10 =" or a last "=" alone."""
    total = None
    if pieces[-1:] == ["="]:
        pieces = pieces[:-1]
    elif pieces[-2:-1] == ["="] and pieces[-1].isdecimal():
        pieces, total = pieces[:-2], int(pieces[-1])
    elif pieces[1:2] == ["="] and pieces[0].isdecimal():
        pieces, total = pieces[2:], int(pieces[0])
    if "=" in pieces:
        raise ExpressionError("'=' may only join one sum to its total, as in 7 + 3 = 10")
    return pieces, total


def read_sum(text: str) -> TypedSum:
    pieces, total = _split_total(list(_cut(text)))
    if not pieces:
        raise ExpressionError("the sum is empty; write it as in 7 + 3")
    parser = _Parser(pieces)
    parser.read_until(_END, 0)
    return TypedSum(tuple(parser.steps), parser.codes, total)
