"""The solver for many hands at once, on numpy arrays.

`hands` is an integer array of shape (N, hand size): a row of card codes for each, in any order.
Every row is checked as the one-hand calls check it. The first bad one raises a `HandError`, whose
`row` is its index. `threads=None` chooses how many threads to use; results never depend on it.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, Literal, NamedTuple

from total10 import _advice, _batch
from total10._base.arguments import switch, within
from total10._base.errors import HandError, RulesError, Total10Error
from total10._base.extras import needs_extra
from total10._core import Card, Hand, Rules, as_rules, generator, rules_for_table, whole_hand

with needs_extra("numpy", "total10.batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from total10 import _rows

__all__ = [
    "Partitions",
    "Swaps",
    "deal",
    "distance",
    "encode",
    "is_win",
    "kernel",
    "partitions",
    "penalty",
    "suggest",
]

# The fewest and the most rows that a thread takes at a time. The fewest are worth starting it for.
# Rows that are looked up or listed by the tables cannot be halted, so the most take milliseconds.
_LOOKED_UP_ROWS = 1 << 17, 1 << 21
_LISTED_ROWS = 1 << 13, 1 << 16
_SEARCHED_ROWS = 1 << 6, 1 << 14
_PIECES_PER_THREAD = 4
_MOST_THREADS = 256
_MOST_LISTED_BYTES = 4 << 30


class Partitions(NamedTuple):
    """Those of row `i` are from `offsets[i]` up to `offsets[i + 1]`, the best first."""

    cards: NDArray[np.uint8]
    """The rows, each in order of suit and then rank."""
    offsets: NDArray[np.int64]
    grouped: NDArray[np.uint16]
    """For each partition, bit `j` is set if `cards[i, j]` is in a group."""
    penalty: NDArray[np.uint8]
    groups: NDArray[np.uint8] | None
    """For each partition, a row with each card's group from 1 on, or 0. None under
    `groups="each_suit"`, where the grouped cards of a suit are its group."""


class Swaps(NamedTuple):
    """The best swap of each row. For a hand that wins already, `take` and `discard` are -1."""

    take: NDArray[np.int8]
    """A card code; -1 for a face-down card."""
    discard: NDArray[np.int8]
    distance: NDArray[np.uint8]
    """As in `Swap`; 255 where no win can be reached."""
    win: NDArray[np.float64]
    """With `points`, the forecast; NaN under house rules."""
    points: NDArray[np.float64]


def is_win(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.bool_]:
    """Whether each hand wins."""
    quick = _batch.at_once("is_win", hands, rules, threads)
    return _evaluate("is_win", hands, rules, threads).view(np.bool_) if quick is None else quick


def penalty(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.uint8]:
    """The fewest cards that each hand leaves outside groups."""
    quick = _batch.at_once("penalty", hands, rules, threads)
    return _evaluate("penalty", hands, rules, threads) if quick is None else quick


def distance(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> NDArray[np.uint8]:
    """The fewest swaps from each hand to a winning one.

    Unstated decks are settled row by row.
    """
    quick = _batch.at_once("distance", hands, rules, threads)
    return _evaluate("distance", hands, rules, threads) if quick is None else quick


def partitions(
    hands: ArrayLike, rules: Rules | str = "plus", *, threads: int | None = None
) -> Partitions:
    """Every partition of each hand, in the order of `total10.partitions`: up to 4 GB of them."""
    settled, threads = as_rules(rules), _checked(threads)
    codes = _rows.as_codes(hands, settled)
    given, sizes = _rows.as_bytes(codes), _LISTED_ROWS if settled.is_standard else _SEARCHED_ROWS
    slow = _batch.has_slow_partitions(settled)
    cards, offsets = np.empty_like(given), np.zeros(len(given) + 1, np.int64)

    def count(piece: slice, halt: _batch.Halt) -> None:
        bad = _batch.count_partitions(given[piece], settled, cards[piece], offsets[1:][piece], halt)
        if bad is not None:
            _rows.refuse(piece.start + bad, codes, settled)

    _share(count, len(given), threads, sizes, slow_rows=slow)
    total = int(np.cumsum(offsets, out=offsets)[-1])
    width = 0 if settled.groups == "each_suit" else settled.hand_size
    if total * (3 + width) > _MOST_LISTED_BYTES:
        raise HandError(f"these hands have {total:,} partitions, over 4 GB; give fewer at a time")
    grouped, penalties = np.empty(total, np.uint16), np.empty(total, np.uint8)
    groups = np.empty((total, width), np.uint8) if width else None

    def fill(piece: slice, halt: _batch.Halt) -> None:
        own = offsets[piece.start : piece.stop + 1]
        _batch.list_partitions(cards[piece], settled, own, grouped, penalties, groups, halt)

    _share(fill, len(given), threads, sizes, slow_rows=slow)
    return Partitions(cards, offsets, grouped, penalties, groups)


def suggest(
    hands: ArrayLike,
    rules: Rules | str = "plus",
    *,
    face_up: ArrayLike | None = None,
    face_down: ArrayLike | None = None,
    gone: ArrayLike | None = None,
    players: int | None = None,
    snatching: bool = True,
    fresh_cards: bool = False,
    threads: int | None = None,
) -> Swaps:
    """`total10.suggest(...).best` for each hand, with its forecast.

    `face_up` and `gone` have a row of codes for each hand, in which -1 or 255 is no card.
    `face_down` is a number for each hand, or one for all.
    """
    settled, threads = rules_for_table(rules, players), _checked(threads)
    play = switch("snatching", snatching), switch("fresh_cards", fresh_cards)
    codes = _rows.as_codes(hands, settled)
    piles = _rows.as_piles("face_up", face_up, len(codes)), _rows.as_piles("gone", gone, len(codes))
    closed = _rows.as_counts("face_down", face_down, len(codes))
    given = [_rows.as_bytes(each) for each in (codes, *piles)]
    kinds = np.int8, np.int8, np.uint8, np.float64, np.float64
    found = Swaps._make(np.empty(len(codes), kind) for kind in kinds)

    def refuse(row: int) -> None:
        """The one-hand call words the fault."""
        table: dict[str, Any] = {"face_down": None if closed is None else closed[row]}
        try:
            for name, pile in zip(("face_up", "gone"), piles, strict=True):
                there = [code for code in pile[row].tolist() if code not in (-1, _rows.NO_CARD)]
                table[name] = _rows.cards_of(there, settled)
            hand = _rows.cards_of(codes[row].tolist(), settled)
            _advice.suggest(hand, settled, players=players, **table)
        except HandError as error:
            raise _rows.in_row(row, error) from None
        _rows.refuse(row, codes, settled)

    def advise(piece: slice, halt: _batch.Halt) -> None:
        cards, results = ([each[piece] for each in arrays] for arrays in (given, found))
        counts = None if closed is None else closed[piece]
        bad = _batch.suggest(cards, counts, settled, players or 0, *play, results, halt)
        if bad is not None:
            refuse(piece.start + bad)

    _share(advise, len(codes), threads, _SEARCHED_ROWS)
    return found


def deal(n: int, rules: Rules | str = "plus", *, seed: int | None = None) -> NDArray[np.uint8]:
    """`n` random hands, each from its own shuffled decks: two, unless `rules` states them.

    A seed gives the same rows on every machine, and a larger `n` only adds rows.
    """
    rows, settled = within("n", n, 0), as_rules(rules)
    state = generator(seed).state
    hands = np.empty((rows, settled.hand_size), np.uint8)

    def fill(piece: slice, halt: _batch.Halt) -> None:
        _batch.deal(settled, state, piece.start, hands[piece])

    _share(fill, rows, None, _LOOKED_UP_ROWS)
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
            raise _rows.in_row(row, error) from None
        codes.extend(hand.codes)
    return np.frombuffer(codes, np.uint8).reshape(-1, settled.hand_size)


def kernel() -> str:
    """The code that batches run on: "avx512", "avx2", "neon" or "portable".

    It is the fastest that the processor has, unless the variable TOTAL10_KERNEL names one.
    """
    name = _batch.kernel()
    if name is None:
        raise RulesError(
            f"TOTAL10_KERNEL={os.environ.get('TOTAL10_KERNEL')!r} names no kernel that can run "
            'here; leave it unset, or use "portable", or "avx2", "avx512" or "neon" where the '
            "processor has them"
        )
    return name


def _checked(threads: int | None) -> int | None:
    return None if threads is None else within("threads", threads, 1)


def _share(
    work: Callable[[slice, _batch.Halt], None],
    rows: int,
    threads: int | None,
    sizes: tuple[int, int],
    *,
    slow_rows: bool = False,
) -> None:
    """Calls `work` on slices that cover `rows`, and raises the error of the first that fails.

    The pool lives for this call alone, so that a `fork` leaves none broken. The caller takes the
    first share; but one of the `slow_rows` can take seconds, so then it only listens for Ctrl-C.
    """
    fewest, most = 1 if slow_rows else sizes[0], sizes[1]
    heard = _batch.Halt(in_pool=False)
    if rows < 2 * fewest and not slow_rows:
        if rows:
            work(slice(0, rows), heard)
        return
    threads = min(threads or _cores(), rows // fewest or 1, _MOST_THREADS)
    count = threads * min(_PIECES_PER_THREAD, rows // (threads * fewest) or 1)
    size = min(-(-rows // count) or 1, most)
    pieces = [slice(start, start + size) for start in range(0, rows, size)]
    own = 0 if slow_rows else len(pieces) // threads
    pool = ThreadPoolExecutor(max(threads - bool(own), 1), "total10.batch")
    halt, may_wait = _batch.Halt(in_pool=True), True
    try:
        shared = [pool.submit(work, piece, halt) for piece in pieces[own:]]
        for piece in pieces[:own]:
            work(piece, heard)
        for done in shared:
            while wait([done], 0.1).not_done:  # On Windows, a wait without end is deaf to Ctrl-C.
                pass
            done.result()
    except KeyboardInterrupt:
        may_wait = False
        raise
    finally:
        halt.set()
        pool.shutdown(may_wait, cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _evaluate(
    question: Literal["is_win", "penalty", "distance"],
    hands: ArrayLike,
    rules: Rules | str,
    threads: int | None,
) -> NDArray[np.uint8]:
    settled, threads = as_rules(rules), _checked(threads)
    kernel()  # For its check.
    codes = _rows.as_codes(hands, settled)
    results = np.empty(len(codes), np.uint8)

    def answer(piece: slice, halt: _batch.Halt) -> None:
        bad = _batch.evaluate(question, codes[piece], settled, results[piece], halt)
        if bad is not None:
            _rows.refuse(piece.start + bad, codes, settled)

    _share(answer, len(codes), threads, _LOOKED_UP_ROWS if settled.is_standard else _SEARCHED_ROWS)
    return results
