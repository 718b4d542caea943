# Position, and the searches on it. _advice.py turns their numbers into objects and sentences.

MAX_TURNS = T10_MAX_TURNS


cpdef int checked_turns(object turns, int fewest) except -1:
    turns = whole_number(turns, "turns")
    if not fewest <= turns <= T10_MAX_TURNS:
        raise RulesError(
            f"turns must be {fewest} to {T10_MAX_TURNS}, the limit of the exact search, "
            f"not {shown(turns)}"
        )
    return turns


cdef inline int take_code(object take) except -2:
    return T10_FACE_DOWN if take is None else code_of(take)


cdef inline tuple swap_fields(const t10_swap *option):
    take = None if option.take < 0 else DECK[option.take]
    forecast = (option.forecast.win, option.forecast.points) if option.has_forecast else None
    return take, DECK[option.discard], option.score, forecast


cdef str middle_fault(const t10_position *position):
    cdef int face_up = t10_copies_in_all(position.face_up), face_down = max(position.face_down, 0)
    cdef int middle_size = T10_MIDDLE_SIZE - t10_must_discard(position)
    if face_up + face_down <= middle_size:
        return (
            f"{face_down} cards cannot be face down when only {t10_copies_in_all(position.unseen)} "
            "are unseen; state face_down, or more decks"
        )
    besides = "" if middle_size == T10_MIDDLE_SIZE else " besides the one in question"
    return (
        f"the middle has {middle_size} cards{besides}, but {face_up + face_down} were given "
        f"({face_up} face up and {face_down} face down)"
    )


@cython.final
cdef class Position:
    """A hand of `size` cards, by default a whole one, and the table around it, checked.

    With a card too many, a slot is open.
    """

    cdef t10_position c
    cdef Rules given

    def __init__(self, cards, rules, face_up, face_down, gone, players, size=None):
        cdef Rules checked = rules_for_table(rules, players)
        cdef Hand hand = read_cards(cards, checked)
        cdef t10_table table = NO_TABLE
        table.face_down, table.players = T10_REST, players or 0
        if face_down is not None:
            face_down = whole_number(face_down, "face_down")
            if not 0 <= face_down <= T10_MIDDLE_SIZE:
                raise HandError(f"face_down must be 0 to 12, not {shown(face_down)}")
            table.face_down = face_down

        cdef bint with_taken = size is not None and size > checked.c.hand_size
        cdef t10_status status = read_position(
            &self.c, hand, checked, with_taken, table, face_up, gone
        )
        if status == T10_ERR_MIDDLE:
            raise HandError(middle_fault(&self.c))
        require(status)
        self.given = checked

    cdef Position copy(self):
        cdef Position other = Position.__new__(Position)
        other.c, other.given = self.c, self.given
        return other

    cdef Hand cards_of(self, const uint8_t *copies):
        cdef Hand cards = empty_hand(self.given.limit)
        cdef int code, copy
        for code in range(T10_FULL_DECK):
            for copy in range(copies[code]):
                cards.add(code)
        return cards.settle()

    def arguments(self):
        """What builds this position again."""
        cdef uint8_t gone[T10_FULL_DECK]
        cdef int code
        t10_position_supply(&self.c, gone)
        for code in range(T10_FULL_DECK):
            gone[code] = t10_supply_of(&self.c.rules, code) - gone[code]
        players = self.c.players or None
        table = self.hand, self.rules, self.face_up, self.c.face_down, self.cards_of(gone), players
        return (*table, self.c.hand.count) if self.discards else table

    @property
    def discards(self):
        """Whether the hand has a card too many."""
        return t10_must_discard(&self.c)

    @property
    def hand(self):
        return hand_of_codes(self.c.hand.cards, self.c.hand.count, self.given.limit)

    @property
    def face_up(self):
        return self.cards_of(self.c.face_up)

    @property
    def face_down(self):
        return self.c.face_down

    @property
    def unseen(self):
        return self.cards_of(self.c.unseen)

    @property
    def rules(self):
        """With the supply stated."""
        if t10_states_supply(&self.given.c):
            return self.given
        return self.given.replace(decks=self.c.rules.decks)

    def distance(self):
        return distance_in(&self.c)

    def outs(self):
        return outs_in(&self.c)

    def target(self, kept=None):
        cdef int card = take_code(kept)
        cdef t10_cards target
        cdef bint found
        with nogil:
            found = t10_position_target(&self.c, card, &target)
        return hand_of_codes(target.cards, target.count, self.given.limit) if found else None

    cdef int check_swap(self, int take, int discard) except -1:
        if take == T10_FACE_DOWN or (
            self.c.face_up[take] and (take == discard or t10_holds(&self.c.hand, discard))
        ):
            return 0
        raise HandError(f"{NAMES[take]} for {NAMES[discard]} is no swap in this position")

    def after(self, take, discard):
        """The position after a face-up swap or a discard; a face-down take leaves it as it is."""
        if self.discards:
            return self.lay(discard)
        self.check_swap(take_code(take), code_of(discard))
        cdef Position after = self.copy()
        if take is not None:
            t10_take(&after.c, code_of(take))
            t10_lay(&after.c, code_of(discard))
        return after

    def options(self, offered=None, int turns=0, snatching=True, fresh_cards=False):
        """(take, discard, score, forecast) for each swap, discard or answer to a face-up card that
        is `offered`, best first."""
        cdef t10_swap options[T10_MAX_SWAPS]
        if type(snatching) is not bool or type(fresh_cards) is not bool:
            from total10._base.arguments import switch

            switch("snatching", snatching)
            switch("fresh_cards", fresh_cards)
        cdef t10_position asked = self.c
        asked.no_snatching, asked.fresh_cards = not snatching, fresh_cards
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef int i, count, card = take_code(offered)
        self.check_swap(card, card)
        with nogil:
            status = t10_rank_table(&asked, card, turns, &cancel, options, &count)
        require(status, raised)
        return [swap_fields(&options[i]) for i in range(count)]

    def lay(self, card):
        """The position after laying a card of a hand that has one too many."""
        if not t10_holds(&self.c.hand, code_of(card)):
            raise HandError(f"{card} is not among the cards to lay")
        cdef Position after = self.copy()
        t10_lay(&after.c, code_of(card))
        return after

    def all_ways(self, int turns):
        return t10_all_ways(&self.c, turns)

    def swap_ways(self, take, discard, int turns):
        cdef t10_swap swap
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef uint64_t ways
        swap.take, swap.discard = take_code(take), code_of(discard)
        self.check_swap(swap.take, swap.discard)
        with nogil:
            status = t10_swap_ways(&self.c, &swap, 1, turns, &cancel, &ways)
        require(status, raised)
        return ways

    def best_ways(self, int turns):
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef uint64_t ways
        with nogil:
            status = t10_best_ways(&self.c, turns, &cancel, &ways)
        require(status, raised)
        return ways
