"""A round of Total 10 as users hold it: dealing it, looking at it and replaying it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from total10 import Card, Hand, Rules
from total10._core import generator
from total10._engine.dealing import Cards, one_each
from total10._engine.history import History
from total10.game import _events as events
from total10.game import _setup
from total10.game._calls import Result, explain_win
from total10.game._events import Event
from total10.game._moves import (
    PASS,
    REFRESH,
    SNATCH,
    Discard,
    Move,
    Take,
)
from total10.game._options import MAX_PLAYERS, ROUND, RoundOptions, settle
from total10.game._referee import DISCARD, OFFER, Referee
from total10.game._view import Phase, View

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Round(Referee):
    """One round of Total 10, from the deal to the scores."""

    _GAME = "total10"
    _EVENT = Event
    _LATER = ROUND.later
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
        options = settle(ROUND, players, rules, given)
        random = generator(seed)
        deal = _setup.shuffled_deal(options["players"], options["rules"], random)
        self._begin(options, *deal, random)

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
        game._begin(options, *_setup.given_deal(hands, middle, options["rules"]), generator(seed))
        return game

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def snatchers(self) -> tuple[int, ...]:
        """The seats that may still snatch the offered card, in seat order."""
        return tuple(sorted(self._waiting))

    @property
    def result(self) -> Result | None:
        """The scores, the hands and their sums, once the round is over."""
        return self._result

    def view(self, seat: int) -> View:
        seat = self._seat(seat)
        options, slot = self._options, self._slot
        discarding, offering = self._phase is DISCARD, self._phase is OFFER
        return View(
            seat=seat,
            hand=self._hands[seat],
            middle=tuple(self._shown),
            open_slot=slot if discarding else None,
            offered=self._shown[slot] if offering else None,
            offered_slot=slot if offering else None,
            taken=self._taken if discarding and seat == self._actor else None,
            phase=self._phase,
            actor=self._actor,
            turn_seat=self._turn_seat,
            turns=self._turns,
            known=tuple(self._known),
            scores=self._scores,
            rules=self._rules,
            players=self._players,
            snatching=options["snatching"],
            fresh_cards=options["fresh_cards"],
            max_turns=options["max_turns"],
            first=options["first"],
            history=History(self._history),
        )

    # Events, as one seat saw them and as a record replays them.

    def _as_seen(self, place: int, seat: int) -> Event:
        event = self._history[place]
        if isinstance(event, events.Took) and event.seat == seat and not event.face_up:
            return replace(event, card=self._secrets[place]["card"])
        return event

    def _redo(self, event: Event) -> Move | None:
        move: Move
        match event:
            case events.Called(seat) | events.FalseCall(seat):
                self.call(seat)
                return None
            case events.Snatched(seat):
                self.snatch(seat)
                return SNATCH
            case events.Took(slot=slot):
                move = Take(slot)
            case events.Laid(card=card):
                move = Discard(card)
            case events.Passed():
                move = PASS
            case events.Refreshed():
                move = REFRESH
            case _:
                raise self._unprompted(event)
        self.apply(move)
        return move

    def _adopt(self, place: int, event: Event) -> None:
        called = self._history[place]
        if isinstance(called, events.Called) and isinstance(event, events.Called):
            assert self._result is not None
            said = explain_win(
                called.hand, self._rules, dict(zip("cdhs", event.sums, strict=False))
            )
            self._result = replace(self._result, sums=said)
            text = "".join(event.sums)
            if len(event.sums) == len(said) and text.isascii() and text.isprintable():
                self._history[place] = replace(called, sums=event.sums)
