"""Show the exact odds of a deal: a win at once, each penalty and each distance.

Every deal is counted; none is sampled.

examples:
  total10 odds
  total10 odds --variant all --players 2
  total10 odds --boxed
"""

import argparse

from total10 import odds
from total10._odds import lines_of
from total10.cli._language import language
from total10.cli._options import add_json, add_rules, read_rules
from total10.cli._output import print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    counts = odds(read_rules(args))
    if args.json:
        print_json(counts.to_dict())
    else:
        print("\n".join(lines_of(counts, language())))
    return 0
