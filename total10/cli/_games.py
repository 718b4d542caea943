"""The options that choose a game and its house rules."""

import argparse
import importlib
from typing import Any

from total10 import Deck, Rules, RulesError
from total10._base.arguments import brief
from total10.cli._options import (
    OTHER_GAMES,
    UsageError,
    add_other_games,
    add_variant,
    at_least,
    plain_name,
    read_game_rules,
    refuse_options,
)

TOTAL10, CHINESE_TEN = "total10", "chinese-ten"
TOTAL10_RULES = f"""variant whole_numbers no_snatching fresh_cards no_fresh_cards max_turns
    to_points max_rounds extra_deck {OTHER_GAMES}"""

_PACKAGES = {TOTAL10: "total10.game", CHINESE_TEN: "total10.chinese_ten"}
_NO_LIMIT = "none"


def package(game: object) -> Any:
    """Both have Round, Match, simulate and bots, in the same shape."""
    if not isinstance(game, str) or game not in _PACKAGES:
        raise RulesError(f"there is no game {brief(game)}; choose from {', '.join(_PACKAGES)}")
    return importlib.import_module(_PACKAGES[game])


def add_game(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Returns the group of the options that only Chinese Ten has."""
    parser.add_argument(
        "--game",
        type=lambda text: plain_name(text).replace("total-10", TOTAL10),
        choices=_PACKAGES,
        help=f"default: {TOTAL10}",
    )
    group = parser.add_argument_group("Chinese Ten")
    group.add_argument(
        "--scoring",
        type=plain_name,
        choices=("pairs", "red"),
        help="count pairs (the default), or red cards in the traditional way",
    )
    return group


def read_game(args: argparse.Namespace, total10_only: str, chinese_ten_only: str = "") -> str:
    """The game chosen, once no option of the other one is given."""
    if args.game == CHINESE_TEN:
        refuse_options(args, total10_only, "belongs to Total 10, not to Chinese Ten")
        return CHINESE_TEN
    refuse_options(args, f"scoring {chinese_ten_only}", f"needs --game {CHINESE_TEN}")
    return TOTAL10


def add_house_rules(parser: argparse.ArgumentParser, fresh_cards: str) -> argparse._ArgumentGroup:
    """Returns the group of the options that only Total 10 has. `fresh_cards` is its default."""
    parser.add_argument(
        "--rounds", type=at_least(1), metavar="N", help="in a match (default: 5; Chinese Ten, 4)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    parser.add_argument(
        "--first", type=at_least(1), metavar="N", help="the seat that starts, from 1"
    )
    group = parser.add_argument_group("house rules of Total 10")
    add_variant(group)
    group.add_argument("--no-snatching", action="store_true", help="calmer, good for children")
    fresh = group.add_mutually_exclusive_group()
    fresh.add_argument(
        "--fresh-cards",
        action="store_true",
        help=f"a middle all face up may be dealt anew (default: {fresh_cards})",
    )
    fresh.add_argument("--no-fresh-cards", action="store_true", help="as in the printed rules")
    group.add_argument(
        "--extra-deck",
        action="store_true",
        help="one deck more, and fresh cards, so that rounds of six players end too",
    )
    group.add_argument(
        "--max-turns",
        type=lambda text: _NO_LIMIT if plain_name(text) == _NO_LIMIT else at_least(1)(text),
        metavar="N",
        help=f"end a round after N turns each (default: 30), or {_NO_LIMIT}",
    )
    group.add_argument(
        "--to-points",
        type=at_least(1),
        nargs="?",
        const=30,
        metavar="N",
        help="play until someone has N points (30 if N is left out)",
    )
    group.add_argument(
        "--max-rounds", type=at_least(1), metavar="N", help="with --to-points (default: 100)"
    )
    add_other_games(parser)
    return group


def read_house_rules(args: argparse.Namespace, game: str, players: int) -> dict[str, Any]:
    """The keyword arguments for a Match. What is not given keeps the referee's default."""
    names = ("rounds", "to_points", "max_rounds", "max_turns", "scoring")
    options = {name: value for name in names if (value := getattr(args, name)) is not None}
    if args.first is not None:
        if args.first > players:
            raise UsageError(f"--first must be a seat from 1 to {players}, not {args.first}")
        options["first"] = args.first - 1
    if game == CHINESE_TEN:
        return options
    if args.to_points is None:
        refuse_options(args, "max_rounds", "needs --to-points")
    else:
        refuse_options(args, "rounds", "does not go with --to-points; --max-rounds does")
    if args.max_turns == _NO_LIMIT:
        options["max_turns"] = None
    supply = {}
    if args.extra_deck:
        refuse_options(args, "deck boxed", "does not go with --extra-deck")
        supply["deck"] = Deck.standard((Rules.for_players(players).decks or 0) + 1)
    return options | {
        "rules": read_game_rules(args, **supply),
        "snatching": not args.no_snatching,
        "fresh_cards": args.fresh_cards or (args.extra_deck and not args.no_fresh_cards),
    }
