"""The sums that come with a call."""

from collections.abc import Iterable, Mapping
from itertools import islice, permutations
from typing import Any

from total10 import Expression, ExpressionError, Hand, Rules, Suit, check, solve
from total10._base.arguments import brief
from total10._base.messages import facts, say
from total10._core import read_plain_sum, read_typed_sum
from total10.game._own_groups import explain_own_groups

Sums = Mapping[Any, str | Expression] | Iterable[str | Expression]
Texts = dict[Suit, str] | list[str]

_MOST_GROUPS = 13
_SUITS = {name: suit for suit in Suit for name in (suit.letter, suit.symbol, suit.name.lower())}


def as_texts(sums: Sums | None) -> Texts:
    """The sums as text, unread. A wrong type is the program's fault, and must cost no points."""
    if sums is None:
        return {}
    if isinstance(sums, Mapping):
        by_suit = {_suit(name): _text(said) for name, said in sums.items()}
        if len(by_suit) < len(sums):
            raise ExpressionError("the sums name a suit twice; give a list for several groups")
        return by_suit
    if isinstance(sums, str) or not isinstance(sums, Iterable):
        return [_text(sums)]
    return [_text(said) for said in islice(sums, _MOST_GROUPS + 1)]


def _text(said: object) -> str:
    if isinstance(said, Expression):
        return said.ascii
    if not isinstance(said, str):
        raise TypeError(f"a sum is text such as '7 + 3', not {type(said).__name__}")
    return said


def refuse_typos(sums: Texts) -> None:
    """Text that is no sum at all is a slip of the hand, even from a player who cannot win."""
    for text in sums.values() if isinstance(sums, dict) else sums:
        try:
            read_typed_sum(text, read_plain_sum)
        except ExpressionError as error:
            if error.unreadable:
                raise


def explain_win(hand: Hand, rules: Rules, sums: Texts) -> tuple[Expression, ...]:
    """A sum for each group of a winning hand: the caller's where given, else the solver's."""
    if rules.groups != "each_suit":
        if isinstance(sums, dict):
            return explain_own_groups(hand, rules, list(sums.items()))
        return explain_own_groups(hand, rules, [(None, text) for text in sums])
    if isinstance(sums, dict):
        own = {suit: check(text, hand.of_suit(suit), rules) for suit, text in sums.items()}
    else:
        own = _assign(sums, hand, rules)
    groups = solve(hand, rules).groups
    return tuple(own.get(group.suit) or group.expression for group in groups)


def _suit(name: object) -> Suit:
    if isinstance(name, Suit):
        return name
    if not isinstance(name, str):
        raise TypeError(f"sums are listed by Suit or by its letter, not by {type(name).__name__}")
    if name.lower() not in _SUITS:
        raise ExpressionError(f"{brief(name)} is no suit; list the sums under c, d, h and s")
    return _SUITS[name.lower()]


def _assign(texts: list[str], hand: Hand, rules: Rules) -> dict[Suit, Expression]:
    """Finds the group of each sum, as a player names them in any order."""
    if len(texts) > len(Suit):
        raise ExpressionError(say("sum.too_many_sums"))

    def attempt(text: str, suit: Suit) -> Expression | ExpressionError:
        try:
            return check(text, hand.of_suit(suit), rules)
        except ExpressionError as error:
            return error

    attempts = [{suit: attempt(text, suit) for suit in Suit} for text in texts]

    def fit(suits: tuple[Suit, ...]) -> tuple[int, int]:
        """Sums that are right; then numbers in common, so a slip is told of its own group."""
        right = shared = 0
        for text, outcomes, suit in zip(texts, attempts, suits, strict=True):
            right += isinstance(outcomes[suit], Expression)
            shared += sum(str(card.rank) in text for card in hand.of_suit(suit))
        return right, shared

    own = {}
    for outcomes, suit in zip(attempts, max(permutations(Suit, len(texts)), key=fit), strict=True):
        outcome = outcomes[suit]
        if isinstance(outcome, ExpressionError):
            if outcome.unreadable:
                raise outcome
            fault = [facts(outcome.message)]
            raise ExpressionError(say("sum.in_group", suit=suit.letter, fault=fault))
        own[suit] = outcome
    return own
