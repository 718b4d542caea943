# cython: language_level=3, boundscheck=False, wraparound=False
"""Arrays to and from the batch calls, without the GIL.

This is an extension like any other: it calls the core through total10/include alone.
"""

from cpython.buffer cimport PyBUF_STRIDED_RO, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport NAN
from libc.stdint cimport int8_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from total10 cimport *

from collections import deque

from total10._base.extras import needs_extra
from total10._core import as_rules

with needs_extra("numpy", "total10.batch"):
    import numpy as np

t10_import()

include "_engine/lent_rules.pxi"

ctypedef t10_status (*batch_call)(
    const t10_card *, size_t, t10_rules, uint8_t *, size_t *
) noexcept nogil

ctypedef fused word:
    uint8_t
    uint16_t
    uint32_t
    uint64_t

cdef enum:
    BLOCK = 1024  # Rows that are narrowed to bytes at a time.
    SEARCHED_BLOCK = 16  # The same under house rules, between two looks for Ctrl-C.
    NO_CARD = 255
    FEW_ROWS = 512  # Not worth letting go of the GIL for.
    MOST_SEEN = 8 * T10_FULL_DECK + T10_MAX_JOKERS

cdef object ndarray = np.ndarray, empty = np.empty
cdef object BOOL = np.dtype(np.bool_), BYTE = np.dtype(np.uint8)


cdef class Halt:
    """Halt(*, in_pool)
--

    Ends a search between two rows: by a signal in the caller's thread, by `set` in a pool's.
    """

    cdef bint in_pool
    cdef volatile bint is_set

    def __cinit__(self, *, bint in_pool):
        self.in_pool = in_pool

    def set(self):
        self.is_set = True

    cdef int check(self) except -1 nogil:
        if self.is_set or not self.in_pool:
            with gil:
                if self.is_set:
                    raise InterruptedError
                PyErr_CheckSignals()
        return 0


cpdef bint holds_bool(given) except -1:
    """numpy reads True as 1 where it stands among integers."""
    if type(given) is list or isinstance(given, (list, tuple, deque)):
        for item in given:
            if type(item) is not int and holds_bool(item):
                return True
        return False
    return isinstance(given, bool) or getattr(given, "dtype", None) is BOOL


cdef inline t10_card narrowed(const char *item, int shift, word code) noexcept nogil:
    """The low byte, `shift` bits up, unless another is set, as in any negative number."""
    memcpy(&code, item, sizeof(word))  # The array may be unaligned.
    return NO_CARD if code & ~(<word>0xFF << shift) else <t10_card>(code >> shift)


cdef void narrow(
    const Py_buffer *hands, Py_ssize_t first, Py_ssize_t count, int shift, word kind, t10_card *out
) noexcept nogil:
    cdef Py_ssize_t down = hands.strides[0], across = hands.strides[1], row, place
    cdef Py_ssize_t size = hands.shape[1]
    cdef const char *start = <const char *>hands.buf + first * down
    if across == sizeof(word) and down == size * across:
        for place in range(count * size):
            out[place] = narrowed(start + place * sizeof(word), shift, kind)
        return
    for row in range(count):
        for place in range(size):
            out[place] = narrowed(start + row * down + place * across, shift, kind)
        out += size


cdef t10_status run(
    batch_call call, const Py_buffer *hands, bint swapped, t10_rules rules,
    uint8_t *results, size_t *bad_row,
) noexcept nogil:
    cdef t10_card block[BLOCK * T10_MAX_HAND]
    cdef Py_ssize_t first = 0, count
    cdef int shift = 8 * (hands.itemsize - 1) if swapped else 0
    cdef t10_status status
    if hands.itemsize == 1 and hands.strides[0] == hands.shape[1] and hands.strides[1] == 1:
        return call(<const t10_card *>hands.buf, hands.shape[0], rules, results, bad_row)
    while first < hands.shape[0]:
        count = min(<Py_ssize_t>BLOCK, hands.shape[0] - first)
        if hands.itemsize == 1:
            narrow(hands, first, count, 0, <uint8_t>0, block)
        elif hands.itemsize == 2:
            narrow(hands, first, count, shift, <uint16_t>0, block)
        elif hands.itemsize == 4:
            narrow(hands, first, count, shift, <uint32_t>0, block)
        else:
            narrow(hands, first, count, shift, <uint64_t>0, block)
        status = call(block, count, rules, results + first, bad_row)
        if status != T10_OK:
            bad_row[0] += first
            return status
        first += count
    return T10_OK


cdef inline batch_call call_for(str question) noexcept:
    return (
        t10_batch_is_win if question == "is_win"
        else t10_batch_penalty if question == "penalty"
        else t10_batch_distance
    )


def at_once(str question, hands, rules, threads):
    """The answers for a few good rows of a plain array; None for all else."""
    if type(hands) is not ndarray or not (threads is None or type(threads) is int and threads > 0):
        return None
    kind = hands.dtype
    if kind is not BYTE and not (kind.kind in "iu" and kind.isnative):
        return None
    cdef t10_rules settled = rules_of(as_rules(rules))
    cdef Py_buffer given, answers
    cdef size_t bad_row = 0
    cdef t10_status status = T10_ERR_ARGUMENT
    PyObject_GetBuffer(hands, &given, PyBUF_STRIDED_RO)
    try:
        if given.ndim != 2 or not 0 < given.shape[0] <= FEW_ROWS or given.shape[1] != T10_HAND_SIZE:
            return None
        if not t10_is_standard(settled):
            return None
        results = empty(given.shape[0], BOOL if question == "is_win" else BYTE)
        PyObject_GetBuffer(results, &answers, PyBUF_WRITABLE)
        status = run(call_for(question), &given, False, settled, <uint8_t *>answers.buf, &bad_row)
        PyBuffer_Release(&answers)
    finally:
        PyBuffer_Release(&given)
    return results if status == T10_OK else None


def evaluate(str question, hands, rules, uint8_t[::1] results, Halt halt not None):
    """Answer the rows of a non-empty integer array of hands. Return the first bad one, or None."""
    cdef batch_call call = call_for(question)
    cdef t10_rules settled = rules_of(rules)
    cdef bint swapped = not hands.dtype.isnative
    cdef size_t bad_row = 0
    cdef t10_status status = T10_OK
    cdef Py_buffer view, some
    cdef Py_ssize_t first = 0, rows = results.shape[0]
    cdef Py_ssize_t step = rows if rules.is_standard else SEARCHED_BLOCK
    cdef Py_ssize_t shape[2]
    if not results.shape[0] or hands.shape != (results.shape[0], rules.hand_size):
        raise ValueError("each row is a whole hand, and needs one result")
    PyObject_GetBuffer(hands, &view, PyBUF_STRIDED_RO)
    some = view
    some.shape, shape[1] = &shape[0], view.shape[1]
    try:
        with nogil:
            while first < rows:
                halt.check()
                some.buf = <char *>view.buf + first * view.strides[0]
                shape[0] = min(step, rows - first)
                status = run(call, &some, swapped, settled, &results[first], &bad_row)
                if status != T10_OK:
                    break
                first += step
    finally:
        PyBuffer_Release(&view)
    return first_bad(status, first + bad_row)


cdef object first_bad(t10_status status, size_t row):
    if status == T10_ERR_MEMORY:
        raise MemoryError
    return None if status == T10_OK else row


def has_slow_partitions(rules):
    """Whether one hand may have millions."""
    return rules.groups != "each_suit" and rules.hand_size > T10_HAND_SIZE


cdef Py_ssize_t partitions_step(rules, Py_ssize_t rows) except -1:
    return rows if rules.is_standard else 1 if has_slow_partitions(rules) else SEARCHED_BLOCK


def count_partitions(
    const t10_card[:, ::1] hands, rules, t10_card[:, ::1] cards, int64_t[::1] counts,
    Halt halt not None,
):
    """Sort and count a non-empty array of hands. Return the first bad row, or None."""
    cdef t10_rules settled = rules_of(rules)
    cdef size_t bad_row = 0
    cdef t10_status status = T10_OK
    cdef Py_ssize_t row = 0, step = partitions_step(rules, hands.shape[0])
    with nogil:
        while row < hands.shape[0]:
            halt.check()
            step = min(step, hands.shape[0] - row)
            status = t10_batch_count_partitions(
                &hands[row, 0], step, settled, &cards[row, 0], <uint64_t *>&counts[row], &bad_row
            )
            if status != T10_OK:
                break
            row += step
    return first_bad(status, row + bad_row)


def list_partitions(
    const t10_card[:, ::1] hands, rules, const int64_t[::1] offsets, uint16_t[::1] grouped,
    uint8_t[::1] penalties, uint8_t[:, ::1] numbers, Halt halt not None,
):
    """For rows that have been counted, so that only memory can fail."""
    cdef t10_rules settled = rules_of(rules)
    cdef bint is_numbered = numbers is not None
    cdef t10_status status = T10_OK
    cdef Py_ssize_t at, row = 0, step = partitions_step(rules, hands.shape[0])
    with nogil:
        while row < hands.shape[0] and status == T10_OK:
            halt.check()
            at, step = offsets[row], min(step, hands.shape[0] - row)
            status = t10_batch_partitions(
                &hands[row, 0], step, settled, &grouped[at], &penalties[at],
                &numbers[at, 0] if is_numbered else NULL, offsets[row + step] - at, NULL,
            )
            row += step
    if first_bad(status, 0) is not None:
        raise ValueError(t10_status_message(status).decode())


cdef size_t pack(const t10_card[:, ::1] piles, Py_ssize_t row, t10_card *cards) noexcept nogil:
    """The cards that are there; no deck holds MOST_SEEN + 1, so those stand for any more."""
    cdef size_t count = 0
    cdef Py_ssize_t place
    for place in range(piles.shape[1]):
        cards[count] = piles[row, place]
        count += cards[count] != NO_CARD
        if count > MOST_SEEN:
            break
    return count


def suggest(
    list cards, const int64_t[::1] face_down, rules, int players, bint snatching, bint fresh_cards,
    list results, Halt halt not None,
):
    """Fill the arrays of a batch.Swaps. Return the first bad row, or None."""
    cdef const t10_card[:, ::1] hands = cards[0], face_up = cards[1], gone = cards[2]
    cdef int8_t[::1] take = results[0], discard = results[1]
    cdef uint8_t[::1] distance = results[2]
    cdef double[::1] win = results[3], points = results[4]
    cdef t10_rules settled = rules_of(rules)
    cdef t10_card hand[T10_MAX_HAND]
    cdef t10_card open_cards[MOST_SEEN + 1]
    cdef t10_card gone_cards[MOST_SEEN + 1]
    cdef t10_table table
    table.face_down, table.players = T10_REST, players
    table.no_snatching, table.fresh_cards = not snatching, fresh_cards
    table.face_up, table.gone = &open_cards[0], &gone_cards[0]
    cdef t10_swap best
    cdef t10_status status = T10_OK
    cdef bint is_counted = face_down is not None, is_standard = rules.is_standard
    cdef size_t count
    cdef Py_ssize_t row = 0
    with nogil:
        for row in range(hands.shape[0]):
            halt.check()
            memcpy(hand, &hands[row, 0], hands.shape[1])
            table.face_up_count = pack(face_up, row, open_cards)
            table.gone_count = pack(gone, row, gone_cards)
            if is_counted:
                if not (not table.face_up_count) <= face_down[row] <= T10_MIDDLE_SIZE:
                    status = T10_ERR_MIDDLE
                    break
                table.face_down = face_down[row]
            status = t10_suggest(hand, hands.shape[1], settled, &table, 0, NULL, &best, 1, &count)
            if status < T10_OK:
                break
            if not count:
                best.take, best.discard, best.distance = T10_NONE, T10_NONE, 0
                best.forecast = t10_forecast(1, T10_WIN_POINTS, 0)
                status = T10_OK
            take[row], discard[row] = best.take, best.discard
            distance[row] = <uint8_t>best.distance
            win[row] = best.forecast.win if is_standard else NAN
            points[row] = best.forecast.points if is_standard else NAN
    return first_bad(status, row)


def deal(rules, uint64_t seed, uint64_t first, t10_card[:, ::1] hands):
    """Fill a non-empty array of hands with the rows from `first` on."""
    cdef t10_rules settled = rules_of(rules)
    cdef t10_status status
    if not hands.shape[0] or hands.shape[1] != rules.hand_size:
        raise ValueError("each row is a whole hand")
    with nogil:
        status = t10_batch_deal(settled, seed, first, hands.shape[0], &hands[0, 0])
    if status != T10_OK:
        raise ValueError(t10_status_message(status).decode())


def kernel():
    cdef const char *name = t10_batch_kernel()
    return name.decode() if name else None
