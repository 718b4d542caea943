"""Graded exercises with all their answers, and a worksheet to print."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from total10 import _core
from total10._base.arguments import brief, within
from total10._base.errors import HandError, RecordError, RulesError
from total10._base.messages import Message, language_named, reasoned, worded
from total10._core import LEVELS, MOST_EXERCISES, Card, Expression, Group, Hand, Partition, Rules
from total10._engine.codec import encode, member, only
from total10._text.answers import plain_cards, plain_group, plain_groups, plain_sum, plain_swap
from total10._text.letters import LONGEST_TEXT

if TYPE_CHECKING:
    from total10._core import RulesLike

__all__ = ["Exchange", "Exercise", "Verdict", "make", "worksheet"]

_KINDS = "groups", "sum", "swap"
_STORED = {"kind": str, "level": int, "rules": Rules, "cards": Hand, "face_up": Hand, "size": int}


class Exchange(NamedTuple):
    """An answer to a "swap" exercise."""

    take: Card
    discard: Card

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        return {"take": self.take.ascii, "discard": self.discard.ascii}


@dataclass(frozen=True)
class Verdict:
    """True for a right answer. For a wrong one, `reason` says what is wrong."""

    reason: Message | None

    @property
    def is_right(self) -> bool:
        """The same as `bool(verdict)`."""
        return self.reason is None

    def __bool__(self) -> bool:
        return self.is_right

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON."""
        return {"is_right": self.is_right, **reasoned(self.reason)}


@dataclass(frozen=True)
class Exercise:
    """One exercise from `make`. `size` is how many groups to find, or how many cards a sum uses.

    `answers` has every right one, the easiest first: each a Partition, an Expression or an
    Exchange. Sums that differ only in order count as one.
    """

    kind: str
    level: int
    rules: Rules
    cards: Hand
    face_up: Hand
    size: int
    answers: tuple[Any, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        within("level", self.level, 1, LEVELS)
        _core.seen_cards([*self.cards, *self.face_up], self.rules)
        answers = tuple(map(self._answer, _core.exercise_answers(self._for_core())))
        object.__setattr__(self, "answers", answers)

    def _for_core(self) -> tuple[int, int, Hand, Hand, Rules]:
        size = within("size", self.size, 0, 13)
        return _kind_number(self.kind), size, self.cards, self.face_up, self.rules

    def _answer(self, found: Any) -> object:
        if self.kind != "groups":
            return Exchange(*found) if self.kind == "swap" else found
        by_suit = self.rules.groups == "each_suit" and not self.rules.jokers
        grouped = [card for group in found for card in group] if by_suit else found
        return Partition(self.cards, grouped, self.rules)

    @property
    def question(self) -> Message:
        """The task, and each rule that it relies on."""
        return _core.exercise_question(self._for_core())

    def check(self, answer: object) -> Verdict:
        """Judge one of `answers`, or the same in a pupil's own words.

        Groups are cards or sums, in a list or parted by commas: "7d 3d, 6c 4c" or "7+3, 6+4". A sum
        may come in steps. A swap is the card to take and the card to lay. What cannot be read is
        neither right nor wrong, and raises `CardError` or `ExpressionError`.
        """
        plain = {"groups": _groups, "sum": self._sum, "swap": _swap}[self.kind](answer)
        return Verdict(_core.judge_answer(self._for_core(), plain))

    def _sum(self, answer: object) -> str:
        if isinstance(answer, Group):
            answer = answer.expression
        if isinstance(answer, str):
            return plain_sum(answer)
        if isinstance(answer, Expression) or self.rules.variant == "plus":
            return _group(answer)
        raise TypeError(f"the answer is a sum such as '9 + 4 - 3', not {type(answer).__name__}")

    def to_dict(self) -> dict[str, Any]:
        """Plain data for JSON, with the question and the answers."""
        answers = [encode(each) if self.kind == "sum" else each.to_dict() for each in self.answers]
        stored = {name: encode(getattr(self, name)) for name in _STORED}
        return {**stored, **reasoned(self.question, "question"), "answers": answers}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Exercise:
        """The reverse of `to_dict`. The question and the answers are worked out again."""
        given = only(data, [*_STORED, "question", "facts", "answers"], "exercise")
        fields = {name: member(given, name, kind, "exercise") for name, kind in _STORED.items()}
        try:
            return cls(**fields)
        except (HandError, RulesError) as error:
            raise RecordError(f"exercise: {error}") from None


def make(
    kind: str,
    level: int,
    rules: RulesLike = "plus",
    *,
    count: int = 1,
    seed: SupportsIndex | None = None,
) -> list[Exercise]:
    """Up to 500 exercises, no two with the same numbers: "groups", "sum" or "swap", level 1 to 3.

    A level is what the easiest answer needs: more cards, or where the rules allow them, harder
    signs. A smaller `count` gives the first of the same exercises. `RulesError` if the rules do not
    give so many.
    """
    number, settled = _kind_number(kind), _core.as_rules(rules)
    level, count = within("level", level, 1, LEVELS), within("count", count, 0, MOST_EXERCISES)
    made = _core.make_exercises(number, level, settled, _core.generator(seed).state, count)
    return [Exercise(kind, level, settled, cards, face_up, size) for size, cards, face_up in made]


def worksheet(
    level: int,
    rules: RulesLike = "plus",
    *,
    seed: SupportsIndex | None = None,
    language: str = "en",
) -> str:
    """One HTML page that prints as a sheet of twelve exercises and a sheet of their answers.

    Its title has the sheet's number, which as `seed` gives the same sheet again.
    """
    level = within("level", level, 1, LEVELS)
    try:
        language = language_named(language)
    except ValueError as error:
        raise RulesError(str(error)) from None
    generator = _core.generator(seed)
    number = 1000 + generator.below(99_000) if seed is None else generator.state
    pieces = _core.worksheet_page(level, _core.as_rules(rules), number).split("\t")
    pieces[1::2] = [html.escape(worded(language, **json.loads(each))) for each in pieces[1::2]]
    return "".join(pieces)


def _kind_number(kind: str) -> int:
    if kind not in _KINDS:
        error = RulesError if isinstance(kind, str) else TypeError
        raise error(f"kind must be one of {', '.join(_KINDS)}, not {brief(kind)}")
    return _KINDS.index(kind)


# Each of these spells an answer plainly, for the core.


def _parts(answer: object, wanted: str) -> list[Any]:
    if isinstance(answer, bytes | bytearray | Mapping) or not isinstance(answer, Iterable):
        raise TypeError(f"the answer is {wanted}, not {type(answer).__name__}")
    return list(islice(answer, LONGEST_TEXT))


def _card(given: object) -> str:
    if not isinstance(given, str | Card):
        raise TypeError(f"a card is a Card or text such as '7d', not {type(given).__name__}")
    return plain_cards(str(given))


def _group(given: object) -> str:
    if isinstance(given, Mapping) and "cards" in given:
        given = given["cards"]
    if isinstance(given, str | Card | Expression):
        return plain_group(str(given))
    cards = given.cards if isinstance(given, Group) else _parts(given, "cards or a sum")
    return " ".join(map(_card, cards))


def _groups(answer: object) -> str:
    if isinstance(answer, str):
        return plain_groups(answer)
    if isinstance(answer, Partition):
        answer = answer.groups
    elif isinstance(answer, Mapping) and "groups" in answer:
        answer = answer["groups"]
    elif isinstance(answer, Group | Card | Expression):
        answer = [answer]
    return ";".join(map(_group, _parts(answer, "groups such as '7d 3d, 6c 4c'")))


def _swap(answer: Any) -> str:
    if isinstance(answer, str):
        return plain_swap(answer)
    if isinstance(answer, Mapping) and {"take", "discard"} <= answer.keys():
        answer = answer["take"], answer["discard"]
    elif hasattr(answer, "take") and hasattr(answer, "discard"):
        answer = answer.take, answer.discard
    return " ".join(map(_card, _parts(answer, "the card to take and the card to lay")))
