"""Tournaments of Chinese Ten."""

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from total10._engine import tournament
from total10._engine.bots import Bot
from total10._engine.report import Report
from total10.chinese_ten._match import Match
from total10.chinese_ten._round import Round
from total10.chinese_ten.bots import make


def simulate(
    bots: Iterable[str | Bot],
    scoring: str = "pairs",
    *,
    deals: int = 1000,
    matches: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: tournament.Progress | None = None,
    **options: Any,
) -> Report:
    """A tournament of Chinese Ten. The arguments are those of `total10.game.simulate`."""
    options["scoring"] = scoring
    return tournament.run(
        (Round, Match), make, bots, options, deals, matches, seed, executor, progress
    )
