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
    return take, DECK[option.discard], option.score, forecast, option.risk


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
        cdef t10_purpose purpose = T10_AS_HAND_AND_TAKEN if with_taken else T10_AS_HAND
        cdef t10_status status = read_position(
            &self.c, hand, checked, purpose, False, table, face_up, gone
        )
        if status == T10_ERR_MIDDLE:
            raise HandError(middle_fault(&self.c))
        require(status)
        self.given = checked

    cdef Hand cards_of(self, const uint8_t *copies):
        cdef Hand cards = empty_hand(self.given.limit)
        cdef int code, copy
        for code in range(T10_CODES):
            for copy in range(copies[code]):
                cards.add(code)
        return cards.settle()

    def arguments(self):
        """What builds this position again."""
        cdef uint8_t gone[T10_CODES]
        cdef int code
        t10_position_supply(&self.c, gone)
        for code in range(T10_CODES):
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
    def players_assumed(self):
        return t10_players_assumed(&self.c)

    @property
    def rules(self):
        """With the supply stated."""
        if t10_states_supply(&self.given.c):
            return self.given
        return self.given.replace(decks=self.c.rules.decks)

    cdef t10_swap checked_swap(self, take, discard) except *:
        cdef t10_question question = t10_question_of_table(&self.c, T10_NONE)
        cdef t10_swap swap
        swap.take, swap.discard = take_code(take), code_of(discard)
        if not t10_can_swap(&question, swap.take, swap.discard):
            raise HandError(f"{take} for {discard} is no swap in this position")
        return swap

    cdef t10_position after(self, take, discard) except *:
        cdef t10_swap swap = self.checked_swap(take, discard)
        return t10_after(&self.c, swap.take, swap.discard)

    def distance(self, take, discard):
        cdef t10_position after = self.after(take, discard)
        return distance_in(&after)

    def outs(self, take, discard):
        cdef t10_position after = self.after(take, discard)
        return outs_in(&after)

    def target(self, take, discard):
        cdef t10_swap swap = self.checked_swap(take, discard)
        cdef t10_cards target
        with nogil:
            target = t10_target_of(&self.c, swap.take, swap.discard)
        return hand_of_codes(target.cards, target.count, self.given.limit) if target.count else None

    def reason(self, take, discard, bint on_offer):
        cdef t10_swap swap = self.checked_swap(take, discard)
        cdef t10_question asked = t10_question_of_table(&self.c, swap.take if on_offer else T10_NONE)
        cdef t10_plan plan
        with nogil:
            t10_plan_for(&asked, NULL, 0, &swap, &plan)
        return sentence(&plan.reason)

    def options(self, offered=None, int turns=0, snatching=True, fresh_cards=False,
                bint best_only=False):
        """(take, discard, score, forecast, risk) for each swap, discard or answer to a face-up card
        that is `offered`, best first."""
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
        if offered is not None:
            self.checked_swap(offered, offered)
        with nogil:
            status = t10_rank_table(&asked, card, turns, best_only, &cancel, options, &count)
        require(status, raised)
        return [swap_fields(&options[i]) for i in range(count)]

    def lay(self, card):
        """The position after laying a card of a hand that has one too many."""
        cdef Position after = Position.__new__(Position)
        after.c, after.given = self.after(None, card), self.given
        return after

    def chance(self, int turns, take=None, discard=None):
        """The numerator and the denominator; with the best first swap unless one is given."""
        cdef t10_swap swap
        cdef t10_swap *first = NULL
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef t10_fraction chance
        if discard is not None:
            swap, first = self.checked_swap(take, discard), &swap
        with nogil:
            status = t10_chance_of(&self.c, first, turns, &cancel, &chance)
        require(status, raised)
        return chance.numerator, chance.denominator
