"""Write a sheet of twelve exercises and a sheet of their answers, as one HTML page to print.

A level is what an exercise needs: under plus, pairs, three cards or four; under minus, adding, a
minus, or a minus among four cards; under all, adding, a minus, or times and divide.

examples:
  total10 worksheet --output easy.html
  total10 worksheet --level 3 --variant all --language he --output hard.html
  total10 worksheet --seed 4711 > again.html      the sheet with that number
"""

import argparse
import sys

from total10 import exercises
from total10._engine.files import write_whole
from total10.cli._options import add_rules, read_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=int, default=1, metavar="N", help="1 to 3 (default: 1)")
    parser.add_argument("--seed", type=int, metavar="N", help="the number of the sheet")
    parser.add_argument("--output", metavar="FILE", help="(default: standard output)")
    add_rules(parser)


def run(args: argparse.Namespace) -> int:
    page = exercises.worksheet(args.level, read_rules(args), seed=args.seed, language=args.language)
    # The page says that it is UTF-8, whatever the terminal's encoding is.
    if args.output is None:
        sys.stdout.buffer.write(page.encode())
    else:
        write_whole(args.output, page.encode())
    return 0
