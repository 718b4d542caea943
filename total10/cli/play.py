"""Play a match against bots, or with several people at one keyboard.

Type help at any question. The game is saved as you play; --resume goes on with it.

examples:
  total10 play
  total10 play --level hard --variant all --players 4
  total10 play --names Red Blue --no-snatching
  total10 play --boxed
  total10 play --target 12 --hand-size 7 --deck A-K:2
  total10 play --game chinese-ten
  total10 play --resume
"""

import argparse
import io
import os
import sys
from contextlib import suppress
from dataclasses import replace
from typing import Any

from total10._engine.files import content_of
from total10.cli import _games
from total10.cli._options import UsageError, as_typed, at_least, plain_name, refuse_options
from total10.cli._output import BAD_INPUT, complain, encoding_for
from total10.cli._table import PRESENTERS, saves
from total10.cli._table.seats import LEVELS, NOTE, OFFERS, Seating, recorded_seating, seat_names
from total10.cli._table.total10_board import cards_stay_out

_USUAL_PLAYERS = {_games.TOTAL10: 3, _games.CHINESE_TEN: 4}
_SET_BY_THE_RECORD = f"game players first rounds seed scoring own_calls {_games.TOTAL10_RULES}"
_SLOWEST_PACE = 60


def _level(typed: str) -> str:
    """The name of its bot will do."""
    name = plain_name(typed)
    return next((level for level, bot in LEVELS.items() if bot == name), name)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=at_least(2),
        metavar="N",
        help="people and bots (default: 3; Chinese Ten, 4)",
    )
    parser.add_argument("--humans", type=at_least(0), metavar="N", help="people (default: 1)")
    parser.add_argument(
        "--names", nargs="+", type=as_typed, metavar="NAME", help="of the people, in seat order"
    )
    parser.add_argument(
        "--level", type=_level, choices=LEVELS, help="of the bots (default: normal)"
    )
    parser.add_argument(
        "--pace",
        type=_seconds,
        default=0.8,
        metavar="SECONDS",
        help="after a bot's move (default: 0.8)",
    )
    parser.add_argument(
        "--save", metavar="FILE", help="default: total10-game.json, or the next free name"
    )
    parser.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="FILE",
        help="go on with a game, by default the latest",
    )
    group = _games.add_house_rules(parser, fresh_cards="yes, if any cards stay out")
    group.add_argument(
        "--own-calls", action="store_true", help="do your own sums, and call Total 10 yourself"
    )
    group.add_argument(
        "--offers",
        type=plain_name,
        choices=OFFERS,
        help="when to ask about a snatch (default: helpful, when the card could help; "
        "several people are asked together, about every card)",
    )
    _games.add_game(parser)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text.replace(",", "."))) <= _SLOWEST_PACE:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to {_SLOWEST_PACE}")


def run(args: argparse.Namespace) -> int:
    # Imported here so that --help works without rich.
    from total10.cli._table.host import Host
    from total10.cli._table.screen import Leave, Screen

    resumed = None if args.resume is None else args.resume or args.save or saves.latest()
    # Read first, so that whatever is saved there from now on counts as another's.
    known = None if resumed is None else content_of(resumed)
    game, match, seating = _new_match(args) if resumed is None else _resume(resumed, args)
    if args.save is not None and not (resumed and _same_file(resumed, args.save)):
        saves.check_free(args.save)
        known = b"" if os.path.isfile(args.save) else None
    match.notes[NOTE] = seating.to_dict()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=encoding_for(sys.stdin), errors="replace")

    saver = saves.Saver(match, args.save or resumed, known)
    screen, words = Screen(), PRESENTERS[game](seating.names)
    host = Host(match, _games.package(game).bots, seating, words, screen, saver, args.pace)
    with screen.signals_held():
        try:
            with suppress(Leave), screen.alternate():
                host.run()
        finally:
            saver.save()
            if saver.warning:
                complain(saver.warning)
    with suppress(Leave):
        screen.write([*host.last_page(), ""] if match.is_over else [])
        screen.write([saver.farewell()] if saver.is_saved else [])
    return 0 if saver.is_saved else BAD_INPUT


def _same_file(first: str, second: str) -> bool:
    return os.path.exists(second) and os.path.samefile(first, second)


def _people(args: argparse.Namespace) -> tuple[list[str], int]:
    names = [name for word in args.names or () for name in word.split(",") if name.strip()]
    return names, (len(names) or 1) if args.humans is None else args.humans


def _seating(args: argparse.Namespace, players: int) -> Seating:
    names, people = _people(args)
    seed = int.from_bytes(os.urandom(4), "big") if args.seed is None else args.seed % 2**32
    level, offers = args.level or "normal", args.offers or "helpful"
    return Seating(seat_names(names, people, players), people, level, offers, seed)


def _new_match(args: argparse.Namespace) -> tuple[str, Any, Seating]:
    game = _games.read_game(args, f"own_calls offers {_games.TOTAL10_RULES}")
    people = _people(args)[1]
    players = args.players or (people if people > 1 else _USUAL_PLAYERS[game])
    options = _games.read_house_rules(args, game, players)
    if game == _games.TOTAL10 and not (args.fresh_cards or args.no_fresh_cards):
        options["fresh_cards"] = cards_stay_out(options["rules"], players)
    if args.own_calls:
        options["auto_call"] = range(people, players)
    match = _games.package(game).Match(players, seed=args.seed, **options)
    return game, match, _seating(args, players)


def _resume(path: str, args: argparse.Namespace) -> tuple[str, Any, Seating]:
    refuse_options(args, _SET_BY_THE_RECORD, "cannot be changed in a game that is resumed")
    game, match = saves.load(path)
    if not isinstance(match, _games.package(game).Match):
        raise UsageError(f"{path} holds a single round, and play needs a match; replay shows it")
    seating = recorded_seating(match)
    if seating is None:
        seating = _seating(args, match.players)
    else:
        refuse_options(args, "humans names", "cannot be changed in a game that is resumed")
        seating = replace(
            seating, level=args.level or seating.level, offers=args.offers or seating.offers
        )
    bots = set(range(seating.people, match.players))
    if not bots <= set(match.options.get("auto_call", bots)):
        raise UsageError(
            f"in {path} the players call for themselves, so use --humans {match.players}"
        )
    return game, match, seating
