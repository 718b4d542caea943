"""The methods for rounds of both games, which stay open from call to call."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from reprlib import repr as brief
from typing import Any

from total10 import IllegalMove, RecordError, RulesError, chinese_ten
from total10 import game as total10_game
from total10._base.arguments import integer
from total10._engine.records import identify
from total10.cli._rpc.protocol import NO_SUCH_ROUND, TOO_MANY_ROUNDS, RpcError
from total10.cli._shapes import Json, solution_json

_GAMES = {"total10": total10_game, "chinese-ten": chinese_ten}


@dataclass
class _Table:
    """An open round."""

    number: int
    game: str
    round: Any
    seed: int | None = None
    bots: dict[int, tuple[object, Any]] = field(default_factory=dict)
    """By seat, the last bot asked for and what it was made from, so its luck runs on."""

    def status(self, since: int | None = None) -> Json:
        """How the round stands, with the public events from place `since` on."""
        played = self.round
        status = {
            "round": self.number,
            "game": self.game,
            "players": played.players,
            "actor": played.actor,
            "is_over": played.is_over,
            "winner": played.winner,
            "winners": played.winners,
            "scores": played.scores,
        }
        if since is not None:
            status["events"] = [event.to_dict() for event in played.history[since:]]
        if self.game == "total10" and (result := played.result):
            status["hands"] = list(map(solution_json, result.hands, result.partitions))
        return status

    def bot(self, seat: int, name: str, seed: int | None, samples: int | None) -> Any:
        if seed is None and self.seed is not None:
            seed = self.seed + 1 + seat
        recipe = name, seed, samples
        if seat not in self.bots or self.bots[seat][0] != recipe:
            self.bots[seat] = recipe, _GAMES[self.game].bots.make(name, seed, samples=samples)
        return self.bots[seat][1]


class OpenRounds:
    def __init__(self, most: int) -> None:
        self._most = most
        self._tables: dict[int, _Table] = {}
        # A number is never given out twice, so a stale one cannot reach another round.
        self._numbers = count(1)

    def functions(self) -> dict[str, Callable[..., object]]:
        names = "start load status view legal_moves apply bot_move snatch call save close"
        return {f"round.{name}": getattr(self, name) for name in names.split()}

    def start(
        self,
        /,
        game: str = "total10",
        seed: int | None = None,
        deal: Json | None = None,
        **options: Any,
    ) -> Json:
        if not isinstance(game, str) or game not in _GAMES:
            raise RulesError(f"there is no game {brief(game)}; choose from {', '.join(_GAMES)}")
        if not isinstance(deal, dict | None):
            raise TypeError(f"deal is an object with the hands and other cards, not {brief(deal)}")
        make = _GAMES[game].Round if deal is None else _GAMES[game].Round.from_deal
        known = inspect.signature(make).parameters
        for name in {**(deal or {}), **options}:
            if name not in known:
                raise TypeError(f"{brief(name)} is none of {', '.join(known)}")
            if name in (deal or ()) and (name == "seed" or name in options):
                raise TypeError(f"{name} is given once, beside the deal and not in it")
        return self._open(game, lambda: make(**(deal or {}), **options, seed=seed), seed)

    def load(self, record: Json) -> Json:
        game, _ = identify(record)
        return self._open(game, lambda: _GAMES[game].Round.from_dict(record), None)

    def status(self, round: int) -> Json:
        return self._table(round).status()

    def view(self, round: int, seat: int) -> Json:
        view: Json = self._table(round).round.view(seat).to_dict()
        return view

    def legal_moves(self, round: int) -> list[Json]:
        return [move.to_dict() for move in self._table(round).round.legal_moves()]

    def apply(self, round: int, move: Json, seat: int | None = None) -> Json:
        table = self._table(round)
        try:
            read = _GAMES[table.game].Move.from_dict(move)
        except RecordError as error:
            raise TypeError(str(error)) from None
        actor, since = table.round.actor, len(table.round.history)
        if seat is not None and actor not in (integer("seat", seat), None):
            raise IllegalMove(f"it is for seat {actor} to act, not seat {brief(seat)}")
        table.round.apply(read)
        return table.status(since)

    def bot_move(
        self, round: int, bot: str = "coach", seed: int | None = None, samples: int | None = None
    ) -> Json:
        table = self._table(round)
        seat = table.round.actor
        if seat is None:
            raise IllegalMove("the round is over")
        choose = table.bot(seat, bot, seed, samples)
        move: Json = choose(table.round.view(seat), table.round.legal_moves()).to_dict()
        return move

    def snatch(self, round: int, seat: int) -> Json:
        table = self._total10_table(round, "snatching")
        since = len(table.round.history)
        table.round.snatch(seat)
        return table.status(since)

    def call(self, round: int, seat: int, sums: list[str] | Json | None = None) -> Json:
        table = self._total10_table(round, "calls")
        since = len(table.round.history)
        correct = table.round.call(seat, sums)
        return {**table.status(since), "correct": correct}

    def save(self, round: int) -> Json:
        record: Json = self._table(round).round.to_dict()
        return record

    def close(self, round: int) -> Json:
        return self._tables.pop(self._table(round).number).status()

    def _open(self, game: str, make: Callable[[], object], seed: int | None) -> Json:
        if len(self._tables) >= self._most:
            raise RpcError(
                TOO_MANY_ROUNDS,
                f"the limit of {self._most} open rounds is reached; "
                "call round.close, or serve with a larger --max-rounds",
            )
        made = make()
        table = _Table(next(self._numbers), game, made, seed)
        self._tables[table.number] = table
        return table.status(0)

    def _table(self, number: int) -> _Table:
        if integer("round", number) not in self._tables:
            raise RpcError(NO_SUCH_ROUND, f"round {brief(number)} is not open")
        return self._tables[number]

    def _total10_table(self, number: int, feature: str) -> _Table:
        table = self._table(number)
        if table.game != "total10":
            raise IllegalMove(f"Chinese Ten has no {feature}; use round.apply")
        return table
