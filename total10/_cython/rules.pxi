# Rules.

cdef dict VARIANT_NUMBERS = {name: number for number, name in enumerate(VARIANT_NAMES)}
cdef tuple GROUPINGS = tuple([t10_grouping_name(groups).decode() for groups in range(T10_GROUPINGS)])


cdef int variant_number(object variant, str wanted) except -1:
    cdef int index = which_variant(variant)
    if index >= 0:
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


cdef int grouping_number(object groups) except -1:
    if not isinstance(groups, str):
        raise TypeError(f"groups must be a name such as 'same_suit', not {type(groups).__name__}")
    name = groups.strip().lower().replace("-", "_").replace(" ", "_")
    if name not in GROUPINGS:
        names = ", ".join(map(repr, GROUPINGS))
        raise RulesError(f"groups must be one of {names}, not {shown(groups)}")
    return GROUPINGS.index(name)


@cython.final
cdef class Rules:
    """Rules(variant='plus', decks=None, whole_numbers=False, *, target=10, hand_size=10, \
groups='each_suit', deck=None, jokers=0)\n--\n\nHow the game is played.

    The variant is "plus", "minus" or "all". With `whole_numbers`, divisions must come out even.

    `decks=None` means "not stated": any hand with up to three copies of a card is accepted, and
    where the supply matters two decks are assumed, or three if the cards given or any win need it.

    The rest are house rules. A group makes `target`. `groups` is "each_suit" for one group in each
    suit, "one_per_suit" for at most one, "same_suit" for any number within suits, or "any". A
    `deck` is the whole supply, for any number of players. Up to four `jokers` are added to it: in
    a group that has a real card, each stands for any rank that the deck has.
    """

    cdef t10_rules c
    cdef t10_sums sums
    cdef int most_copies  # That the solver's tables take; 0 without any, so that no hand is ready.
    cdef t10_pile supply  # With no more copies of a card than a pile has room for.
    cdef int limit  # The `max_copies` of the hands of this game.
    cdef Py_hash_t hashed
    cdef readonly Deck deck
    """A Deck, or None for the usual decks of A to 9."""

    def __cinit__(
        self, variant="plus", decks=None, whole_numbers=False, *,
        target=10, hand_size=10, groups="each_suit", deck=None, jokers=0,
    ):
        cdef t10_message why
        cdef int code, _
        self.c.variant = variant_number(variant, "variant must be")
        if decks is not None:
            decks = whole_number(decks, "decks")
            if not 1 <= decks <= T10_MAX_COPIES:
                raise RulesError(f"decks must be 1, 2 or 3, not {shown(decks)}")
            self.c.decks = decks
        if not isinstance(whole_numbers, bool):
            raise TypeError(f"whole_numbers must be True or False, not {shown(whole_numbers)}")
        self.c.whole_numbers = whole_numbers
        self.c.target = within_range(target, "target", 1, T10_MAX_TARGET)
        self.c.hand_size = within_range(hand_size, "hand_size", 2, T10_MAX_HAND)
        self.c.groups = 0 if groups is "each_suit" else grouping_number(groups)
        self.c.jokers = within_range(jokers, "jokers", 0, T10_MAX_JOKERS)
        self.limit = T10_MAX_COPIES
        if deck is not None:
            self.deck = deck if type(deck) is Deck else Deck(deck)
            memcpy(self.c.deck, <const char *>self.deck.copies, T10_FULL_DECK)
            self.limit = max(self.limit, max(self.deck.copies))
        if t10_check_rules(&self.c, 0, &why) != T10_OK:
            raise RulesError(sentence(&why))
        self.sums = t10_sums_of(&self.c)
        self.most_copies = t10_table_decks(&self.c)
        for code in range(<int>T10_CODES):
            for _ in range(min(t10_supply_of(&self.c, code), <int>T10_MAX_COPIES)):
                t10_pile_add(&self.supply, code)

    @classmethod
    def for_players(cls, players, variant="plus", whole_numbers=False):
        """The rules with the decks that 2 to 8 players use."""
        return Rules(variant, decks_for(players), whole_numbers)

    @classmethod
    def boxed(cls):
        """The boxed game: 118 cards, and at most one group a colour. Its 10s are a fifth colour."""
        cdef t10_rules boxed
        require(t10_boxed_rules(&boxed))
        return Rules(groups=GROUPINGS[boxed.groups], deck=deck_of(boxed.deck))

    @property
    def variant(self):
        """A Variant."""
        return VARIANTS[<int>self.c.variant]

    @property
    def decks(self):
        """1 to 3, or None if not stated or if there is a `deck`."""
        return self.c.decks or None

    @property
    def whole_numbers(self):
        """Whether every division must come out even."""
        return self.c.whole_numbers

    @property
    def target(self):
        """What a group makes: 1 to 100."""
        return self.c.target

    @property
    def hand_size(self):
        """2 to 13."""
        return self.c.hand_size

    @property
    def groups(self):
        """One of "each_suit", "one_per_suit", "same_suit" and "any"."""
        return GROUPINGS[self.c.groups]

    @property
    def jokers(self):
        """0 to 4."""
        return self.c.jokers

    @property
    def is_standard(self):
        """Whether this is Total 10 itself, in any variant, with one to three standard decks."""
        return t10_is_standard(self.c)

    def replace(self, **changes):
        """These rules with some fields changed: rules.replace(decks=3).

        A new `deck` takes the place of `decks`, and new `decks` that of a `deck`.
        """
        for name in changes:
            if name not in FIELD_NAMES:
                raise TypeError(f"Rules has no {shown(name)}; use one of {', '.join(FIELD_NAMES)}")
        fields = dict(zip(FIELD_NAMES, self.fields())) | self.house_fields()
        if changes.get("deck") is not None or changes.get("decks") is not None:
            fields |= {"deck": None, "decks": None}
        return Rules(**fields | changes)

    cdef tuple fields(self):
        return VARIANT_NAMES[self.c.variant], self.decks, self.whole_numbers

    cdef dict house_fields(self):
        """Those that are not at their default."""
        values = self.target, self.c.hand_size, self.groups, self.deck, self.c.jokers
        return {
            name: value
            for (name, usual), value in zip(HOUSE_DEFAULTS.items(), values)
            if value != usual
        }

    def to_dict(self):
        """Plain data for JSON, which `Rules(**data)` reads back.

        A house rule is left out at its default.
        """
        fields = dict(zip(FIELD_NAMES, self.fields())) | self.house_fields()
        return fields if self.deck is None else fields | {"deck": self.deck.to_dict()}

    def __eq__(self, other):
        if type(other) is not Rules:
            return NotImplemented
        return memcmp(&self.c, &(<Rules>other).c, sizeof(t10_rules)) == 0

    def __hash__(self):
        if not self.hashed:
            self.hashed = hash(rules_bytes(self))
        return self.hashed

    def __repr__(self):
        if self.deck is not None and self == Rules.boxed():
            return "Rules.boxed()"
        decks = f", decks={self.decks}" if self.decks else ""
        whole_numbers = ", whole_numbers=True" if self.c.whole_numbers else ""
        house = "".join([f", {name}={value!r}" for name, value in self.house_fields().items()])
        return f"Rules(variant='{VARIANT_NAMES[self.c.variant]}'{decks}{whole_numbers}{house})"

    def __reduce__(self):
        return rebuilt(Rules, self.fields(), self.house_fields())


cdef dict HOUSE_DEFAULTS = {
    "target": 10, "hand_size": 10, "groups": "each_suit", "deck": None, "jokers": 0
}
cdef tuple FIELD_NAMES = ("variant", "decks", "whole_numbers", *HOUSE_DEFAULTS)

publish(Rules, "total10.Rules")

cdef Rules PLUS = Rules("plus"), MINUS = Rules("minus"), ALL = Rules("all")
cdef dict NAMED_RULES = {"plus": PLUS, "minus": MINUS, "all": ALL}
cdef tuple RULES_OF_VARIANTS = (PLUS, MINUS, ALL)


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
    return PyTuple_GET_ITEM(RULES_OF_VARIANTS, variant_number(rules, "rules must be Rules or"))


cpdef inline Rules as_rules(object rules):
    """`rules` itself if it is a Rules, else the rules of the variant that it names."""
    return <Rules>borrow_rules(rules)


def rules_bytes(Rules rules not None):
    """The t10_rules, for the other extensions."""
    return (<char *>&rules.c)[:sizeof(t10_rules)]


cpdef Rules rules_for_table(object rules, object players):
    """The rules with the supply that `players` use; unchanged if `players` is None."""
    cdef Rules given = as_rules(rules)
    if players is None:
        return given
    cdef int decks = decks_for(players)
    cdef t10_rules seated = given.c
    cdef t10_message why
    if t10_check_rules(&seated, players, &why) != T10_OK:
        raise RulesError(sentence(&why))
    return given if t10_states_supply(&given.c) else _with_decks(given, decks)


@lru_cache
def _with_decks(rules, decks):
    """Every deal asks for these."""
    return rules.replace(decks=decks)
