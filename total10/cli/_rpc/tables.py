"""The rounds and matches that stay open from call to call, each under a number."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from total10 import IllegalMove
from total10._base.arguments import brief, integer
from total10._base.messages import say
from total10._engine.match import BaseMatch
from total10._engine.records import identify
from total10.cli._games import package
from total10.cli._rpc.protocol import NO_SUCH_ROUND, TOO_MANY_ROUNDS, RpcError
from total10.cli._shapes import Json


def check_names(names: Iterable[str], make: Callable[..., object]) -> None:
    known = inspect.signature(make).parameters
    for name in names:
        if name not in known:
            raise TypeError(f"{brief(name)} is none of {', '.join(known)}")


def stated(options: Json) -> Json:
    """A null option of a game is left out, but for `max_turns`, where it means no limit."""
    return {name: v for name, v in options.items() if v is not None or name == "max_turns"}


@dataclass
class Table:
    """An open round; or a match, whose number then names its current round too."""

    number: int
    game: str
    record: Any
    seed: int | None = None
    bots: dict[int, tuple[object, Any]] = field(default_factory=dict)
    """By seat, the last bot asked for and what it was made from, so its luck runs on."""

    @property
    def is_match(self) -> bool:
        return isinstance(self.record, BaseMatch)

    @property
    def round(self) -> Any:
        return self.record.round if self.is_match else self.record

    @property
    def in_play(self) -> Any:
        if self.round.is_over:
            raise IllegalMove(say("move.over"))
        return self.round

    def status(self, since: int | None = None) -> Json:
        """How the round stands, with the public events from place `since` on."""
        played = self.round
        names = "players actor is_over winner winners scores turns"
        if self.game == "total10":
            names += " phase snatchers"
        status: Json = {"round": self.number, "game": self.game}
        status |= {name: getattr(played, name) for name in names.split()}
        if since is not None:
            status["events"] = played.history[since:]
        if self.game == "total10":
            status["reason"] = played.result and played.result.reason
            if played.result:
                result = played.result.to_dict()
                status |= {name: result[name] for name in ("hands", "sums")}
        if self.is_match:
            match = self.record
            status["match"] = {"rounds": len(match.played)}
            status["match"] |= {
                name: getattr(match, name) for name in ("is_over", "totals", "winners")
            }
        return status

    def bot(self, seat: int, name: str, seed: int | None, samples: int | None) -> Any:
        if seed is None and self.seed is not None:
            seed = self.seed + 1 + seat
        recipe = name, seed, samples
        if seat not in self.bots or self.bots[seat][0] != recipe:
            self.bots[seat] = recipe, package(self.game).bots.make(name, seed, samples=samples)
        return self.bots[seat][1]


class Tables:
    def __init__(self, most: int) -> None:
        self._most = most
        self._tables: dict[int, Table] = {}
        # A number is never given out twice, so a stale one cannot reach another round.
        self._numbers = count(1)

    def open(self, game: str, make: Callable[[], object], seed: int | None) -> Json:
        if len(self._tables) >= self._most:
            raise RpcError(
                TOO_MANY_ROUNDS,
                f"the limit of {self._most} open rounds is reached; "
                "call round.close, or serve with a larger --max-rounds",
            )
        made = make()
        table = Table(next(self._numbers), game, made, seed)
        self._tables[table.number] = table
        return table.status(0)

    def load(self, record: Json) -> Json:
        game, kind = identify(record)
        return self.open(game, lambda: getattr(package(game), kind.title()).from_dict(record), None)

    def close(self, round: Table) -> Json:
        return self._tables.pop(round.number).status()

    def __getitem__(self, number: int) -> Table:
        if integer("round", number) not in self._tables:
            raise RpcError(NO_SUCH_ROUND, f"round {brief(number)} is not open")
        return self._tables[number]
