# cython: boundscheck=False, wraparound=False, auto_pickle=False, annotation_typing=False
"""What the extensions of both games share: a round's events, kept as the core tells them.

A Python event is made only when somebody looks at it, so a move costs none.

Where Python has no GIL, a round's lock guards its state, and a log's its events. A move takes both
at once, since waiting for a second lock would let go of the first.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.mem cimport PyMem_Free, PyMem_Malloc, PyMem_Realloc
from libc.stdint cimport INT32_MAX, uint64_t
from libc.string cimport memcpy, memset, strncpy

from total10 cimport *

from total10._base.arguments import brief, within
from total10._base.errors import HandError, IllegalMove, Total10Error
from total10._base.messages import from_core
from total10._core import CARD_OF_CODE
from total10._engine.history import History
from total10._engine.names import named

t10_import()

cdef enum:
    # Bots that play on their own come up for Ctrl-C after about this many events.
    EVENTS_AT_ONCE = 64

MAX_PLAYERS, MAX_SAMPLES = T10_MAX_PLAYERS, T10_MAX_SAMPLES

cdef tuple GRADES = ("best", "good", "mistake", "blunder")
cdef dict BOT_KINDS = {
    "random": T10_BOT_RANDOM,
    "beginner": T10_BOT_BEGINNER,
    "greedy": T10_BOT_GREEDY,
    "distance": T10_BOT_DISTANCE,
    "outs": T10_BOT_OUTS,
    "coach": T10_BOT_COACH,
    "expert": T10_BOT_EXPERT,
}


cdef class Log:
    """A list of events that only grows. From Python it shows no secret, so views may share it."""

    def __dealloc__(self):
        PyMem_Free(self.events)

    cdef int reserve(self, size_t more) except -1:
        if self.length + more <= self.capacity:
            return 0
        cdef size_t capacity = 2 * self.length + more + 128
        cdef void *grown = PyMem_Realloc(self.events, capacity * sizeof(t10_event))
        if grown == NULL:
            raise MemoryError
        self.events, self.capacity = <t10_event *>grown, capacity
        return 0

    cdef Log fork(self, size_t length):
        """A log of its own for a copy of the round that plays on from `length` events."""
        cdef Log forked = type(self)()
        forked.reserve(length)
        self.read(0, length, forked.events)
        forked.length = length
        forked.ended = self.ended if length == self.length else None
        return forked

    cdef int read(self, size_t start, size_t count, t10_event *events) except -1:
        with cython.critical_section(self):
            if start > self.length or count > self.length - start:
                raise IndexError(start)
            memcpy(events, self.events + start, count * sizeof(t10_event))
        return 0

    cdef object event(self, const t10_event *event):
        raise NotImplementedError

    def __len__(self):
        return self.length

    def __getitem__(self, size_t place):
        cdef t10_event event
        self.read(place, 1, &event)
        t10_hide_secrets(&event, 1, T10_NONE)
        return self.event(&event)


cdef class Refereed:
    """A copy shares the log until it plays on, so copying costs the same at any length."""

    @property
    def actor(self):
        """The seat to act; None when the round is over."""
        return or_none(self.acting)

    @property
    def is_over(self):
        return self.acting == T10_NONE

    @property
    def players(self):
        return self.seats

    @property
    def history(self):
        """The events so far, as everyone at the table saw them."""
        with cython.critical_section(self):
            log, length = self.log, self.length
        return History(log, length)

    def events(self, seat, *, start=0):
        """The history from place `start` on, with what only `seat` saw filled in."""
        cdef int viewer = self.seat_or_none(seat, Total10Error)
        cdef t10_event event
        cdef size_t place, length
        cdef Log log
        with cython.critical_section(self):
            log, length = self.log, self.length
        seen, start = [], within("start", start, 0, error=Total10Error)
        for place in range(min(start, length), length):
            log.read(place, 1, &event)
            t10_hide_secrets(&event, 1, viewer)
            seen.append(log.event(&event))
        return tuple(seen)

    def _play_out(self, bots):
        """Lets built-in bots finish the round. It keeps no secrets, so it makes no record."""
        cdef t10_bot seated[T10_MAX_PLAYERS]
        cdef t10_status status = T10_ERR_CAPACITY
        cdef int seat
        for seat in range(self.seats):
            seated[seat] = bot_of(bots[seat])
        self.own_log()
        t10_hide_secrets(self.log.events, self.length, T10_NONE)
        while status == T10_ERR_CAPACITY:
            PyErr_CheckSignals()
            self.log.reserve(EVENTS_AT_ONCE)
            with nogil:
                status = self.play_on(seated, self.length + EVENTS_AT_ONCE)
            self.log.length = self.length
        require(status, NULL)
        for seat in range(self.seats):
            bots[seat]._random.state = seated[seat].generator
        self.settle()

    cdef t10_status play_on(self, t10_bot *bots, size_t capacity) noexcept nogil:
        return T10_ERR_ARGUMENT

    cdef Log own_log(self):
        with cython.critical_section(self):
            if not self.owns_log:
                forked = self.log.fork(self.length)
                if not self.owns_log:  # Another thread may have come in while that waited.
                    self.log, self.owns_log = forked, True
            return self.log

    cdef int keep(self, const t10_events *events) except -1:
        """For a round that owns its log."""
        self.log.reserve(events.count)
        memcpy(self.log.events + self.length, events.events, events.count * sizeof(t10_event))
        self.length = self.log.length = self.length + events.count
        return self.settle()

    cdef int settle(self) except -1:
        """Notes who is to act, and the result if nobody is."""
        raise NotImplementedError

    cdef int resume(self, Log log, dict options, bytearray history) except -1:
        """For a sampled round, which has its state: it goes on from these public events."""
        self._options, self.seats = options, options["players"]
        self.log, self.owns_log = log, True
        self.length = len(history) // sizeof(t10_event)
        log.reserve(self.length + 1)
        memcpy(log.events, <char *>history, len(history))
        log.length = self.length
        return self.settle()

    cdef int share_with(self, Refereed twin) except -1:
        twin.log, twin.length, twin.owns_log = self.log, self.length, False
        twin.acting, twin.seats, twin._start_state = self.acting, self.seats, self._start_state
        twin._options = self._options
        return 0

    cdef int stated_seat(self, seat) except -1:
        if seat is None:
            raise TypeError("seat must be an integer, not NoneType")
        return self.seat_or_none(seat, IllegalMove)

    cdef int seat_or_none(self, seat, error) except -2:
        if seat is None:
            return T10_NONE
        if type(seat) is int and 0 <= seat < self.seats:
            return seat
        return within("seat", seat, 0, self.seats - 1, error)


cdef class Rollout:
    """A game's extension begins it, and rollouts.py runs it."""

    def __cinit__(self):
        self.c = <t10_rollout *>PyMem_Malloc(sizeof(t10_rollout))
        if self.c == NULL:
            raise MemoryError
        self.c.aligned = 0

    def __dealloc__(self):
        PyMem_Free(self.c)

    def next_batch(self):
        """Its number of trials; 0 at the end."""
        self.batch = t10_rollout_next(self.c)
        return self.batch

    def play(self, int part, int parts):
        """One share of the batch. Other threads may play the others meanwhile."""
        cdef int trial = part
        with nogil:
            while trial < self.batch and not self.is_stopped:
                t10_rollout_play(self.c, trial)
                trial += parts

    def stop(self):
        self.is_stopped = True

    cdef size_t read(self, t10_swap *moves) except? 0:
        cdef size_t count = 0
        require(t10_rollout_moves(self.c, moves, T10_MAX_MOVES, &count), NULL)
        return count


cdef int require(t10_status status, const t10_message *why) except -1:
    if status == T10_ERR_MOVE and why != NULL:
        raise IllegalMove(from_core(why.code, why.params))
    if status == T10_ERR_MOVE:
        raise IllegalMove("the seat of this view cannot make one of these moves now")
    if status == T10_ERR_MEMORY:
        raise MemoryError
    if status != T10_OK:
        raise HandError("no round leads to this view and this history")
    return 0


cdef object new_value(type kind, dict fields):
    """A frozen dataclass without its `__init__`, which would take several times as long."""
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", fields)
    return value


cdef tuple cards_of(const t10_cards *cards):
    cdef int place
    return tuple([CARD_OF_CODE[cards.cards[place]] for place in range(cards.count)])


cdef int write_cards(cards, t10_cards *written) except -1:
    memset(written, 0, sizeof(t10_cards))
    for card in cards:
        if written.count == sizeof(written.cards):
            return require(T10_ERR_SIZE, NULL)
        written.cards[written.count] = card.code
        written.count += 1
    return 0


cdef int write_moves(moves, t10_move *written, move_writer write) except -1:
    """Fills a list of T10_MAX_MOVES, and returns the number of moves."""
    cdef int count = 0
    for move in moves:
        if count == T10_MAX_MOVES:
            return require(T10_ERR_MOVE, NULL)
        written[count] = write(move)
        count += 1
    return count


cdef bytearray public_events(history, event_writer write):
    """A view's history as t10_events, which stay put while the GIL is released."""
    cdef size_t place, length = len(history)
    cdef bytearray packed = bytearray(length * sizeof(t10_event))
    cdef t10_event *events = <t10_event *><char *>packed
    if type(history) is History and isinstance(history._events, Log):
        (<Log>history._events).read(0, length, events)
    else:
        for place in range(length):
            write(history[place], &events[place])
    t10_hide_secrets(events, length, T10_NONE)
    return packed


cdef t10_move move_behind(event, event_writer write) except *:
    """The move or the call that an event tells of."""
    cdef t10_event written
    cdef t10_move move
    memset(&written, 0, sizeof(written))
    write(event, &written)
    if t10_event_move(&written, &move) != T10_OK:
        raise IllegalMove(f"nothing that was played leads to {event.type!r} here")
    return move


cdef object telling(event, event_writer write, int ending, winners, names):
    cdef t10_event written
    cdef t10_message told
    cdef unsigned bits = 0
    memset(&written, 0, sizeof(written))
    write(event, &written)
    for seat in winners:
        bits |= 1 << within("a winner", seat, 0, T10_MAX_PLAYERS - 1, Total10Error)
    if t10_event_say(&written, ending, bits, &told) != T10_OK:
        raise Total10Error(f"no round has the event {brief(event)}")
    return named(from_core(told.code, told.params), names)


cdef t10_bot bot_of(bot) except *:
    return t10_bot(BOT_KINDS[bot.name], bot._samples or 0, bot._random.state)


cdef tuple forecast_of(const t10_swap *swap):
    """The arguments of its Forecast, or None."""
    if not swap.has_forecast:
        return None
    if swap.forecast.margin:
        return swap.forecast.win, swap.forecast.points, swap.forecast.margin
    return swap.forecast.win, swap.forecast.points


cdef tuple judgement_of(const t10_review *review):
    """The loss, the grade, the reason and the arguments of the forecast."""
    cdef t10_forecast made = review.forecast
    reason = from_core(review.reason.code, review.reason.params)
    return review.loss, GRADES[review.grade - T10_BEST], reason, (made.win, made.points, made.margin or None)


def pick_lapses(decisions):
    """The places of those that are worth telling."""
    cdef size_t i, count, length = len(decisions)
    cdef size_t places[T10_MAX_LAPSES]
    cdef bytearray packed = bytearray(length * sizeof(t10_review))
    cdef t10_review *reviews = <t10_review *><char *>packed
    for i, each in zip(range(length), decisions):
        reviews[i].is_best, reviews[i].loss = each.move == each.best, each.loss or 0
        reviews[i].grade = T10_BEST + GRADES.index(each.grade or "good")
        # Reasons are told apart as the player reads them.
        strncpy(reviews[i].reason.params, each.reason.encode(), sizeof(reviews.reason.params) - 1)
    require(t10_pick_lapses(reviews, length, places, &count), NULL)
    return [places[i] for i in range(count)]


# Python holds a t10_match as the dict of its members.


def begin_match(dict options, uint64_t seed):
    """From checked options: the match, and the cards that were dealt to find its first dealer."""
    cdef t10_match match
    cdef t10_card deck[T10_FULL_DECK]
    cdef int place
    memset(&match, 0, sizeof(match))
    match.players, match.first = options["players"], number_of(options["first"])
    # No match gets as far as a limit that an int cannot hold.
    match.rounds, match.to_points, match.max_rounds = [
        min(options.get(name) or 0, <object>INT32_MAX)
        for name in ("rounds", "to_points", "max_rounds")
    ]
    match.generator = seed
    require(t10_match_begin(&match, deck), NULL)
    return match, tuple([CARD_OF_CODE[deck[place]] for place in range(match.drawn)])


def advance_match(t10_match match, scores):
    cdef int points[T10_MAX_PLAYERS]
    points = (*scores, *[0] * (T10_MAX_PLAYERS - len(scores)))
    require(t10_match_advance(&match, points), NULL)
    return match


def bot_seed(t10_match match, size_t history_count, uint64_t seed):
    return t10_match_bot_seed(&match, history_count, seed)
