"""Answers about sums, the same from the commands and from `serve`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

from total10 import Expression, ExpressionError, Hand, Rules, arithmetic, check
from total10._base.arguments import within
from total10._base.messages import reasoned
from total10._check import group_named_in, read_group
from total10._engine.codec import encode
from total10.cli._shapes import Json

Verdict = Expression | ExpressionError

USUAL_SUBSETS = 1000
MOST_SUBSETS = 50_000


def judge_group(text: str, cards: Any, rules: Rules) -> tuple[Json, Verdict]:
    """What the sum was held against, and how it did. `cards` is None if the sum names them."""
    group = [] if cards is None else read_group(cards, rules)
    verdict = _verdict(lambda: check(text, group or None, rules))
    if cards is None:
        with suppress(ExpressionError):
            group = group_named_in(text, rules)
    if isinstance(group, Hand):
        return {"cards": encode(group)}, verdict
    return {"cards": [], "numbers": group}, verdict


def judge_numbers(
    text: str, numbers: list[int], target: int | Fraction, **options: Any
) -> tuple[Json, Verdict]:
    """A puzzle that cannot be is no fault of the player's, and is raised."""
    arithmetic._checked(numbers, target, **options)
    verdict = _verdict(lambda: arithmetic.check(text, numbers, target, **options))
    return {"cards": [], "numbers": numbers, "target": number_json(target)}, verdict


def _verdict(judge: Callable[[], Expression]) -> Verdict:
    try:
        return judge()
    except ExpressionError as error:
        return error


def verdict_json(given: Json, verdict: Verdict) -> Json:
    return {
        **given,
        "ok": isinstance(verdict, Expression),
        "expression": encode(verdict if isinstance(verdict, Expression) else None),
        **reasoned(None if isinstance(verdict, Expression) else verdict.message, "error"),
        "unreadable": isinstance(verdict, ExpressionError) and verdict.unreadable,
    }


def nearest_json(nearest: Expression | None) -> Json | None:
    if nearest is None:
        return None
    return {"expression": nearest.ascii, "value": number_json(nearest.value)}


def number_json(number: int | Fraction) -> int | str:
    return number.numerator if number.denominator == 1 else str(number)


def first_subsets(
    found: Iterator[arithmetic.Subset], limit: int | None
) -> tuple[list[arithmetic.Subset], bool]:
    """So many of them, and whether there are more. There may be billions."""
    most = USUAL_SUBSETS if limit is None else within("limit", limit, 0, MOST_SUBSETS)
    return list(islice(found, most)), next(found, None) is not None


def subsets_json(found: list[arithmetic.Subset], has_more: bool) -> Json:
    return {"subsets": encode(found), "has_more": has_more}
