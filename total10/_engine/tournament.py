"""Tournaments of either game: the bots rotate through the seats over the same deals."""

import concurrent.futures
import contextlib
import os
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from total10._base.arguments import brief, integer, switch, within
from total10._base.errors import IllegalMove, RulesError, Total10Error
from total10._core import Random, generator
from total10._engine.bots import Bot, BuiltIn
from total10._engine.codec import encode
from total10._engine.refereed import MAX_PLAYERS
from total10._engine.report import PLACES, Outcome, Report, Tally
from total10._engine.seating import bot_name, check_bot, for_tournament

Progress = Callable[[int, int], object]

_GAMMA = 0x9E3779B97F4A7C15  # the generator's step
_DEALS_A_TASK = 16
_TASKS_IN_FLIGHT = 256


class BotError(Total10Error):
    """A bot raised or moved illegally. `seed` is that of the round or match it was playing."""

    __module__ = "total10.game"

    def __init__(self, message: str, bot: str, seat: int, seed: int) -> None:
        super().__init__(message)
        self.bot, self.seat, self.seed = bot, seat, seed

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.bot, self.seat, self.seed)


@dataclass(frozen=True)
class Plan:
    """All that a worker needs to play any of the deals."""

    kind: Any
    """A Round or a Match class."""
    make: Callable[[str, int], Bot]
    bots: tuple[str | Bot, ...]
    options: dict[str, Any]
    seed: int
    run: bytes = field(default_factory=lambda: os.urandom(16))
    """Dask reuses the result of a task that looks the same, though a bot's code has changed."""

    def play(self, deals: range) -> list[list[Outcome]]:
        return [self._play_deal(deal) for deal in deals]

    def _play_deal(self, deal: int) -> list[Outcome]:
        # The generator only adds its step, so a deal's number leads straight to its draw.
        seed = Random((self.seed + deal * _GAMMA) % 2**64).next()
        bot_seeds = Random(~seed % 2**64)
        return [self._play_game(seed, shift, bot_seeds) for shift in range(len(self.bots))]

    def _play_game(self, seed: int, shift: int, bot_seeds: Random) -> Outcome:
        """The first bot sits at seat `shift`, and the others follow to its left."""
        players = len(self.bots)
        seated = [self.bots[(seat - shift) % players] for seat in range(players)]
        bots = []
        for seat, bot in enumerate(seated):
            try:
                bots.append(for_tournament(bot, self.make, bot_seeds.next()))
            except Exception as error:
                raise _blame(bot, seat, seed, f"could not be made: {error!r}") from error
        game = self.kind(**self.options, seed=seed)
        if self.kind._KIND == "round":
            _play_round(game, bots, seated, seed)
            rounds, scores = [game], game.scores
        else:
            _play_round(game.round, bots, seated, seed)
            while not game.is_over:
                _play_round(game.next_round(), bots, seated, seed)
            rounds, scores = game.played, game.totals
        return Outcome(
            scores=scores[shift:] + scores[:shift],
            winners=[(seat - shift) % players for seat in game.winners],
            rounds=len(rounds),
            locked=sum(not each.winners for each in rounds),
            turns=sum(each.turns for each in rounds),
            starter=(rounds[0].options["first"] - shift) % players,
        )


def _play_round(game: Any, bots: Sequence[Bot], seated: Sequence[str | Bot], seed: int) -> None:
    if all(isinstance(bot, BuiltIn) and bot.game == game._GAME for bot in bots):
        game._play_out(bots)
    while (seat := game.actor) is not None:
        view, moves = game.view(seat), game.legal_moves()
        try:
            move = bots[seat](view, moves)
        except (Exception, SystemExit) as error:
            fault = f"raised {type(error).__name__}: {error}"
            raise _blame(seated[seat], seat, seed, fault) from error
        try:
            game.apply(move)
        except (IllegalMove, TypeError) as error:
            raise _blame(seated[seat], seat, seed, f"moved illegally: {error}") from error


def _blame(bot: str | Bot, seat: int, seed: int, fault: str) -> BotError:
    name = bot_name(bot)
    return BotError(f"bot {name!r}, at seat {seat + 1} with seed {seed}, {fault}", name, seat, seed)


def line_up(bots: Iterable[str | Bot], make: Callable[[str, int], Bot]) -> tuple[str | Bot, ...]:
    """Checks every bot before any work is sent out."""
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError('bots must be a list with one bot for each seat, as ["coach", "greedy"]')
    entries = tuple(islice(bots, MAX_PLAYERS + 1))
    for entry in entries:
        check_bot(entry, make)
    return entries


def run(
    kinds: tuple[Any, Any],
    make: Callable[[str, int], Bot],
    bots: Iterable[str | Bot],
    options: dict[str, Any],
    deals: int,
    matches: bool,
    seed: int | None,
    executor: Executor | None,
    progress: Progress | None,
) -> Report:
    """`kinds` are a game's Round and Match."""
    kind = kinds[switch("matches", matches)]
    deals = within("deals", deals, 1)
    # A drawn seed is short, to be typed again and to pass through JavaScript unrounded.
    seed = generator(None).next() >> 32 if seed is None else integer("seed", seed)
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor is an Executor or None, not {type(executor).__name__}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress is a function or None, not {type(progress).__name__}")
    entries = line_up(bots, make)
    if options.setdefault("players", len(entries)) != len(entries):
        raise RulesError(
            f"{brief(options['players'])} players need as many bots, not {len(entries)}"
        )
    plan = Plan(kind, make, entries, kind(**options, seed=0).options, seed)
    tally, by_seat = Tally(len(entries)), Tally(len(entries))
    with contextlib.closing(_results(plan, deals, executor)) as results:
        for batch in results:
            for games in batch:
                tally.add_deal(games)
                by_seat.add_deal([game.from_starter() for game in games])
            if progress is not None:
                progress(tally.deals, deals)
    return Report(
        game=kind._GAME,
        options=encode(plan.options),
        matches=matches,
        seed=seed,
        deals=deals,
        games=deals * len(entries),
        decided=tally.decided,
        rounds=tally.rounds,
        locked=tally.locked,
        locked_share=tally.locked / tally.rounds,
        mean_turns=tally.turns / tally.rounds,
        standings=tuple(tally.standing(index, bot_name(bot)) for index, bot in enumerate(entries)),
        by_seat=tuple(by_seat.standing(*place) for place in enumerate(PLACES[: len(entries)])),
    )


def _results(
    plan: Plan, deals: int, executor: Executor | None
) -> Generator[list[list[Outcome]], None, None]:
    """The deals in order, so that the fault reported is the first however the work is spread."""
    if executor is None:
        for deal in range(deals):
            yield plan.play(range(deal, deal + 1))
        return
    size = max(1, min(_DEALS_A_TASK, deals // _TASKS_IN_FLIGHT))
    pending: deque[Future[list[list[Outcome]]]] = deque()
    try:
        for start in range(0, deals, size):
            pending.append(executor.submit(plan.play, range(start, min(start + size, deals))))
            if len(pending) == _TASKS_IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        dropped = [future for future in pending if future.cancel()]
        # Before Python 3.11.3, a pool that is shut down before it has noticed them never ends.
        failed = isinstance(sys.exc_info()[1], BotError)
        if failed and isinstance(executor, concurrent.futures.ProcessPoolExecutor):
            concurrent.futures.wait(dropped)
