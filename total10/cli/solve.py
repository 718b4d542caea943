"""Say whether a hand wins, and show its best split into groups.

examples:
  total10 solve "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
  total10 solve 2c 5c 8s 4s 5s 3h 3h Ah 7d 3d --variant all
  total10 solve Qc 5d 7d Ah Jh 3s 9s --target 12 --hand-size 7 --deck A-K:1
  total10 solve 7d 3d 9s joker 5h --jokers 2 --any-size
  total10 solve --file hands.csv --json
"""

import argparse

from total10 import Partition, Rules, solve
from total10.cli._hands import add_any_size, add_hand_arguments, answer_hands
from total10.cli._language import tell, told
from total10.cli._options import read_rules
from total10.cli._shapes import solution_json
from total10.cli._words import group_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_hand_arguments(parser)
    add_any_size(parser)


def run(args: argparse.Namespace) -> int:
    rules = read_rules(args)
    return answer_hands(
        args,
        rules,
        lambda hand: solution_json(hand, solve(hand, rules, any_size=args.any_size)),
        lambda hand: _lines(solve(hand, rules, any_size=args.any_size), rules),
    )


def _lines(best: Partition, rules: Rules) -> list[str]:
    if best.is_win:
        return [*group_lines(best, rules), tell("hands.wins", target=rules.target)]
    verdict = tell("hands.no_win", penalty=best.penalty, reason=told(best.reason))
    return [*group_lines(best, rules), verdict]
