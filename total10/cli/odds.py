"""Show the exact odds of a deal: a win at once, each penalty and each distance.

Every deal is counted; none is sampled.

examples:
  total10 odds
  total10 odds --variant all --players 2
"""

import argparse
from collections.abc import Mapping

from total10 import Odds, odds
from total10.cli._language import in_form, percent, tell
from total10.cli._options import add_json, add_rules, read_rules
from total10.cli._output import print_json
from total10.cli._words import columns, rules_name

_LONGEST_BAR = 36


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    counts = odds(read_rules(args))
    if args.json:
        print_json(counts.to_dict())
    else:
        print("\n".join(_lines(counts)))
    return 0


def _lines(counts: Odds) -> list[str]:
    rules, one_in = counts.rules, round(1 / counts.chance)
    decks = tell("count.decks", count=rules.decks or 2)
    return [
        tell("odds.heading", variant=rules_name(rules), decks=decks, deals=counts.deals),
        tell("odds.dealt_a_win", one_in=one_in, wins=counts.wins, hands=counts.winning_hands),
        "",
        *_bars(tell("hands.penalty"), counts.penalty),
        "",
        *_bars(tell("hands.distance"), counts.distance),
    ]


def _bars(title: str, spread: Mapping[int, int]) -> list[str]:
    total, most = sum(spread.values()), max(spread.values())
    rows = [
        (
            str(value),
            in_form("number", deals),
            percent(deals / total),
            "█" * round(_LONGEST_BAR * deals / most),
        )
        for value, deals in spread.items()
    ]
    mean = sum(value * deals for value, deals in spread.items()) / total
    head = tell("odds.deals"), tell("odds.share"), tell("odds.mean", mean=f"{mean:.2f}")
    return columns([(f"{title:>8}", *head), *rows], ">>><")
