"""List every way to split a hand into groups, the best first.

A partition picks one group or none in each suit, or as --groups says. Its
penalty is the number of cards left over. At most 5,000 are listed.

example:
  total10 partitions "7h 3h 6h 4h 9s As 7d 3d 6c 4c" --top 5
"""

import argparse
from collections.abc import Sequence
from functools import partial

from total10 import Partition, partitions
from total10._words.columns import columns
from total10.cli._hands import add_any_size, add_hand_arguments, answer_hands
from total10.cli._language import tell
from total10.cli._options import at_least, read_rules
from total10.cli._shapes import page_of, partitions_json
from total10.cli._words import spaced, sums_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_hand_arguments(parser)
    add_any_size(parser)
    parser.add_argument("--top", type=at_least(1), metavar="N", help="list only the best N")


def run(args: argparse.Namespace) -> int:
    rules = read_rules(args)
    listed = partial(partitions, rules=rules, any_size=args.any_size)
    return answer_hands(
        args,
        rules,
        lambda hand: partitions_json(hand, listed(hand), 0, args.top, "--top"),
        lambda hand: _lines(listed(hand), args.top),
    )


def _lines(found: Sequence[Partition], top: int | None) -> list[str]:
    win = tell("hands.win")
    rows = [
        (win if each.is_win else str(each.penalty), sums_line(each) or "-", spaced(each.leftover))
        for each in page_of(found, 0, top, "--top")
    ]
    head = tell("hands.penalty"), tell("hands.groups"), tell("hands.left_over")
    count = "hands.best_partitions" if len(rows) < len(found) else "hands.partitions"
    return [*columns([head, *rows], "><<"), tell(count, shown=len(rows), count=len(found))]
