"""Check that a player's sum, or steps, make the target and use each card once.

With --target, bare numbers may use all four operations, unless --variant or --operations
says otherwise; the cards of a suit keep to the variant. The exit status is 0 for a right
sum, and 1 for a wrong or unreadable one.

examples:
  total10 check "9+A" "9s As"
  total10 check "7d+3d"
  total10 check "8:4=2, 2x5=10" 8 4 5 --variant all
  total10 check "8/(3-8/3)" 3 3 8 8 --target 24
"""

import argparse

from total10 import CardError, Expression, ExpressionError, Hand, Rules, Total10Error
from total10._base.messages import facts, say
from total10._core import operands_of, rules_puzzle
from total10._text.numbers import read_numbers
from total10.cli._language import tell, told
from total10.cli._options import (
    UsageError,
    add_json,
    add_rules,
    as_typed,
    read_rules,
    refuse_options,
)
from total10.cli._output import CHECK_FAILED, harmless, print_json
from total10.cli._puzzle import add_operations, read_target
from total10.cli._shapes import Json
from total10.cli._sums import Verdict, judge_group, judge_numbers, number_json, verdict_json

_IN_QUOTES = 'the sum goes first, in quotes: check "7 + 3" 7d 3d'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sum", type=as_typed, metavar="SUM", help="the sum as the player says it, in quotes"
    )
    parser.add_argument(
        "cards",
        nargs="*",
        type=as_typed,
        metavar="CARDS",
        help="the cards of the group, or bare numbers (default: those in the sum)",
    )
    add_rules(parser, target=read_target)
    add_operations(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    cards = " ".join(args.cards) if args.cards else None
    # A target alone needs no rules under which a whole hand can win.
    house_rules = args.boxed, args.deck, args.groups, args.hand_size, args.jokers
    in_a_game = args.target is None or any(house_rules)
    given, verdict = _group(args, cards) if in_a_game else _puzzle(args, cards)
    if args.json:
        print_json(verdict_json(given, verdict))
    elif isinstance(verdict, Expression):
        print(tell("sums.right", sum=verdict, value=verdict.value))
    elif verdict.unreadable:
        print(harmless(say("sum.unreadable", fault=[facts(verdict.message)])))
    else:
        print(tell("sums.wrong", fault=harmless(verdict)))
    return 0 if isinstance(verdict, Expression) else CHECK_FAILED


def _group(args: argparse.Namespace, cards: str | None) -> tuple[Json, Verdict]:
    refuse_options(args, "operations use_some", "needs --target and bare numbers")
    if args.target is not None:
        if args.target.denominator != 1:
            raise UsageError(f"the target of a game is a whole number, not {args.target}")
        args.target = args.target.numerator
    try:
        return judge_group(args.sum, cards, read_rules(args))
    except CardError as error:
        raise CardError(f"{told(error)}; {_IN_QUOTES}") from None


def _puzzle(args: argparse.Namespace, cards: str | None) -> tuple[Json, Verdict]:
    if cards is None:
        try:
            operands = operands_of(args.sum)
        except ExpressionError as error:
            return {"cards": [], "numbers": [], "target": number_json(args.target)}, error
        if any(suit for _, suit in operands):
            return _group(args, None)
        cards = " ".join(str(number) for number, _ in operands)
    try:
        numbers = read_numbers(cards)
    except ExpressionError as error:
        raise UsageError(f"{told(error)}; {_IN_QUOTES}") from None
    refuse_options(args, "decks players", "is for cards, not for bare numbers")
    operations = "+-*/" if args.operations is None else args.operations
    if args.variant is not None or (args.operations is None and _is_one_suit(cards)):
        refuse_options(args, "operations", "does not go with --variant")
        _, _, _, allowed, _, _ = rules_puzzle(Rules(args.variant or "plus"), numbers)
        operations = "".join(sign for bit, sign in enumerate("+-*/") if allowed >> bit & 1)
    options = {"whole_numbers": args.whole_numbers, "use_all": not args.use_some}
    return judge_numbers(args.sum, numbers, args.target, operations=operations, **options)


def _is_one_suit(cards: str) -> bool:
    try:
        return len({card.suit for card in Hand(cards, max_copies=8)}) == 1
    except Total10Error:
        return False
