"""A match of Total 10."""

from typing import TYPE_CHECKING

from total10._core import Rules
from total10._engine.match import BaseMatch
from total10.game._options import MATCH, ROUND, MatchOptions, settle
from total10.game._round import Round
from total10.game._state import State

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Match(BaseMatch[Round]):
    """`rounds` rounds; or with `to_points`, until someone has that many or `max_rounds` are up."""

    _GAME = "total10"
    _OPTIONS = "players", "rules", *MATCH.names

    @MATCH.spelled_out
    def __init__(
        self,
        players: int = 3,
        rules: Rules | str = "plus",
        *,
        seed: int | None = None,
        **given: "Unpack[MatchOptions]",
    ) -> None:
        self._open(settle(MATCH, players, rules, given), seed)

    @property
    def rules(self) -> Rules:
        return self.round.rules

    def state(self, seat: int | None, *, history: bool = True) -> State:
        """That of the present round, with its number, the totals and the match's winners."""
        return self._placed(self.round.state(seat, history=history))

    def _deal(self, first: int, seed: int) -> Round:
        options = {name: self._options[name] for name in ROUND.names}
        options["first"] = first
        return Round(self.players, self._options["rules"], seed=seed, **options)
