"""Show the exact odds of a deal: a win at once, each penalty and each distance.

Every deal is counted; none is sampled.

examples:
  total10 odds
  total10 odds --variant all --players 2
"""

from __future__ import annotations

import argparse
from collections.abc import Mapping

from total10 import Odds, odds
from total10._base.messages import percent
from total10.cli._options import add_json, add_rules, read_rules
from total10.cli._output import print_json
from total10.cli._words import columns, counted, rules_name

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
    rules = counts.rules
    return [
        f"Variant {rules_name(rules)}, {counted(rules.decks or 2, 'deck')}: {counts.deals:,} deals",
        f"Dealt a win: 1 in {round(1 / counts.chance):,} "
        f"({counts.wins:,} deals, {counts.winning_hands:,} different hands)",
        "",
        *_bars("penalty", counts.penalty),
        "",
        *_bars("distance", counts.distance),
    ]


def _bars(title: str, spread: Mapping[int, int]) -> list[str]:
    total, most = sum(spread.values()), max(spread.values())
    rows = [
        (str(value), f"{deals:,}", percent(deals / total), "█" * round(_LONGEST_BAR * deals / most))
        for value, deals in spread.items()
    ]
    mean = sum(value * deals for value, deals in spread.items()) / total
    return columns([(f"{title:>8}", "deals", "share", f"mean {mean:.2f}"), *rows], ">>><")
