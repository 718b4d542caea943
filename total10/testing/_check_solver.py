"""Holding a user's solver against ours."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from total10._base.arguments import within
from total10._core import JOKER, Card, Hand, Random, Rules, as_rules, solve
from total10.testing._questions import QUESTIONS
from total10.testing._shrink import shrink
from total10.testing._stock import Stock
from total10.testing._traps import supply_of, traps

_Function = Callable[[Any], object]

_LONGEST_QUOTE = 300


class SolverMismatch(AssertionError):
    """A function given to `check_solver` answered wrongly, or raised.

    `function` is its keyword, and `hand` and `rules` are the shrunk case. `answer` is what it
    returned or raised, and `expected` is what is right.
    """

    __module__ = "total10.testing"

    function: str
    hand: Hand
    rules: Rules
    answer: object
    expected: object


@dataclass(frozen=True)
class _Failure:
    hand: Hand
    answer: object
    raised: Exception | None = None
    remark: str = ""


def _quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


@dataclass(frozen=True)
class _Trial:
    """One of the user's functions, and how to call it."""

    name: str
    function: _Function
    convert: Callable[[Hand], object] | None
    rules: Rules

    def failure_on(self, hand: Hand) -> _Failure | None:
        try:
            # Converted anew for each call, since a function may change what it is given.
            given = hand if self.convert is None else self.convert(hand)
        except Exception as error:
            return _Failure(hand, error, error, " in convert")
        try:
            answer = self.function(given)
            if isinstance(answer, Iterator):
                answer = list(answer)
        except Exception as error:
            return _Failure(hand, error, error)
        question = QUESTIONS[self.name]
        try:
            if question.accepts(answer, hand, self.rules):
                return None
        except (TypeError, ValueError) as error:
            return _Failure(hand, answer, remark=f", which cannot be read: {error}")
        remark = question.remark(answer, hand, self.rules) if question.remark else ""
        return _Failure(hand, answer, remark=remark)

    def shrunk(self, first: _Failure) -> _Failure:
        def fails_alike(hand: Hand) -> _Failure | None:
            failure = self.failure_on(hand)
            return failure if failure and type(failure.raised) is type(first.raised) else None

        supply = supply_of(self.rules)
        return shrink(first.hand, first, fails_alike, supply, any_size=self.name == "is_group")

    def mismatch(self, failure: _Failure) -> SolverMismatch:
        question, hand = QUESTIONS[self.name], failure.hand
        expected = question.right(hand, self.rules)
        verb = "raised:  " if failure.raised is not None else "answered:"
        error = SolverMismatch(
            f"{self.name} is wrong\n"
            f"  hand:     {hand.ascii}\n"
            f"  rules:    {self.rules!r}\n"
            f"  {verb} {_quoted(failure.answer)}{failure.remark}\n"
            f"  right:    {expected!r}\n"
            f"  why:      {question.why(hand, self.rules)}"
        )
        error.function, error.hand, error.rules = self.name, hand, self.rules
        error.answer, error.expected = failure.answer, expected
        return error


def _would_be_groups(hand: Hand, supply: Stock) -> Iterator[Hand]:
    """The cards of each suit, and of each group where those differ.

    Each comes as it is, and with one card moved to another suit.
    """
    parts = [hand.of_suit(suit) for suit in supply.suits]
    if jokers := [JOKER] * hand.count(JOKER):
        parts += [Hand(jokers), *(part + JOKER for part in parts)]
    if supply.rules.groups != "each_suit" or jokers:
        parts += [group.cards for group in solve(hand, supply.rules).groups]
    for cards in filter(None, dict.fromkeys(parts)):
        yield cards
        if (moved := min(cards)).is_joker:
            continue
        other = supply.suits[(supply.suits.index(moved.suit) + 1) % len(supply.suits)]
        yield from supply.allowed([[*cards - moved, Card(moved.rank, other)]])


def check_solver(
    rules: Rules | str = "plus",
    *,
    is_group: _Function | None = None,
    is_win: _Function | None = None,
    penalty: _Function | None = None,
    solve: _Function | None = None,
    partitions: _Function | None = None,
    distance: _Function | None = None,
    outs: _Function | None = None,
    convert: Callable[[Hand], object] | None = None,
    examples: int = 1000,
    seed: int = 0,
) -> None:
    """Hold any of your functions against total10's, on `examples` tricky hands.

    Each function is called with one argument: a `Hand`, or what `convert` makes of it.

    - `is_group` gets some cards of a hand, not always of one suit; the others get a whole hand.
    - `is_group`, `is_win`, `penalty` and `distance` answer as their namesakes do.
    - `solve` returns the groups of any partition with the lowest penalty.
    - `partitions` returns their number, or the partitions themselves, which are only counted.
    - `outs` returns the cards, or a mapping from each to its copies left.

    Cards in an answer are `Card`s or text such as "7d". The first wrong answer or exception is
    shrunk, and raised as a `SolverMismatch`. The kinds of trap take turns, so even a short run
    meets each, and a seed always gives the same hands. Hypothesis is not needed.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line
    if callable(rules):
        raise TypeError("functions go by keyword, as in check_solver(is_win=my_is_win)")
    rules = as_rules(rules)
    functions = {
        "is_group": is_group,
        "is_win": is_win,
        "penalty": penalty,
        "solve": solve,
        "partitions": partitions,
        "distance": distance,
        "outs": outs,
    }
    for name, function in {**functions, "convert": convert}.items():
        if function is not None and not callable(function):
            raise TypeError(f"{name} must be a function, not {type(function).__name__}")
    trials = [
        _Trial(name, function, convert, rules)
        for name in QUESTIONS
        if (function := functions[name]) is not None
    ]
    if not trials:
        raise TypeError(f"check_solver needs at least one of {', '.join(QUESTIONS)}")
    examples, below = within("examples", examples, 1), Random(seed).below

    for trap in islice(cycle(traps(rules).values()), examples):
        hand = trap(below)
        for trial in trials:
            cases = _would_be_groups(hand, supply_of(rules)) if trial.name == "is_group" else [hand]
            for case in cases:
                if failure := trial.failure_on(case):
                    failure = trial.shrunk(failure)
                    raise trial.mismatch(failure) from failure.raised
