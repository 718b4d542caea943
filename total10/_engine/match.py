"""A match of either game: rounds in a row, the first seat moving left, and the totals."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from total10._base.errors import IllegalMove, RecordError
from total10._core import Random
from total10._engine import notes, records
from total10._engine.codec import encode, member, only
from total10._engine.round import RoundT

MatchT = TypeVar("MatchT", bound="BaseMatch[Any]")


def leaders(points: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the most points: a tie is a shared win."""
    most = max(points)
    return tuple(seat for seat, own in enumerate(points) if own == most)


class BaseMatch(records.Recorded, Generic[RoundT]):
    _KIND = "match"
    _BODY: ClassVar[tuple[str, ...]] = "notes", "options", "generator", "rounds"

    def _open(self, options: dict[str, Any], first: int, random: Random, state: int) -> None:
        """Deals the first round. `state` is the generator's before anything was drawn."""
        self.notes = {}
        self._settings = options
        self._first = first
        self._random = random
        self._start_state = state
        self._earlier = (0,) * self.players
        self._rounds = [self._deal(first, random.next())]

    @property
    def _options(self) -> dict[str, Any]:
        return self._settings

    @abstractmethod
    def _deal(self, first: int, seed: int) -> RoundT: ...

    def _is_last_round(self) -> bool:
        """Asked once the current round is over."""
        return bool(len(self._rounds) == self._options["rounds"])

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
        if not self.round.is_over:
            return self._earlier
        return tuple(map(sum, zip(self._earlier, self.round.scores, strict=True)))

    @property
    def is_over(self) -> bool:
        return self.round.is_over and self._is_last_round()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total; none before the end."""
        return leaders(self.totals) if self.is_over else ()

    def next_round(self) -> RoundT:
        """Deals the next round and returns it."""
        if not self.round.is_over:
            raise IllegalMove(f"round {len(self._rounds)} is still being played; finish it first")
        if self.is_over:
            raise IllegalMove("the match is over; start a new Match to play on")
        self._earlier = self.totals
        first = (self._first + len(self._rounds)) % self.players
        self._rounds.append(self._deal(first, self._random.next()))
        return self.round

    def copy(self: MatchT) -> MatchT:
        twin = self._fill(object.__new__(type(self)))
        twin._random = self._random.copy()
        twin._rounds = [game.copy() for game in self._rounds]
        return twin

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"round {len(self._rounds)}"
        return f"<{self._GAME} match: {self.players} players, {state}, totals {self.totals}>"

    def _drawn(self) -> dict[str, object]:
        """The random outcomes of the match itself, for its record."""
        return {}

    def _generator(self) -> dict[str, str]:
        return records.write_states(self._start_state, self._random.state)

    def _body(self) -> dict[str, Any]:
        return {
            "options": encode(self._options),
            "generator": self._generator(),
            **encode(self._drawn()),
            "rounds": [notes.written(game.notes) | game._body() for game in self._rounds],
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
