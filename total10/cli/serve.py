"""Answer JSON-RPC 2.0 on standard input and output, one message a line.

This is the way in for games in other languages: the solver, the advice, and
rounds of both games. It opens no socket and no file, and ends with its input.
The method "methods" lists the others.

example:
  echo '{"jsonrpc":"2.0","id":1,"method":"explain","params":["7d 3d"]}' | total10 serve
"""

import argparse
import sys

from total10.cli._options import at_least
from total10.cli._rpc import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--max-rounds",
        type=at_least(1),
        default=256,
        metavar="N",
        help="how many rounds may be open at once (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if sys.stdin is not None:
        serve(sys.stdin.buffer, sys.stdout, args.max_rounds)
    return 0
