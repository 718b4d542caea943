# cython: boundscheck=False, wraparound=False, auto_pickle=False, annotation_typing=False
"""The core's referee and bots for Total 10, with Python's moves, events and views."""

cimport cython
from libc.stdint cimport INT32_MAX, uint64_t
from libc.string cimport memset

from total10 cimport *
from total10._engine.refereed cimport *

from functools import cache

from total10._base.arguments import brief
from total10._base.errors import IllegalMove, Total10Error
from total10._base.messages import from_core, say
from total10._core import CARD_OF_CODE, hand_from_core, solve
from total10._engine.dealing import as_card
from total10._engine.history import History
from total10.game import _events, _moves
from total10.game._options import ROUND, settle
from total10.game._state import State
from total10.game._view import Phase, View

t10_import()

include "_forms.pxi"


cdef class Referee(Refereed):
    """The state of a round, and every change to it."""

    cdef t10_round c
    cdef t10_secrets dealt

    def _begin(self, dict options, uint64_t seed, hands=None, middle=None):
        """Deals from checked options; or starts from the checked cards, if they are given."""
        cdef t10_rules rules = rules_of(options["rules"])
        cdef t10_round_options table = options_of(options)
        cdef t10_events events
        cdef int seat, slot
        if hands is None:
            require(t10_round_deal(&self.c, rules, &table, seed, &events), NULL)
        else:
            for seat in range(table.players):
                write_cards(hands[seat], &self.dealt.hands[seat])
            for slot in range(T10_MIDDLE_SIZE):
                self.dealt.middle[slot] = middle[slot].code
            self.dealt.generator = seed
            require(t10_round_from_deal(&self.c, rules, &table, &self.dealt, &events), NULL)
        t10_round_secrets(&self.c, &self.dealt)
        self._options, self.seats, self._start_state = options, table.players, self.dealt.generator
        self.log, self.length, self.owns_log = Events(), 0, True
        (<Events>self.log).rules = options["rules"]
        self.keep(&events)

    def _resume(self, view, uint64_t seed):
        """Becomes a sample of what the view's seat knows."""
        cdef t10_view seen = written_view(view)
        cdef bytearray history = public_events(view.history, write_event)
        cdef const t10_event *events = <const t10_event *><char *>history
        cdef size_t length = len(history) // sizeof(t10_event)
        if seen.phase == T10_OVER:
            raise IllegalMove(say("move.over"))
        require(t10_view_sample(&seen, events, length, seed, &self.c), NULL)
        cdef Events log = Events()
        log.rules = view.rules
        given = {name: getattr(view, name) for name in ROUND.names if name != "auto_call"}
        self.resume(log, settle(ROUND, view.players, view.rules, given), history)

    def legal_moves(self, *, seat=None):
        """What the actor may do, or `seat` if it is given; nothing when the round is over."""
        cdef t10_move moves[T10_MAX_MOVES]
        cdef size_t i, count = 0
        cdef int asked = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            t10_round_moves(&self.c, asked, moves, T10_MAX_MOVES, &count)
        return [move_of(&moves[i]) for i in range(count)]

    def apply(self, move, *, seat=None):
        """Makes the actor's move, or that of `seat`. IllegalMove leaves the round as it was."""
        self.play(self.seat_or_none(seat, IllegalMove), written_move(move))

    def snatch(self, seat, card=None):
        """Gives the offered card to `seat`, who touched it first. Their Discard follows.

        With `card`, it is an IllegalMove if that card is no longer the one on offer.
        """
        cdef int meant = T10_NONE if card is None else as_card(card).code
        self.play(self.stated_seat(seat), t10_move(T10_SNATCH, T10_NONE, meant, T10_NONE))

    def view(self, seat, *, history=True):
        """All that `seat` may know, or a spectator for None. `history=False` leaves that empty."""
        cdef t10_view view
        cdef int viewer = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            require(t10_round_view(&self.c, viewer, &view), NULL)
            log, length = self.log, self.length
        return view_of(&view, self._options, History(log, length) if history else ())

    def state(self, seat, *, history=True):
        """The view and the moves of `seat`, or a spectator's for None, as one message."""
        cdef t10_state state
        cdef size_t i
        cdef int viewer = self.seat_or_none(seat, Total10Error)
        with cython.critical_section(self):
            require(t10_round_state(&self.c, viewer, &state), NULL)
            log, length = self.log, self.length
        view = view_of(&state.view, self._options, History(log, length) if history else ())
        return State(view, tuple([tied_move_of(&state.moves[i]) for i in range(state.move_count)]))

    @property
    def phase(self):
        return PHASES[self.table().phase]

    @property
    def turns(self):
        """The number of turns finished, by all seats together."""
        return self.table().turns

    @property
    def scores(self):
        """The points so far, by seat."""
        cdef t10_view view = self.table()
        return scores_of(&view)

    @property
    def winners(self):
        """The seat that won, if any."""
        cdef int winner = self.table().winner
        return () if winner == T10_NONE else (winner,)

    @property
    def snatchers(self):
        """The seats that may still snatch the offered card, in seat order."""
        return SEATS[self.table().snatchers]

    # For _round.py.

    def _caller_hand(self, seat):
        """The hand that `seat` would show, if it may call now."""
        cdef t10_message why
        cdef int caller = self.stated_seat(seat)
        cdef t10_view view
        with cython.critical_section(self):
            t10_round_view(&self.c, caller, &view)
            require(t10_round_check(&self.c, caller, &CALL, &why), &why)
        return hand_of(&view.hand, self._options["rules"])

    def _call(self, seat, sums):
        self.play(self.stated_seat(seat), CALL)
        self._note_sums(sums or None)

    def _play_for(self, seat, move):
        """Whether the move was made, and not just a call."""
        cdef t10_move c = CALL if move is None else written_move(move)
        cdef const t10_move *given = NULL if move is None else &c
        cdef t10_events events
        cdef t10_message why
        cdef int mover = self.stated_seat(seat)
        log = self.own_log()
        with cython.critical_section(self, log):
            require(t10_round_play_for(&self.c, mover, given, &events, &why), &why)
            self.keep(&events)
        return events.events[0].kind != T10_CALLED

    def _redo(self, event):
        cdef t10_move move = move_behind(event, write_event)
        self.play(self.stated_seat(event.seat), move)
        return None if move.kind == T10_CALL else move_of(&move)

    def _note_sums(self, sums):
        """The winner's own sums, in place of the solver's."""
        cdef Events log = self.own_log()
        with cython.critical_section(log):
            log.sums = sums

    def _secret(self, size_t place):
        """What a record adds to the public event at `place`."""
        cdef t10_event event
        with cython.critical_section(self):
            if place >= self.length:
                raise IndexError(place)
            self.log.read(place, 1, &event)
        return secret_of(&event)

    def _clone(self):
        cdef Referee twin = Referee.__new__(type(self))
        with cython.critical_section(self):
            twin.c, twin.dealt = self.c, self.dealt
            self.share_with(twin)
        return twin

    def _become(self, Referee other not None):
        """`other` is of the same deal, and nobody else's."""
        with cython.critical_section(self):
            self.c = other.c
            other.share_with(self)

    @property
    def _deal(self):
        cdef int seat, slot
        rules = self._options["rules"]
        return {
            "hands": tuple([hand_of(&self.dealt.hands[seat], rules) for seat in range(self.seats)]),
            "middle": tuple([CARD_OF_CODE[self.dealt.middle[slot]] for slot in range(T10_MIDDLE_SIZE)]),
        }

    @property
    def _middle(self):
        """By slot, the face-down cards too."""
        cdef t10_secrets secrets
        cdef int slot
        with cython.critical_section(self):
            t10_round_secrets(&self.c, &secrets)
        return tuple([CARD_OF_CODE[secrets.middle[slot]] for slot in range(T10_MIDDLE_SIZE)])

    @property
    def _state(self):
        cdef t10_secrets secrets
        t10_round_secrets(&self.c, &secrets)
        return secrets.generator

    cdef t10_view table(self) except *:
        cdef t10_view view
        with cython.critical_section(self):
            require(t10_round_view(&self.c, T10_NONE, &view), NULL)
        return view

    cdef int play(self, int seat, t10_move move) except -1:
        cdef t10_events events
        cdef t10_message why
        cdef t10_status status
        log = self.own_log()
        with cython.critical_section(self, log):
            status = t10_round_apply(&self.c, seat, &move, &events, &why)
            if status == T10_OK:
                self.keep(&events)
        return require(status, &why)

    cdef int settle(self) except -1:
        cdef t10_view view
        self.acting = t10_round_actor(&self.c)
        if self.acting == T10_NONE:
            t10_round_view(&self.c, T10_NONE, &view)
            self.log.ended = ENDINGS[view.ending], or_none(view.winner), scores_of(&view)
        return 0

    cdef t10_status play_on(self, t10_bot *bots, size_t capacity) noexcept nogil:
        return t10_round_play_out(&self.c, bots, self.log.events, capacity, &self.length)


def say_event(event, names):
    if not isinstance(event, _events.Ended):
        return telling(event, write_event, T10_NOT_ENDED, (), names)
    ending = ENDINGS.index(event.reason) if event.reason in ENDINGS else T10_NOT_ENDED
    return telling(event, write_event, ending, {event.winner} - {None}, names)


def bot_move(bot, view, legal_moves):
    """The move of a built-in bot."""
    cdef t10_view seen = written_view(view)
    cdef t10_bot c = bot_of(bot)
    cdef bint remembers = c.kind >= T10_BOT_COACH
    cdef bytearray history = public_events(view.history if remembers else (), write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_move moves[T10_MAX_MOVES]
    cdef size_t place, count = write_moves(legal_moves, moves, written_move)
    cdef t10_move move
    cdef t10_status status
    with nogil:
        status = t10_bot_move(&c, &seen, events, length, moves, count, &move)
    require(status, NULL)
    bot._random.state = c.generator
    for place in range(count if move.kind == T10_SNATCH or move.kind == T10_PASS else 0):
        if moves[place].kind == move.kind and moves[place].card != T10_NONE:
            return tied_move_of(&moves[place])
    return move_of(&move)


def rank_moves(view):
    """(move, the fields of its Swap) for each move of the view's seat, best first."""
    cdef t10_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t i, count, length = len(history) // sizeof(t10_event)
    cdef t10_swap options[T10_MAX_MOVES]
    cdef t10_status status
    with nogil:
        status = t10_rank_moves(&seen, events, length, options, T10_MAX_MOVES, &count)
    require(status, NULL)
    return [(move_of(&options[i].move), fields_of(&options[i])) for i in range(count)]


def begin_rollout(view, int trials, uint64_t seed):
    cdef t10_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef Rollout rollout = Rollout()
    cdef t10_status status
    with nogil:
        status = t10_rollout_begin(rollout.c, &seen, events, length, trials, seed)
    require(status, NULL)
    return rollout


def rolled_out_moves(Rollout rollout not None):
    """As `rank_moves`."""
    cdef t10_swap options[T10_MAX_MOVES]
    cdef size_t i, count = rollout.read(options)
    return [(move_of(&options[i].move), fields_of(&options[i])) for i in range(count)]


cdef tuple fields_of(const t10_swap *option):
    take = None if option.take < 0 or option.move.kind == T10_DISCARD else DECK[option.take]
    return take, DECK[option.discard], option.score, forecast_of(option), option.risk


def move_reason(view, move, take, discard):
    """The case for a move, given the cards of its swap."""
    cdef t10_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_swap swap
    cdef t10_plan plan
    cdef t10_status status
    swap.move, swap.discard = written_move(move), code_of(discard)
    swap.take = T10_FRESH_CARDS if swap.move.kind == T10_REFRESH else code_of(take)
    with nogil:
        status = t10_plan_move(&seen, events, length, &swap, &plan)
    require(status, NULL)
    return from_core(plan.reason.code, plan.reason.params)


def review_move(view, move):
    """The best move and the judgement, or None if nothing was decided."""
    cdef t10_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef const t10_event *events = <const t10_event *><char *>history
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_move made = written_move(move)
    cdef t10_review review
    cdef t10_status status
    with nogil:
        status = t10_review_move(&seen, events, length, &made, &review)
    require(status, NULL)
    return None if review.choices == 1 else (move_of(&review.best.move), *judgement_of(&review))


def is_worth_asking(view):
    """Whether the seat may snatch a card that brings a win closer, makes a group, or is advised."""
    cdef t10_view seen = written_view(view)
    cdef bytearray history = public_events(view.history, write_event)
    cdef size_t length = len(history) // sizeof(t10_event)
    cdef t10_bool is_worth = False
    require(t10_is_worth_asking(&seen, <const t10_event *><char *>history, length, &is_worth), NULL)
    return is_worth
