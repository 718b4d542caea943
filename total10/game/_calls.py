"""The sums that come with a call."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from total10 import Expression, ExpressionError, Suit
from total10._base.arguments import brief

Sums = Mapping[Any, str | Expression] | Iterable[str | Expression]

_MOST_GROUPS = 13
_SUITS = {name: suit for suit in Suit for name in (suit.letter, suit.symbol, suit.name.lower())}


def as_said(sums: Sums | None) -> list[tuple[Suit | None, str]]:
    """Each sum as text, with its suit. A wrong type is the program's fault, and costs no points."""
    if isinstance(sums, Mapping):
        by_suit = {_suit(name): _text(said) for name, said in sums.items()}
        if len(by_suit) < len(sums):
            raise ExpressionError("the sums name a suit twice; give a list for several groups")
        return list(by_suit.items())
    if isinstance(sums, str) or not isinstance(sums, Iterable):
        return [] if sums is None else [(None, _text(sums))]
    return [(None, _text(said)) for said in islice(sums, _MOST_GROUPS + 1)]


def _text(said: object) -> str:
    if isinstance(said, Expression):
        return said.ascii
    if not isinstance(said, str):
        raise TypeError(f"a sum is text such as '7 + 3', not {type(said).__name__}")
    return said


def _suit(name: object) -> Suit:
    if isinstance(name, Suit):
        return name
    if not isinstance(name, str):
        raise TypeError(f"sums are listed by Suit or by its letter, not by {type(name).__name__}")
    if name.lower() not in _SUITS:
        raise ExpressionError(f"{brief(name)} is no suit; list the sums under c, d, h and s")
    return _SUITS[name.lower()]
