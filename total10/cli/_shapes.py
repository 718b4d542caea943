"""Answers as JSON, the same from the commands and from `serve`.

Programs rely on these shapes: a later release may add a key, but never drops or changes one.
"""

from collections.abc import Sequence
from typing import Any

from total10 import Hand, HandError, Partition
from total10._engine.codec import encode

Json = dict[str, Any]

MOST_LISTED = 5000


def solution_json(hand: Hand, partition: Partition) -> Json:
    return {"hand": encode(hand), **partition.to_dict()}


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
    return {"hand": encode(hand), "partitions": listed, "count": len(found)}


def advice_json(hand: Hand, options: Sequence[object]) -> Json:
    """`options` are the moves, best first; there are none for a hand that wins."""
    listed = encode(options)
    return {"hand": encode(hand), "best": listed[0] if listed else None, "options": listed}
