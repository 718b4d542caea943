"""A match of Chinese Ten."""

from total10._base.arguments import within
from total10._core import Card
from total10._engine.match import BaseMatch
from total10.chinese_ten._options import check_options
from total10.chinese_ten._round import Round
from total10.chinese_ten._state import State


class Match(BaseMatch[Round]):
    """`rounds` rounds. Unless `first` is given, the first dealer is found by dealing to a jack."""

    _GAME = "chinese-ten"
    _BODY = *BaseMatch._BODY, "dealer_draw"
    _OPTIONS = *Round._OPTIONS, "rounds"

    def __init__(
        self,
        players: int = 4,
        scoring: str = "pairs",
        *,
        rounds: int = 4,
        first: int | None = None,
        seed: int | None = None,
    ) -> None:
        options = check_options(players, scoring, 0 if first is None else first)
        options["first"] = None if first is None else options["first"]
        self._open(options | {"rounds": within("rounds", rounds, 1)}, seed)

    @property
    def scoring(self) -> str:
        return self.round.scoring

    @property
    def dealer_draw(self) -> tuple[Card, ...]:
        """The cards dealt round from seat 0 to find the first dealer, who got the last, a jack."""
        return self._dealer_draw

    def state(self, seat: int | None, *, history: bool = True) -> State:
        """That of the present round, with its number, the totals and the match's winners."""
        return self._placed(self.round.state(seat, history=history))

    def _deal(self, first: int, seed: int) -> Round:
        return Round(self.players, self._options["scoring"], first=first, seed=seed)

    def _drawn(self) -> dict[str, object]:
        return {"dealer_draw": self._dealer_draw}
