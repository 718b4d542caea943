"""The `total10` command.

A command is a module of this package with `add_arguments(parser)` and `run(args)`, which
returns the exit status. Its docstring heads its `--help`. Only the command that was asked for
is imported. It reports bad input by raising a Total10Error.
"""

import argparse
import importlib
import sys
from collections.abc import Sequence

import total10
from total10.cli._language import add_language, speak
from total10.cli._options import Parser, UsageError, plain_name
from total10.cli._output import BAD_INPUT, INTERRUPTED, complain, drop_output, prepare_streams

__all__ = ["main"]

_COMMANDS = {
    "solve": "does a hand win, and how does it split best?",
    "partitions": "every way to split a hand into groups",
    "suggest": "which card to take, and which to give up",
    "check": "check a player's own sum",
    "make": "make any target from any numbers, as in the 24 game",
    "subsets": "which of some cards make a target, as in Cassino and Scopa",
    "worksheet": "write a sheet of exercises to print, with its answers",
    "odds": "the exact odds of a deal",
    "play": "play against bots, or with friends at one keyboard",
    "simulate": "run a tournament between bots",
    "replay": "go through a saved game with the coach",
    "serve": "answer JSON-RPC on standard input and output",
}
_ONLY_IN_ENGLISH = "simulate", "serve"


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return the exit status."""
    prepare_streams()
    speak("en")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except (total10.Total10Error, ModuleNotFoundError) as error:
        complain(error)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has all it wants, as with `| head`.
        drop_output()
        return 0
    except OSError as error:
        if error.filename is None:
            drop_output()
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _dispatch(argv: list[str]) -> int:
    if argv[:1] in ([], ["help"]):
        argv = [*argv[1:2], "--help"]
    if argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version"):
        raise UsageError(f"the command goes first, before {argv[0]}; see total10 --help")
    name = _main_parser().parse_args(argv[:1]).command
    command = importlib.import_module(f"total10.cli.{name}")
    parser = Parser(prog=f"total10 {name}", description=command.__doc__)
    command.add_arguments(parser)
    if name not in _ONLY_IN_ENGLISH:
        add_language(parser)
    args = parser.parse_intermixed_args(argv[1:])
    speak(getattr(args, "language", "en"))
    status: int = command.run(args)
    return status


def _main_parser() -> argparse.ArgumentParser:
    commands = "\n".join(f"  {name:<12}{summary}" for name, summary in _COMMANDS.items())
    parser = Parser(
        prog="total10",
        usage="total10 COMMAND [options]",
        description="Solver, coach and table for the card games Total 10 and Chinese Ten.\n\n"
        f"commands:\n{commands}",
        epilog='try:\n  total10 solve "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"\n  total10 COMMAND --help',
    )
    parser.add_argument(
        "command", type=plain_name, choices=_COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS
    )
    parser.add_argument("--version", action="version", version=f"total10 {total10.__version__}")
    return parser
