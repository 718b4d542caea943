"""What the commands that take a hand, or a file of hands, have in common."""

import argparse
import os
import sys
from collections.abc import Callable

from total10 import Hand, HandError, Rules, Total10Error
from total10._base.messages import say
from total10._core import read_cards
from total10.cli._language import tell, told
from total10.cli._options import UsageError, add_json, add_rules, as_typed, refuse_options
from total10.cli._output import BAD_INPUT, complain, print_json
from total10.cli._shapes import Json


def add_hand_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hand", nargs="*", type=as_typed, metavar="HAND", help="the cards, together or one by one"
    )
    parser.add_argument(
        "--file", metavar="PATH", help="text or CSV with a hand a line; - for standard input"
    )
    parser.add_argument(
        "--encoding", metavar="NAME", help="of the file, if it is not Unicode or Windows-1252"
    )
    add_rules(parser)
    add_json(parser)


def add_any_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--any-size", action="store_true", help="take from no card to one more than a hand"
    )


def answer_hands(
    args: argparse.Namespace,
    rules: Rules,
    as_json: Callable[[Hand], Json],
    as_lines: Callable[[Hand], list[str]],
) -> int:
    """Answer for the hand on the command line, or for each one in the file."""

    def answer(text: str, heading: str = "") -> None:
        try:
            if args.json:
                print_json(as_json(read_cards(text, rules)))
            else:
                print(heading + "\n".join(as_lines(read_cards(text, rules))))
        except HandError as error:
            if error.message.code != "hand.size_to_solve":
                raise
            params = {**error.message.params, "option": "--any-size"}
            raise HandError(say("hand.size_to_solve", **params)) from None

    if args.file is None:
        if not args.hand:
            example = "Ah 2h 3h 4h 9s As 7d 3d 6c 4c 5c 5d 5h"[: 3 * rules.hand_size - 1]
            raise UsageError(f'give {rules.hand_size} cards, such as "{example}", or --file')
        if len(args.hand) == 1 and "." in args.hand[0] and os.path.isfile(args.hand[0]):
            raise UsageError("that is a file; write --file before it")
        refuse_options(args, "encoding", "needs --file")
        answer(" ".join(args.hand))
        return 0
    if args.hand:
        raise UsageError("give a hand or --file, not both")

    from total10.cli._hand_file import read_hands  # One hand is answered sooner without it.

    status, gap = 0, ""
    # Flushing before each wait for input lets a program feed hands and read answers in step.
    hands = read_hands(args.file, args.encoding, rules.hand_size, before_wait=sys.stdout.flush)
    for number, text in hands:
        try:
            if isinstance(text, Total10Error):
                raise text
            answer(text, f"{gap}{tell('hands.line', number=number)}\n")
            gap = "\n"
        except Total10Error as error:
            status = BAD_INPUT
            if args.json:
                print_json({"line": number, "error": told(error)})
            sys.stdout.flush()
            complain(f"{tell('hands.line', number=number)}: {told(error)}")
    if not gap and not status and args.file != "-":
        complain("the file holds no hands")
    return status
