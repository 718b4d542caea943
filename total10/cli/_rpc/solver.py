"""The methods for the solver and the advice, which keep nothing between calls.

Each takes the parameters of the library's call. `wraps` lends them to one whose answer differs.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

import total10
from total10 import Expression, Hand, Rules, arithmetic, chinese_ten, exercises
from total10._base.arguments import within
from total10.cli import _shapes as shapes
from total10.cli import _sums
from total10.cli._shapes import Json

_PLUS = Rules()


def _shaped(call: Callable[..., Any], shape: Callable[[Any], object]) -> Callable[..., object]:
    return wraps(call)(lambda **given: shape(call(**given)))


@wraps(total10.solve)
def _solve(**given: Any) -> Json:
    return shapes.solution_json(given["hand"], total10.solve(**given))


def _partitions(
    hand: Hand,
    rules: Rules = _PLUS,
    start: int = 0,
    limit: int | None = None,
    any_size: bool = False,
) -> Json:
    start, limit = within("start", start, 0), None if limit is None else within("limit", limit, 0)
    found = total10.partitions(hand, rules, any_size=any_size)
    return shapes.partitions_json(hand, found, start, limit, "limit")


def _check(text: str, cards: object = None, rules: Rules = _PLUS) -> Json:
    if isinstance(cards, dict) and not all(type(n) is int for n in cards.values()):
        raise TypeError('cards: an object gives the copies of each, such as {"5d": 2}')
    return _sums.verdict_json(*_sums.judge_group(text, cards, rules))


@wraps(arithmetic.check)
def _check_numbers(**given: Any) -> Json:
    return _sums.verdict_json(*_sums.judge_numbers(**given))


def _subsets(
    items: Any,
    target: Any,
    operations: str = "+",
    whole_numbers: bool = False,
    value: Any = None,
    sizes: Any = None,
    limit: int | None = None,
) -> Json:
    found = arithmetic.subsets(
        items, target, operations=operations, whole_numbers=whole_numbers, value=value, sizes=sizes
    )
    return _sums.subsets_json(*_sums.first_subsets(found, limit))


def _steps(text: str) -> list[Json]:
    return [step.to_dict() for step in Expression(text).steps]


def _check_answer(exercise: Json, answer: object) -> exercises.Verdict:
    return exercises.Exercise.from_dict(exercise).check(answer)


def _chance_json(chance: Any) -> Json:
    parts = {"numerator": chance.numerator, "denominator": chance.denominator}
    return {"chance": float(chance), **parts}


@wraps(chinese_ten.View.from_cards)
def _suggest_play(**given: Any) -> Json:
    view = chinese_ten.View.from_cards(**given)
    return shapes.advice_json(given["hand"], chinese_ten.suggest(view).options)


def _rate(hand: Hand, rules: Rules = _PLUS) -> Json:
    return _chance_json(total10.odds(rules).rate(hand))


FUNCTIONS: dict[str, Callable[..., object]] = {
    "is_win": total10.is_win,
    "penalty": total10.penalty,
    "solve": _solve,
    "partitions": _partitions,
    "explain": total10.explain,
    "check": _check,
    "make": arithmetic.solve,
    "distance": total10.distance,
    "outs": total10.outs,
    "suggest": total10.suggest,
    "best_discard": total10.best_discard,
    "rank_discards": total10.rank_discards,
    "rank_snatches": total10.rank_snatches,
    "suggest_snatch": total10.suggest_snatch,
    "win_chance": _shaped(total10.win_chance, _chance_json),
    "arithmetic.check": _check_numbers,
    "arithmetic.nearest": _shaped(arithmetic.nearest, _sums.nearest_json),
    "arithmetic.solutions": arithmetic.solutions,
    "arithmetic.steps": _steps,
    "arithmetic.subsets": _subsets,
    "arithmetic.split": arithmetic.split,
    "exercises.make": exercises.make,
    "exercises.check": _check_answer,
    "exercises.worksheet": exercises.worksheet,
    "odds": total10.odds,
    "odds.rate": _rate,
    "chinese_ten.suggest": _suggest_play,
    "chinese_ten.captures": chinese_ten.captures,
    "chinese_ten.score": chinese_ten.score,
}
