"""Why a partition does not win, in words for a child."""

from __future__ import annotations

from total10._core import Group, Hand, Partition, Rules, largest_group
from total10._enums import Suit, Variant


def why_not(partition: Partition, rules: Rules) -> str:
    """One clause for each suit that is wrong."""
    groups = {group.suit: group for group in partition.groups}
    faults = (
        _fault(suit, groups.get(suit), partition.leftover.of_suit(suit), rules) for suit in Suit
    )
    return "; ".join(fault for fault in faults if fault)


def _fault(suit: Suit, group: Group | None, leftover: Hand, rules: Rules) -> str | None:
    if not leftover:
        return None if group else f"no {suit} group"
    spare = largest_group(leftover, rules)
    left_over = f"{leftover} {'is' if len(leftover) == 1 else 'are'} left over"
    if group:
        return f"only one {suit} group counts, so {left_over}" if spare else left_over
    if spare:
        return f"no {suit} group is made, though {spare} would be one"

    ranks = [card.rank for card in reversed(list(leftover))]
    if len(ranks) == 1:
        return f"{leftover} alone is {ranks[0]}, not 10"
    if rules.variant is Variant.PLUS:
        return f"{suit} {' + '.join(map(str, ranks))} is {sum(ranks)}, not 10"
    signs = "+ and −" if rules.variant is Variant.MINUS else "+, −, × and ÷"
    listed = f"{', '.join(map(str, ranks[:-1]))} and {ranks[-1]}"
    whole = " in whole numbers" if rules.whole_numbers else ""
    return f"{suit} {listed} cannot make 10 with {signs}{whole}"
