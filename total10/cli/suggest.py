"""Advise on a turn: which card to take, and which to give up.

The best move comes with its reason. The table below it has a few different
moves, each with the chance to win the round, the points to expect, the swaps
then still needed and the winning hand that it heads for. With a card too many
it says which to lay, and with --offered whether to snatch. With --rollout
the figures come from playing each move out, under any rules.

examples:
  total10 suggest "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
  total10 suggest "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c" --face-up "As 5c" --gone 4h
  total10 suggest "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c" --offered As --players 4
  total10 suggest "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c" --face-up "As 5c" --rollout
  total10 suggest "3h 9c Kd 5s" --game chinese-ten --table "7h 7s Ad Qc"
"""

import argparse
from collections.abc import Callable, Iterable
from typing import Any

from total10 import Hand, Rules, Swap, chinese_ten, game, rank_discards, rank_snatches, suggest
from total10._core import MAX_TURNS, read_cards
from total10._words.columns import columns
from total10.cli._games import TOTAL10, add_game, read_game
from total10.cli._hands import add_hand_arguments, answer_hands
from total10.cli._language import percent, tell, told
from total10.cli._options import (
    OTHER_GAMES,
    UsageError,
    as_typed,
    at_least,
    read_rules,
    refuse_options,
)
from total10.cli._rollouts import (
    add_rollout,
    forecast_columns,
    method_lines,
    rolled_out,
    view_of_table,
)
from total10.cli._shapes import Json, advice_json
from total10.cli._words import by_suit, wrapped

_TURNS = range(1, MAX_TURNS + 1)
_HAND_FIRST = "put the hand first, before the options that take cards"
_SHOWN = 5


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
        "--offered", type=as_typed, metavar="CARD", help="a card just laid, not among --face-up"
    )
    group.add_argument("--no-snatching", action="store_true", help="the round has none")
    group.add_argument("--fresh-cards", action="store_true", help="the round has that house rule")
    group.add_argument(
        "--turns",
        type=int,
        choices=_TURNS,
        metavar="N",
        help=f"rank by the exact chance to win within N turns, 1 to {MAX_TURNS}",
    )
    _add_cards(add_game(parser), "--table", "the cards on the table")
    add_rollout(parser)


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
        raise UsageError(_HAND_FIRST)
    words = longer[0] if longer else []
    # In `--gone 4h 5h "Ah 2h …"` the quotes mark it; otherwise the option has one word.
    start = -1 if words and " " in words[-1].strip() else 1
    hand = words[start:]
    del words[start:]
    return hand


def run(args: argparse.Namespace) -> int:
    args.is_guessed = False
    if not args.hand and args.file is None:
        args.hand = _find_hand(args)
        args.is_guessed = len(args.hand) > 1
    total10_only = "variant whole_numbers decks face_up face_down turns offered no_snatching"
    name = read_game(args, f"{total10_only} fresh_cards {OTHER_GAMES}", "table")
    if args.rollout:
        refuse_options(args, "turns", "does not go with --rollout")
    else:
        refuse_options(args, "trials seed", "needs --rollout")
    coach = _Total10Coach(args) if name == TOTAL10 else _ChineseTenCoach(args)
    return answer_hands(args, coach.rules, coach.as_json, coach.as_lines)


def _shown(args: argparse.Namespace) -> slice:
    return slice(None if args.all else args.top or _SHOWN)


def _not_shown(count: int) -> list[str]:
    return [tell("suggest.more", count=count)] if count else []


class _Total10Coach:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.rules = read_rules(args)
        self.table: dict[str, Any] = {
            "face_up": _cards(args.face_up, self.rules),
            "face_down": args.face_down,
            "gone": _cards(args.gone, self.rules),
            "players": args.players,
            "fresh_cards": args.fresh_cards,
        }
        self._refresh: game.Option | None = None
        """Fresh cards are no swap. This is that move, if the last roll-out put it first."""

    def _options(self, hand: Hand) -> tuple[Swap, ...]:
        args, advised, self._refresh = self.args, self._advised(hand), None
        if not (args.rollout and advised):
            return advised
        view = view_of_table(hand, self.rules, self.table, args.offered, not args.no_snatching)
        options = rolled_out(game, view, args)
        self._refresh = None if options[0].swap else options[0]
        return tuple(each.swap for each in options if each.swap)

    def _advised(self, hand: Hand) -> tuple[Swap, ...]:
        args, rules, table = self.args, self.rules, self.table
        if args.offered is not None:
            refuse_options(args, "turns no_snatching", "does not go with --offered")
            return rank_snatches(hand, args.offered, rules, **table).options
        table = {**table, "snatching": not args.no_snatching}
        if len(hand) == rules.hand_size + 1:
            if args.is_guessed:  # The card too many may be the option's.
                raise UsageError(_HAND_FIRST)
            refuse_options(args, "turns", f"needs a hand of {rules.hand_size} cards")
            return rank_discards(hand, rules, **table).options
        return suggest(hand, rules, turns=args.turns, **table).options

    def as_json(self, hand: Hand) -> Json:
        options = [
            {**swap.to_dict(), "chances": [float(swap.chance(turns)) for turns in _TURNS]}
            for swap in self._options(hand)[: self.args.top]
        ]
        better = {"fresh_cards": self._refresh.to_dict()} if self._refresh else {}
        return advice_json(hand, options) | better

    def as_lines(self, hand: Hand) -> list[str]:
        options = self._options(hand)
        if not options:
            return [tell("suggest.wins", target=self.rules.target)]
        only_lays = len(hand) > self.rules.hand_size
        moves = _first_of_each(options, lambda swap: _is_pass(swap) or swap)
        shown = moves[_shown(self.args)]
        if not (self.args.all or self.args.top or self.args.offered or only_lays):
            shown = _first_of_each(moves, lambda swap: _is_pass(swap) or swap.take)[:_SHOWN]
        if self.args.offered and not self.args.top and not any(map(_is_pass, shown)):
            shown[-1] = next(filter(_is_pass, moves))
        return [
            *wrapped(told((self._refresh or options[0]).reason)),
            "",
            *self._table(shown, only_lays),
            *_outs_lines(options[0]),
            *wrapped(tell("suggest.key", example="♣46", cards=["4c", "6c"])),
            *wrapped(tell("suggest.order") if shown[0].forecast and not self.args.turns else ""),
            *method_lines(self.args),
            *_not_shown(len(moves) - len(shown)),
        ]

    def _table(self, swaps: list[Swap], only_lays: bool) -> list[str]:
        table = {tell("suggest.move"): [self._move(swap, only_lays) for swap in swaps]}
        forecasts = [forecast for swap in swaps if (forecast := swap.forecast)]
        if self.args.turns:
            for turns in range(1, self.args.turns + 1):
                table[tell("count.turns", count=turns)] = [percent(s.chance(turns)) for s in swaps]
        elif forecasts:
            table |= forecast_columns(forecasts)
        table[tell("hands.distance")] = [
            "-" if s.distance is None else str(s.distance) for s in swaps
        ]
        table[tell("suggest.outs")] = [str(sum(swap.outs.values())) for swap in swaps]
        table[tell("suggest.heads_for")] = [
            "-" if s.target is None else by_suit(s.target) for s in swaps
        ]
        rows = [tuple(table), *zip(*table.values(), strict=True)]
        if self._refresh:
            figures = (cell for (cell,) in forecast_columns([self._refresh.forecast]).values())
            rows.insert(1, (tell("move_name.refresh"), *figures, "", "", ""))
        return columns(rows, "<" + ">" * (len(table) - 2) + "<")

    def _move(self, swap: Swap, only_lays: bool) -> str:
        if only_lays:
            return tell("move_name.lay", card=swap.discard.ascii)
        if _is_pass(swap):
            return tell("suggest.lie" if self.args.offered else "move_name.keep")
        if swap.take is None:
            return tell("suggest.draw", discard=swap.discard.ascii)
        return tell("suggest.swap", take=swap.take.ascii, discard=swap.discard.ascii)


def _outs_lines(best: Swap) -> list[str]:
    copies = " ".join(f"{card}({left})" for card, left in best.outs.items())
    return ["", *wrapped(tell("suggest.copies", copies=copies))] if copies else []


def _is_pass(swap: Swap) -> bool:
    return swap.take == swap.discard


def _first_of_each(swaps: Iterable[Swap], kind: Callable[[Swap], object]) -> list[Swap]:
    firsts: dict[object, Swap] = {}
    for swap in swaps:
        firsts.setdefault(kind(swap), swap)
    return list(firsts.values())


class _ChineseTenCoach:
    def __init__(self, args: argparse.Namespace) -> None:
        if args.table is None:
            raise UsageError('give the cards on the table, as in --table "7h Ks", or --table ""')
        self.args = args
        self.rules = Rules()  # Cards are read as for the standard game.
        self.table, self.gone = _cards(args.table, self.rules), _cards(args.gone, self.rules)

    def _options(self, hand: Hand) -> tuple[chinese_ten.Option, ...]:
        view = chinese_ten.View.from_cards(
            hand,
            self.table,
            self.args.scoring or "pairs",
            players=self.args.players,
            captured=self.gone,
        )
        if self.args.rollout:
            return tuple(rolled_out(chinese_ten, view, self.args))
        return chinese_ten.suggest(view).options

    def as_json(self, hand: Hand) -> Json:
        return advice_json(hand, self._options(hand)[: self.args.top])

    def as_lines(self, hand: Hand) -> list[str]:
        options = self._options(hand)
        shown = options[_shown(self.args)]
        table = {
            tell("suggest.play"): [str(each.card) for each in shown],
            tell("suggest.capture"): [str(each.capture or "-") for each in shown],
            tell("suggest.points"): [str(each.points) for each in shown],
            tell("suggest.risk"): ["-" if each.capture else percent(each.risk) for each in shown],
        }
        if self.args.rollout:
            win, final, margin = forecast_columns([each.forecast for each in shown]).items()
            table |= dict([win, (tell("suggest.final"), final[1]), margin])
        rows = [tuple(table), *zip(*table.values(), strict=True)]
        return [
            *wrapped(told(options[0].reason)),
            "",
            *columns(rows, "<<" + ">" * (len(table) - 2)),
            *method_lines(self.args),
            *_not_shown(len(options) - len(shown)),
        ]
