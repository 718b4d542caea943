"""The methods for a round of either game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from total10 import Card, IllegalMove, RecordError
from total10._base.arguments import brief, switch, within
from total10.cli._games import package
from total10.cli._rpc.tables import Table, Tables, check_names, stated
from total10.cli._shapes import Json, advice_json
from total10.game import review


class Rounds:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def functions(self) -> dict[str, Callable[..., object]]:
        names = """start load copy status view events legal_moves apply bot_move snatch call save
            close suggest review"""
        return {f"round.{name}": getattr(self, name) for name in names.split()}

    def start(
        self,
        /,
        game: str = "total10",
        seed: int | None = None,
        deal: Json | None = None,
        **options: Any,
    ) -> Json:
        kind = package(game).Round
        if not isinstance(deal, dict | None):
            raise TypeError(f"deal is an object with the hands and other cards, not {brief(deal)}")
        make = kind if deal is None else kind.from_deal
        check_names({**(deal or {}), **options}, make)
        options = stated(options)
        for name in deal or ():
            if name == "seed" or name in options:
                raise TypeError(f"{name} is given once, beside the deal and not in it")
        return self._tables.open(game, lambda: make(**(deal or {}), **options, seed=seed), seed)

    def load(self, record: Json) -> Json:
        return self._tables.load(record)

    def copy(self, round: int) -> Json:
        table = self._tables[round]
        return self._tables.open(table.game, table.record.copy, table.seed)

    def status(self, round: int) -> Json:
        return self._tables[round].status()

    def view(self, round: int, seat: int | None = None, history: bool = True) -> object:
        return self._tables[round].round.view(seat, history=switch("history", history))

    def events(self, round: int, seat: int | None = None, start: int = 0) -> object:
        return self._tables[round].round.events(seat, start=start)

    def legal_moves(self, round: int, seat: int | None = None) -> object:
        return self._tables[round].round.legal_moves(seat=seat)

    def apply(self, round: int, move: Json, seat: int | None = None) -> Json:
        table = self._tables[round]
        try:
            read = package(table.game).Move.from_dict(move)
        except RecordError as error:
            raise TypeError(str(error)) from None
        since = len(table.round.history)
        table.round.apply(read, seat=seat)
        return table.status(since)

    def bot_move(
        self,
        round: int,
        bot: str = "coach",
        seed: int | None = None,
        samples: int | None = None,
        seat: int | None = None,
    ) -> Json:
        table = self._tables[round]
        played = table.round
        if played.is_over:
            raise IllegalMove("the round is over")
        seat = played.actor if seat is None else within("seat", seat, 0, played.players - 1)
        if not (moves := played.legal_moves(seat=seat)):
            raise IllegalMove(f"seat {seat} has no move now; it is for seat {played.actor} to act")
        return dict(table.bot(seat, bot, seed, samples)(played.view(seat), moves).to_dict())

    def suggest(self, round: int, seat: int | None = None) -> Json:
        table = self._tables[round]
        played = table.round
        if played.is_over:
            raise IllegalMove("the round is over")
        view = played.view(played.actor if seat is None else seat)
        options = [option.to_dict() for option in package(table.game).suggest(view).options]
        return advice_json(view.hand, options)

    def review(self, round: int, seat: int) -> Json:
        return review(self._total10_table(round, "graded review").round, seat).to_dict()

    def snatch(self, round: int, seat: int, card: Card | None = None) -> Json:
        table = self._total10_table(round, "snatching")
        since = len(table.round.history)
        table.round.snatch(seat, card)
        return table.status(since)

    def call(self, round: int, seat: int, sums: list[str] | Json | None = None) -> Json:
        table = self._total10_table(round, "calls")
        since = len(table.round.history)
        correct = table.round.call(seat, sums)
        return {**table.status(since), "correct": correct}

    def save(self, round: int) -> Json:
        return dict(self._tables[round].round.to_dict())

    def close(self, round: int) -> Json:
        return self._tables.close(self._tables[round])

    def _total10_table(self, number: int, feature: str) -> Table:
        table = self._tables[number]
        if table.game != "total10":
            raise IllegalMove(f"Chinese Ten has no {feature}")
        return table
