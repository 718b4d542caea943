"""Judging a player's own sum."""

from collections.abc import Iterable

from total10._base.errors import CardError, ExpressionError, HandError
from total10._base.messages import say
from total10._core import (
    CARDS,
    MOST_NUMBERS,
    Card,
    Expression,
    Hand,
    Rules,
    as_rules,
    group_cards,
    judge_cards,
    judge_numbers,
    operands_of,
    rules_puzzle,
)

Group = Hand | list[int]
"""Cards, or their ranks alone."""


def check(
    text: str,
    cards: Hand | str | Iterable[Card | str | int] | None = None,
    rules: Rules | str = "plus",
) -> Expression:
    """Read a player's sum or steps, and return the one sum if these cards make the target by it.

    The cards may be ranks alone; left out, they are those that the sum names.

    Otherwise `ExpressionError` says what is wrong: an operation that the variant forbids, a card
    unused or used twice, a division by zero, a wrong step or the wrong value. For text that is no
    sum, its `unreadable` is true.
    """
    settled = as_rules(rules)
    group = group_named_in(text, settled) if cards is None else read_group(cards, settled)
    if isinstance(group, Hand):
        return judge_cards(group, settled, text)
    return judge_numbers(rules_puzzle(settled, group), text)


def read_group(cards: Hand | str | Iterable[Card | str | int], rules: Rules) -> Group:
    try:
        return group_cards(cards, rules)  # type: ignore[arg-type]
    except (CardError, TypeError):
        from total10._text.numbers import bare_ranks

        ranks = bare_ranks(cards, MOST_NUMBERS)
        if ranks is None:
            raise
    for rank in ranks:
        if not _is_rank(rank, rules):
            raise HandError(say("cards.no_such_rank", number=rank))
    return ranks


def group_named_in(text: str, rules: Rules) -> Group:
    """A number without a suit takes that of the first card which has one, where suits matter."""
    operands = operands_of(text)
    for number, _ in operands:
        if not _is_rank(number, rules):
            raise ExpressionError(say("sum.no_card", number=number))
    usual = next((suit for _, suit in operands if suit), None)
    if usual is None or (rules.groups == "any" and not all(suit for _, suit in operands)):
        return [number for number, _ in operands]
    return group_cards([Card(number, suit or usual) for number, suit in operands], rules)


def _is_rank(number: int, rules: Rules) -> bool:
    return any(card.rank == number for card in rules.deck or CARDS[:36])
