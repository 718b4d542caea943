"""From steps, as in "8/4 = 2, 2*5 = 10", to the single sum that they amount to.

A number that equals the result of an earlier step stands for that step, once. If it was meant as a
card of the same value, the two only change places, which alters no verdict.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import groupby, pairwise

from total10._base.errors import ExpressionError
from total10._base.messages import facts, say
from total10._text.letters import quoted
from total10._text.sum_tokens import Tokens, is_number, unreadable

Evaluate = Callable[[str], Fraction]
"""The value of a plain sum. It raises ExpressionError if there is none."""

_MOST_STEPS = 32  # Room to give the longest sum twice over.
_LONE = re.compile(r"-?[0-9]{1,40}(\.[0-9]+)?")


class _Result:
    def __init__(self, step: int, value: Fraction, sum: Tokens) -> None:
        self.step, self.value, self.sum = step, value, sum


class Working:
    """In "7+3 = 10*1" the right side restates the left, or else, with `goes_on`, is a new step."""

    def __init__(self, steps: list[Tokens], evaluate: Evaluate, *, goes_on: bool) -> None:
        self._evaluate = evaluate
        self._goes_on = goes_on
        self._unused: list[_Result] = []
        self._count = 0
        self._spellings: dict[str, Fraction] = {}
        self._last_side: Tokens = []
        self.used: dict[Fraction, int] = {}
        """The step that gave each result that a later one took up."""
        self.plain = self._join([_sides(step) for step in steps])

    def _join(self, steps: list[list[Tokens]]) -> str:
        if len(steps) == 1 and _is_plain(steps[0]):
            return "=".join(map("".join, steps[0]))
        for at, sides in enumerate(steps):
            next_goes_on = at + 1 < len(steps) and steps[at + 1][0][0] in "+-*/"
            if len(sides) == 1 and _is_lone(sides[0]) and sides[0][0] != "-" and not next_goes_on:
                self._repeat(sides[0])
                continue
            self._work_out(sides[0])
            for before, side in pairwise(sides):
                self._equate(before, side)
        *others, last = self._unused
        for other in others:
            # The whole sum may be given once more, before its steps or after them.
            if other.value != last.value or _numbers(other.sum) != _numbers(last.sum):
                raise ExpressionError(
                    say("sum.result_unused", step=other.step, value=str(other.value))
                )
        return "".join(last.sum)

    def _repeat(self, number: Tokens) -> None:
        """A number on its own is no step, unless it says the last result again."""
        if not self._unused or Fraction("".join(number)) != self._unused[-1].value:
            raise unreadable(say("sum.sign_missing"))

    def _work_out(self, side: Tokens) -> None:
        self._count += 1
        if self._count > _MOST_STEPS:
            raise ExpressionError(say("sum.too_many_steps", most=_MOST_STEPS))
        if self._unused and self._lacks_its_start(side):
            side = [*_written(self._unused[-1].value), *side]
        whole = self._with_results(side)
        try:
            value = self._value(whole)
        except ExpressionError as error:
            located = say("sum.in_step", step=self._count, fault=[facts(error.message)])
            raise (unreadable if error.unreadable else ExpressionError)(located) from None
        self._unused.append(_Result(self._count, value, whole))
        self._last_side = side

    def _lacks_its_start(self, side: Tokens) -> bool:
        """As in "times 5"; but "-3 + 13" has the last result in it."""
        last = self._unused[-1].value
        return side[0] in "+*/" or (
            side[0] == "-" and not any(self._spans(side, at, last) for at in range(len(side)))
        )

    def _equate(self, before: Tokens, side: Tokens) -> None:
        last = self._unused[-1]
        if _is_lone(side):
            return self._claim(side, Fraction("".join(side)))
        if side[0] in "+*/" or (_is_lone(before) and self._lacks_its_start(side)):
            return self._work_out(side)
        starts_with_it = 0 < self._spans(side, 0, last.value) < len(side)
        if starts_with_it and self._goes_on:
            return self._work_out(side)
        value = self._value([part for token in side for part in _as_fraction(token)])
        if value == last.value:
            self._spellings["".join(side).removeprefix("-")] = abs(value)
            return None
        if starts_with_it:
            return self._work_out(side)
        # Either way of reading it is wrong, so the fault is told as the child would see it.
        is_fraction = len(side) == 3 and side[1] == "/" and value.denominator > 1
        return self._claim(side[:1] if is_number(side[0]) and not is_fraction else side, value)

    def _claim(self, side: Tokens, value: Fraction) -> None:
        last = self._unused[-1]
        if value != last.value:
            said = {"sum": _spaced(self._last_side), "claimed": "".join(side)[:20]}
            raise ExpressionError(
                say("sum.wrong_step", step=last.step, value=str(last.value), **said)
            )

    def _with_results(self, side: Tokens) -> Tokens:
        whole: Tokens = []
        at = 0
        while at < len(side):
            # The longest, as the 1 of 1/2 is no result of its own; and of equals, the latest.
            sizes = [(self._spans(side, at, each.value), each) for each in self._unused]
            size, result = max(reversed(sizes), key=lambda pair: pair[0], default=(0, None))
            if not size or result is None:
                whole.append(side[at])
                at += 1
                continue
            self._unused.remove(result)
            self.used[result.value] = result.step
            whole += ["(", *result.sum, ")"]
            at += size
        return _without_decimals(whole)

    def _spans(self, side: Tokens, at: int, value: Fraction) -> int:
        """How many tokens from `at` on spell `value`, as "5", "0.8", "4/5" or "-5"; or 0."""
        before = side[at - 1] if at else "("
        if value < 0:
            is_sign = side[at] == "-" and before in "+-*/([{" and at + 1 < len(side)
            size = self._spans(side, at + 1, -value) if is_sign else 0
            return size + 1 if size else 0
        if _is_lone(side[at : at + 1]) and Fraction(side[at]) == value:
            return 1
        # 2/4 divides two cards, unless that is how a result was given.
        written = "".join(side[at : at + 3])
        is_result = written == str(value) or self._spellings.get(written) == value
        return 3 if value.denominator > 1 and before != "/" and is_result else 0

    def _value(self, tokens: Tokens) -> Fraction:
        # A step may be −3 − 4, though no whole sum may.
        return self._evaluate("".join(tokens if tokens[0] == "+" else ["0+", *tokens]))


def _sides(step: Tokens) -> list[Tokens]:
    """What "=" joins. A total that comes first, as in "10 = 7 + 3", goes last."""
    sides = [list(side) for is_sign, side in groupby(step, "=".__eq__) if not is_sign]
    if len(sides) > 1 and _is_lone(sides[0]) and not _is_lone(sides[1]):
        return [*sorted(sides[1:], key=len, reverse=True), sides[0]]
    if not sides:
        raise unreadable(say("sum.empty"))
    return sides


def _is_lone(side: Tokens) -> bool:
    return bool(_LONE.fullmatch("".join(side)))


def _is_plain(sides: list[Tokens]) -> bool:
    """Whether this is one sum with at most a whole total, which the core reads as it is."""
    _without_decimals(sides[0])
    return len(sides) == 1 or (len(sides) == 2 and "".join(sides[1]).removeprefix("-").isdigit())


def _without_decimals(tokens: Tokens) -> Tokens:
    for token in tokens:
        if "." in token:
            raise unreadable(say("sum.unknown_word", text=quoted(token)))
    return tokens


def _written(value: Fraction) -> Tokens:
    return re.findall(r"\d+|\D", str(value))


def _as_fraction(token: str) -> Tokens:
    return ["(", *_written(Fraction(token)), ")"] if "." in token else [token]


def _numbers(tokens: Tokens) -> list[str]:
    return sorted(token.rstrip("cdhs") for token in tokens if is_number(token))


def _spaced(side: Tokens) -> str:
    text = "".join(token.rstrip("cdhs") for token in side)
    return re.sub(r"(?<=[\d)\]}])([-+*/])", r" \1 ", text)
