"""Total 10 in words and pictures: the middle, a hand, and how a round ended."""

import textwrap
from collections.abc import Sequence

from total10 import Deck, Group, Hand, Rules, Suit, solve
from total10._core import JOKER, rules_for_table
from total10._words.columns import columns, padded, width
from total10.cli._language import tell, told
from total10.cli._table.presenter import grid, side_by_side
from total10.cli._words import by_suit, equation, spaced, sums_line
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
    widest = max(map(width, faces))
    cells = [f"{slot + 1:>2} {padded(face, widest)}" for slot, face in enumerate(faces)]
    middle = [tell("table.middle"), *grid(cells, _ACROSS)]
    if owner is None:
        return middle
    lines = _hand_lines(view.hand, view.rules) if with_sums else _bare_lines(view.hand)
    return side_by_side(middle, [owner, "", *lines])


def _bare_lines(hand: Hand) -> list[str]:
    return [*(f"{suit.symbol}  {_ranks(hand.of_suit(suit))}" for suit in Suit), *_jokers(hand)]


def _jokers(hand: Hand) -> list[str]:
    return [spaced([JOKER] * hand.count(JOKER))] if JOKER in hand else []


def _ranks(cards: Hand) -> str:
    return " ".join(str(card) if card.is_joker else card.ascii[:-1] for card in cards) or "-"


def _hand_lines(hand: Hand, rules: Rules) -> list[str]:
    """Each suit's ranks with its sums, on one line if they fit. A joker lies with its group."""
    best = solve(hand, rules, any_size=True)
    if rules.groups == "any":
        note = _sums_of(hand, best.groups, rules.target)
        return [*_bare_lines(hand), *textwrap.wrap(note, _HAND_WIDTH)]
    lines = []
    for suit in Suit:
        groups = [group for group in best.groups if group.suit == suit]
        cards = hand.of_suit(suit) + [JOKER for group in groups for _ in group.jokers]
        bare, note = f"{suit.symbol}  {_ranks(cards)}", _sums_of(cards, groups, rules.target)
        line = f"{padded(bare, 12)}  {note}"
        if width(line) <= _HAND_WIDTH:
            lines.append(line)
        else:
            lines += [bare, *(f"   {part}" for part in textwrap.wrap(note, _HAND_WIDTH - 3))]
    return [*lines, *_jokers(best.leftover)]


def _sums_of(cards: Hand, groups: Sequence[Group], target: int) -> str:
    """The groups, marked, or else what the cards add up to."""
    if groups:
        spare = cards - [card for group in groups for card in group.cards]
        made = ", ".join(equation(group, target) for group in groups)
        return "✓ " + (tell("total10.spare", made=made, ranks=_ranks(spare)) if spare else made)
    ranks = [card.rank for card in cards if not card.is_joker]
    return f"  {' + '.join(map(str, ranks))} = {sum(ranks)}" if len(ranks) > 1 else ""


def cards_stay_out(rules: Rules, players: int) -> bool:
    """Six players hold or see every card of two decks, so fresh ones would be the same again."""
    rules = rules_for_table(rules, players)
    supply = len(rules.deck or Deck.standard(rules.decks or 1)) + rules.jokers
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
        suits_tell_cards = game.rules.groups == "each_suit" and JOKER not in result.hands[seat]
        if seat == result.winner and not suits_tell_cards:
            parts = [by_suit(result.hands[seat]), *map(str, result.sums)]
        elif seat == result.winner:
            parts = [f"{suit.symbol} {said}" for suit, said in zip(Suit, result.sums, strict=True)]
        else:
            rest = tell("total10.left_over", cards=by_suit(best.leftover))
            parts = [sums_line(best), rest if best.penalty else ""]
        rows.append((name, " · ".join(filter(None, parts))))
    return [*lines, "", *columns(rows, "<<")]
