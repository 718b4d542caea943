"""Make a target from up to six numbers, each 0 to 1000.

examples:
  total10 make 3 3 8 8                      the 24 game
  total10 make 1 1 5 8 --target 10 --all    the ten puzzle, every solution
  total10 make 25 50 75 100 3 6 --target 952 --whole-numbers --use-some
"""

from __future__ import annotations

import argparse
import re
import unicodedata
from fractions import Fraction

from total10 import arithmetic
from total10.cli._options import UsageError, add_json, as_typed
from total10.cli._output import print_json
from total10.cli._shapes import Json, expression_json
from total10.cli._words import listed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("numbers", nargs="+", metavar="NUMBERS", help="together or one by one")
    parser.add_argument(
        "--target", type=_target, default=24, metavar="N", help="such as 10 or 1/2 (default: 24)"
    )
    parser.add_argument(
        "--operations",
        type=as_typed,
        default="+-*/",
        metavar="SIGNS",
        help='those allowed (default: "+-*/")',
    )
    parser.add_argument(
        "--whole-numbers", action="store_true", help="every division must come out even"
    )
    parser.add_argument("--use-some", action="store_true", help="numbers may be left out")
    parser.add_argument("--all", action="store_true", help="list every distinct solution")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    numbers = _numbers(" ".join(args.numbers))
    puzzle = {
        "target": args.target,
        "operations": args.operations,
        "whole_numbers": args.whole_numbers,
        "use_all": not args.use_some,
    }
    if args.all:
        found = arithmetic.solutions(numbers, **puzzle)
    else:
        easiest = arithmetic.solve(numbers, **puzzle)
        found = [] if easiest is None else [easiest]
    if args.json:
        answer: Json = {
            "numbers": numbers,
            "target": args.target if isinstance(args.target, int) else str(args.target),
            "expression": expression_json(found[0] if found else None),
        }
        if args.all:
            answer["solutions"] = [expression.ascii for expression in found]
        print_json(answer)
    elif found:
        print("\n".join(f"{expression} = {args.target}" for expression in found))
    else:
        print(f"{args.target} cannot be made from {listed(numbers)}.")
    return 0


def _numbers(text: str) -> list[int]:
    text = unicodedata.normalize("NFKC", text)
    if grouped := re.search(r"\b1,000\b", text):
        raise UsageError(f"{grouped[0]} can be read in two ways; write 1000, or 1 0")
    words = re.findall(r"[^\s,;、()\[\]\ufeff]+", text)
    for word in words:
        if not re.fullmatch(r"\d{1,20}", word):
            raise UsageError(f"{word!r} is not a whole number from 0 to 1000")
    return [int(word) for word in words]


def _target(text: str) -> int | Fraction:
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("⁄", "/")
    if not re.fullmatch(r"[-+]?\d{1,30}(/0*[1-9]\d{0,29}|\.\d{1,2})?", plain):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number such as 24, 2.5 or 1/3")
    target = Fraction(plain)
    return target.numerator if target.denominator == 1 else target
