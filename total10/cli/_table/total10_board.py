"""Total 10 in words and pictures: the middle, a hand, and how a round ended."""

import textwrap
from collections.abc import Sequence

from total10 import Deck, Group, Hand, Rules, Suit, solve
from total10._core import rules_for_table
from total10._words.columns import columns
from total10.cli._language import tell, told
from total10.cli._table.presenter import grid, side_by_side
from total10.cli._words import by_suit, sums_line
from total10.game import Round, View
from total10.game._moves import MIDDLE_SIZE

_ACROSS = 4
_HAND_WIDTH = 43


def board(view: View, owner: str | None, *, with_sums: bool) -> list[str]:
    """The middle, and beside it the hand if it has an `owner` to show it to."""
    faces = [
        str(card or ("" if slot == view.open_slot else "░░"))
        for slot, card in enumerate(view.middle)
    ]
    width = max(map(len, faces))
    cells = [f"{slot + 1:>2} {face:<{width}}" for slot, face in enumerate(faces)]
    middle = [tell("table.middle"), *grid(cells, _ACROSS)]
    if owner is None:
        return middle
    lines = _hand_lines(view.hand, view.rules) if with_sums else _bare_lines(view.hand)
    return side_by_side(middle, [owner, "", *lines])


def _bare_lines(hand: Hand) -> list[str]:
    return [f"{suit.symbol}  {_ranks(hand.of_suit(suit))}" for suit in Suit]


def _ranks(cards: Hand) -> str:
    return " ".join(card.ascii[:-1] for card in cards) or "-"


def _hand_lines(hand: Hand, rules: Rules) -> list[str]:
    """Each suit's ranks with its sums, on one line if they fit."""
    # The solver splits whole hands, so of one with a card too many each is left out in turn.
    wholes = [hand] if len(hand) == rules.hand_size else [hand - card for card in hand]
    splits = [solve(whole, rules).groups for whole in wholes]
    if rules.groups == "any":
        note = _sums_of(hand, splits, rules.target)
        return [*_bare_lines(hand), *textwrap.wrap(note, _HAND_WIDTH)]
    lines = []
    for suit, bare in zip(Suit, _bare_lines(hand), strict=True):
        of_suit = [[group for group in groups if group.suit == suit] for groups in splits]
        note = _sums_of(hand.of_suit(suit), of_suit, rules.target)
        line = f"{bare:<12}  {note}"
        if len(line) <= _HAND_WIDTH:
            lines.append(line)
        else:
            lines += [bare, *(f"   {part}" for part in textwrap.wrap(note, _HAND_WIDTH - 3))]
    return lines


def _sums_of(cards: Hand, splits: Sequence[Sequence[Group]], target: int) -> str:
    """The groups that hold most of the cards, marked, or else what the cards add up to."""
    groups = max(splits, key=lambda groups: sum(len(group.cards) for group in groups))
    if groups:
        spare = cards - [card for group in groups for card in group.cards]
        made = ", ".join(f"{group.expression} = {target}" for group in groups)
        return "✓ " + (tell("total10.spare", made=made, ranks=_ranks(spare)) if spare else made)
    ranks = [card.rank for card in cards]
    return f"  {' + '.join(map(str, ranks))} = {sum(ranks)}" if len(ranks) > 1 else ""


def cards_stay_out(rules: Rules, players: int) -> bool:
    """Six players hold or see every card of two decks, so fresh ones would be the same again."""
    rules = rules_for_table(rules, players)
    supply = len(rules.deck or Deck.standard(rules.decks or 1))
    return supply > players * rules.hand_size + MIDDLE_SIZE


def _against_locks(game: Round) -> str:
    """The option that would let more rounds end in a win, if there is one."""
    if cards_stay_out(game.rules, game.players):
        return (
            ""
            if game.options["fresh_cards"]
            else tell("total10.keeps_moving", option="--fresh-cards")
        )
    return "" if game.rules.deck else tell("total10.keeps_moving", option="--extra-deck")


def showdown(game: Round, names: Sequence[str]) -> list[str]:
    result = game.result
    assert result is not None
    ending = told(game.history[-1].say(names))
    lines = [f"{ending} {_against_locks(game) if result.winner is None else ''}".rstrip()]
    rows = []
    for seat, (name, best) in enumerate(zip(names, result.partitions, strict=True)):
        if seat == result.winner and game.rules.groups != "each_suit":
            parts = [by_suit(result.hands[seat]), *map(str, result.sums)]
        elif seat == result.winner:
            parts = [f"{suit.symbol} {said}" for suit, said in zip(Suit, result.sums, strict=True)]
        else:
            rest = tell("total10.left_over", cards=by_suit(best.leftover))
            parts = [sums_line(best), rest if best.penalty else ""]
        rows.append((name, " · ".join(filter(None, parts))))
    return [*lines, "", *columns(rows, "<<")]
