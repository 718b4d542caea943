"""Cards, groups and numbers as a person reads them."""

import re
import textwrap
from collections.abc import Callable, Iterable

from total10 import Card, Group, Hand, Partition, Rules, Suit
from total10._core import JOKER, with_jokers
from total10._words.columns import columns, width
from total10.cli._language import tell

WIDTH = 79
_HIDDEN_SPACE = "\ue000"


def names_of(cards: Iterable[Card]) -> list[str]:
    """As the parameter of a sentence."""
    return [card.ascii for card in cards]


def spaced(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def by_suit(hand: Hand) -> str:
    """The shortest form that can be typed back in: ♣46 ♦37 ♥A234 ♠A9."""
    suits = [
        suit.symbol + "".join(card.ascii[:-1] for card in cards)
        for suit in Suit
        if (cards := hand.of_suit(suit))
    ]
    return " ".join([*suits, *[str(JOKER)] * hand.count(JOKER)])


def keeping_sums(wrap: Callable[[str], Iterable[str]], text: str) -> list[str]:
    """Wraps with the spaces of each sum hidden, so that no line breaks in one."""
    bound = re.sub(" ([-+−×÷*/=]) ", rf"{_HIDDEN_SPACE}\1{_HIDDEN_SPACE}", text)
    return [line.replace(_HIDDEN_SPACE, " ") for line in wrap(bound)]


def wrapped(text: str, indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(WIDTH, indent, indent, break_on_hyphens=False)
    return keeping_sums(wrapper.wrap, text)


def flowed(items: Iterable[str], gap: str) -> list[str]:
    """As many items on a line as fit, none of them split."""
    lines: list[str] = []
    for item in items:
        if lines and width(lines[-1] + gap + item) <= WIDTH:
            lines[-1] += gap + item
        else:
            lines.append(item)
    return lines


def equation(group: Group, target: int) -> str:
    """9 + 1 = 10, and after it what any jokers stand for."""
    return with_jokers(f"{group.expression} = {target}", group.jokers)


def group_lines(partition: Partition, rules: Rules) -> list[str]:
    """A line for each group with its sum, and for what is left over; by suit where that matters."""
    if rules.groups == "any":
        rows = [(spaced(g.cards), equation(g, rules.target)) for g in partition.groups]
        if partition.leftover:
            rows.append((spaced(partition.leftover), tell("hands.left_over")))
        return columns(rows, "<<")
    by_suit = []
    for suit in Suit:
        groups = [group for group in partition.groups if group.suit == suit]
        rest = spaced(partition.leftover.of_suit(suit))
        for group in groups:
            made = equation(group, rules.target)
            if rest and group is groups[-1]:
                made = tell("hands.with_rest", made=made, rest=rest)
            by_suit.append((suit.symbol, spaced(group.cards), made))
        if not groups and (rest or rules.groups == "each_suit"):
            by_suit.append((suit.symbol, rest or "-", tell("hands.no_group")))
    if spare := partition.leftover.count(JOKER):
        by_suit.append(("", spaced([JOKER] * spare), tell("hands.left_over")))
    return columns(by_suit, "<<<")


def sums_line(partition: Partition) -> str:
    """All the groups on one line: ♣ 4 + 6 · ♦ 3 + 7."""
    return " · ".join(map(str, partition.groups))
