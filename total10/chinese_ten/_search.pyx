# cython: language_level=3
# distutils: sources = src_c/bots/playouts.c
"""The expert's search. src_c/bots/playouts.h says what each argument means."""

from libc.stdint cimport int64_t, uint16_t, uint64_t

from total10._base.errors import HandError


cdef extern from "bots/playouts.h":
    enum:
        T10_CT_CARDS
        T10_CT_SEATS
        T10_CT_MOVES

    ctypedef struct t10_ct_rules:
        uint64_t partners[T10_CT_CARDS]
        int points[T10_CT_CARDS]
        uint64_t in_threes

    ctypedef struct t10_ct_position:
        int players
        uint64_t hand, table, unseen
        int hand_sizes[T10_CT_SEATS]
        uint16_t likelihoods[T10_CT_SEATS][T10_CT_CARDS]

    ctypedef struct t10_ct_move:
        int card
        uint64_t haul

    bint t10_ct_search(const t10_ct_rules *rules, const t10_ct_position *position,
                       const t10_ct_move *moves, int move_count, int samples, uint64_t seed,
                       int64_t *leads) nogil


cdef class Search:
    """The search under one scoring, whose rules it is handed as tables."""

    cdef t10_ct_rules rules

    def __init__(self, partners, points, in_threes):
        self.rules.partners = partners
        self.rules.points = points
        self.rules.in_threes = in_threes

    def leads(self, hand, table, unseen, hand_sizes, likelihoods, moves, int samples,
              uint64_t seed):
        cdef t10_ct_position position
        cdef t10_ct_move choices[T10_CT_MOVES]
        cdef int64_t leads[T10_CT_MOVES]
        cdef int count = len(moves)
        cdef int seat, index
        cdef bint possible = count <= T10_CT_MOVES and len(hand_sizes) <= T10_CT_SEATS
        if possible:
            position.players = len(hand_sizes)
            position.hand, position.table, position.unseen = hand, table, unseen
            for seat in range(position.players):
                position.hand_sizes[seat] = hand_sizes[seat]
                position.likelihoods[seat] = likelihoods[seat]
            for index in range(count):
                choices[index].card, choices[index].haul = moves[index]
            with nogil:
                possible = t10_ct_search(&self.rules, &position, choices, count, samples, seed,
                                         leads)
        if not possible:
            raise HandError("no round of Chinese Ten leads to this view and these moves")
        return [leads[index] for index in range(count)]
