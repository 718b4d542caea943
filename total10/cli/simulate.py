"""Run a tournament between bots. Each deal is played once from every seating.

A bot is random, beginner, greedy, coach or expert (Total 10 also has distance
and outs), or your own as module:name, a callable bot(view, legal_moves) -> move.
The module may be a file in the current folder.

examples:
  total10 simulate coach greedy greedy --deals 500 --seed 1
  total10 simulate mybots:careful outs --players 4 --jobs 2 --csv
  total10 simulate coach greedy --game chinese-ten --matches
"""

import argparse
import csv
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from total10._base.extras import needs_extra
from total10._base.messages import percent
from total10._engine.refereed import MAX_PLAYERS
from total10._engine.report import Report, Standing
from total10.cli import _cluster, _games, _workers
from total10.cli._options import UsageError, at_least, plain_name, refuse_options
from total10.cli._output import complain, harmless, print_json
from total10.cli._words import columns


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "bots", nargs="*", metavar="BOT", help="one a seat (default: coach and three greedy)"
    )
    parser.add_argument(
        "--players",
        type=int,
        choices=range(2, MAX_PLAYERS + 1),
        metavar="N",
        help="fill the table up to N seats with the last bot",
    )
    parser.add_argument("--deals", type=at_least(1), default=250, metavar="N", help="default: 250")
    parser.add_argument("--matches", action="store_true", help="play matches, not single rounds")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", type=at_least(1), metavar="N", help="use N processes")
    where.add_argument("--scheduler", metavar="ADDRESS", help="use this Dask cluster")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--format", type=plain_name, choices=_WRITERS, help="default: table")
    for name in ("json", "csv"):
        form.add_argument(
            f"--{name}", dest="format", action="store_const", const=name, help=f"--format {name}"
        )
    _games.add_house_rules(parser, fresh_cards="no")
    _games.add_game(parser)


def run(args: argparse.Namespace) -> int:
    game = _games.read_game(args, _games.TOTAL10_RULES)
    if not args.matches:
        refuse_options(args, "rounds to_points", "needs --matches; --deals says how much is played")
    bots = _line_up(args.bots, args.players)
    options = _games.read_house_rules(args, game, len(bots))
    modules = sorted({bot.partition(":")[0] for bot in bots if ":" in bot})
    if modules:
        sys.path.insert(0, os.getcwd())
    if args.scheduler is None:
        workers = _workers.processes(args.jobs or 1)
    else:
        workers = _cluster.connected(args.scheduler, modules)
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr), workers as executor, _progress_bar(args.deals) as progress:
        report = _games.package(game).simulate(
            bots,
            deals=args.deals,
            matches=args.matches,
            seed=args.seed,
            executor=executor,
            progress=progress,
            **options,
        )
    _WRITERS[args.format or "table"](report)
    return 0


def _line_up(words: list[str], players: int | None) -> list[str]:
    names = " ".join(words).replace(",", " ").split()
    if not names:
        names, players = ["coach", "greedy"], players or 4
    if players is not None and players < len(names):
        raise UsageError(f"{len(names)} bots do not fit at a table of {players}")
    if players is None and len(names) == 1:
        raise UsageError("name a bot for each seat, as in: total10 simulate coach greedy")
    names += names[-1:] * ((players or 0) - len(names))
    return [
        name.removeprefix("./").replace(".py:", ":") if ":" in name else name.lower()
        for name in names
    ]


@contextmanager
def _progress_bar(deals: int) -> Iterator[Callable[[int, int], object] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    try:
        with needs_extra("play", "the progress bar"):
            from rich import console, progress
    except ModuleNotFoundError as error:
        complain(error)
        yield None
        return
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "deals",
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        # Drawing from a thread of its own would not be safe while workers are forked.
        auto_refresh=False,
    )
    task, drawn = bar.add_task("", total=deals), time.monotonic()

    def advance(done: int, _: int) -> None:
        nonlocal drawn
        if time.monotonic() - drawn > 0.1 or done == deals:
            bar.update(task, completed=done, refresh=True)
            drawn = time.monotonic()

    with bar:
        yield advance


def _write_table(report: Report) -> None:
    games = f"{report.games:,} {'matches' if report.matches else 'rounds'}"
    titles = ("wins", "share", "95% interval", "mean score", "95% interval")
    by_bot = [("bot", *titles), *map(_row, report.standings)]
    lines = columns([*by_bot, ("seat", *titles), *map(_row, report.by_seat)], "<>>>>>")
    lines[len(by_bot) : len(by_bot)] = [
        "",
        "Each bot sat in every seat. By seat, from the starter:",
    ]
    deals = "1 deal" if report.deals == 1 else f"{report.deals:,} deals"
    print(f"{games} from {deals}, seed {report.seed}", *lines, sep="\n")
    length = f"A round took {report.mean_turns:.1f} turns"
    if report.game == _games.TOTAL10:
        length += (
            f"; {report.locked:,} of {report.rounds:,} locked ({percent(report.locked_share)})"
        )
    print(f"{length}.")


def _row(standing: Standing) -> tuple[str, ...]:
    low, high = standing.score_low, standing.score_high
    return (
        harmless(standing.name),
        f"{standing.wins:,.1f}".removesuffix(".0"),
        percent(standing.win_share),
        f"{percent(standing.win_low)} to {percent(standing.win_high)}",
        f"{standing.mean_score:+.2f}",
        "-" if low is None or high is None else f"{low:+.2f} to {high:+.2f}",
    )


def _write_csv(report: Report) -> None:
    """A row for each bot, which repeats the figures of the whole tournament."""
    shared = report.to_dict()
    del shared["options"], shared["by_seat"]
    rows = [{**standing, **shared} for standing in shared.pop("standings")]
    writer = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows({**row, "name": _no_formula(row["name"])} for row in rows)


def _no_formula(name: str) -> str:
    return ("'" if name.startswith(("=", "+", "-", "@")) else "") + harmless(name)


_WRITERS: dict[str, Callable[[Any], None]] = {
    "table": _write_table,
    "json": lambda report: print_json(report.to_dict()),
    "csv": _write_csv,
}
