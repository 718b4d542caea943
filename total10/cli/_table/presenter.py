"""What the table needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any, Protocol

from total10 import Card, Hand, Total10Error
from total10._words.columns import columns, padded
from total10.cli._language import tell, told
from total10.cli._options import UsageError
from total10.cli._table.seats import ALONE, shown_name
from total10.cli._words import names_of

_ROUNDS_ON_THE_SHEET = 7
_BOARD_COLUMN = 36

Story = dict[int, str]
"""Sentences by the place in the history of the first event that each tells of."""


class Ask(Protocol):
    def __call__(self, question: str, obey: Callable[[str], object]) -> None:
        """Put the question to the person at the keyboard until `obey` accepts the answer."""


class Presenter(ABC):
    """Everything is plain text, and all that is shown during play comes from a view."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list(map(shown_name, names))
        self.is_alone = [name == ALONE for name in names]

    @abstractmethod
    def help(self, game: Any) -> str:
        """The rules in short, and what can be typed."""

    @abstractmethod
    def title(self, game: Any) -> str: ...

    @abstractmethod
    def story(self, game: Any, events: Sequence[Any]) -> Story:
        """Of the `events` of a round, as everyone or as one seat saw them."""

    def said(self, *events: Any) -> str:
        return " ".join(told(event.say(self.names)) for event in events)

    @abstractmethod
    def board(self, game: Any, seat: int | None) -> list[str]:
        """The cards as `seat` sees them; for None, those that everyone sees."""

    def bare_ranks(self, game: Any, seat: int) -> set[str]:
        """Those by which the seat may name a card without its suit."""
        return set()

    @abstractmethod
    def unasked(self, game: Any, offers: str) -> Any:
        """The actor's move if it is not worth a question, or None."""

    def claimant(self, game: Any, people: int, ask: Ask) -> int | None:
        """Which of the people moves now. Where several may, all are asked, and None may want to."""
        actor: int = game.actor
        return actor

    @abstractmethod
    def play(self, game: Any, seat: int, ask: Ask) -> None:
        """Ask for the seat's move and make it."""

    @abstractmethod
    def hint(self, view: Any) -> str:
        """The best move of the actor, and why."""

    @abstractmethod
    def cards(self, hand: Hand) -> str:
        """A hand on one line."""

    @abstractmethod
    def deal(self, game: Any) -> list[str]:
        """Every hand of a round before its first move, for a replay."""

    @abstractmethod
    def showdown(self, game: Any) -> list[str]:
        """How a finished round ended."""

    def preface(self, game: Any) -> list[str]:
        """What to say before the first move of a match."""
        return []

    def heading(self, match: Any) -> str:
        goal = match.options.get("to_points")
        return tell(
            "table.round_of" if goal is None else "table.round_to",
            title=self.title(match.round),
            number=len(match.played),
            rounds=match.options["rounds"],
            goal=goal,
        )

    def sheet(self, match: Any) -> list[str]:
        """The scores of the latest rounds and the totals, and who won if the match is over."""
        finished = [game.scores for game in match.played if game.is_over]
        shown = list(enumerate(finished, 1))[-_ROUNDS_ON_THE_SHEET:]
        rows = [
            [tell("result.round"), *(f"{number:>4}" for number, _ in shown), tell("result.total")]
        ]
        for seat, name in enumerate(self.names):
            points = [self.points(scores[seat]) for _, scores in shown]
            rows.append([name, *points, self.points(match.totals[seat])])
        lines = columns(rows, "<" + ">" * (len(shown) + 1))
        if match.is_over:
            lines += ["", tell("table.won", names=[self.names[seat] for seat in match.winners])]
        return lines

    def hand_title(self, seat: int) -> str:
        return tell("table.hand", alone=self.is_alone[seat], name=self.names[seat])

    def points(self, points: int) -> str:
        return str(points)


def without_verb(answer: str, verbs: Sequence[str]) -> str:
    verb, _, rest = answer.partition(" ")
    return rest if verb in verbs else answer


def pick_card(answer: str, cards: Iterable[Card], captor: Card | None = None) -> Card:
    """The one that is meant, of a hand or of the `cards` that `captor` can capture. A rank will do
    if only one card has it."""
    by = captor and captor.ascii
    choices = list(dict.fromkeys(cards))
    rank = {"1": "A", "t": "10"}.get(answer, answer.upper())
    meant = [card for card in choices if card.ascii[:-1] == rank]
    if len(meant) > 1:
        raise UsageError(tell("table.which", cards=names_of(meant)))
    if meant:
        return meant[0]
    try:
        card = Card(answer)
    except Total10Error:
        code = "table.type_captured" if by else "table.type_held"
        raise UsageError(tell(code, by=by, example=choices[0].ascii)) from None
    if card not in choices:
        raise UsageError(
            tell("table.not_captured" if by else "table.not_held", by=by, card=card.ascii)
        )
    return card


def side_by_side(left: Sequence[str], right: Sequence[str]) -> list[str]:
    pairs = zip_longest(left, right, fillvalue="")
    return [(padded(one, _BOARD_COLUMN) + other).rstrip() for one, other in pairs]


def grid(cells: Sequence[str], across: int) -> list[str]:
    """Cells of equal width in a frame."""
    rule = ["─" * (len(cells[0]) + 2)] * across
    lines = ["┌" + "┬".join(rule) + "┐"]
    for start in range(0, len(cells), across):
        lines += ["│ " + " │ ".join(cells[start : start + across]) + " │"]
        lines += ["├" + "┼".join(rule) + "┤"]
    return [*lines[:-1], "└" + "┴".join(rule) + "┘"]
