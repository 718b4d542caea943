# Hand.

cdef enum:
    MAX_HELD = 420  # T10_MAX_DECK_COPIES of every card, and the jokers.
    NOT_TEN_CARDS = 255


cdef inline bint same_cards(const t10_pile *a, const t10_pile *b) noexcept:
    return memcmp(a, b, sizeof(t10_pile)) == 0


cdef inline Py_hash_t hash_cards(const t10_pile *pile) noexcept:
    cdef uint64_t mixed = 0
    cdef int suit
    for suit in range(T10_SUITS):
        mixed ^= pile.suits[suit]
        mixed = t10_random_next(&mixed)
    return <Py_hash_t>(<size_t>mixed >> 1)


cdef int checked_copies(object max_copies) except -1:
    max_copies = whole_number(max_copies, "max_copies")
    if not 1 <= max_copies <= T10_MAX_DECK_COPIES:
        raise HandError(f"max_copies must be 1 to {T10_MAX_DECK_COPIES}, not {shown(max_copies)}")
    return max_copies


cdef int refuse_copy(int code, int limit) except -1:
    if code == T10_JOKER:
        raise HandError(say("hand.over_jokers", most=T10_MAX_JOKERS))
    raise HandError(say("hand.over_limit", card=ASCII_NAMES[code], most=limit))


cdef tuple rebuilt(type cls, tuple arguments, dict keywords):
    """For `__reduce__`. Without keywords a pickle is as the first release wrote it."""
    if not keywords:
        return cls, arguments
    from copyreg import __newobj_ex__

    return __newobj_ex__, (cls, arguments, keywords)


@cython.final
@cython.freelist(16)
cdef class Hand:
    """Hand(cards=(), *, max_copies=None)\n--\n\nAny number of cards: Hand("7d 3d").

    Hands are immutable. They are equal whatever the order of their cards, and iterate by suit
    (♣ ♦ ♥ ♠), then rank, with jokers last. `+` and `-` with a card or cards give a new hand.

    A fourth copy of a card is refused, unless `max_copies` allows up to eight. A hand that is made
    from another keeps its limit. Jokers have their own, of four.
    """

    # A card has its copies in `pile`, and four for each in `fours`, which the standard game never
    # needs. Jokers lie there as their code has it, above the king of clubs. The methods that
    # change the piles are for a hand that is still being made.
    cdef t10_pile pile, fours
    cdef uint16_t size
    cdef uint8_t limit
    # The solver's whole check, worked out once: the fewest decks that hold these ten cards.
    cdef uint8_t decks_needed

    def __cinit__(self, cards=(), *, max_copies=None):
        self.limit = T10_MAX_COPIES
        if max_copies is not None:
            self.limit = checked_copies(max_copies)
        elif type(cards) is Hand:
            self.limit = (<Hand>cards).limit
        if cards is not NOTHING:
            self.add_cards(cards)
        self.settle()

    cdef inline Hand settle(self):
        self.size = t10_pile_size(&self.pile)
        self.decks_needed = NOT_TEN_CARDS
        if self.has_fours():
            self.size += 4 * t10_pile_size(&self.fours)
        elif self.size == T10_HAND_SIZE and not self.has_high_card():
            self.decks_needed = t10_pile_most_copies(&self.pile)
        return self

    cdef inline bint has_fours(self) noexcept:
        cdef t10_holding *suits = self.fours.suits
        return (suits[0] | suits[1] | suits[2] | suits[3]) != 0

    cdef inline bint has_high_card(self) noexcept:
        cdef t10_holding *suits = self.pile.suits
        return (suits[0] | suits[1] | suits[2] | suits[3]) >= <t10_holding>T10_HOLDINGS

    cdef inline int copies(self, int code) noexcept:
        return t10_pile_copies(&self.pile, code) + 4 * t10_pile_copies(&self.fours, code)

    cdef inline int list_codes(self, t10_card *codes) noexcept:
        """Writes the cards in order, and returns their number."""
        if not self.has_fours() and not t10_pile_copies(&self.pile, T10_JOKER):
            return t10_pile_cards(&self.pile, codes)
        cdef int suit, code, count = 0
        cdef t10_pile real = self.pile
        if self.has_fours():
            for suit in range(T10_SUITS):
                for code in range(suit, T10_FULL_DECK, 4):
                    memset(codes + count, code, self.copies(code))
                    count += self.copies(code)
        else:
            real.suits[T10_SUIT(T10_JOKER)] &= t10_one(T10_RANK(T10_JOKER)) - 1
            count = t10_pile_cards(&real, codes)
        memset(codes + count, T10_JOKER, self.copies(T10_JOKER))
        return count + self.copies(T10_JOKER)

    cdef inline int add(self, int code) except -1:
        if (
            self.limit == T10_MAX_COPIES
            and code != T10_JOKER
            and t10_pile_copies(&self.pile, code) < T10_MAX_COPIES
        ):
            t10_pile_add(&self.pile, code)
            return 0
        if self.copies(code) >= (T10_MAX_JOKERS if code == T10_JOKER else self.limit):
            refuse_copy(code, self.limit)
        self.change(code, 1)
        return 0

    cdef inline void change(self, int code, int more) noexcept:
        cdef int before = self.copies(code), after = before + more, suit = T10_SUIT(code)
        cdef t10_holding one = t10_one(T10_RANK(code))
        self.pile.suits[suit] += one * <t10_holding>(after % 4 - before % 4)
        self.fours.suits[suit] += one * <t10_holding>(after // 4 - before // 4)

    cdef int add_cards(self, object cards) except -1:
        """An endless iterable soon repeats a card once too often, so it needs no other check."""
        cdef t10_card codes[MAX_TYPED]
        cdef Py_ssize_t i
        if isinstance(cards, str):
            for i in range(read_text(cards, codes)):
                self.add(codes[i])
        elif type(cards) is Hand:
            for i in range((<Hand>cards).list_codes(codes)):
                self.add(codes[i])
        elif type(cards) is Card:
            self.add((<Card>cards).code)
        else:
            for card in each_card(cards):
                self.add(code_of(card))
        return 0

    cdef inline Hand draft(self):
        """A copy to be changed, and then settled."""
        cdef Hand copy = Hand.__new__(Hand)
        copy.pile, copy.fours, copy.limit = self.pile, self.fours, self.limit
        return copy

    cdef inline int remove_from(self, Hand rest, int code) except -1:
        if t10_pile_copies(&rest.pile, code):
            t10_pile_remove(&rest.pile, code)
            return 0
        if not rest.copies(code):
            often = " that often" if self.copies(code) else ""
            held = str(self) or "nothing"
            raise HandError(f"{NAMES[code]} is not in the hand{often}: it holds {held}")
        rest.change(code, -1)
        return 0

    cdef tuple look_up(self, tuple by_code):
        cdef t10_card codes[MAX_HELD]
        cdef int i, count = self.list_codes(codes)
        cdef tuple found = PyTuple_New(count)
        for i in range(count):
            fill(found, i, by_code[codes[i]])
        return found

    @classmethod
    def from_codes(cls, codes, *, max_copies=None):
        """The hand with these card codes."""
        cdef Hand hand = empty_hand(T10_MAX_COPIES)
        if max_copies is not None:
            hand.limit = checked_copies(max_copies)
        for code in each_card(codes) if hasattr(codes, "items") else codes:
            hand.add(checked_code(code))
        return hand.settle()

    @property
    def codes(self):
        """The card codes, in the hand's order."""
        return self.look_up(CODES)

    @property
    def ascii(self):
        """The cards with letters for the suits: "3d 7d"."""
        return " ".join(self.look_up(ASCII_NAMES))

    @property
    def max_copies(self):
        """The most copies of a card that this hand, and any made from it, may hold."""
        return self.limit

    def count(self, card):
        """How many copies of `card` are held."""
        return self.copies(code_of(card))

    def of_suit(self, suit):
        """The cards of one suit, as a Hand. Jokers have none."""
        cdef int index = suit_of(suit)
        cdef Hand part = empty_hand(self.limit)
        part.pile.suits[index] = self.pile.suits[index]
        part.fours.suits[index] = self.fours.suits[index]
        part.change(T10_JOKER, -part.copies(T10_JOKER))
        return part.settle()

    def swap(self, take, discard):
        """The hand after taking one card and laying one, which may be the card just taken."""
        cdef int taken = code_of(take), laid = code_of(discard)
        if taken == laid:
            return self
        cdef Hand after = self.draft()
        self.remove_from(after, laid)
        after.add(taken)
        return after.settle()

    def __add__(self, cards):
        cdef Hand both = self.draft()
        if type(cards) is Hand:
            both.limit = max(self.limit, (<Hand>cards).limit)
        both.add_cards(cards)
        return both.settle()

    def __sub__(self, cards):
        cdef t10_card codes[MAX_HELD]
        cdef Hand rest = self.draft()
        cdef int i
        for i in range(hand_within(cards, max(self.limit, <int>T10_MAX_COPIES)).list_codes(codes)):
            self.remove_from(rest, codes[i])
        return rest.settle()

    def __len__(self):
        return self.size

    def __iter__(self):
        return iter(self.look_up(DECK))

    def __contains__(self, card):
        return card is not None and self.copies(code_of(card)) > 0

    def __eq__(self, other):
        if type(other) is not Hand:
            return NotImplemented
        cdef Hand that = <Hand>other
        return same_cards(&self.pile, &that.pile) and same_cards(&self.fours, &that.fours)

    def __hash__(self):
        return hash_cards(&self.pile)

    def __str__(self):
        return " ".join(self.look_up(NAMES))

    def __format__(self, spec):
        return format(str(self), spec)

    def __repr__(self):
        limit = "" if self.limit == T10_MAX_COPIES else f", max_copies={self.limit}"
        return f"Hand('{self.ascii}'{limit})"

    def __reduce__(self):
        limit = {} if self.limit == T10_MAX_COPIES else {"max_copies": self.limit}
        return rebuilt(Hand, (self.ascii,), limit)

    def _repr_html_(self):
        return drawing().hand(names_of(self))


publish(Hand, "total10.Hand")

cdef tuple NOTHING = ()
cdef tuple CODES = tuple(range(T10_CODES))


cdef inline Hand empty_hand(int limit):
    cdef Hand hand = Hand.__new__(Hand)
    hand.limit = limit
    return hand


cdef Hand hand_of_codes(const t10_card *codes, int count, int limit):
    cdef Hand hand = empty_hand(limit)
    cdef int i
    for i in range(count):
        hand.add(codes[i])
    return hand.settle()


cdef inline Hand hand_within(object cards, int limit):
    """`cards` itself if it is a Hand, else a hand of them with up to `limit` copies."""
    if type(cards) is Hand:
        return <Hand>cards
    cdef Hand hand = empty_hand(limit)
    hand.add_cards(cards)
    return hand.settle()


cdef inline tuple names_of(Hand hand):
    return hand.look_up(NAMES)


cpdef inline Hand as_hand(object cards):
    """`cards` itself if it is a Hand, else Hand(cards)."""
    return hand_within(cards, T10_MAX_COPIES)
