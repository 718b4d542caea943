"""List the ways in which some of the cards or numbers make a target, the smallest first.

examples:
  total10 subsets Ah 2c 3d 4s 7h --target 7            what a 7 captures in Scopa
  total10 subsets Ah 2c 3d 4s 7h --target 7 --split    the most that it captures in Cassino
  total10 subsets Kh Qd 5c 5s --target 15 --value J=10,Q=10,K=10
  total10 subsets 1 3 4 6 8 9 --target 24 --operations "+-*/" --sizes 4
"""

import argparse
import re

from total10 import arithmetic
from total10._text.letters import RANKS
from total10.cli._language import tell
from total10.cli._options import add_json, as_typed, at_least, refuse_options
from total10.cli._output import print_json
from total10.cli._puzzle import read_target
from total10.cli._sums import USUAL_SUBSETS, first_subsets, subsets_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("items", nargs="+", type=as_typed, metavar="ITEMS", help="cards, or numbers from 0 to 1000")
    add("--target", type=read_target, default=10, metavar="N", help="(default: 10)")
    add("--operations", type=as_typed, default="+", metavar="SIGNS", help='(default: "+")')
    add("--whole-numbers", action="store_true", help="every division must come out even")
    add("--value", type=_read_values, metavar="RANK=N,...", help="numbers for some ranks, or joker")
    add("--sizes", type=_read_sizes, metavar="N[-N]", help="how many make a subset")
    add("--split", action="store_true", help="only subsets that share nothing, and use the most")
    add("--limit", type=at_least(1), metavar="N", help=f"list so many (default: {USUAL_SUBSETS})")
    add_json(parser)


def _read_values(text: str) -> dict[int | str, int]:
    pairs = [re.fullmatch(r"(\w+)=([0-9]{1,9})", each.strip()) for each in text.lower().split(",")]
    names: dict[str, int | str] = {**RANKS, "joker": "joker"}
    values = {names[pair[1]]: int(pair[2]) for pair in pairs if pair and pair[1] in names}
    if len(values) < len(pairs):
        raise argparse.ArgumentTypeError(f"{text!r} is not ranks and numbers such as J=8,Q=9,K=10")
    return values


def _read_sizes(text: str) -> range:
    ends = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", text.strip())
    if not ends or not (sizes := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 3 or 2-4")
    return sizes


def run(args: argparse.Namespace) -> int:
    asked = " ".join(args.items), args.target
    options = {name: vars(args)[name] for name in ("operations", "whole_numbers", "value", "sizes")}
    if args.split:
        refuse_options(args, "limit", "does not go with --split")
        found, has_more = arithmetic.split(*asked, **options), False
    else:
        found, has_more = first_subsets(arithmetic.subsets(*asked, **options), args.limit)
    if args.json:
        print_json(subsets_json(found, has_more))
        return 0
    print("\n".join(map(str, found)) or tell("sums.no_subset", target=args.target))
    if has_more:
        print(tell("sums.more_subsets"))
    return 0
