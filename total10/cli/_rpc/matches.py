"""The methods for matches and tournaments. A match is played through the methods of a round."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from total10 import IllegalMove, RulesError
from total10._base.arguments import brief
from total10.cli._games import package
from total10.cli._rpc.tables import Table, Tables, check_names, stated
from total10.cli._shapes import Json


class Matches:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def functions(self) -> dict[str, Callable[..., object]]:
        names = "start load next_round save close"
        return {f"match.{name}": getattr(self, name) for name in names.split()}

    def start(self, /, game: str = "total10", seed: int | None = None, **options: Any) -> Json:
        kind = package(game).Match
        check_names(options, kind)
        return self._tables.open(game, lambda: kind(**stated(options), seed=seed), seed)

    def load(self, record: Json) -> Json:
        return self._tables.load(record)

    def next_round(self, round: int) -> Json:
        table = self._match(round)
        table.record.next_round()
        return table.status(0)

    def save(self, round: int, notes: Json | None = None) -> Json:
        match = self._match(round).record.copy()
        match.notes = match.notes if notes is None else notes
        return dict(match.to_dict())

    def close(self, round: int) -> Json:
        return self._tables.close(self._match(round))

    def _match(self, number: int) -> Table:
        table = self._tables[number]
        if not table.is_match:
            raise IllegalMove(f"round {number} is of no match; match.start opens one")
        return table


def simulate(
    bots: list[str],
    game: str = "total10",
    deals: int = 250,
    matches: bool = False,
    seed: int | None = None,
    **options: Any,
) -> Json:
    games = package(game)
    if not isinstance(bots, list):
        raise TypeError(f"bots are an array with a name for each seat, not {brief(bots)}")
    for bot in bots:
        # "module:name" would let a client run any code.
        if bot not in games.bots.NAMES:
            raise RulesError(
                f"there is no bot {brief(bot)}; choose from {', '.join(games.bots.NAMES)}"
            )
    check_names(options, games.Match if matches else games.Round)
    options = stated(options)
    return dict(games.simulate(bots, deals=deals, matches=matches, seed=seed, **options).to_dict())
