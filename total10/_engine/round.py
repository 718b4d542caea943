"""A round of either game as a record: writing it, following one, and replaying it."""

import json
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from total10._base.arguments import brief, within
from total10._base.errors import IllegalMove, RecordError, Total10Error
from total10._core import generator
from total10._engine import records
from total10._engine.bots import Bot
from total10._engine.codec import decode, encode, member, only
from total10._engine.refereed import Refereed
from total10._engine.values import Tagged

EventT = TypeVar("EventT", bound=Tagged)
RoundT = TypeVar("RoundT", bound="BaseRound[Any]")


@dataclass(frozen=True)
class Step(Generic[RoundT]):
    """One move or call of a replayed round."""

    __module__ = "total10.game"

    before: RoundT
    """A copy of the round just before it."""
    seat: int
    move: Any
    """The move, or None for a call."""
    events: tuple[Any, ...]
    """What followed from it, as `seat` saw it."""


class BaseRound(records.Recorded, Refereed, Generic[EventT]):
    """It stands beside a game's compiled referee, which keeps the cards and the events."""

    _KIND = "round"
    _BODY = "notes", "options", "deal", "generator", "events"
    _EVENT: ClassVar[type[Tagged]]
    _SECRETS: ClassVar[tuple[str, ...]] = ()
    """The keys that an event has only in a record."""
    _DEAL: ClassVar[dict[str, Any]]
    """The card arguments of `from_deal`, each with the type it has in a record."""
    _BOTS: ClassVar[ModuleType]
    _origin: Any = None
    """For a sampled round, a copy of it as it was sampled. It has no deal to go back to."""
    _is_past = False
    """Its match has dealt the next round, which stands on this one's result."""
    _written = 0, ""
    """The number of events that have been saved, and their lines."""

    @property
    def winner(self) -> int | None:
        """The seat that won alone, or None."""
        winners = self.winners
        return winners[0] if len(winners) == 1 else None

    def copy(self: RoundT) -> RoundT:
        twin = self._fill(self._clone())
        twin.__dict__.pop("_is_past", None)
        return twin

    def play_for(self, seat: int, bot: Bot | str) -> Any:
        """Makes the bot's move for `seat`, and its call if the hand then wins. Returns the move.

        A hand that wins already is called at once, and the result is None. `bot` may be the name
        of a built-in one, which plays the same whenever a round comes to the same point.
        """
        seat = within("seat", seat, 0, self.players - 1, IllegalMove)
        if isinstance(bot, str):
            bot = self._BOTS.make(bot, len(self.history))
        if not callable(bot):
            raise TypeError(f"a bot is a name or a callable, not {brief(bot)}")
        move = None
        if (moves := self.legal_moves(seat=seat)) and (move := bot(self.view(seat), moves)) is None:
            raise TypeError("the bot returned None, and not one of its moves")
        return move if self._play_for(seat, move) else None

    def rewind(self, place: int) -> None:
        """Takes back every move from `place` in the history on. Earlier views stay as they were.

        A round of a match refuses once the next is dealt.
        """
        history = self.history
        if within("place", place, 0, error=Total10Error) >= len(history):
            return
        if self._is_past:
            raise IllegalMove("the match has gone on from this round; rewind a copy() of it")
        game = self._opening()
        while len(game.history) < place:
            game._redo(history[len(game.history)])
        if len(game.history) < len(history):  # Or a caller's own sums would be lost.
            self._become(game)
            self._written = 0, ""

    def replay(self: RoundT) -> Iterator[Step[RoundT]]:
        """Goes through the round again from the deal, a move or a call at a time."""
        game = self._opening()
        while (place := len(game.history)) < len(history := self.history):
            before, event = game.copy(), history[place]
            move = game._redo(event)
            yield Step(before, event.seat, move, game.events(event.seat, start=place))

    def _opening(self: RoundT) -> RoundT:
        if self._origin is None:
            return self._redeal(self._options, self._deal, self._start_state)
        game: RoundT = self._origin.copy()
        game._origin = self._origin
        return game

    @classmethod
    def _sampled(cls: type[RoundT], view: Any, seed: int | None) -> RoundT:
        game = cls.__new__(cls)
        game.notes = {}
        game._resume(view, generator(seed).state)
        game._origin = game.copy()
        return game

    def __repr__(self) -> str:
        state = "over" if self.actor is None else f"seat {self.actor + 1} to act"
        return f"<{self._GAME} round: {self.players} players, {self.turns} turns, {state}>"

    # The referee has these.

    @abstractmethod
    def legal_moves(self, *, seat: int | None = None) -> list[Any]: ...

    @abstractmethod
    def view(self, seat: int | None, *, history: bool = True) -> Any: ...

    @abstractmethod
    def _resume(self, view: Any, seed: int) -> None: ...

    @abstractmethod
    def _play_for(self, seat: int, move: Any) -> bool: ...

    @abstractmethod
    def _become(self: RoundT, other: RoundT) -> None: ...

    @property
    @abstractmethod
    def turns(self) -> int: ...

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def _deal(self) -> dict[str, Any]: ...

    @property
    def _state(self) -> int:
        """The generator's, which stays as it was where nothing is left to chance after the deal."""
        return self._start_state

    def _secret(self, place: int) -> dict[str, Any]:
        return {}

    @abstractmethod
    def _clone(self: RoundT) -> RoundT: ...

    # Records.

    @abstractmethod
    def _redo(self, event: EventT) -> Any:
        """Makes the move or the call that `event` tells of."""

    def _adopt(self, place: int, event: EventT) -> None:
        """Takes over from a recorded event whatever a later release might word otherwise."""

    @classmethod
    def _redeal(
        cls: type[RoundT], options: Mapping[str, Any], deal: Mapping[str, Any], state: int
    ) -> RoundT:
        others = {key: value for key, value in options.items() if key != "players"}
        game: RoundT = cls.from_deal(**deal, **others, seed=state)  # type: ignore[attr-defined]
        return game

    def _entry(self, place: int) -> dict[str, Any]:
        entry: dict[str, Any] = self.history[place].to_dict() | encode(self._secret(place))
        return entry

    def _generator(self) -> dict[str, str]:
        return records.write_states(self._start_state, self._state)

    def _lines(self) -> str:
        """The events as a file has them. A host saves at every move, so each is written once."""
        (count, text), end = self._written, len(self.history)
        fresh = [json.dumps(self._entry(at), separators=(",", ":")) for at in range(count, end)]
        text = ",\n".join([text, *fresh] if count else fresh)
        self._written = end, text
        return text

    def _body(self, *, for_file: bool) -> dict[str, Any]:
        if self._origin is not None:
            raise RecordError(
                "a sampled round has no deal, and so no record or pickle; "
                "keep the view and the seed, and sample it again"
            )
        places = range(len(self.history))
        return {
            "options": encode(self._options),
            "deal": encode(self._deal),
            "generator": self._generator(),
            "events": self._lines() if for_file else list(map(self._entry, places)),
        }

    @classmethod
    def _from_body(cls: type[RoundT], body: Mapping[str, Any]) -> RoundT:
        cards = only(member(body, "deal", dict, ""), cls._DEAL, "deal")
        deal = {key: member(cards, key, kind, "deal") for key, kind in cls._DEAL.items()}
        with records.at("options and deal"):
            game = cls._redeal(records.read_options(body), deal, records.read_state(body))
        game._follow(body, "")
        return game

    def _follow(self, body: Mapping[str, Any], prefix: str) -> None:
        """Plays a freshly dealt round as the record says, and checks all that comes of it."""
        parent = prefix.rstrip(".")
        self._confirm_options(body, parent)
        entries = member(body, "events", list, parent)
        for index, entry in enumerate(entries):
            place = f"{prefix}events[{index}]"
            items = decode(entry, dict, place).items()
            public = {key: value for key, value in items if key not in self._SECRETS}
            event = self._EVENT._read(public, place)
            with records.at(place):
                if index == len(self.history):
                    self._redo(event)
                self._adopt(index, event)
            records.confirm(entry, self._entry(index), place)
        if len(entries) < len(self.history):
            lacking = self.history[len(entries)].type
            raise RecordError(f"{prefix}events[{len(entries)}]: missing; play gives {lacking!r}")
        states = member(body, "generator", dict, parent)
        records.confirm(states, self._generator(), prefix + "generator")
