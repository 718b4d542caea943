"""A match of Total 10."""

from collections.abc import Iterable
from typing import Any

from total10._core import Rules
from total10._play.checks import generator, within
from total10._play.match import BaseMatch
from total10.game._round import Round
from total10.game._setup import check_options


class Match(BaseMatch[Round]):
    """`rounds` rounds; or with `to_points`, until someone has that many or `max_rounds` are up."""

    _GAME = "total10"

    def __init__(
        self,
        players: int = 3,
        rules: Rules | str = "plus",
        *,
        rounds: int = 5,
        to_points: int | None = None,
        max_rounds: int = 100,
        snatching: bool = True,
        fresh_cards: bool = False,
        max_turns: int | None = 30,
        auto_call: bool | Iterable[int] = True,
        first: int = 0,
        seed: int | None = None,
    ) -> None:
        self._table = check_options(
            players, rules, snatching, fresh_cards, max_turns, auto_call, first
        )
        length = {
            "rounds": within("rounds", rounds, 1),
            "to_points": None if to_points is None else within("to_points", to_points, 1),
            "max_rounds": within("max_rounds", max_rounds, 1),
        }
        random = generator(seed)
        self._open(self._table | length, self._table["first"], random, random.state)

    @property
    def rules(self) -> Rules:
        return self.round.rules

    def _deal(self, first: int, seed: int) -> Round:
        options: dict[str, Any] = self._table | {"first": first, "seed": seed}
        return Round(**options)

    def _is_last_round(self) -> bool:
        goal = self._options["to_points"]
        if goal is None:
            return super()._is_last_round()
        return bool(max(self.totals) >= goal or len(self._rounds) == self._options["max_rounds"])
