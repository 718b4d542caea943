# Moves, events and views between their Python and their C form.

cdef tuple DECK = CARDS


cdef uint64_t mask_of(cards) except? 0:
    cdef uint64_t mask = 0
    for card in cards:
        mask |= (<uint64_t>1) << <int>card.code
    return mask


cdef object hand_of(uint64_t mask):
    cdef char codes[T10_FULL_DECK + 1]
    cdef int code, count = 0
    for code in range(T10_FULL_DECK):
        codes[count] = code
        count += mask >> code & 1
    return hand_from_core(codes[:count])


cdef tuple by_seat(const int *numbers, int players):
    cdef int seat
    return tuple([numbers[seat] for seat in range(players)])


cdef t10_ct_options options_of(dict options) except *:
    cdef t10_ct_options c
    memset(&c, 0, sizeof(c))
    c.players, c.first = options["players"], options["first"]
    c.scoring = SCORINGS.index(options["scoring"])
    return c


# ---- Moves ----

cdef type Play = _moves.Play
# By card and capture, as far as they have been legal. Moves are immutable, so one will do for all.
cdef dict PLAYS = {}


cdef inline object move_of(const t10_move *move):
    place = <object>(move.card * (T10_FULL_DECK + 1) + move.capture + 1)
    play = PLAYS.get(place)
    if play is None:
        play = Play(DECK[move.card], None if move.capture < 0 else DECK[move.capture])
        PLAYS[place] = play
    return play


cdef t10_move written_move(move) except *:
    if not isinstance(move, Play):
        raise TypeError(f"a move is a Play, not {brief(move)}")
    return t10_move(T10_PLAY, T10_NONE, move.card.code, code_of(move.capture))


# ---- Events ----


cdef class Events(Log):
    cdef object event(self, const t10_event *event):
        if event.kind == T10_PLAYED:
            cards = DECK[event.card], cards_of(&event.cards)
            return _events.Played(event.seat, *cards, event.points, event.from_stock)
        if event.kind == T10_TURNED:
            return _events.Turned(event.seat, DECK[event.card])
        if event.kind == T10_TURN_BEGAN:
            return _events.TurnBegan(event.seat)
        if event.kind == T10_SWEPT:
            return _events.Swept(event.seat, cards_of(&event.cards), event.points)
        return _events.Ended(*self.ended)


cdef dict EVENT_KINDS = {
    _events.TurnBegan: T10_TURN_BEGAN,
    _events.Swept: T10_SWEPT,
    _events.Turned: T10_TURNED,
    _events.Played: T10_PLAYED,
    _events.Ended: T10_ENDED,
}


cdef int write_event(event, t10_event *c) except -1:
    if type(event) not in EVENT_KINDS:
        raise TypeError(f"a history holds the events of Chinese Ten, not {brief(event)}")
    c.kind, c.card = EVENT_KINDS[type(event)], code_of(getattr(event, "card", None))
    c.from_stock = getattr(event, "from_stock", False)
    try:
        c.seat, c.points = getattr(event, "seat", T10_NONE), getattr(event, "points", 0)
    except OverflowError:
        require(T10_ERR_ARGUMENT, NULL)
    return write_cards(getattr(event, "captured", getattr(event, "cards", ())), &c.cards)


# ---- Views ----


cdef object view_of(const t10_ct_view *view, history):
    cdef int seat, players = view.options.players
    return new_value(
        View,
        {
            "seat": or_none(view.seat),
            "hand": hand_of(view.hand),
            "table": hand_of(view.table),
            "turned": None if view.turned == T10_NONE else DECK[view.turned],
            "stock_size": view.stock_size,
            "captured": tuple([hand_of(view.captured[seat]) for seat in range(players)]),
            "hand_sizes": by_seat(view.hand_sizes, players),
            "scores": by_seat(view.scores, players),
            "actor": or_none(view.actor),
            "turns": view.turns,
            "players": players,
            "scoring": SCORINGS[view.options.scoring],
            "first": view.options.first,
            "history": history,
        },
    )


cdef t10_ct_view written_view(view) except *:
    """The core checks what it is worth."""
    cdef t10_ct_view c
    cdef int seat
    if not isinstance(view, View):
        raise TypeError(
            f"a Chinese Ten view is wanted, not {type(view).__name__}; "
            "View.from_cards(hand, table) makes one"
        )
    if view.seat is None:
        raise IllegalMove("a spectator has no move; give the view of a seat")
    memset(&c, 0, sizeof(c))
    try:
        c.options = options_of(vars(view))
        c.seat, c.actor, c.turned = view.seat, number_of(view.actor), code_of(view.turned)
        c.turns, c.stock_size = view.turns, view.stock_size
        c.hand, c.table = mask_of(view.hand), mask_of(view.table)
        for seat in range(min(c.options.players, <int>T10_CT_MAX_PLAYERS)):
            c.captured[seat] = mask_of(view.captured[seat])
            c.hand_sizes[seat], c.scores[seat] = view.hand_sizes[seat], view.scores[seat]
    except (IndexError, OverflowError, ValueError):
        require(T10_ERR_ARGUMENT, NULL)
    return c
