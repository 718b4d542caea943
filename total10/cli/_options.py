"""Options that several commands share."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from total10 import Rules, Total10Error
from total10._core import rules_for_table


class UsageError(Total10Error):
    """A command line, or an answer at the table, that asks for something impossible."""


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, like any other bad input."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds an option.
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )
        # No option starts with a dash and a digit or a sign, but a sum may: -2+9+3.
        self._negative_number_matcher = re.compile(r"-[^-a-zA-Z]")

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see {self.prog} --help")


def at_least(least: int) -> Callable[[str], int]:
    """The type of an option that counts something."""

    def count(text: str) -> int:
        try:
            if least <= int(text) < 2**63:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")

    return count


def as_typed(text: str) -> str:
    """The type of an option that may hold ♦ or ÷, which an ASCII locale hands over as raw bytes."""
    try:
        return text.encode(errors="surrogateescape").decode()
    except UnicodeError:
        return text


def plain_name(text: str) -> str:
    """The type of an option with named choices: Chinese_Ten is chinese-ten."""
    return "-".join(text.lower().replace("_", " ").split())


def add_variant(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--variant",
        type=plain_name,
        choices=("plus", "minus", "all"),
        help="what a group may use: + (plus, the default), + - (minus) or + - * / (all)",
    )
    parser.add_argument(
        "--whole-numbers", action="store_true", help="every division must come out even"
    )


def add_rules(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    parser.add_argument("--decks", type=int, metavar="N", help="the decks in play, 1 to 3")
    parser.add_argument("--players", type=int, metavar="N", help="2 to 8, which sets the decks")


def read_variant(args: argparse.Namespace) -> Rules:
    return Rules(args.variant or "plus", whole_numbers=args.whole_numbers)


def read_rules(args: argparse.Namespace) -> Rules:
    rules = read_variant(args).replace(decks=args.decks)
    return rules if args.players is None else rules_for_table(rules, args.players)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def refuse_options(args: argparse.Namespace, names: str, reason: str) -> None:
    """An option that would have no effect is a mistake. `names` are attributes of `args`."""
    for name in names.split():
        value = getattr(args, name, None)
        if value is not None and value is not False:
            raise UsageError(f"--{name.replace('_', '-')} {reason}")
