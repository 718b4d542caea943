"""Answers as JSON, the same from the commands and from `serve`.

Programs rely on these shapes: a later release may add a key, but never drops or changes one.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from total10 import Card, Hand, HandError

if TYPE_CHECKING:
    from total10 import Expression, Partition

Json = dict[str, Any]

MOST_LISTED = 5000


def cards_json(cards: Iterable[Card]) -> list[str]:
    return [card.ascii for card in cards]


def outs_json(outs: Mapping[Card, int]) -> dict[str, int]:
    return {card.ascii: copies for card, copies in outs.items()}


def expression_json(expression: Expression | None) -> str | None:
    return None if expression is None else expression.ascii


def solution_json(hand: Hand, partition: Partition) -> Json:
    return {"hand": cards_json(hand), **partition.to_dict()}


def page_of(
    found: Sequence[Partition], start: int, limit: int | None, option: str
) -> Sequence[Partition]:
    """House rules can give millions. `option` is the name of `limit`."""
    end = len(found) if limit is None else min(start + limit, len(found))
    if end - start > MOST_LISTED:
        raise HandError(
            f"this hand has {len(found):,} partitions, and at most {MOST_LISTED:,} are listed at "
            f"once; ask for fewer with {option}"
        )
    return found[start:end]


def partitions_json(
    hand: Hand, found: Sequence[Partition], start: int, limit: int | None, option: str
) -> Json:
    listed = [each.to_dict() for each in page_of(found, start, limit, option)]
    return {"hand": cards_json(hand), "partitions": listed, "count": len(found)}


def advice_json(hand: Hand, options: list[Json]) -> Json:
    """`options` are the moves as JSON, best first; there are none for a hand that wins."""
    return {"hand": cards_json(hand), "best": options[0] if options else None, "options": options}
