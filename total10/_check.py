"""Judging a player's own sum."""

from __future__ import annotations

from total10._base.errors import ExpressionError
from total10._core import (
    Card,
    Expression,
    Hand,
    Rules,
    as_rules,
    expression_from_steps,
    group_cards,
)
from total10._text.steps import ADD, DIVIDE, MULTIPLY, SUBTRACT, work_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from total10._text.sums import TypedSum

_SIGNS = {ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷"}
_ALLOWED = {"plus": (ADD,), "minus": (ADD, SUBTRACT), "all": tuple(_SIGNS)}


def check(
    text: str, cards: Hand | str | Iterable[Card | str], rules: Rules | str = "plus"
) -> Expression:
    """Read a player's sum, and return it if it makes 10 from just these cards.

    Otherwise `ExpressionError` says what is wrong: text that is no sum, an operation that the
    variant forbids, a card unused or used twice, a division by zero or the wrong value.
    """
    # Imported late, as it needs `re` and `fractions` and most programs never check a sum.
    from total10._text.sums import read_sum

    rules = as_rules(rules)
    hand = group_cards(cards, rules)
    typed = read_sum(text)
    _check_operations(typed, rules)
    _check_cards(typed, hand)

    expression = expression_from_steps(typed.steps)
    values = list(work_out(typed.steps))
    for at, value in enumerate(values):
        if rules.whole_numbers and value.denominator != 1:
            divisor = values[at - 1]
            raise ExpressionError(
                f"{value * divisor} ÷ {divisor} is not a whole number; "
                "with whole_numbers every division must come out even"
            )
    if values[-1] != 10:
        raise ExpressionError(f"{expression} is {values[-1]}, not 10")
    typed.check_total(values[-1])
    return expression


def _check_operations(typed: TypedSum, rules: Rules) -> None:
    variant = rules.variant.value
    for step in typed.steps:
        if step < 0 and step not in _ALLOWED[variant]:
            signs = " and ".join(_SIGNS[allowed] for allowed in _ALLOWED[variant])
            raise ExpressionError(
                f"{_SIGNS[step]} is not allowed in the variant {variant}; use only {signs}"
            )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _check_cards(typed: TypedSum, hand: Hand) -> None:
    if len({card.suit for card in hand}) > 1:
        raise ExpressionError(f"the cards {hand} are no group; a group is all of one suit")
    for card in map(Card.from_code, typed.codes):
        if card not in hand:
            raise ExpressionError(f"{card} is not among the cards {hand}")

    numbers = [step for step in typed.steps if step >= 0]
    ranks = {card.rank for card in hand}
    for number in numbers:
        if number > 9:
            shown = number if number < 10**10 else "so long a number"
            raise ExpressionError(
                f"{shown} is not among the cards {hand}; cards are never joined into one number"
            )
        if number not in ranks:
            raise ExpressionError(f"{number} is not among the cards {hand}")

    unused = []
    for card in dict.fromkeys(hand):
        held, used = hand.count(card), numbers.count(card.rank)
        if used > held:
            raise ExpressionError(f"{card} is used {_times(used)}, but held only {_times(held)}")
        unused += [str(card)] * (held - used)
    if unused:
        verb = "is" if len(unused) == 1 else "are"
        raise ExpressionError(f"{' '.join(unused)} {verb} unused; the sum needs every card")
