"""Check that a player's sum makes 10 and uses each card of the group once.

The exit status is 0 for a right sum and 1 for a wrong one.

examples:
  total10 check "9+A" "9s As"
  total10 check "8:4x5 = 10" 8d 4d 5d --variant all
"""

from __future__ import annotations

import argparse

from total10 import CardError, ExpressionError, Hand, check
from total10.cli._options import add_json, add_rules, as_typed, read_rules
from total10.cli._output import CHECK_FAILED, harmless, print_json
from total10.cli._shapes import check_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sum", type=as_typed, metavar="SUM", help="the sum as the player says it, in quotes"
    )
    parser.add_argument(
        "cards", nargs="+", type=as_typed, metavar="CARDS", help="the cards of the group"
    )
    add_rules(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    try:
        cards = Hand(" ".join(args.cards))
    except CardError as error:
        raise CardError(f'{error}; the sum goes first, in quotes: check "7 + 3" 7d 3d') from None
    try:
        expression, fault = check(args.sum, cards, read_rules(args)), None
    except ExpressionError as error:
        expression, fault = None, str(error)
    if args.json:
        print_json(check_json(cards, expression, fault))
    else:
        print(f"Right: {expression} = 10" if fault is None else f"Wrong: {harmless(fault)}")
    return 0 if fault is None else CHECK_FAILED
