"""Cards, groups and numbers as a person reads them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from total10 import Card, Hand, Rules, Suit

if TYPE_CHECKING:
    from total10 import Partition

WIDTH = 79


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def rules_name(rules: Rules) -> str:
    return rules.variant.value + (" with whole numbers" if rules.whole_numbers else "")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def spaced(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def by_suit(hand: Hand) -> str:
    """The shortest form that can be typed back in: ♣46 ♦37 ♥A234 ♠A9."""
    return " ".join(
        suit.symbol + "".join(card.ascii[:-1] for card in cards)
        for suit in Suit
        if (cards := hand.of_suit(suit))
    )


def width(text: str) -> int:
    """The terminal cells that text fills: two for a Chinese character, none for an accent."""
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
        if unicodedata.category(char) not in ("Mn", "Me")
    )


def padded(text: str, cells: int, side: str = "<") -> str:
    gap = " " * (cells - width(text))
    return text + gap if side == "<" else gap + text


def columns(rows: Sequence[Sequence[str]], alignment: str) -> list[str]:
    """Rows as aligned lines. `alignment` has < or > for each column."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(padded, row, widths, alignment)).rstrip() for row in rows]


def flowed(items: Iterable[str], gap: str) -> list[str]:
    """As many items on a line as fit, none of them split."""
    lines: list[str] = []
    for item in items:
        if lines and width(lines[-1] + gap + item) <= WIDTH:
            lines[-1] += gap + item
        else:
            lines.append(item)
    return lines


def suit_lines(partition: Partition) -> list[str]:
    """A line for each suit: its group, the group's sum and what is left over."""
    groups = {group.suit: group for group in partition.groups}
    rows = []
    for suit in Suit:
        group, rest = groups.get(suit), spaced(partition.leftover.of_suit(suit))
        if group is None:
            rows.append((suit.symbol, rest or "-", "no group"))
        else:
            note = f", {rest} left over" if rest else ""
            rows.append((suit.symbol, spaced(group.cards), f"{group.expression} = 10{note}"))
    return columns(rows, "<<<")


def sums_line(partition: Partition) -> str:
    """All the groups on one line: ♣ 4 + 6 · ♦ 3 + 7."""
    return " · ".join(f"{group.suit.symbol} {group.expression}" for group in partition.groups)
