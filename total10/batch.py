"""The solver for many hands at once, on numpy arrays.

`hands` is an integer array of shape (N, hand size): a row of card codes for each, in any order.
Every row is checked as the one-hand calls check it. The first bad one raises a `HandError`, whose
`row` is its index. `threads=None` chooses how many threads to use; results never depend on it.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Mapping, Sized
from typing import Any, Literal

from total10 import _batch, _core
from total10._base.arguments import within
from total10._base.errors import HandError, RulesError, Total10Error
from total10._base.extras import needs_extra
from total10._base.threads import LOOKED_UP, for_each_piece
from total10._core import Card, Deck, Hand, Rules, as_rules, generator, whole_hand

with needs_extra("numpy", "total10.batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

__all__ = ["deal", "distance", "encode", "is_win", "kernel", "penalty"]

# The fewest and the most rows that a thread takes at a time where each is searched.
_SEARCHED_ROWS = 1 << 6, 1 << 8


def is_win(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.bool_]:
    """Whether each hand wins."""
    return _evaluate("is_win", hands, rules, threads).view(np.bool_)


def penalty(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.uint8]:
    """The fewest cards that each hand leaves outside groups."""
    return _evaluate("penalty", hands, rules, threads)


def distance(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.uint8]:
    """The fewest swaps from each hand to a winning one; 255 where the decks hold none.

    Unstated decks are settled row by row.
    """
    return _evaluate("distance", hands, rules, threads)


def deal(n: int, rules: Rules | str = "plus", *, seed: int | None = None) -> NDArray[np.uint8]:
    """`n` random hands, each from its own shuffled decks: two, unless `rules` states them.

    A seed gives the same rows on every machine, and a larger `n` only adds rows.
    """
    rows, settled = within("n", n, 0), as_rules(rules)
    state = generator(seed).state
    hands = np.empty((rows, settled.hand_size), np.uint8)
    for_each_piece(lambda piece: _batch.deal(settled, state, piece.start, hands[piece]), rows, None)
    return hands


def encode(
    hands: Iterable[Hand | str | Iterable[Card | str]], rules: Rules | str = "plus"
) -> NDArray[np.uint8]:
    """The array for some hands, each a `Hand` or whatever `Hand()` takes."""
    if isinstance(hands, str | bytes | Hand):
        raise TypeError("encode takes many hands; for one, write encode([hand])")
    codes, settled = bytearray(), as_rules(rules)
    for row, cards in enumerate(hands):
        try:
            hand = whole_hand(cards, settled)
        except (Total10Error, TypeError) as error:
            raise _in_row(row, error) from None
        codes.extend(hand.codes)
    return np.frombuffer(codes, np.uint8).reshape(-1, settled.hand_size)


def kernel() -> str:
    """The code that batches run on: "avx512", "avx2" or "portable".

    It is the fastest that the processor has, unless the variable TOTAL10_KERNEL names one.
    """
    name = _batch.kernel()
    if name is None:
        raise RulesError(
            f"TOTAL10_KERNEL={os.environ.get('TOTAL10_KERNEL')!r} names no kernel that can run "
            'here; leave it unset, or use "portable", or "avx2" or "avx512" where the processor '
            "has them"
        )
    return name


def _evaluate(
    question: Literal["is_win", "penalty", "distance"],
    hands: ArrayLike,
    rules: Rules | str,
    threads: int | None,
) -> NDArray[np.uint8]:
    settled = as_rules(rules)
    if threads is not None:
        threads = within("threads", threads, 1)
    kernel()  # For its check.
    codes = _as_codes(hands, settled)
    results = np.empty(len(codes), np.uint8)

    def answer(piece: slice) -> None:
        bad = _batch.evaluate(question, codes[piece], settled, results[piece])
        if bad is not None:
            row = piece.start + bad
            _check_row(row, codes[row].tolist(), settled)
            raise _in_row(row, HandError("it was written to while it was being read"))

    for_each_piece(
        answer, len(codes), threads, LOOKED_UP if settled.is_standard else _SEARCHED_ROWS
    )
    return results


def _as_codes(hands: Any, rules: Rules) -> NDArray[np.integer[Any]]:
    """`hands` as rows of integers; an array that is one already is not copied."""
    _refuse_masked(hands)
    try:
        codes = np.asarray(hands)
    except ValueError:  # Rows of different lengths.
        return _read_rows(hands, rules)
    if codes.ndim == 0:
        raise _not_codes(type(hands).__name__)
    if codes.shape in ((0,), (0, rules.hand_size)):
        return np.empty((0, rules.hand_size), np.uint8)
    if codes.dtype.kind not in "iu":
        # numpy turns a list into objects or floats if no one integer type holds all its numbers.
        if codes.ndim == 2 and (codes.dtype == object or isinstance(hands, list | tuple)):
            return _read_rows(hands if isinstance(hands, list | tuple) else codes, rules)
        raise _not_codes(f"{type(hands).__name__} of {codes.dtype}")
    if codes.ndim != 2 or codes.shape[1] != rules.hand_size:
        raise HandError(
            f"hands have the shape (N, {rules.hand_size}), a row for each, not {codes.shape}"
        )
    return codes


def _refuse_masked(hands: Any) -> None:
    """`np.asarray` would drop the mask, of the whole or of a row, and read what lies under it."""
    rows: Iterable[int] = ()
    if hasattr(hands, "mask") and np.ma.is_masked(hands):
        rows = np.atleast_1d(hands.mask).nonzero()[0]
    elif isinstance(hands, list | tuple | deque) and any(
        hasattr(kind, "mask") for kind in {*map(type, hands)}
    ):
        rows = (row for row, items in enumerate(hands) if np.ma.is_masked(items))
    for row in rows:
        raise _masked(int(row))


def _masked(row: int) -> Exception:
    return _in_row(row, HandError("a card is masked"))


def _read_rows(rows: Iterable[Any], rules: Rules) -> NDArray[np.uint8]:
    """The slow way, which finds the row that kept numpy from making an integer array."""
    codes = bytearray()
    for row, items in enumerate(rows):
        if isinstance(items, Mapping) or not (
            isinstance(items, Sized) and isinstance(items, Iterable)
        ):
            raise _in_row(row, _not_codes(type(items).__name__))
        if len(items) != rules.hand_size and not isinstance(items, str):
            raise _in_row(row, HandError(f"a hand has {rules.hand_size} cards, not {len(items)}"))
        for item in items:
            if np.ma.is_masked(item):
                raise _masked(row)
            if isinstance(item, bool) or not isinstance(item, int | np.integer):
                raise _in_row(row, _not_codes(type(item).__name__))
        numbers = [int(item) for item in items]
        _check_row(row, numbers, rules)
        codes.extend(numbers)
    return np.frombuffer(codes, np.uint8).reshape(-1, rules.hand_size)


def _check_row(row: int, codes: list[int], rules: Rules) -> None:
    """Raise what the one-hand calls would, so that a fault is worded in one place."""
    try:
        for code in codes:
            if not 0 <= code < len(_core.CARDS):
                shown = code if code.bit_length() <= 128 else "a huge number"
                last = max(rules.deck or Deck.standard()).code
                raise HandError(f"{shown} is no card code; Total 10 uses 0 to {last}")
        whole_hand([_core.CARDS[code] for code in codes], rules)
    except HandError as error:
        raise _in_row(row, error) from None


def _in_row(row: int, error: Exception) -> Exception:
    located = type(error)(f"row {row}: {error}")
    vars(located)["row"] = row
    return located


def _not_codes(found: str) -> TypeError:
    return TypeError(
        f"hands are rows of integer card codes, not {found}; batch.encode makes them from cards"
    )
