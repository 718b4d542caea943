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


@cython.final
cdef class Position:
    """A hand of `size` cards and the table around it, checked. With eleven, a slot is open."""

    cdef t10_position c

    def __init__(self, cards, rules, face_up, face_down, gone, players, int size=10):
        cdef Rules checked = standard_rules(rules_for_table(rules, players), "advice")
        cdef Hand hand = read_cards(cards, checked)
        check_hand(hand, checked, size)
        cdef int middle_size = T10_MIDDLE_SIZE + T10_HAND_SIZE - size
        read_position(&self.c, hand, checked, middle_size, face_up, face_down, gone)
        self.c.players = players or 0

    def arguments(self):
        """What builds this position again."""
        cdef t10_pile gone
        cdef int suit
        for suit in range(T10_SUITS):
            gone.suits[suit] = t10_full_suit(self.c.decks) - t10_supply(&self.c, suit)
        players = self.c.players or None
        table = self.hand, self.rules, self.face_up, self.c.face_down, hand_of(gone), players
        return (*table, t10_pile_size(&self.c.hand)) if self.discards else table

    @property
    def discards(self):
        """Whether the hand has a card too many."""
        return t10_pile_size(&self.c.hand) > T10_HAND_SIZE

    @property
    def hand(self):
        return hand_of(self.c.hand)

    @property
    def face_up(self):
        return hand_of(self.c.face_up)

    @property
    def face_down(self):
        return self.c.face_down

    @property
    def unseen(self):
        return hand_of(self.c.unseen)

    @property
    def rules(self):
        return sums_rules(self.c.sums).replace(decks=self.c.decks)

    def distance(self):
        return distance_or_none(t10_position_distance(&self.c, NULL))

    def outs(self):
        return outs_of(&self.c)

    def target(self):
        cdef t10_pile target
        return hand_of(target) if t10_target(&self.c, &target) else None

    cdef int check_swap(self, int take, int discard) except -1:
        if take == T10_FACE_DOWN or (
            t10_pile_copies(&self.c.face_up, take)
            and (take == discard or t10_pile_copies(&self.c.hand, discard))
        ):
            return 0
        raise HandError(f"{NAMES[take]} for {NAMES[discard]} is no swap in this position")

    def after(self, take, discard):
        """The position after a face-up swap or a discard; a face-down take leaves it as it is."""
        if self.discards:
            return self.lay(discard)
        cdef Position after = Position.__new__(Position)
        self.check_swap(take_code(take), code_of(discard))
        after.c = t10_after_swap(&self.c, take_code(take), code_of(discard))
        return after

    def options(self, offered=None, int turns=0, bint snatching=True, bint fresh_cards=False):
        """(take, discard, score, forecast) for each swap, discard or answer to a face-up card that
        is `offered`, best first."""
        cdef t10_option options[T10_MAX_SWAPS]
        cdef unsigned play = (
            (not snatching) * T10_WITHOUT_SNATCHING | fresh_cards * T10_WITH_FRESH_CARDS
        )
        cdef list raised = []
        cdef t10_cancel cancel = on_signal(raised)
        cdef t10_status status
        cdef int i, count, card = take_code(offered)
        self.check_swap(card, card)
        with nogil:
            status = t10_table_options(&self.c, card, play, turns, &cancel, options, &count)
        require(status, raised)
        return [swap_fields(&options[i]) for i in range(count)]

    def lay(self, card):
        """The position after laying one of eleven cards."""
        cdef Position after = Position.__new__(Position)
        if not t10_pile_copies(&self.c.hand, code_of(card)):
            raise HandError(f"{card} is not among the cards to lay")
        after.c = self.c
        t10_lay(&after.c, code_of(card))
        return after

    def all_ways(self, int turns):
        return t10_all_ways(&self.c, turns)

    def swap_ways(self, take, discard, int turns):
        cdef int taken = take_code(take), laid = code_of(discard)
        cdef uint64_t ways
        self.check_swap(taken, laid)
        with nogil:
            ways = t10_swap_ways(&self.c, taken, laid, turns)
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
