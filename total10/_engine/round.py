"""What a round of either game keeps: whose move it is, the events, and how to replay them."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from total10._base.arguments import within
from total10._base.errors import IllegalMove, RecordError, Total10Error
from total10._core import Random
from total10._engine import records
from total10._engine.codec import encode, member
from total10._engine.history import History
from total10._engine.values import Tagged

MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT", bound=Tagged)
ViewT = TypeVar("ViewT")
RoundT = TypeVar("RoundT", bound="BaseRound[Any, Any, Any]")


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


class BaseRound(records.Recorded, Generic[MoveT, EventT, ViewT]):
    _KIND = "round"
    _EVENT: ClassVar[type[Tagged]]
    _DEAL: ClassVar[dict[str, Any]]
    """The card arguments of `from_deal`, each with the type it has in a record."""

    def _open(self, options: dict[str, Any], deal: dict[str, Any], random: Random) -> None:
        self.notes = {}
        self._options = options
        self._players: int = options["players"]
        self._deal = deal
        self._random = random
        self._start_state = random.state
        self._actor: int | None = options["first"]
        self._turns = 0
        self._scores: tuple[int, ...] = (0,) * self._players
        self._winners: tuple[int, ...] = ()
        # Views share this list, so it holds public events alone and only ever grows.
        self._history: list[EventT] = []
        # By place in the history: what the record adds to a public event.
        self._secrets: dict[int, dict[str, Any]] = {}

    @property
    def players(self) -> int:
        return self._players

    @property
    def options(self) -> dict[str, Any]:
        """The keyword arguments, all but the seed, that make a round like this one."""
        return dict(self._options)

    @property
    def actor(self) -> int | None:
        """The seat to act; None when the round is over."""
        return self._actor

    @property
    def is_over(self) -> bool:
        return self._actor is None

    @property
    def turns(self) -> int:
        """The number of turns finished, by all seats together."""
        return self._turns

    @property
    def scores(self) -> tuple[int, ...]:
        """The points so far, by seat."""
        return self._scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or share the win; none before the end."""
        return self._winners

    @property
    def winner(self) -> int | None:
        """The seat that won alone, or None."""
        return self._winners[0] if len(self._winners) == 1 else None

    @property
    def history(self) -> Sequence[EventT]:
        """The events so far, as everyone at the table saw them."""
        return History(self._history)

    def events(self, seat: int, *, start: int = 0) -> tuple[EventT, ...]:
        """The history from place `start` on, with what only `seat` saw filled in."""
        seat = self._seat(seat)
        places = range(within("start", start, 0, error=Total10Error), len(self._history))
        return tuple(self._as_seen(place, seat) for place in places)

    @abstractmethod
    def legal_moves(self) -> list[MoveT]:
        """What the actor may do; nothing when the round is over."""

    @abstractmethod
    def apply(self, move: MoveT) -> None:
        """Makes the actor's move. IllegalMove leaves the round as it was."""

    @abstractmethod
    def view(self, seat: int) -> ViewT:
        """All that `seat` may know, and nothing else."""

    def copy(self: RoundT) -> RoundT:
        twin = self._twin()
        twin._random = self._random.copy()
        twin._history = self._history.copy()
        twin._secrets = self._secrets.copy()
        return twin

    def replay(self: RoundT) -> Iterator[Step[RoundT]]:
        """Goes through the round again from the deal, a move or a call at a time."""
        game = self._redeal(self._options, self._deal, self._start_state)
        while (place := len(game._history)) < len(self._history):
            before = game.copy()
            event: Any = self._history[place]
            move = game._redo(event)
            yield Step(before, event.seat, move, game.events(event.seat, start=place))

    def __repr__(self) -> str:
        state = "over" if self._actor is None else f"seat {self._actor} to act"
        return f"<{self._GAME} round: {self._players} players, {self._turns} turns, {state}>"

    def _seat(self, seat: int, error: type[Total10Error] = Total10Error) -> int:
        if type(seat) is int and 0 <= seat < self._players:
            return seat
        return within("seat", seat, 0, self._players - 1, error)

    def _score(self, points: dict[int, int]) -> None:
        self._scores = tuple(had + points.get(seat, 0) for seat, had in enumerate(self._scores))

    def _as_seen(self, place: int, seat: int) -> EventT:
        return self._history[place]

    @abstractmethod
    def _redo(self, event: EventT) -> MoveT | None:
        """Makes the move or the call that `event` tells of."""

    @staticmethod
    def _unprompted(event: EventT) -> IllegalMove:
        return IllegalMove(f"nothing that was played leads to {event.type!r} here")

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
        entry = self._history[place].to_dict()
        if place in self._secrets:
            entry.update(encode(self._secrets[place]))
        return entry

    def _generator(self) -> dict[str, str]:
        return records.write_states(self._start_state, self._random.state)

    def _body(self) -> dict[str, Any]:
        return {
            "options": self._written_options(),
            "deal": encode(self._deal),
            "generator": self._generator(),
            "events": [self._entry(place) for place in range(len(self._history))],
        }

    @classmethod
    def _from_body(cls: type[RoundT], body: Mapping[str, Any]) -> RoundT:
        cards = member(body, "deal", dict, "")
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
            event = self._EVENT._read(entry, place)
            with records.at(place):
                if index == len(self._history):
                    self._redo(event)
                self._adopt(index, event)
            records.confirm(entry, self._entry(index), place)
        if len(entries) < len(self._history):
            lacking = self._history[len(entries)].type
            raise RecordError(f"{prefix}events[{len(entries)}]: missing; play gives {lacking!r}")
        generator = member(body, "generator", dict, parent)
        records.confirm(generator, self._generator(), prefix + "generator")
