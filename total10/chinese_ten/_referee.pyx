# cython: boundscheck=False, wraparound=False, auto_pickle=False, annotation_typing=False
"""The core's referee, advice and bots for Chinese Ten, with Python's moves, events and views."""

cimport cython
from libc.stdint cimport uint64_t
from libc.string cimport memset

from total10 cimport *
from total10._engine.refereed cimport *

from total10._base.arguments import brief
from total10._base.errors import HandError, IllegalMove, Total10Error
from total10._base.messages import from_core, say
from total10._core import CARDS, hand_from_core
from total10._engine.history import History
from total10.chinese_ten import _events, _moves
from total10.chinese_ten._options import SCORINGS, check_options
from total10.chinese_ten._state import State
from total10.chinese_ten._view import View

t10_import()

include "_forms.pxi"


cdef tuple seats_in(unsigned bits):
    cdef int seat
    return tuple([seat for seat in range(T10_CT_MAX_PLAYERS) if bits >> seat & 1])


cdef class Referee(Refereed):
    """The state of a round, and every change to it."""

    cdef t10_ct_round c
    cdef t10_card deck[T10_FULL_DECK]

    def _begin(self, dict options, uint64_t seed, cards=None):
        """Deals from checked options. `cards` are a checked deck in the order of the deal."""
        cdef t10_ct_options table = options_of(options)
        cdef t10_events events
        cdef int place
        if cards is None:
            t10_ct_shuffle(&seed, self.deck)
        else:
            for place in range(T10_FULL_DECK):
                self.deck[place] = cards[place].code
        require(t10_ct_round_deal(&self.c, &table, self.deck, &events), NULL)
        self._options, self.seats, self._start_state = options, table.players, seed
        self.log, self.length, self.owns_log = Events(), 0, True
        self.keep(&events)

    def _resume(self, view, uint64_t seed):
        """Becomes a sample of what the view's seat knows."""
        cdef t10_ct_view seen = written_view(view)
        cdef bytearray history = public_events(view.history, write_event)
        cdef const t10_event *events = <const t10_event *><char *>history
        cdef size_t length = len(history) // sizeof(t10_event)
        if seen.actor == T10_NONE:
            raise IllegalMove(say("move.over"))
        require(t10_ct_view_sample(&seen, events, length, seed, &self.c), NULL)
        self.resume(Events(), check_options(view.players, view.scoring, view.first), history)

    def legal_moves(self, *, seat=None):
        """What the actor may do, or `seat` if it is given; nothing when the round is over."""
        cdef t10_move moves[T10_MAX_MOVES]
        cdef size_t i, count = 0
        cdef int asked = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            t10_ct_round_moves(&self.c, asked, moves, T10_MAX_MOVES, &count)
        return [move_of(&moves[i]) for i in range(count)]

    def apply(self, move, *, seat=None):
        """Makes the actor's move, or that of `seat`. IllegalMove leaves the round as it was."""
        cdef t10_move c = written_move(move)
        cdef t10_events events
        cdef t10_message why
        cdef int mover = self.seat_or_none(seat, IllegalMove)
        log = self.own_log()
        with cython.critical_section(self, log):
            require(t10_ct_round_apply(&self.c, mover, &c, &events, &why), &why)
            self.keep(&events)

    def view(self, seat, *, history=True):
        """All that `seat` may know, or a spectator for None. `history=False` leaves that empty."""
        cdef t10_ct_view view
        cdef int viewer = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            require(t10_ct_round_view(&self.c, viewer, &view), NULL)
            log, length = self.log, self.length
        return view_of(&view, History(log, length) if history else ())

    def state(self, seat, *, history=True):
        """The view and the moves of `seat`, or a spectator's for None, as one message."""
        cdef t10_ct_state state
        cdef size_t i
        cdef int viewer = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            require(t10_ct_round_state(&self.c, viewer, &state), NULL)
            log, length = self.log, self.length
        view = view_of(&state.view, History(log, length) if history else ())
        return State(view, tuple([move_of(&state.moves[i]) for i in range(state.move_count)]))

    @property
    def turns(self):
        """The number of turns finished, by all seats together."""
        return self.table().turns

    @property
    def scores(self):
        """The points so far, by seat."""
        cdef t10_ct_view view = self.table()
        return by_seat(view.scores, self.seats)

    @property
    def winners(self):
        """The seats that won or share the win; none before the end."""
        return seats_in(self.table().winners)

    # For _round.py.

    def _play_for(self, seat, move):
        cdef t10_move c
        cdef const t10_move *given = NULL
        cdef t10_events events
        cdef t10_message why
        cdef int mover = self.stated_seat(seat)
        if move is not None:
            c, given = written_move(move), &c
        log = self.own_log()
        with cython.critical_section(self, log):
            require(t10_ct_round_play_for(&self.c, mover, given, &events, &why), &why)
            self.keep(&events)
        return True

    def _redo(self, event):
        cdef t10_move move = move_behind(event, write_event)
        self.apply(move_of(&move), seat=event.seat)
        return move_of(&move)

    def _clone(self):
        cdef Referee twin = Referee.__new__(type(self))
        with cython.critical_section(self):
            twin.c, twin.deck = self.c, self.deck
            self.share_with(twin)
        return twin

    def _become(self, Referee other not None):
        """`other` is of the same deal, and nobody else's."""
        with cython.critical_section(self):
            self.c = other.c
            other.share_with(self)

    @property
    def _deal(self):
        cdef bytes deck = (<char *>self.deck)[:T10_FULL_DECK]
        cdef int held = T10_CT_STOCK_SIZE, size = held // self.seats
        rest = tuple([DECK[code] for code in deck[held:]])
        return {
            "hands": tuple([hand_from_core(deck[at : at + size]) for at in range(0, held, size)]),
            "table": rest[:T10_CT_TABLE_SIZE],
            "stock": rest[T10_CT_TABLE_SIZE:],
        }

    cdef t10_ct_view table(self) except *:
        cdef t10_ct_view view
        with cython.critical_section(self):
            require(t10_ct_round_view(&self.c, T10_NONE, &view), NULL)
        return view

    cdef int settle(self) except -1:
        cdef t10_ct_view view
        self.acting = t10_ct_round_actor(&self.c)
        if self.acting == T10_NONE:
            t10_ct_round_view(&self.c, T10_NONE, &view)
            self.log.ended = seats_in(view.winners), by_seat(view.scores, self.seats)
        return 0

    cdef t10_status play_on(self, t10_bot *bots, size_t capacity) noexcept nogil:
        return t10_ct_round_play_out(&self.c, bots, self.log.events, capacity, &self.length)


def say_event(event, names):
    return telling(event, write_event, T10_NOT_ENDED, getattr(event, "winners", ()), names)


def choices(card, table, scoring):
    """The table cards that a move of `card` may name, in the order of their codes."""
    cdef uint64_t named = 0
    cdef int code
    require(t10_ct_captures(SCORINGS.index(scoring), card.code, mask_of(table), &named), NULL)
    return tuple([DECK[code] for code in range(T10_FULL_DECK) if named >> code & 1])


def view_from_cards(hand, table, captured, scoring, int players):
    cdef t10_ct_view view
    cdef t10_message why
    cdef uint64_t held = mask_of(hand), lying = mask_of(table), piled = mask_of(captured)
    if t10_ct_view_from_cards(SCORINGS.index(scoring), players, held, lying, piled, &view, &why):
        raise HandError(from_core(why.code, why.params))
    return view_of(&view, ())


def pile_points(pile, scoring, int players):
    cdef t10_message why
    cdef int points = 0
    if t10_ct_score(SCORINGS.index(scoring), players, mask_of(pile), &points, &why) != T10_OK:
        raise HandError(from_core(why.code, why.params))
    return points


def weigh_plays(view):
    """(move, points, risk, score, reason) for each play of the view's seat, best first."""
    cdef t10_ct_view seen = written_view(view)
    cdef t10_ct_option options[T10_MAX_MOVES]
    cdef t10_ct_option option
    cdef t10_message reason
    cdef size_t count = 0
    require(t10_ct_suggest(&seen, options, T10_MAX_MOVES, &count), NULL)
    weighed = []
    for option in options[:count]:
        require(t10_ct_reason(&seen, &option.move, &reason), NULL)
        words = from_core(reason.code, reason.params)
        weighed.append((move_of(&option.move), option.points, option.risk, option.score, words))
    return weighed


def bot_move(bot, view, legal_moves):
    """The move of a built-in bot."""
    cdef t10_ct_view seen = written_view(view)
    cdef t10_bot c = bot_of(bot)
    cdef bint remembers = c.kind == T10_BOT_EXPERT
    cdef bytearray history = public_events(view.history if remembers else (), write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_move moves[T10_MAX_MOVES]
    cdef size_t count = write_moves(legal_moves, moves, written_move)
    cdef t10_move move
    cdef t10_status status
    with nogil:
        status = t10_ct_bot_move(&c, &seen, events, length, moves, count, &move)
    require(status, NULL)
    bot._random.state = c.generator
    return move_of(&move)


def begin_rollout(view, int trials, uint64_t seed):
    cdef t10_ct_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef Rollout rollout = Rollout()
    require(t10_ct_rollout_begin(rollout.c, &seen, events, length, trials, seed), NULL)
    return rollout


def rolled_out_plays(Rollout rollout not None):
    """(move, score, the arguments of its Forecast) for each play, best first."""
    cdef t10_swap plays[T10_MAX_MOVES]
    cdef size_t i, count = rollout.read(plays)
    return [(move_of(&plays[i].move), plays[i].score, forecast_of(&plays[i])) for i in range(count)]


def review_move(view, move):
    """The best move and the judgement, or None if nothing was decided."""
    cdef t10_ct_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_move made = written_move(move)
    cdef t10_review review
    cdef t10_status status
    with nogil:
        status = t10_ct_review_move(&seen, events, length, &made, &review)
    require(status, NULL)
    return None if review.choices == 1 else (move_of(&review.best.move), *judgement_of(&review))
