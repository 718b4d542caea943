# Hand.

cdef enum:
    MAX_HELD = 156  # Three full decks.
    NOT_TEN_CARDS = 255

cdef t10_pile NO_CARDS = t10_pile([0, 0, 0, 0])


cdef inline int add_card(t10_pile *pile, int code) except -1:
    if t10_pile_copies(pile, code) == T10_MAX_COPIES:
        raise HandError(f"{NAMES[code]} appears more than 3 times, but even 3 decks hold only 3")
    t10_pile_add(pile, code)
    return 0


cdef int add_cards(t10_pile *pile, object cards) except -1:
    """An endless iterable soon repeats a card once too often, so it needs no check of its own."""
    cdef t10_card codes[MAX_TYPED]
    cdef Py_ssize_t i
    if isinstance(cards, str):
        for i in range(read_text(cards, codes)):
            add_card(pile, codes[i])
    elif type(cards) is Hand:
        for i in range(t10_pile_cards(&(<Hand>cards).pile, codes)):
            add_card(pile, codes[i])
    elif type(cards) is Card:
        add_card(pile, (<Card>cards).code)
    else:
        for card in each_card(cards):
            add_card(pile, code_of(card))
    return 0


cdef inline bint same_cards(const t10_pile *a, const t10_pile *b) noexcept:
    return memcmp(a, b, sizeof(t10_pile)) == 0


cdef inline Py_hash_t hash_cards(const t10_pile *pile) noexcept:
    cdef uint64_t mixed = 0
    cdef int suit
    for suit in range(T10_SUITS):
        mixed ^= pile.suits[suit]
        mixed = t10_random_next(&mixed)
    return <Py_hash_t>(<size_t>mixed >> 1)


cdef tuple look_up(tuple by_code, const t10_pile *pile):
    cdef t10_card codes[MAX_HELD]
    cdef int i, count = t10_pile_cards(pile, codes)
    cdef tuple found = PyTuple_New(count)
    for i in range(count):
        fill(found, i, by_code[codes[i]])
    return found


@cython.final
@cython.freelist(16)
cdef class Hand:
    """Hand(cards=())\n--\n\nAny number of cards, with up to three copies of each: Hand("7d 3d").

    Hands are immutable. They are equal whatever the order of their cards, and iterate by suit
    (♣ ♦ ♥ ♠), then rank. `+` and `-` with a card or cards give a new hand.
    """

    cdef t10_pile pile
    cdef uint8_t size
    # The solver's whole check, worked out once: the fewest decks that hold these ten cards.
    cdef uint8_t decks_needed

    def __cinit__(self, cards=()):
        if cards is not NOTHING:
            add_cards(&self.pile, cards)
        self.settle()

    cdef inline void settle(self) noexcept:
        self.size = t10_pile_size(&self.pile)
        if self.size == T10_HAND_SIZE and not self.has_high_card():
            self.decks_needed = t10_pile_most_copies(&self.pile)
        else:
            self.decks_needed = NOT_TEN_CARDS

    cdef inline bint has_high_card(self) noexcept:
        cdef t10_holding *suits = self.pile.suits
        return (suits[0] | suits[1] | suits[2] | suits[3]) >= <t10_holding>T10_HOLDINGS

    @classmethod
    def from_codes(cls, codes):
        """The hand with these card codes."""
        cdef t10_pile pile = NO_CARDS
        for code in each_card(codes) if hasattr(codes, "items") else codes:
            add_card(&pile, checked_code(code))
        return hand_of(pile)

    @property
    def codes(self):
        """The card codes, in the hand's order."""
        return look_up(CODES, &self.pile)

    @property
    def ascii(self):
        """The cards with letters for the suits: "3d 7d"."""
        return " ".join(look_up(ASCII_NAMES, &self.pile))

    def count(self, card):
        """How many copies of `card` are held."""
        return t10_pile_copies(&self.pile, code_of(card))

    def of_suit(self, suit):
        """The cards of one suit, as a Hand."""
        cdef t10_pile pile = NO_CARDS
        cdef int index = suit_of(suit)
        pile.suits[index] = self.pile.suits[index]
        return hand_of(pile)

    def swap(self, take, discard):
        """The hand after taking one card and laying one, which may be the card just taken."""
        cdef t10_pile pile = self.pile
        cdef int taken = code_of(take), laid = code_of(discard)
        if taken == laid:
            return self
        self.remove_card(&pile, laid)
        add_card(&pile, taken)
        return hand_of(pile)

    cdef inline int remove_card(self, t10_pile *pile, int code) except -1:
        if not t10_pile_copies(pile, code):
            often = " that often" if t10_pile_copies(&self.pile, code) else ""
            held = str(self) or "nothing"
            raise HandError(f"{NAMES[code]} is not in the hand{often}: it holds {held}")
        t10_pile_remove(pile, code)
        return 0

    def __add__(self, cards):
        cdef t10_pile pile = self.pile
        add_cards(&pile, cards)
        return hand_of(pile)

    cdef int remove_cards(self, t10_pile *pile, const t10_pile *removed) except -1:
        cdef t10_card codes[MAX_HELD]
        cdef int i
        for i in range(t10_pile_cards(removed, codes)):
            self.remove_card(pile, codes[i])
        return 0

    cdef int check_holds(self, Hand cards) except -1:
        cdef t10_pile pile = self.pile
        return self.remove_cards(&pile, &cards.pile)

    def __sub__(self, cards):
        cdef t10_pile pile = self.pile, removed = NO_CARDS
        add_cards(&removed, cards)
        self.remove_cards(&pile, &removed)
        return hand_of(pile)

    def __len__(self):
        return self.size

    def __iter__(self):
        return iter(look_up(DECK, &self.pile))

    def __contains__(self, card):
        return card is not None and t10_pile_copies(&self.pile, code_of(card)) > 0

    def __eq__(self, other):
        if type(other) is not Hand:
            return NotImplemented
        return same_cards(&self.pile, &(<Hand>other).pile)

    def __hash__(self):
        return hash_cards(&self.pile)

    def __str__(self):
        return " ".join(look_up(NAMES, &self.pile))

    def __format__(self, spec):
        return format(str(self), spec)

    def __repr__(self):
        return f"Hand('{self.ascii}')"

    def __reduce__(self):
        return Hand, (self.ascii,)

    def _repr_html_(self):
        return drawing().hand(names_of(self))


publish(Hand, "total10.Hand")

cdef tuple NOTHING = ()
cdef tuple CODES = tuple(range(T10_ALL_CODES))


cdef inline Hand hand_of(t10_pile pile):
    cdef Hand hand = Hand.__new__(Hand)
    hand.pile = pile
    hand.settle()
    return hand


cdef inline tuple names_of(Hand hand):
    return look_up(NAMES, &hand.pile)


cpdef inline Hand as_hand(object cards):
    """`cards` itself if it is a Hand, else Hand(cards)."""
    return <Hand>cards if type(cards) is Hand else Hand.__new__(Hand, cards)


def hand_from_core(bytes codes not None):
    """The hand of a t10_cards, for the other extensions."""
    cdef t10_pile pile = NO_CARDS
    cdef uint8_t code
    for code in codes:
        add_card(&pile, code)
    return hand_of(pile)
