"""Options that several commands share."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn

from total10 import Rules, Total10Error
from total10._core import rules_for_table

OTHER_GAMES = "target hand_size groups deck jokers boxed"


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


def add_other_games(parser: argparse.ArgumentParser, target: Callable[[str], Any] = int) -> None:
    group = parser.add_argument_group("other games of the same kind")
    group.add_argument(
        "--target", type=target, metavar="N", help="what a group makes (default: 10)"
    )
    group.add_argument("--hand-size", type=int, metavar="N", help="2 to 13 cards (default: 10)")
    group.add_argument(
        "--groups",
        type=plain_name,
        choices=("each-suit", "one-per-suit", "same-suit", "any"),
        help="one in each suit (the default), at most one a suit, any number within suits, "
        "or any cards together",
    )
    group.add_argument(
        "--deck",
        type=as_typed,
        metavar="COPIES",
        help='all the cards, as copies of ranks or of cards: "A-K:1" or "1:5,2:5,10c:1"',
    )
    group.add_argument(
        "--jokers", type=int, metavar="N", help="0 to 4 cards that stand for any rank (default: 0)"
    )
    group.add_argument(
        "--boxed", action="store_true", help="the deck and the groups of the boxed game"
    )


def add_rules(parser: argparse.ArgumentParser, target: Callable[[str], Any] = int) -> None:
    add_variant(parser)
    parser.add_argument("--decks", type=int, metavar="N", help="the decks in play, 1 to 3")
    parser.add_argument("--players", type=int, metavar="N", help="2 to 8, which sets the decks")
    add_other_games(parser, target)


def read_game_rules(args: argparse.Namespace, **fields: Any) -> Rules:
    """The variant and the house rules, and any other `fields` of Rules."""
    if args.boxed:
        refuse_options(args, "deck decks", "does not go with --boxed, which has its own cards")
        fields |= {"groups": Rules.boxed().groups, "deck": Rules.boxed().deck}
    if args.deck is not None:
        refuse_options(args, "decks", "does not go with --deck, which is all the cards")
    for name in "target", "hand_size", "groups", "deck", "jokers":
        if getattr(args, name) is not None:
            fields[name] = getattr(args, name)
    return Rules(args.variant or "plus", whole_numbers=args.whole_numbers, **fields)


def read_rules(args: argparse.Namespace) -> Rules:
    return rules_for_table(read_game_rules(args, decks=args.decks), args.players)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def refuse_options(args: argparse.Namespace, names: str, reason: str) -> None:
    """An option that would have no effect is a mistake. `names` are attributes of `args`."""
    for name in names.split():
        value = getattr(args, name, None)
        if value is not None and value is not False:
            raise UsageError(f"--{name.replace('_', '-')} {reason}")
