# cython: language_level=3, boundscheck=False, wraparound=False
"""Arrays to and from the batch calls, without the GIL.

This is an extension like any other: it calls the core through total10/include alone.
"""

from cpython.buffer cimport PyBUF_STRIDED_RO, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from total10 cimport (
    T10_MAX_HAND,
    T10_OK,
    t10_batch_kernel,
    t10_card,
    t10_house_batch_deal,
    t10_house_batch_distance,
    t10_house_batch_is_win,
    t10_house_batch_penalty,
    t10_import,
    t10_ruleset,
    t10_status,
    t10_status_message,
)

from total10._core import ruleset_bytes

t10_import()

ctypedef t10_status (*batch_call)(
    const t10_card *, size_t, const t10_ruleset *, uint8_t *, size_t *
) noexcept nogil

ctypedef fused word:
    uint8_t
    uint16_t
    uint32_t
    uint64_t

cdef enum:
    BLOCK = 1024  # Rows that are narrowed to bytes at a time.
    NO_CARD = 255


cdef t10_ruleset ruleset_of(rules) except *:
    cdef bytes packed = ruleset_bytes(rules)
    return (<const t10_ruleset *><const char *>packed)[0]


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
    batch_call call, const Py_buffer *hands, bint swapped, const t10_ruleset *rules,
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


def evaluate(str question, hands, rules, uint8_t[::1] results):
    """Answer the rows of a non-empty integer array of hands. Return the first bad one, or None."""
    cdef batch_call call = (
        t10_house_batch_is_win if question == "is_win"
        else t10_house_batch_penalty if question == "penalty"
        else t10_house_batch_distance
    )
    cdef t10_ruleset settled = ruleset_of(rules)
    cdef bint swapped = not hands.dtype.isnative
    cdef size_t bad_row = 0
    cdef t10_status status
    cdef Py_buffer view
    if not results.shape[0] or hands.shape != (results.shape[0], rules.hand_size):
        raise ValueError("each row is a whole hand, and needs one result")
    PyObject_GetBuffer(hands, &view, PyBUF_STRIDED_RO)
    with nogil:
        status = run(call, &view, swapped, &settled, &results[0], &bad_row)
    PyBuffer_Release(&view)
    return None if status == T10_OK else bad_row


def deal(rules, uint64_t seed, uint64_t first, t10_card[:, ::1] hands):
    """Fill a non-empty array of hands with the rows from `first` on."""
    cdef t10_ruleset settled = ruleset_of(rules)
    cdef t10_status status
    if not hands.shape[0] or hands.shape[1] != rules.hand_size:
        raise ValueError("each row is a whole hand")
    with nogil:
        status = t10_house_batch_deal(&settled, seed, first, hands.shape[0], &hands[0, 0])
    if status != T10_OK:
        raise ValueError(t10_status_message(status).decode())


def kernel():
    cdef const char *name = t10_batch_kernel()
    return name.decode() if name else None
