# cython: language_level=3
"""Deals and judges hands without the GIL."""

from libc.string cimport memset
from total10 cimport (
    T10_HAND_SIZE,
    T10_OK,
    t10_batch_deal,
    t10_card,
    t10_distance,
    t10_import,
    t10_rules,
    t10_status,
    t10_status_message,
)

t10_import()


def count(size_t deals, int variant=0, unsigned long long seed=0):
    """How many of `deals` random hands are at most one swap from a win."""
    cdef t10_rules rules
    memset(&rules, 0, sizeof(rules))  # All zeros are the base game.
    rules.variant, rules.decks = variant, 2
    cdef t10_card hand[T10_HAND_SIZE]
    cdef t10_status status = T10_OK
    cdef size_t row, found = 0
    cdef int distance = 0
    with nogil:
        for row in range(deals):
            status = t10_batch_deal(rules, seed, row, 1, hand)
            if status == T10_OK:
                status = t10_distance(hand, T10_HAND_SIZE, rules, NULL, &distance)
            if status != T10_OK:
                break
            found += distance <= 1
    if status != T10_OK:
        raise ValueError(t10_status_message(status).decode())
    return found
