"""Tournaments of Total 10."""

from collections.abc import Iterable
from concurrent.futures import Executor
from typing import Any

from total10 import Rules, RulesError
from total10._engine import tournament
from total10._engine.bots import Bot
from total10._engine.report import Report
from total10.game._match import Match
from total10.game._round import Round
from total10.game.bots import make


def simulate(
    bots: Iterable[str | Bot],
    rules: Rules | str = "plus",
    *,
    deals: int = 1000,
    matches: bool = False,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: tournament.Progress | None = None,
    **options: Any,
) -> Report:
    """Plays each of `deals` deals once from every seating, and reports how the bots did.

    `bots` has one for each seat: a built-in name, "module:name" or a callable. `options` are
    those of Round, or of Match if `matches` is set. `progress(done, deals)` is called here as
    deals come in. The report depends on `seed`, and never on `executor`.
    """
    if options.get("max_turns", 1) is None:
        raise RulesError("a round between bots may never end with max_turns=None; give a number")
    if options.get("auto_call", True) is not True:
        raise RulesError("bots cannot call for themselves; leave auto_call on in a tournament")
    options["rules"] = rules
    return tournament.run(
        (Round, Match), make, bots, options, deals, matches, seed, executor, progress
    )
