"""Reading an array of hands, and naming the row that is at fault."""

from collections import deque
from collections.abc import Iterable, Mapping, Sized
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from total10._base.errors import HandError
from total10._batch import holds_bool
from total10._core import CARD_OF_CODE, JOKER, Card, Deck, Rules, whole_hand

NO_CARD = 255
_NOT_A_CODE = 254


def as_codes(hands: Any, rules: Rules) -> NDArray[np.integer[Any]]:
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
    if codes.ndim == 2 and holds_bool(hands):
        return _read_rows(hands, rules)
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
    return in_row(row, HandError("a card is masked"))


def _read_rows(rows: Iterable[Any], rules: Rules) -> NDArray[np.uint8]:
    """The slow way, which finds the row that kept numpy from making an integer array."""
    codes = bytearray()
    for row, items in enumerate(rows):
        if isinstance(items, Mapping) or not (
            isinstance(items, Sized) and isinstance(items, Iterable)
        ):
            raise in_row(row, _not_codes(type(items).__name__))
        if len(items) != rules.hand_size and not isinstance(items, str):
            raise in_row(row, HandError(f"a hand has {rules.hand_size} cards, not {len(items)}"))
        for item in items:
            if np.ma.is_masked(item):
                raise _masked(row)
            if isinstance(item, bool) or not isinstance(item, int | np.integer):
                raise in_row(row, _not_codes(type(item).__name__))
        numbers = [int(item) for item in items]
        check_row(row, numbers, rules)
        codes.extend(numbers)
    return np.frombuffer(codes, np.uint8).reshape(-1, rules.hand_size)


def as_bytes(codes: NDArray[np.integer[Any]]) -> NDArray[np.uint8]:
    """Rows of bytes, end to end. -1 is NO_CARD, and what else no byte holds is no code either."""
    if codes.dtype != np.uint8:
        is_padding = codes == -1 if codes.dtype.kind == "i" else False
        fits = (codes >= 0) & (codes <= min(NO_CARD, np.iinfo(codes.dtype).max))
        codes = np.where(fits | is_padding, codes.astype(np.uint8), np.uint8(_NOT_A_CODE))
    return np.ascontiguousarray(codes, np.uint8)


def as_piles(name: str, given: Any, rows: int) -> NDArray[np.integer[Any]]:
    """Some cards for each of `rows` hands. A masked one is not there."""
    if given is None:
        return np.empty((rows, 0), np.uint8)
    if isinstance(given, list | tuple) and all(isinstance(row, list | tuple) for row in given):
        width = max(map(len, given), default=0)
        given = [[*row, *[-1] * (width - len(row))] for row in given] or np.empty((0, 0))
    piles = np.ma.asarray(given)
    if piles.size and piles.dtype.kind not in "iu":
        raise TypeError(f"{name} is rows of integer card codes, not of {piles.dtype}")
    if piles.size and holds_bool(given):
        raise TypeError(f"{name} is rows of integer card codes, not of bool")
    if piles.ndim != 2 or len(piles) != rows:
        raise HandError(f"{name} has the shape ({rows}, K), a row for each hand, not {piles.shape}")
    if not piles.size:
        return np.empty((rows, 0), np.uint8)
    filled: NDArray[np.integer[Any]] = piles.filled(-1 if piles.dtype.kind == "i" else NO_CARD)
    return filled


def as_counts(name: str, given: Any, rows: int) -> NDArray[np.int64] | None:
    """A number for each of `rows` hands."""
    if given is None:
        return None
    _refuse_masked(given)
    counts = np.asarray(given)
    if counts.size and counts.dtype.kind not in "iu":
        raise TypeError(f"{name} is a whole number, or one for each hand, not {counts.dtype}")
    if counts.size and holds_bool(given):
        raise TypeError(f"{name} is a whole number, or one for each hand, not bool")
    if counts.shape not in ((), (rows,)):
        raise HandError(f"{name} has the shape ({rows},), one for each hand, not {counts.shape}")
    return np.array(np.broadcast_to(counts, rows), np.int64)


def cards_of(codes: list[int], rules: Rules) -> list[Card]:
    for code in codes:
        if not 0 <= code < len(CARD_OF_CODE):
            shown = code if code.bit_length() <= 128 else "a huge number"
            last = max(rules.deck or Deck.standard()).code
            joker = f", and {JOKER.code} for a joker" if rules.jokers else ""
            raise HandError(f"{shown} is no card code; Total 10 uses 0 to {last}{joker}")
    return [CARD_OF_CODE[code] for code in codes]


def check_row(row: int, codes: list[int], rules: Rules) -> None:
    """Raise what the one-hand calls would, so that a fault is worded in one place."""
    try:
        whole_hand(cards_of(codes, rules), rules)
    except HandError as error:
        raise in_row(row, error) from None


def refuse(row: int, codes: NDArray[np.integer[Any]], rules: Rules) -> NoReturn:
    """For a row that the core has turned down."""
    check_row(row, codes[row].tolist(), rules)
    raise in_row(row, HandError("it was written to while it was being read"))


def in_row(row: int, error: Exception) -> Exception:
    located = type(error)(f"row {row}: {error}")
    vars(located)["row"] = row
    return located


def _not_codes(found: str) -> TypeError:
    return TypeError(
        f"hands are rows of integer card codes, not {found}; batch.encode makes them from cards"
    )
