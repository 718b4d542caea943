"""Sums as people give them: "8:4x5", "9♦+4♦−3♦", "seven plus three is ten", "8/4=2, 2*5=10".

This only rewrites them as plain sums. The core reads those, and gives every verdict on them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from total10._base.errors import ExpressionError
from total10._base.messages import say
from total10._text.letters import LONGEST_TEXT, fold, is_ornate, is_too_long
from total10._text.markup import without_dashes, without_markup
from total10._text.sum_tokens import cut_steps, unreadable
from total10._text.working import Evaluate, Working

_Sum = TypeVar("_Sum")


def read_sum(text: str, judge: Callable[[str], _Sum], evaluate: Evaluate) -> _Sum:
    """What `judge` makes of the plain sum. It raises ExpressionError for one that will not do.

    Where text can be meant in several ways, one right reading is enough; the fault that is told is
    that of the likeliest.
    """
    faults = []
    for reading in _readings(_plain_letters(text), evaluate):
        try:
            return _judged(reading(), judge)
        except ExpressionError as fault:
            faults.append(fault)
    raise faults[0]


def _plain_letters(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a sum is text such as '7 + 3', not {type(text).__name__}")
    if is_too_long(text):
        raise unreadable(say("sum.too_long", most=LONGEST_TEXT, size=LONGEST_TEXT // 1024))
    for char in filter(is_ornate, text):
        raise unreadable(say("sum.ornate_number", text=repr(char)))
    return without_markup("\n".join("".join(map(fold, text)).splitlines()))


def _readings(text: str, evaluate: Evaluate) -> Iterator[Callable[[], Working]]:
    def work(text: str, goes_on: bool) -> Working:
        return Working(cut_steps(text), evaluate, goes_on=goes_on)

    texts = [text, without_dashes(text)]
    # A dash that starts the first of several lines is more likely a bullet than a minus.
    if "\n" in text.strip() and not text.lstrip()[:1].isalnum():
        texts.reverse()
    for each in dict.fromkeys(texts):
        yield partial(work, each, False)
        yield partial(work, each, True)


def _judged(working: Working, judge: Callable[[str], _Sum]) -> _Sum:
    try:
        return judge(working.plain)
    except ExpressionError as error:
        # A result that is used again looks like a card that is not held.
        fault = error.message
        number = fault.params.get("number")
        if fault.code in ("sum.not_held", "sum.not_given", "sum.joined") and number in working.used:
            step = working.used[number]
            raise ExpressionError(say("sum.result_reused", step=step, value=str(number))) from None
        raise
