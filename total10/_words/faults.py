"""Why a partition does not win, in words for a child."""

from __future__ import annotations

from collections.abc import Sequence

from total10._base.enums import Suit, Variant

Ranks = Sequence[int]


def why_not(suits: Sequence[Sequence[Ranks]], variant: Variant, whole_numbers: bool) -> str:
    """One clause for each suit that is wrong.

    A suit is its group, its leftover and the largest group within that leftover.
    """
    faults = (_fault(suit, suits[suit], variant, whole_numbers) for suit in Suit)
    return "; ".join(fault for fault in faults if fault)


def _named(ranks: Ranks, suit: Suit) -> str:
    return " ".join(f"{'A' if rank == 1 else rank}{suit}" for rank in ranks)


def _fault(suit: Suit, parts: Sequence[Ranks], variant: Variant, whole_numbers: bool) -> str | None:
    group, leftover, spare = parts
    if not leftover:
        return None if group else f"no {suit} group"
    left_over = f"{_named(leftover, suit)} {'is' if len(leftover) == 1 else 'are'} left over"
    if group:
        return f"only one {suit} group counts, so {left_over}" if spare else left_over
    if spare:
        return f"no {suit} group is made, though {_named(spare, suit)} would be one"

    ranks = leftover[::-1]
    if len(ranks) == 1:
        return f"{_named(ranks, suit)} alone is {ranks[0]}, not 10"
    if variant is Variant.PLUS:
        return f"{suit} {' + '.join(map(str, ranks))} is {sum(ranks)}, not 10"
    signs = "+ and −" if variant is Variant.MINUS else "+, −, × and ÷"
    listed = f"{', '.join(map(str, ranks[:-1]))} and {ranks[-1]}"
    whole = " in whole numbers" if whole_numbers else ""
    return f"{suit} {listed} cannot make 10 with {signs}{whole}"
