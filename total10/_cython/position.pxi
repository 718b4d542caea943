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


cdef inline tuple swap_fields(const t10_option *option):
    take = None if option.take < 0 else DECK[option.take]
    forecast = (option.forecast.win, option.forecast.points) if option.has_forecast else None
    return take, DECK[option.discard], option.score, forecast


cdef str middle_fault(const t10_scene *scene):
    cdef int face_up = t10_copies_in_all(scene.face_up), face_down = max(scene.face_down, 0)
    cdef int middle_size = T10_MIDDLE_SIZE - t10_scene_discards(scene)
    if face_up + face_down <= middle_size:
        return (
            f"{face_down} cards cannot be face down when only {t10_copies_in_all(scene.unseen)} "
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

    cdef t10_scene c
    cdef Rules given

    def __init__(self, cards, rules, face_up, face_down, gone, players, size=None):
        cdef Rules checked = rules_for_table(rules, players)
        cdef Hand hand = read_cards(cards, checked)
        check_hand(hand, checked, checked.size if size is None else size)
        cdef Hand open_cards = read_cards(face_up, checked), gone_cards = read_cards(gone, checked)
        cdef t10_card open_codes[MAX_HELD]
        cdef t10_card gone_codes[MAX_HELD]
        cdef t10_table table = t10_table(NULL, 0, T10_REST, NULL, 0, players or 0)
        table.face_up, table.face_up_count = open_codes, open_cards.list_codes(open_codes)
        table.gone, table.gone_count = gone_codes, gone_cards.list_codes(gone_codes)
        if face_down is not None:
            face_down = whole_number(face_down, "face_down")
            if not 0 <= face_down <= T10_MIDDLE_SIZE:
                raise HandError(f"face_down must be 0 to 12, not {shown(face_down)}")
            table.face_down = face_down

        cdef t10_cards held
        memset(&held, 0, sizeof(held))
        held.count = hand.list_codes(held.cards)
        cdef t10_status status = t10_make_scene(&held, &checked.ruleset, &table, &self.c)
        if status == T10_ERR_COPIES or status == T10_ERR_RANK:
            check_cards((hand, open_cards, gone_cards), checked, T10_AS_ALL_SEEN)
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
        t10_scene_supply(&self.c, gone)
        for code in range(T10_FULL_DECK):
            gone[code] = t10_house_of(&self.c.rules).copies[code] - gone[code]
        players = self.c.players or None
        table = self.hand, self.rules, self.face_up, self.c.face_down, self.cards_of(gone), players
        return (*table, self.c.hand.count) if self.discards else table

    @property
    def discards(self):
        """Whether the hand has a card too many."""
        return t10_scene_discards(&self.c)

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
        if self.given.deck is not None:
            return self.given
        cdef Rules rules = sums_rules(self.given.sums) if self.given.standard else self.given
        return rules.replace(decks=t10_house_of(&self.c.rules).decks)

    def distance(self):
        cdef int distance
        with nogil:
            distance = t10_scene_distance(&self.c, NULL)
        return distance_or_none(distance)

    def outs(self):
        cdef uint8_t copies[T10_FULL_DECK]
        with nogil:
            t10_scene_distance(&self.c, copies)
        return by_card(copies, T10_FULL_DECK)

    def target(self, kept=None):
        cdef int card = take_code(kept)
        cdef t10_cards target
        cdef bint found
        with nogil:
            found = t10_scene_target(&self.c, card, &target)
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
            t10_scene_take(&after.c, code_of(take))
            t10_scene_lay(&after.c, code_of(discard))
        return after

    def options(self, offered=None, int turns=0, snatching=True, fresh_cards=False):
        """(take, discard, score, forecast) for each swap, discard or answer to a face-up card that
        is `offered`, best first."""
        cdef t10_option options[T10_MAX_OPTIONS]
        if type(snatching) is not bool or type(fresh_cards) is not bool:
            from total10._base.arguments import switch

            switch("snatching", snatching)
            switch("fresh_cards", fresh_cards)
        cdef unsigned play = (
            (not snatching) * T10_WITHOUT_SNATCHING | fresh_cards * T10_WITH_FRESH_CARDS
        )
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef int i, count, card = take_code(offered)
        self.check_swap(card, card)
        with nogil:
            status = t10_scene_options(&self.c, card, play, turns, &cancel, options, &count)
        require(status, raised)
        return [swap_fields(&options[i]) for i in range(count)]

    def lay(self, card):
        """The position after laying a card of a hand that has one too many."""
        if not t10_holds(&self.c.hand, code_of(card)):
            raise HandError(f"{card} is not among the cards to lay")
        cdef Position after = self.copy()
        t10_scene_lay(&after.c, code_of(card))
        return after

    def all_ways(self, int turns):
        return t10_scene_all_ways(&self.c, turns)

    def swap_ways(self, take, discard, int turns):
        cdef t10_option swap
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef uint64_t ways
        swap.take, swap.discard = take_code(take), code_of(discard)
        self.check_swap(swap.take, swap.discard)
        with nogil:
            status = t10_scene_swap_ways(&self.c, &swap, 1, turns, &cancel, &ways)
        require(status, raised)
        return ways

    def best_ways(self, int turns):
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef uint64_t ways
        with nogil:
            status = t10_scene_best_ways(&self.c, turns, &cancel, &ways)
        require(status, raised)
        return ways
