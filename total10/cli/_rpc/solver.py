"""The methods for the solver and the advice, which keep nothing between calls."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

import total10
from total10 import Card, Hand, Rules, arithmetic, chinese_ten
from total10._base.arguments import within
from total10.cli import _shapes as shapes
from total10.cli import _sums
from total10.cli._shapes import Json

_PLUS = Rules()
_NONE = Hand(())


def is_win(hand: Hand, rules: Rules = _PLUS) -> bool:
    return total10.is_win(hand, rules)


def penalty(hand: Hand, rules: Rules = _PLUS) -> int:
    return total10.penalty(hand, rules)


def solve(hand: Hand, rules: Rules = _PLUS) -> Json:
    return shapes.solution_json(hand, total10.solve(hand, rules))


def partitions(hand: Hand, rules: Rules = _PLUS, start: int = 0, limit: int | None = None) -> Json:
    start, limit = within("start", start, 0), None if limit is None else within("limit", limit, 0)
    return shapes.partitions_json(hand, total10.partitions(hand, rules), start, limit, "limit")


def explain(cards: Hand, rules: Rules = _PLUS) -> str | None:
    return shapes.expression_json(total10.explain(cards, rules))


def check(text: str, cards: object = None, rules: Rules = _PLUS) -> Json:
    if isinstance(cards, dict) and not all(type(n) is int for n in cards.values()):
        raise TypeError('cards: an object gives the copies of each, such as {"5d": 2}')
    return _sums.verdict_json(*_sums.judge_group(text, cards, rules))


def arithmetic_check(
    text: str,
    numbers: list[int],
    target: int | Fraction = 24,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Json:
    options = {"operations": operations, "whole_numbers": whole_numbers, "use_all": use_all}
    return _sums.verdict_json(*_sums.judge_numbers(text, numbers, target, **options))


def arithmetic_nearest(
    numbers: list[int],
    target: int | Fraction = 24,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> Json | None:
    found = arithmetic.nearest(
        numbers, target, operations=operations, whole_numbers=whole_numbers, use_all=use_all
    )
    return _sums.nearest_json(found)


def make(
    numbers: list[int],
    target: int | Fraction = 24,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> str | None:
    found = arithmetic.solve(
        numbers, target, operations=operations, whole_numbers=whole_numbers, use_all=use_all
    )
    return shapes.expression_json(found)


def arithmetic_solutions(
    numbers: list[int],
    target: int | Fraction = 24,
    operations: str = "+-*/",
    whole_numbers: bool = False,
    use_all: bool = True,
) -> list[str]:
    found = arithmetic.solutions(
        numbers, target, operations=operations, whole_numbers=whole_numbers, use_all=use_all
    )
    return [expression.ascii for expression in found]


def distance(hand: Hand, rules: Rules = _PLUS, gone: Hand = _NONE) -> int | None:
    return total10.distance(hand, rules, gone=gone)


def outs(hand: Hand, rules: Rules = _PLUS, gone: Hand = _NONE) -> Json:
    return shapes.outs_json(total10.outs(hand, rules, gone=gone))


def suggest(
    hand: Hand,
    rules: Rules = _PLUS,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
    players: int | None = None,
    turns: int | None = None,
    snatching: bool = True,
    fresh_cards: bool = False,
) -> Json:
    return total10.suggest(
        hand,
        rules,
        face_up=face_up,
        face_down=face_down,
        gone=gone,
        players=players,
        turns=turns,
        snatching=snatching,
        fresh_cards=fresh_cards,
    ).to_dict()


def best_discard(
    cards: Hand,
    rules: Rules = _PLUS,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
    players: int | None = None,
) -> str:
    return total10.best_discard(
        cards, rules, face_up=face_up, face_down=face_down, gone=gone, players=players
    ).ascii


def rank_discards(
    cards: Hand,
    rules: Rules = _PLUS,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
    players: int | None = None,
    snatching: bool = True,
    fresh_cards: bool = False,
) -> Json:
    return total10.rank_discards(
        cards,
        rules,
        face_up=face_up,
        face_down=face_down,
        gone=gone,
        players=players,
        snatching=snatching,
        fresh_cards=fresh_cards,
    ).to_dict()


def rank_snatches(
    hand: Hand,
    card: Card,
    rules: Rules = _PLUS,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
    players: int | None = None,
    fresh_cards: bool = False,
) -> Json:
    return total10.rank_snatches(
        hand,
        card,
        rules,
        face_up=face_up,
        face_down=face_down,
        gone=gone,
        players=players,
        fresh_cards=fresh_cards,
    ).to_dict()


def suggest_snatch(
    hand: Hand,
    card: Card,
    rules: Rules = _PLUS,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
    players: int | None = None,
) -> Json | None:
    swap = total10.suggest_snatch(
        hand, card, rules, face_up=face_up, face_down=face_down, gone=gone, players=players
    )
    return None if swap is None else swap.to_dict()


def win_chance(
    hand: Hand,
    rules: Rules = _PLUS,
    *,
    turns: int,
    face_up: Hand = _NONE,
    face_down: int | None = None,
    gone: Hand = _NONE,
) -> Json:
    chance = total10.win_chance(
        hand, rules, turns=turns, face_up=face_up, face_down=face_down, gone=gone
    )
    return {
        "chance": float(chance),
        "numerator": chance.numerator,
        "denominator": chance.denominator,
    }


def chinese_ten_suggest(
    hand: Hand,
    table: Hand,
    scoring: str = "pairs",
    players: int | None = None,
    captured: Hand = _NONE,
) -> Json:
    view = chinese_ten.View.from_cards(hand, table, scoring, players=players, captured=captured)
    return shapes.advice_json(hand, [each.to_dict() for each in chinese_ten.suggest(view).options])


def chinese_ten_captures(card: Card, table: Hand, scoring: str = "pairs") -> list[str]:
    return shapes.cards_json(chinese_ten.captures(card, table, scoring=scoring))


def chinese_ten_score(cards: Hand, scoring: str = "pairs", players: int = 4) -> int:
    return chinese_ten.score(cards, scoring=scoring, players=players)


def odds(rules: Rules = _PLUS) -> Json:
    return total10.odds(rules).to_dict()


_SOLVER = is_win, penalty, solve, partitions, explain, check, make
_ADVICE = distance, outs, suggest, best_discard, rank_discards, rank_snatches, suggest_snatch


FUNCTIONS: dict[str, Callable[..., object]] = {
    **{function.__name__: function for function in (*_SOLVER, *_ADVICE, win_chance)},
    "arithmetic.check": arithmetic_check,
    "arithmetic.nearest": arithmetic_nearest,
    "arithmetic.solutions": arithmetic_solutions,
    "odds": odds,
    "chinese_ten.suggest": chinese_ten_suggest,
    "chinese_ten.captures": chinese_ten_captures,
    "chinese_ten.score": chinese_ten_score,
}
