# Moves, events and views between their Python and their C form.

include "../_engine/lent_rules.pxi"

cdef tuple PHASES = tuple(Phase)
cdef tuple ENDINGS = (None, "call", "locked", "max_turns")
cdef tuple SEATS = tuple(
    [
        tuple([seat for seat in range(T10_MAX_PLAYERS) if bits >> seat & 1])
        for bits in range(1 << T10_MAX_PLAYERS)
    ]
)
cdef tuple DECK = CARD_OF_CODE
cdef object NO_CARDS = hand_from_core(b"")


cdef inline object card_or_none(int code):
    return None if code == T10_NONE else DECK[code]


cdef object hand_of(const t10_cards *cards, rules):
    if not cards.count and rules.deck is None:
        return NO_CARDS
    return hand_from_core((<const char *>cards.cards)[:cards.count], rules)


cdef tuple scores_of(const t10_view *view):
    cdef int seat
    return tuple([view.scores[seat] for seat in range(view.options.players)])


# ---- Options ----


cdef t10_round_options options_of(dict options) except *:
    cdef t10_round_options c
    cdef int seat
    memset(&c, 0, sizeof(c))
    c.players, c.first = options["players"], options["first"]
    c.no_snatching, c.fresh_cards = not options["snatching"], options["fresh_cards"]
    # No round gets as far as a limit that an int cannot hold.
    limit = options["max_turns"]
    c.max_turns = T10_NO_LIMIT if limit is None else min(limit, <object>INT32_MAX)
    if "auto_call" in options:
        c.calls_by_hand = (1 << c.players) - 1
        for seat in options["auto_call"]:
            c.calls_by_hand ^= 1 << seat
    return c


# ---- Moves ----

cdef t10_move CALL = t10_move(T10_CALL, T10_NONE, T10_NONE, T10_NONE)
cdef tuple TAKES = _moves.TAKES, DISCARDS = tuple(map(_moves.Discard, CARD_OF_CODE))
cdef object PASS = _moves.PASS, SNATCH = _moves.SNATCH, REFRESH = _moves.REFRESH
cdef type Take = _moves.Take, Discard = _moves.Discard, Answer = _moves.Answer


cdef inline object move_of(const t10_move *move):
    if move.kind == T10_TAKE:
        return TAKES[move.slot]
    if move.kind == T10_DISCARD:
        return DISCARDS[move.card]
    return PASS if move.kind == T10_PASS else SNATCH if move.kind == T10_SNATCH else REFRESH


cdef object tied_move_of(const t10_move *move):
    """An answer stays tied to its card."""
    plain = move_of(move)
    return type(plain)(DECK[move.card]) if plain is PASS or plain is SNATCH else plain


cdef t10_move written_move(move) except *:
    cdef t10_move c = t10_move(T10_PASS, T10_NONE, T10_NONE, T10_NONE)
    if move is SNATCH:
        c.kind = T10_SNATCH
    elif move is PASS:
        pass
    elif isinstance(move, Discard):
        c.kind, c.card = T10_DISCARD, move.card.code
    elif isinstance(move, Take):
        try:
            c.kind, c.slot = T10_TAKE, move.slot
        except OverflowError:
            raise IllegalMove(say("move.no_slot", slot="that far", last=len(TAKES) - 1)) from None
    elif isinstance(move, Answer):
        c.kind = T10_SNATCH if isinstance(move, _moves.Snatch) else T10_PASS
        c.card = code_of(move.card)
    elif isinstance(move, _moves.Refresh):
        c.kind = T10_REFRESH
    else:
        raise TypeError(f"a move is a Take, Discard, Snatch, Pass or Refresh, not {brief(move)}")
    return c


# ---- Events ----

# These events have a few thousand values in all, and finding one is quicker than making it.
cdef object turn_began = cache(_events.TurnBegan), took = cache(_events.Took)
cdef object laid = cache(_events.Laid), passed = cache(_events.Passed)
cdef object snatched = cache(_events.Snatched)

cdef dict EVENT_KINDS = {
    _events.TurnBegan: T10_TURN_BEGAN,
    _events.Refreshed: T10_REFRESHED,
    _events.Took: T10_TOOK,
    _events.Laid: T10_LAID,
    _events.Passed: T10_PASSED,
    _events.Snatched: T10_SNATCHED,
    _events.FalseCall: T10_FALSE_CALL,
    _events.Called: T10_CALLED,
    _events.Ended: T10_ENDED,
}


cdef class Events(Log):
    cdef object rules, sums

    cdef Log fork(self, size_t length):
        cdef Events forked = Log.fork(self, length)
        forked.rules = self.rules
        forked.sums = None if forked.ended is None else self.sums
        return forked

    cdef object event(self, const t10_event *event):
        cdef int kind = event.kind
        if kind == T10_PASSED:
            return passed(event.seat, DECK[event.card])
        if kind == T10_TURN_BEGAN:
            return turn_began(event.seat)
        if kind == T10_TOOK:
            return took(event.seat, event.slot, card_or_none(event.card), event.face_up)
        if kind == T10_LAID or kind == T10_SNATCHED:
            make = laid if kind == T10_LAID else snatched
            return make(event.seat, event.slot, DECK[event.card])
        if kind == T10_REFRESHED:
            return _events.Refreshed(event.seat)
        if kind == T10_ENDED:
            return _events.Ended(*self.ended)
        hand = hand_of(&event.cards, self.rules)
        if kind == T10_FALSE_CALL:
            return _events.FalseCall(event.seat, hand)
        with cython.critical_section(self):
            sums = self.sums
        if sums is None:
            sums = tuple([group.expression.ascii for group in solve(hand, self.rules).groups])
        return _events.Called(event.seat, hand, sums)


cdef dict secret_of(const t10_event *event):
    cdef int place
    if event.kind == T10_TOOK:
        return {"card": DECK[event.card]}
    if event.kind == T10_REFRESHED:
        return {"middle": cards_of(&event.cards)}
    offers = [event.offers[place] for place in range(T10_MAX_PLAYERS) if event.offers[place] >= 0]
    return {"offers": offers} if offers else {}


cdef int write_event(event, t10_event *c) except -1:
    if type(event) not in EVENT_KINDS:
        raise TypeError(f"a history holds the events of Total 10, not {brief(event)}")
    c.kind, c.card = EVENT_KINDS[type(event)], code_of(getattr(event, "card", None))
    c.face_up = getattr(event, "face_up", c.kind == T10_SNATCHED)
    try:
        c.seat, c.slot = getattr(event, "seat", T10_NONE), getattr(event, "slot", T10_NONE)
    except OverflowError:
        require(T10_ERR_ARGUMENT, NULL)
    return write_cards(getattr(event, "hand", ()), &c.cards)


# ---- Views ----


cdef object view_of(const t10_view *view, dict options, history):
    cdef int seat, slot, players = view.options.players
    cdef bint offering = view.phase == T10_OFFERING
    rules = options["rules"]
    return new_value(
        View,
        {
            "seat": or_none(view.seat),
            "hand": hand_of(&view.hand, rules),
            "middle": tuple([card_or_none(view.middle[slot]) for slot in range(T10_MIDDLE_SIZE)]),
            "open_slot": view.slot if view.phase == T10_DISCARDING else None,
            "offered": DECK[view.middle[view.slot]] if offering else None,
            "offered_slot": view.slot if offering else None,
            "taken": card_or_none(view.taken),
            "phase": PHASES[view.phase],
            "actor": or_none(view.actor),
            "turn_seat": view.turn_seat,
            "turns": view.turns,
            "known": tuple([hand_of(&view.known[seat], rules) for seat in range(players)]),
            "scores": scores_of(view),
            "rules": rules,
            "players": options["players"],
            "snatching": options["snatching"],
            "fresh_cards": options["fresh_cards"],
            "max_turns": options["max_turns"],
            "first": options["first"],
            "history": history,
            "snatchers": SEATS[view.snatchers],
        },
    )


cdef t10_view written_view(view) except *:
    """The core checks what it is worth."""
    cdef t10_view c
    cdef int seat, slot
    if not isinstance(view, View):
        raise TypeError(f"a Total 10 View is wanted, as from round.view(seat), not {brief(view)}")
    if view.seat is None:
        raise IllegalMove("a spectator has no move; give the view of a seat")
    memset(&c, 0, sizeof(c))
    try:
        c.rules, c.options = rules_of(view.rules), options_of(vars(view))
        c.seat, c.actor, c.turn_seat = view.seat, number_of(view.actor), view.turn_seat
        c.phase, c.turns, c.taken = PHASES.index(view.phase), view.turns, code_of(view.taken)
        c.slot = number_of(view.open_slot if c.phase == T10_DISCARDING else view.offered_slot)
        c.winner = T10_NONE
        write_cards(view.hand, &c.hand)
        for slot in range(T10_MIDDLE_SIZE):
            c.middle[slot] = code_of(view.middle[slot])
        for seat in range(min(c.options.players, <int>T10_MAX_PLAYERS)):
            write_cards(view.known[seat], &c.known[seat])
            c.scores[seat] = view.scores[seat]
            c.snatchers |= (seat in view.snatchers) << seat
    except (IndexError, OverflowError):
        require(T10_ERR_ARGUMENT, NULL)
    return c
