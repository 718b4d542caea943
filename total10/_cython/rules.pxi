# Rules, and checking cards against them.

cdef tuple VARIANTS = tuple(Variant)
cdef dict VARIANT_NUMBERS = {variant.value: number for number, variant in enumerate(VARIANTS)}
cdef tuple PLAYERS_OF_DECKS = (None, "2 players", "3 to 6 players", "7 or 8 players")


cdef int variant_number(object variant, str wanted) except -1:
    cdef int index
    for index in range(len(VARIANTS)):
        if <PyObject *>variant == PyTuple_GET_ITEM(VARIANTS, index):
            return index
    if not isinstance(variant, str):
        raise TypeError(f"{wanted} a variant's name such as 'plus', not {type(variant).__name__}")
    number = VARIANT_NUMBERS.get(variant.strip().lower())
    if number is None:
        raise RulesError(f"{shown(variant)} is no variant; use 'plus', 'minus' or 'all'")
    return number


cdef int decks_for(object players) except -1:
    players = whole_number(players, "players")
    cdef int decks = t10_decks_for_players(players) if 0 <= players < 100 else 0
    if not decks:
        raise RulesError(f"Total 10 is for 2 to 8 players, not {shown(players)}")
    return decks


@cython.final
cdef class Rules:
    """Rules(variant='plus', decks=None, whole_numbers=False)\n--\n\nHow the game is played.

    The variant is "plus", "minus" or "all". With `whole_numbers`, divisions must come out even.

    `decks=None` means "not stated": any hand with up to three copies of a card is accepted, and
    where the supply matters two decks are assumed, or three if the cards given need it.
    """

    cdef t10_rules c
    cdef t10_ruleset ruleset
    cdef t10_sums sums
    cdef int most_copies

    def __cinit__(self, variant="plus", decks=None, whole_numbers=False):
        self.c.variant = variant_number(variant, "variant must be")
        if decks is not None:
            decks = whole_number(decks, "decks")
            if not 1 <= decks <= T10_MAX_COPIES:
                raise RulesError(f"decks must be 1, 2 or 3, not {shown(decks)}")
            self.c.decks = decks
        if not isinstance(whole_numbers, bool):
            raise TypeError(f"whole_numbers must be True or False, not {shown(whole_numbers)}")
        self.c.whole_numbers = whole_numbers
        require(t10_ruleset_init(&self.ruleset, self.c))
        self.sums = t10_sums_of(self.c)
        self.most_copies = self.c.decks or T10_MAX_COPIES

    @classmethod
    def for_players(cls, players, variant="plus", whole_numbers=False):
        """The rules with the decks that 2 to 8 players use."""
        return Rules(variant, decks_for(players), whole_numbers)

    @property
    def variant(self):
        """A Variant."""
        return VARIANTS[self.c.variant]

    @property
    def decks(self):
        """1 to 3, or None if not stated."""
        return self.c.decks or None

    @property
    def whole_numbers(self):
        """Whether every division must come out even."""
        return self.c.whole_numbers

    def replace(self, **changes):
        """These rules with some fields changed: rules.replace(decks=3)."""
        fields = dict(zip(("variant", "decks", "whole_numbers"), self.fields()))
        for name in changes:
            if name not in fields:
                raise TypeError(f"Rules has no {shown(name)}; use variant, decks or whole_numbers")
        return Rules(**fields | changes)

    cdef tuple fields(self):
        return self.variant.value, self.decks, self.whole_numbers

    def __eq__(self, other):
        if type(other) is not Rules:
            return NotImplemented
        return self.fields() == (<Rules>other).fields()

    def __hash__(self):
        return hash(self.fields())

    def __repr__(self):
        decks = f", decks={self.c.decks}" if self.c.decks else ""
        whole_numbers = ", whole_numbers=True" if self.c.whole_numbers else ""
        return f"Rules(variant='{self.variant.value}'{decks}{whole_numbers})"

    def __reduce__(self):
        return Rules, self.fields()


publish(Rules, "total10.Rules")

cdef Rules PLUS = Rules("plus"), MINUS = Rules("minus"), ALL = Rules("all")
cdef dict NAMED_RULES = {"plus": PLUS, "minus": MINUS, "all": ALL}
# A variant's number is also that of its sums.
cdef tuple RULES_OF_SUMS = (PLUS, MINUS, ALL, Rules("all", whole_numbers=True))


cdef inline PyObject *borrow_rules(object rules) except NULL:
    """`as_rules` without a counted reference, which would cost as much as judging a hand."""
    # Names written in a program are interned, so identity finds them at once.
    if rules is "plus":
        return <PyObject *>PLUS
    if type(rules) is Rules:
        return <PyObject *>rules
    if rules is "minus":
        return <PyObject *>MINUS
    if rules is "all":
        return <PyObject *>ALL
    cdef PyObject *named = PyDict_GetItem(NAMED_RULES, rules) if type(rules) is str else NULL
    if named:
        return named
    return PyTuple_GET_ITEM(RULES_OF_SUMS, variant_number(rules, "rules must be Rules or"))


cpdef inline Rules as_rules(object rules):
    """`rules` itself if it is a Rules, else the rules of the variant that it names."""
    return <Rules>borrow_rules(rules)


def ruleset_bytes(Rules rules not None):
    """The t10_ruleset, for the other extensions."""
    return (<char *>&rules.ruleset)[:sizeof(t10_ruleset)]


cpdef Rules rules_for_table(object rules, object players):
    """The rules with the decks that `players` use; unchanged if `players` is None."""
    cdef Rules given = as_rules(rules)
    if players is None:
        return given
    cdef int decks = decks_for(players)
    if given.c.decks == decks:
        return given
    if given.c.decks:
        raise RulesError(
            f"{players} players use decks={decks}, but the rules say decks={given.c.decks}; "
            "leave one of them out"
        )
    return Rules(given.variant, decks, given.whole_numbers)


cdef int check_ranks(Hand cards) except -1:
    if cards.has_high_card():
        high = " ".join([str(card) for card in cards if card.code >= T10_CARDS])
        raise HandError(f"Total 10 is played with A to 9 only, not {high}")
    return 0


cdef int check_copies(tuple hands, int decks, str where="") except -1:
    """Checks that `decks` hold the cards of all the `hands` together."""
    cdef int code, copies
    for code in range(T10_CARDS):
        copies = 0
        for hand in hands:
            copies += t10_pile_copies(&(<Hand>hand).pile, code)
        if copies > decks:
            held = "1 deck holds" if decks == 1 else f"{decks} decks hold"
            message = f"{NAMES[code]} appears {copies} times{where}, but {held} only {decks}"
            if copies <= T10_MAX_COPIES:
                message += f"; {PLAYERS_OF_DECKS[copies]} use decks={copies}"
            raise HandError(message)
    return 0


cdef int check_hand(Hand hand, Rules rules, int size) except -1:
    check_ranks(hand)
    if hand.size != size:
        wanted = "a hand has 10 cards"
        if size != T10_HAND_SIZE:
            wanted = "a discard is chosen from 11 cards, the hand and the card just taken"
        raise HandError(f"{wanted}, but {hand.size} {'was' if hand.size == 1 else 'were'} given")
    if t10_pile_most_copies(&hand.pile) > rules.most_copies:
        check_copies((hand,), rules.most_copies)
    return 0


cpdef inline Hand ten_cards(object cards, Rules rules):
    cdef Hand hand = as_hand(cards)
    if hand.decks_needed > rules.most_copies:
        check_hand(hand, rules, T10_HAND_SIZE)
    return hand


cdef struct checked_hand:
    t10_pile pile
    t10_sums sums
    int decks  # Those that supply it, whether or not the rules state them.


cdef inline int read_hand(checked_hand *checked, object cards, object rules) except -1:
    """`ten_cards` for the quickest calls: a ready hand costs one comparison and no reference."""
    cdef PyObject *known = borrow_rules(rules)
    if type(cards) is not Hand or (<Hand>cards).decks_needed > (<Rules>known).most_copies:
        return read_unready_hand(checked, cards, <Rules>known)
    checked.pile = (<Hand>cards).pile
    checked.sums = (<Rules>known).sums
    checked.decks = t10_settle_decks((<Rules>known).c.decks, (<Hand>cards).decks_needed)
    return 0


cdef int read_unready_hand(checked_hand *checked, object cards, Rules rules) except -1:
    """Apart, since a function that calls itself is not inlined."""
    return read_hand(checked, ten_cards(cards, rules), rules)


cpdef Hand group_cards(object cards, object rules):
    """`cards` as a Hand, checked to be 1 to 10 cards that the rules allow."""
    cdef Hand hand = as_hand(cards)
    check_ranks(hand)
    if not 1 <= hand.size <= T10_HAND_SIZE:
        raise HandError(f"a group has at most 10 cards and at least 1, but {hand.size} were given")
    check_hand(hand, as_rules(rules), hand.size)
    return hand
