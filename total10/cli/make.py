"""Make a target from up to eight numbers, each 0 to 1000, or from cards.

If it cannot be made, the nearest value that can is shown.

examples:
  total10 make 3 3 8 8                      the 24 game
  total10 make A 2 Q                        the same with cards
  total10 make 1 1 5 8 --target 10 --all    the ten puzzle, every solution
  total10 make 25 50 75 100 3 6 --target 952 --whole-numbers --use-some
"""

import argparse
from contextlib import suppress
from typing import Any

from total10 import Expression, ExpressionError, arithmetic
from total10._core import MOST_COMPARED
from total10._engine.codec import encode
from total10._text.numbers import read_numbers
from total10.cli._language import tell
from total10.cli._options import add_json, as_typed
from total10.cli._output import print_json
from total10.cli._puzzle import add_operations, read_target
from total10.cli._shapes import Json
from total10.cli._sums import nearest_json, number_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "numbers", nargs="+", type=as_typed, metavar="NUMBERS", help="together or one by one"
    )
    parser.add_argument(
        "--target",
        type=read_target,
        default=24,
        metavar="N",
        help="such as 10 or 1/2 (default: 24)",
    )
    add_operations(parser)
    parser.add_argument(
        "--whole-numbers", action="store_true", help="every division must come out even"
    )
    parser.add_argument(
        "--all", action="store_true", help="list every distinct solution, for up to six numbers"
    )
    parser.add_argument("--steps", action="store_true", help="work each solution out step by step")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    numbers = read_numbers(" ".join(args.numbers))
    puzzle = {
        "target": args.target,
        "operations": "+-*/" if args.operations is None else args.operations,
        "whole_numbers": args.whole_numbers,
        "use_all": not args.use_some,
    }
    found, nearest = _search(numbers, puzzle, list_all=args.all)
    if args.json:
        answer: Json = {
            "numbers": numbers,
            "target": number_json(args.target),
            "expression": encode(found[0] if found else None),
            "nearest": nearest_json(nearest),
        }
        if args.all:
            answer["solutions"] = [expression.ascii for expression in found]
        if args.steps:
            answer["steps"] = [step.to_dict() for step in found[0].steps] if found else None
        print_json(answer)
    elif found:
        for expression in found:
            steps = expression.steps if args.steps else ()
            print(f"{expression} = {args.target}", *steps, sep="\n  ")
    else:
        print(tell("sums.cannot_be_made", target=args.target, numbers=numbers))
        if nearest is not None:
            print(tell("sums.nearest", sum=nearest, value=nearest.value))
    return 0


def _search(
    numbers: list[int], puzzle: dict[str, Any], *, list_all: bool
) -> tuple[list[Expression], Expression | None]:
    """The solutions, and if there are none the nearest sum."""
    if len(numbers) > MOST_COMPARED and not list_all:
        # One long search answers both questions.
        best = arithmetic.nearest(numbers, **puzzle)
        return ([best], None) if best and best.value == puzzle["target"] else ([], best)
    if list_all:
        found = arithmetic.solutions(numbers, **puzzle)
    else:
        easiest = arithmetic.solve(numbers, **puzzle)
        found = [] if easiest is None else [easiest]
    if not found:
        with suppress(ExpressionError):  # The target is too large to measure against.
            return [], arithmetic.nearest(numbers, **puzzle)
    return found, None
