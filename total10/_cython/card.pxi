# Card, and reading cards from text.

cdef enum:
    MAX_TYPED = 2048  # Plain text takes two bytes or more for a card.

cdef tuple NAMES = tuple([t10_card_name(code, False).decode() for code in range(T10_CODES)])
cdef tuple ASCII_NAMES = tuple(
    [t10_card_name(code, True).decode() for code in range(T10_CODES)]
)
cdef dict SUIT_OF_TEXT = {
    text: suit
    for suit, name in enumerate(SUIT_NAMES)
    for text in (name[0], NAMES[suit][1], name, name.removesuffix("s"))
}


cdef Py_ssize_t read_text(object text, t10_card *codes) except -1:
    """Reads up to MAX_TYPED codes. Plain text is read in C, and the rest by the lenient reader."""
    cdef Py_ssize_t length = len(text)
    cdef const char *utf8 = NULL
    cdef size_t count = 0
    if length <= T10_MAX_TEXT:
        try:
            utf8 = PyUnicode_AsUTF8AndSize(text, &length)
        except UnicodeEncodeError:
            pass
    if utf8 != NULL and t10_parse_cards(utf8, length, codes, MAX_TYPED, &count) == T10_OK:
        return count

    from total10._text.cards import read_codes

    # So many cards hold a fourth copy of one, which the caller reports.
    count = 0
    for code in read_codes(text)[:MAX_TYPED]:
        codes[count] = code
        count += 1
    return count


cdef int code_of(object card) except -1:
    """The code of a Card, or of text that names one."""
    cdef t10_card codes[MAX_TYPED]
    cdef Py_ssize_t count
    if type(card) is Card:
        return (<Card>card).code
    if not isinstance(card, str):
        hint = "; for card codes use Card.from_code or Hand.from_codes" * hasattr(card, "__index__")
        raise TypeError(
            f"a card must be a Card or text such as '7d', not {type(card).__name__}{hint}"
        )
    count = read_text(card, codes)
    if count != 1:
        raise CardError(say("cards.not_one", text=shown(card), count=count))
    return codes[0]


cpdef object each_card(object cards):
    """An iterator over cards that are not text. A mapping of integers counts copies."""
    if type(cards) is list or type(cards) is tuple:
        return iter(cards)
    if hasattr(cards, "items"):
        from total10._text.counts import copies_in

        cards = copies_in(cards)
    if not isinstance(cards, (bytes, bytearray)):
        try:
            return iter(cards)
        except TypeError:
            pass
    raise TypeError(
        f"cards must be a Hand, text such as '7d 3d' or an iterable of cards, "
        f"not {type(cards).__name__}"
    )


cdef int checked_code(object code) except -1:
    code = whole_number(code, "a card code")
    if not 0 <= code < T10_CODES:
        raise CardError(f"{shown(code)} is no card code; codes run from 0 to 51, and 52 is the joker")
    return code


cdef int suit_of(object suit) except -1:
    if isinstance(suit, str):
        found = SUIT_OF_TEXT.get(suit.strip().lower())
    else:
        suit = whole_number(suit, "a suit")
        found = suit if 0 <= suit < T10_SUITS else None
    if found is None:
        raise CardError(f"{shown(suit)} is no suit; use a Suit, or one of c, d, h, s")
    return found


@cython.final
cdef class Card:
    """Card(rank, suit=None)\n--\n\nOne of the 52 playing cards, or a joker.

    Write Card("7d"), Card("7♦") or Card(7, Suit.DIAMONDS); Card("joker") or Card("🃏"). Cards are
    immutable, and sort by code.
    """

    cdef readonly int code
    """4 * (rank - 1) + suit, and 52 for a joker."""

    def __cinit__(self, rank, suit=None):
        if suit is None:
            self.code = code_of(rank)
            return
        rank = whole_number(rank, "a rank")
        if not 1 <= rank <= 13:
            raise CardError(f"{shown(rank)} is no rank; ranks run from 1, the ace, to 13, the king")
        self.code = T10_CARD(rank, suit_of(suit))

    @classmethod
    def from_code(cls, code):
        """The card with a code from 0 to 52."""
        return DECK[checked_code(code)]

    @property
    def rank(self):
        """1 for the ace, to 13 for the king; 0 for a joker."""
        return 0 if self.code == T10_JOKER else T10_RANK(self.code)

    @property
    def suit(self):
        """A Suit; None for a joker."""
        return None if self.code == T10_JOKER else SUITS[T10_SUIT(self.code)]

    @property
    def is_joker(self):
        """Whether this is a joker, which only rules with `jokers` have."""
        return self.code == T10_JOKER

    @property
    def ascii(self):
        """The name with a letter for the suit: "7d"."""
        return ASCII_NAMES[self.code]

    def __str__(self):
        return NAMES[self.code]

    def __format__(self, spec):
        return format(NAMES[self.code], spec)

    def __repr__(self):
        return f"Card('{ASCII_NAMES[self.code]}')"

    def __hash__(self):
        return self.code

    def __richcmp__(self, other, int comparison):
        if type(other) is not Card:
            return NotImplemented
        return PyObject_RichCompare(self.code, (<Card>other).code, comparison)

    def __reduce__(self):
        return Card, (ASCII_NAMES[self.code],)

    def _repr_html_(self):
        return drawing().card(NAMES[self.code])


publish(Card, "total10.Card")

cdef tuple DECK = tuple([Card(name) for name in ASCII_NAMES])
CARD_OF_CODE = DECK
CARDS = DECK[:T10_FULL_DECK]
JOKER = DECK[T10_JOKER]
