"""A round of Total 10 as users hold it: dealing it, calling, and replaying it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from total10 import Card, Expression, Hand, Rules
from total10._core import generator, judge_call
from total10._engine.dealing import Cards, one_each
from total10._engine.refereed import MAX_PLAYERS
from total10._engine.round import BaseRound
from total10.game import _events as events
from total10.game import bots
from total10.game._calls import Sums, as_said
from total10.game._deal import given_deal
from total10.game._events import Event
from total10.game._options import ROUND, RoundOptions, settle
from total10.game._referee import Referee
from total10.game._result import Result
from total10.game._view import View

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Round(Referee, BaseRound[Event]):
    """One round of Total 10, from the deal to the scores."""

    _GAME = "total10"
    _EVENT = Event
    _BOTS: ClassVar = bots
    _OPTIONS = "players", "rules", *ROUND.names
    _SECRETS = "offers", "middle"
    _DEAL: ClassVar = {"hands": tuple[Hand, ...], "middle": tuple[Card, ...]}

    @ROUND.spelled_out
    def __init__(
        self,
        players: int = 3,
        rules: Rules | str = "plus",
        *,
        seed: int | None = None,
        **given: "Unpack[RoundOptions]",
    ) -> None:
        self.notes = {}
        self._begin(settle(ROUND, players, rules, given), generator(seed).state)

    @classmethod
    @ROUND.spelled_out
    def from_deal(
        cls,
        hands: Iterable[Cards],
        middle: Cards,
        rules: Rules | str = "plus",
        *,
        seed: int | None = None,
        **given: "Unpack[RoundOptions]",
    ) -> "Round":
        """A round with the given hands, and `middle` face down in slot order."""
        hands = one_each(hands, MAX_PLAYERS)
        options = settle(ROUND, len(hands), rules, given)
        game = cls.__new__(cls)
        game.notes = {}
        game._begin(options, generator(seed).state, *given_deal(hands, middle, options["rules"]))
        return game

    @property
    def rules(self) -> Rules:
        rules: Rules = self._options["rules"]
        return rules

    @property
    def result(self) -> Result | None:
        """The scores, the hands and their sums, once the round is over."""
        if not self.is_over:
            return None
        *before, ended = self.history[-3:]
        said = [text for event in before if isinstance(event, events.Called) for text in event.sums]
        hands = tuple(self.view(seat).hand for seat in range(self.players))
        sums = tuple(map(Expression, said))
        return Result(ended.reason, ended.winner, ended.scores, hands, self.rules, sums)

    def call(self, seat: int, sums: Sums | None = None) -> bool:
        """`seat` calls "Total 10!". True ends the round; False costs them 10 points.

        `sums` are the caller's own, in any order or by suit. One that cannot be read, or is
        wrong for a winning hand, raises ExpressionError and costs nothing.
        """
        said = judge_call(self._caller_hand(seat), self.rules, as_said(sums))
        self._call(seat, tuple(each.ascii for each in said))
        return bool(said)

    def _adopt(self, place: int, event: Event) -> None:
        called = self.history[place]
        if isinstance(called, events.Called) and isinstance(event, events.Called):
            said, text = (
                judge_call(called.hand, self.rules, as_said(event.sums)),
                "".join(event.sums),
            )
            if len(event.sums) == len(said) and text.isascii() and text.isprintable():
                self._note_sums(event.sums)


View._ROUND = Round
