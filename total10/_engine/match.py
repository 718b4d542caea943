"""A match of either game: its rounds, and its record. The core says how it goes on."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Generic, TypeVar

from total10._base.errors import IllegalMove, RecordError
from total10._core import Random, generator
from total10._engine import notes, records
from total10._engine.codec import encode, member, only
from total10._engine.refereed import advance_match, begin_match, bot_seed
from total10._engine.round import RoundT
from total10._engine.values import ValueT

MatchT = TypeVar("MatchT", bound="BaseMatch[Any]")


class BaseMatch(records.Recorded, Generic[RoundT]):
    _KIND = "match"
    _BODY: ClassVar[tuple[str, ...]] = "notes", "options", "generator", "rounds"

    def _open(self, options: dict[str, Any], seed: int | None) -> None:
        """Deals the first round."""
        self.notes = {}
        self._options, self._start_state = options, generator(seed).state
        self._stage, self._dealer_draw = begin_match(options, self._start_state)
        self._rounds = [self._deal(self._stage["first"], self._stage["seed"])]

    @abstractmethod
    def _deal(self, first: int, seed: int) -> RoundT: ...

    @property
    def _standing(self) -> dict[str, Any]:
        """`_stage` is the core's match at the present round's deal; this adds its result."""
        return advance_match(self._stage, self.round.scores) if self.round.is_over else self._stage

    @property
    def players(self) -> int:
        return int(self._options["players"])

    @property
    def round(self) -> RoundT:
        """The round in play, or the one just finished."""
        return self._rounds[-1]

    @property
    def played(self) -> tuple[RoundT, ...]:
        """Every round dealt so far, the current one last."""
        return tuple(self._rounds)

    @property
    def totals(self) -> tuple[int, ...]:
        """The points of the finished rounds, by seat."""
        return tuple(self._standing["totals"][: self.players])

    @property
    def is_over(self) -> bool:
        return bool(self._standing["winners"])

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total; none before the end."""
        seats = self._standing["winners"]
        return tuple(seat for seat in range(self.players) if seats >> seat & 1)

    def bot_seed(self, seed: int = 0) -> int:
        """For the bot that moves now, so that it plays the same if the game is resumed here."""
        return bot_seed(self._stage, len(self.round.history), Random(seed).state)

    def next_round(self) -> RoundT:
        """Deals the next round and returns it."""
        if not self.round.is_over:
            raise IllegalMove(f"round {len(self._rounds)} is still being played; finish it first")
        if self.is_over:
            raise IllegalMove("the match is over; start a new Match to play on")
        self._stage = stage = self._standing
        self.round._is_past = True
        self._rounds.append(self._deal(stage["first"], stage["seed"]))
        return self.round

    def rewind(self, place: int) -> None:
        """Takes back every move of the present round from `place` in its history on."""
        self.round.rewind(place)

    def _placed(self, state: ValueT) -> ValueT:
        standing: dict[str, Any] = {"totals": self.totals, "winners": self.winners}
        return replace(state, round=len(self._rounds), **standing)  # type: ignore[call-arg]

    def copy(self: MatchT) -> MatchT:
        twin = self._fill(object.__new__(type(self)))
        twin._rounds = [game.copy() for game in self._rounds]
        for game in twin._rounds[:-1]:
            game._is_past = True
        return twin

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"round {len(self._rounds)}"
        return f"<{self._GAME} match: {self.players} players, {state}, totals {self.totals}>"

    def _drawn(self) -> dict[str, object]:
        """The random outcomes of the match itself, for its record."""
        return {}

    def _generator(self) -> dict[str, str]:
        return records.write_states(self._start_state, self._stage["generator"])

    def _body(self, *, for_file: bool) -> dict[str, Any]:
        return {
            "options": encode(self._options),
            "generator": self._generator(),
            **encode(self._drawn()),
            "rounds": [
                notes.written(game.notes) | game._body(for_file=for_file) for game in self._rounds
            ],
        }

    @classmethod
    def _from_body(cls: type[MatchT], body: Mapping[str, Any]) -> MatchT:
        arguments = records.read_options(body) | {"seed": records.read_state(body)}
        with records.at("options"):
            match = cls(**arguments)
        match._confirm_options(body, "")
        for key, drawn in encode(match._drawn()).items():
            records.confirm(body.get(key), drawn, key)
        rounds = member(body, "rounds", list, "")
        if not rounds:
            raise RecordError("rounds: empty, but a match has a round from the start")
        for index, recorded in enumerate(rounds):
            place = f"rounds[{index}]"
            with records.at(place):
                game = match.next_round() if index else match.round
            deal = member(only(recorded, game._BODY, place), "deal", dict, place)
            records.confirm(deal, encode(game._deal), f"{place}.deal")
            game._follow(recorded, f"{place}.")
            game.notes = notes.read(recorded, place)
        records.confirm(body["generator"], match._generator(), "generator")
        return match
