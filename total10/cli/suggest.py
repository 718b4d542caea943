"""Advise on a turn: which card to take, and which to give up.

The table gives each swap with the distance after it (the swaps then still
needed), the exact chance of a win within 1, 2 and 3 turns if nobody else
touches the middle, the winning hand it heads for, and its outs with the copies
left of each.

examples:
  total10 suggest "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
  total10 suggest "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c" --face-up "As 5c" --gone 4h
  total10 suggest "3h 9c Kd 5s" --game chinese-ten --table "7h 7s Ad Qc"
"""

from __future__ import annotations

import argparse
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from total10 import Hand, Rules, Swap, suggest
from total10._base.messages import percent
from total10._core import MAX_TURNS, read_cards
from total10.cli._games import TOTAL10, add_game, read_game
from total10.cli._hands import add_hand_arguments, answer_hands
from total10.cli._options import OTHER_GAMES, UsageError, as_typed, at_least, read_rules
from total10.cli._shapes import Json, advice_json, swap_json
from total10.cli._words import WIDTH, by_suit, columns, counted

if TYPE_CHECKING:
    from total10.chinese_ten import Option

_TURNS = range(1, MAX_TURNS + 1)
_SHOWN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_hand_arguments(parser)
    _add_cards(parser, "--gone", "cards out of reach, such as those that others took")
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--top",
        type=at_least(1),
        metavar="N",
        help=f"list the best N moves (default: {_SHOWN}; in JSON, all)",
    )
    length.add_argument("--all", action="store_true", help="list every move")
    group = parser.add_argument_group("Total 10")
    _add_cards(group, "--face-up", "the open cards in the middle")
    group.add_argument(
        "--face-down", type=int, metavar="N", help="the closed ones (default: the rest of the 12)"
    )
    group.add_argument(
        "--turns",
        type=int,
        choices=_TURNS,
        metavar="N",
        help=f"rank by the exact chance to win within N turns, 1 to {MAX_TURNS}",
    )
    _add_cards(add_game(parser), "--table", "the cards on the table")


def _add_cards(parser: argparse._ActionsContainer, option: str, meaning: str) -> None:
    parser.add_argument(
        option, action="append", nargs="+", type=as_typed, metavar="CARDS", help=meaning
    )


def _cards(mentions: list[list[str]] | None, rules: Rules) -> Hand:
    return read_cards(", ".join(" ".join(words) for words in mentions or ()), rules)


def _find_hand(args: argparse.Namespace) -> list[str]:
    """A hand that was written after an option's cards, and so was read as part of them."""
    mentions = [*(args.face_up or ()), *(args.gone or ()), *(args.table or ())]
    longer = [words for words in mentions if len(words) > 1]
    if len(longer) > 1:
        raise UsageError("put the hand first, before the options that take cards")
    words = longer[0] if longer else []
    # In `--gone 4h 5h "Ah 2h …"` the quotes mark it; otherwise the option has one word.
    start = -1 if words and " " in words[-1].strip() else 1
    hand = words[start:]
    del words[start:]
    return hand


def run(args: argparse.Namespace) -> int:
    if not args.hand and args.file is None:
        args.hand = _find_hand(args)
    total10_only = f"variant whole_numbers decks face_up face_down turns {OTHER_GAMES}"
    game = read_game(args, total10_only, "table")
    coach = _Total10Coach(args) if game == TOTAL10 else _ChineseTenCoach(args)
    return answer_hands(args, coach.rules, coach.as_json, coach.as_lines)


def _shown(args: argparse.Namespace) -> slice:
    return slice(None if args.all else args.top or _SHOWN)


def _not_shown(args: argparse.Namespace, options: Sequence[object]) -> list[str]:
    more = len(options) - len(options[_shown(args)])
    return [f"--all lists {more} more."] if more else []


class _Total10Coach:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.rules = read_rules(args)
        self.table: dict[str, Any] = {
            "face_up": _cards(args.face_up, self.rules),
            "face_down": args.face_down,
            "gone": _cards(args.gone, self.rules),
            "players": args.players,
        }

    def _options(self, hand: Hand) -> list[Swap]:
        return list(suggest(hand, self.rules, turns=self.args.turns, **self.table).options)

    def as_json(self, hand: Hand) -> Json:
        options = [
            {**swap_json(swap), "chances": [float(swap.chance(turns)) for turns in _TURNS]}
            for swap in self._options(hand)[: self.args.top]
        ]
        return advice_json(hand, options)

    def as_lines(self, hand: Hand) -> list[str]:
        options = self._options(hand)
        if not options:
            return [f"Total {self.rules.target}! This hand wins as it is."]
        return [
            *textwrap.wrap(f"Best: {options[0].reason}", WIDTH),
            "",
            *_trainer_table(options[_shown(self.args)]),
            *_not_shown(self.args, options),
        ]


def _trainer_table(swaps: list[Swap]) -> list[str]:
    titles = ("take", "lay", "distance", *(counted(turns, "turn") for turns in _TURNS), "heads for")
    rows = [
        (
            str(swap.take or "face down"),
            str(swap.discard),
            "-" if swap.distance is None else str(swap.distance),
            *(percent(swap.chance(turns)) for turns in _TURNS),
            "-" if swap.target is None else by_suit(swap.target),
        )
        for swap in swaps
    ]
    heading, *body = columns([titles, *rows], "<<>" + ">" * MAX_TURNS + "<")
    lines = [heading]
    for line, swap in zip(body, swaps, strict=True):
        lines.append(line)
        if swap.outs:
            outs = " ".join(f"{card}({copies})" for card, copies in swap.outs.items())
            text = f"{counted(sum(swap.outs.values()), 'out')}: {outs}"
            lines += textwrap.wrap(text, WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return lines


class _ChineseTenCoach:
    def __init__(self, args: argparse.Namespace) -> None:
        if args.table is None:
            raise UsageError('give the cards on the table, as in --table "7h Ks", or --table ""')
        self.args = args
        self.rules = Rules()  # Cards are read as for the standard game.
        self.table, self.gone = _cards(args.table, self.rules), _cards(args.gone, self.rules)

    def _options(self, hand: Hand) -> tuple[Option, ...]:
        from total10 import chinese_ten  # Advice on Total 10 starts sooner without it.

        view = chinese_ten.View.from_cards(
            hand,
            self.table,
            self.args.scoring or "pairs",
            players=self.args.players,
            captured=self.gone,
        )
        return chinese_ten.suggest(view).options

    def as_json(self, hand: Hand) -> Json:
        return advice_json(hand, [each.to_dict() for each in self._options(hand)[: self.args.top]])

    def as_lines(self, hand: Hand) -> list[str]:
        options = self._options(hand)
        rows = [
            (
                str(each.card),
                str(each.capture or "-"),
                str(each.points),
                "-" if each.capture else percent(each.risk),
            )
            for each in options[_shown(self.args)]
        ]
        return [
            *textwrap.wrap(f"Best: {options[0].reason}", WIDTH),
            "",
            *columns([("play", "capture", "points", "risk"), *rows], "<<>>"),
            *_not_shown(self.args, options),
        ]
