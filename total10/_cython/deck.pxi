# Deck.


@cython.final
cdef class Deck:
    """Deck(copies)\n--\n\nAll the cards of a game: Deck({1: 5, 2: 5, "10c": 1}).

    A rank has its copies in every suit, and a card's own entry goes before that of its rank. The
    same as text is "1:5, 2:5, 10c:1" or "1-2:5, 10c:1". Decks are immutable, and iterate as hands
    do.
    """

    cdef bytes copies  # By code.

    def __cinit__(self, copies):
        if type(copies) is Deck:
            self.copies = (<Deck>copies).copies
        elif type(copies) is Hand:
            if (<Hand>copies).copies(T10_JOKER):
                raise RulesError(say("deck.joker"))
            self.copies = bytes([(<Hand>copies).copies(code) for code in range(T10_FULL_DECK)])
        else:
            from total10._text.decks import read_deck

            self.copies = read_deck(copies, T10_MAX_DECK_COPIES)
        if not any(self.copies):
            raise RulesError(say("deck.empty"))

    @classmethod
    def standard(cls, decks=1, *, highest=9):
        """So many decks of the ranks from the ace to `highest`, which is 13 for the king."""
        decks = within_range(decks, "decks", 1, T10_MAX_DECK_COPIES)
        return Deck(dict.fromkeys(range(1, within_range(highest, "highest", 1, 13) + 1), decks))

    def count(self, card):
        """How many copies of `card` there are."""
        code = code_of(card)
        return 0 if code == T10_JOKER else self.copies[code]

    cdef dict entries(self):
        """A rank stands for the copies that most of its suits have, if three agree."""
        found = {}
        for rank in range(1, 14):
            suits = self.copies[T10_CARD(rank, 0) : T10_CARD(rank + 1, 0)]
            usual = max([copies if suits.count(copies) >= 3 else 0 for copies in suits])
            if usual:
                found[rank] = usual
            for suit, copies in enumerate(suits):
                if copies != usual:
                    found[ASCII_NAMES[T10_CARD(rank, suit)]] = copies
        return found

    def to_dict(self):
        """Plain data for JSON, which `Deck` reads back."""
        return {str(name): copies for name, copies in self.entries().items()}

    def __len__(self):
        return sum(self.copies)

    def __iter__(self):
        in_order = [code for suit in range(T10_SUITS) for code in CODES[suit:T10_FULL_DECK:T10_SUITS]]
        return iter([DECK[code] for code in in_order for _ in range(self.copies[code])])

    def __contains__(self, card):
        return card is not None and self.count(card) > 0

    def __eq__(self, other):
        if type(other) is not Deck:
            return NotImplemented
        return self.copies == (<Deck>other).copies

    def __hash__(self):
        return hash(self.copies)

    def __str__(self):
        return ",".join([f"{name}:{copies}" for name, copies in self.entries().items()])

    def __repr__(self):
        decks, highest = self.copies[0], len(self.copies.rstrip(b"\0")) // T10_SUITS
        if not decks or not highest or self != Deck.standard(decks, highest=highest):
            return f"Deck({self.entries()})"
        return f"Deck.standard({decks}{'' if highest == 9 else f', highest={highest}'})"

    def __reduce__(self):
        return Deck, (str(self),)


publish(Deck, "total10.Deck")


cdef int within_range(object value, str name, int lowest, int highest) except -1:
    value = whole_number(value, name)
    if not lowest <= value <= highest:
        raise RulesError(
            say("rules.range", name=name, lowest=lowest, highest=highest, given=shown(value))
        )
    return value


cdef Deck deck_of(const uint8_t *copies):
    return Deck({ASCII_NAMES[code]: copies[code] for code in range(T10_FULL_DECK)})
