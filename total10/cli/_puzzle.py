"""The options of a number puzzle, which `make` and `check` share."""

import argparse
import re
from fractions import Fraction

from total10._text.letters import fold, is_ornate
from total10.cli._options import as_typed


def add_operations(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--operations", type=as_typed, metavar="SIGNS", help='those allowed (default: "+-*/")'
    )
    parser.add_argument("--use-some", action="store_true", help="numbers may be left out")


def read_target(text: str) -> int | Fraction:
    """The type of --target."""
    typed = as_typed(text).strip()
    # On its own, ½ is a fraction; but 2½ would fold to 21/2, and 3² to 32.
    is_mixed = len(typed) > 1 and any(map(is_ornate, typed))
    plain = "".join(map(fold, typed)).replace("−", "-").replace("⁄", "/")
    if is_mixed or not re.fullmatch(r"[-+]?\d{1,30}(/0*[1-9]\d{0,29}|\.\d{1,2})?", plain):
        raise argparse.ArgumentTypeError(f"{typed!r} is not a number such as 24, 2.5 or 1/3")
    target = Fraction(plain)
    return target.numerator if target.denominator == 1 else target
