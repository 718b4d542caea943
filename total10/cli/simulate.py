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
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from total10._engine.refereed import MAX_PLAYERS
from total10._engine.report import Report
from total10.cli import _cluster, _games, _workers
from total10.cli._options import UsageError, at_least, plain_name, refuse_options
from total10.cli._output import harmless, print_json
from total10.cli._progress import progress_bar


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
    bar = progress_bar(args.deals, "deals")
    with redirect_stdout(sys.stderr), workers as executor, bar as progress:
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
    "table": print,
    "json": lambda report: print_json(report.to_dict()),
    "csv": _write_csv,
}
