from libc.stdint cimport uint64_t

from total10 cimport (
    t10_bot, t10_cards, t10_event, t10_events, t10_message, t10_move, t10_review, t10_rollout,
    t10_status, t10_swap
)

ctypedef int (*event_writer)(object event, t10_event *written) except -1
ctypedef t10_move (*move_writer)(object move) except *


cdef class Log:
    cdef t10_event *events
    cdef size_t length, capacity
    cdef object ended

    cdef int reserve(self, size_t more) except -1
    cdef Log fork(self, size_t length)
    cdef int read(self, size_t start, size_t count, t10_event *events) except -1
    cdef object event(self, const t10_event *event)


cdef class Refereed:
    cdef Log log
    cdef size_t length
    cdef bint owns_log
    cdef int acting, seats
    cdef readonly uint64_t _start_state
    cdef readonly dict _options

    cdef Log own_log(self)
    cdef int keep(self, const t10_events *events) except -1
    cdef int settle(self) except -1
    cdef int resume(self, Log log, dict options, bytearray history) except -1
    cdef int share_with(self, Refereed twin) except -1
    cdef int stated_seat(self, seat) except -1
    cdef int seat_or_none(self, seat, error) except -2
    cdef t10_status play_on(self, t10_bot *bots, size_t capacity) noexcept nogil


cdef class Rollout:
    cdef t10_rollout *c
    cdef int batch
    cdef bint is_stopped

    cdef size_t read(self, t10_swap *moves) except? 0


cdef int require(t10_status status, const t10_message *why) except -1
cdef object new_value(type kind, dict fields)
cdef tuple cards_of(const t10_cards *cards)
cdef int write_cards(cards, t10_cards *written) except -1
cdef int write_moves(moves, t10_move *written, move_writer write) except -1
cdef bytearray public_events(history, event_writer write)
cdef t10_move move_behind(event, event_writer write) except *
cdef object telling(event, event_writer write, int ending, winners, names)
cdef t10_bot bot_of(bot) except *
cdef tuple forecast_of(const t10_swap *swap)
cdef tuple judgement_of(const t10_review *review)


cdef inline object or_none(int number):
    return None if number < 0 else number


cdef inline int number_of(value) except? -2:
    return -1 if value is None else value


cdef inline int code_of(card) except -2:
    return -1 if card is None else card.code
