# Group and Partition. Both hold packed cards only, and build their parts when asked.


cpdef str with_jokers(object sum, object ranks):
    """A sum with what its jokers stand for: "9 + 1 (🃏 = 1)"."""
    notes = ", ".join([f"{NAMES[T10_JOKER]} = {rank}" for rank in ranks])
    return f"{sum} ({notes})" if notes else str(sum)


cdef Hand checked_group(object cards, Rules rules):
    cdef Hand group = read_cards(cards, rules)
    check_cards((group,), rules, T10_AS_GROUP, True)
    if explain_group(group, rules) is None:
        raise HandError(f"{group} is no group under {rules.variant if rules.is_standard else rules}")
    return group


@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Group:
    """Cards that make the target. Its real cards are of one suit, unless the rules take any."""

    cdef t10_pile pile, fours
    cdef Rules rules

    def __cinit__(self, cards, rules="plus"):
        cdef Hand group
        if cards is not UNCHECKED:
            self.rules = as_rules(rules)
            group = checked_group(cards, self.rules)
            self.pile, self.fours = group.pile, group.fours

    @property
    def suit(self):
        """A Suit; None under groups="any"."""
        return None if self.suit_number() == T10_NONE else SUITS[self.suit_number()]

    cdef int suit_number(self) noexcept:
        if t10_pool_count(&self.rules.c) == 1:
            return T10_NONE
        cdef int suit = T10_SUITS - 1  # Jokers lie among the clubs, so those come last.
        while suit and not (self.pile.suits[suit] or self.fours.suits[suit]):
            suit -= 1
        return suit

    @property
    def cards(self):
        """A Hand."""
        cdef Hand cards = empty_hand(self.rules.limit)
        cards.pile, cards.fours = self.pile, self.fours
        return cards.settle()

    @property
    def expression(self):
        """The sum by which the cards make the target, with each joker as its rank."""
        return explain_group(self.cards, self.rules)

    @property
    def jokers(self):
        """The rank that each joker stands for in the `expression`."""
        cdef Hand cards = self.cards
        return joker_ranks(cards, self.expression) if cards.copies(T10_JOKER) else ()

    cdef str told_sum(self):
        return with_jokers(self.expression, self.jokers)

    def to_dict(self):
        """Plain data for JSON. Only a group with jokers has that key."""
        suit, jokers = self.suit, self.jokers
        return {
            "suit": None if suit is None else suit.letter,
            "cards": ascii_names(self.cards),
            "expression": self.expression.ascii,
            **({"jokers": list(jokers)} if jokers else {}),
        }

    def __eq__(self, other):
        if type(other) is not Group:
            return NotImplemented
        cdef Group that = <Group>other
        return same_cards(&self.pile, &that.pile) and same_cards(&self.fours, &that.fours)

    def __hash__(self):
        return hash_cards(&self.pile)

    def __str__(self):
        if self.suit_number() == T10_NONE:
            return f"{self.cards}: {self.told_sum()}"
        return f"{NAMES[self.suit_number()][1]} {self.told_sum()}"

    def __repr__(self):
        return f"Group('{self.cards.ascii}'{rules_argument(self.rules)})"

    def __reduce__(self):
        return Group, (self.cards, self.rules)


@cython.final
@cython.no_gc
@cython.freelist(128)
cdef class Partition:
    """A way to split a hand: groups that share no card, and the other cards left over."""

    cdef Hand hand
    cdef Rules rules
    cdef t10_split split

    def __init__(self, hand, grouped, rules="plus", *, any_size=False):
        # The solver skips this method, and a second call must not change a hashed value.
        if self.hand is not None:
            return
        cdef Rules checked = as_rules(rules)
        cdef Hand whole = read_cards(hand, checked), leftover = whole
        checked_cards(whole, checked, T10_AS_SOLVED, is_on(any_size))
        cdef list given = given_groups(grouped, checked)
        for group in given:
            leftover -= group
        self.split = split_of([checked_group(group, checked) for group in given], whole, checked)
        self.hand, self.rules = whole, checked

    cdef t10_cards cards(self) except *:
        cdef t10_cards cards
        if self.hand is None:
            raise TypeError("this partition was never made")
        cards.count = self.hand.list_codes(cards.cards)
        return cards

    cdef inline unsigned grouped(self) noexcept:
        cdef unsigned places = 0
        cdef int i
        for i in range(T10_MAX_HELD):
            places |= self.split.groups[i]
        return places

    @property
    def groups(self):
        """The groups, in the order of their first cards: by suit, then rank."""
        cdef t10_cards cards = self.cards()
        cdef Group group
        cdef int i, count = 0
        for i in range(T10_MAX_HELD):
            count += self.split.groups[i] != 0
        cdef tuple groups = PyTuple_New(count)
        for i in reversed(range(T10_MAX_HELD)):
            if self.split.groups[i]:
                group = Group.__new__(Group, UNCHECKED)
                group.rules = self.rules
                pack(&cards, self.split.groups[i], &group.pile, &group.fours)
                count -= 1
                fill(groups, count, group)
        return groups

    @property
    def leftover(self):
        """The cards outside the groups, as a Hand."""
        cdef t10_cards cards = self.cards()
        cdef Hand rest = empty_hand(self.rules.limit)
        pack(&cards, ~self.grouped() & ((1 << cards.count) - 1), &rest.pile, &rest.fours)
        return rest.settle()

    @property
    def penalty(self):
        """The number of cards left over."""
        return len(self.hand) - t10_count_bits(self.grouped())

    @property
    def is_win(self):
        """Whether a whole hand has nothing left over and, if the rules ask for it, each suit has a group."""
        return t10_split_wins(&self.rules.c, &self.split, len(self.hand))

    @property
    def reason(self):
        """Why this does not win, as a Message; None if it does."""
        cdef t10_cards cards = self.cards()
        cdef t10_partition parts = t10_partition_of(&self.rules.c, &cards, &self.split)
        cdef t10_message fault
        cdef t10_status status = find_fault(&parts, self.rules, &fault)
        require(status)
        return None if status == T10_NOT_FOUND else sentence(&fault)

    def to_dict(self):
        """Plain data for JSON."""
        return {
            "is_win": self.is_win,
            "penalty": self.penalty,
            "groups": [group.to_dict() for group in self.groups],
            "leftover": ascii_names(self.leftover),
            **reasoned(self.reason),
        }

    def __eq__(self, other):
        if type(other) is not Partition:
            return NotImplemented
        cdef Partition that = <Partition>other
        return self.hand == that.hand and memcmp(&self.split, &that.split, sizeof(t10_split)) == 0

    def __hash__(self):
        return hash((self.hand, (<char *>&self.split)[:sizeof(t10_split)]))

    def __str__(self):
        parts = [str(group) for group in self.groups]
        if self.penalty:
            parts.append(f"left over: {self.leftover}")
        return " · ".join(parts)

    cdef tuple arguments(self):
        """The cards that build it again. Groups that the suits do not tell are listed."""
        leftover = self.leftover
        if t10_needs_each_pool(&self.rules.c) and JOKER not in self.hand - leftover:
            return self.hand, self.hand - leftover
        return self.hand, [group.cards for group in self.groups]

    def __repr__(self):
        hand, grouped = self.arguments()
        grouped = [group.ascii for group in grouped] if type(grouped) is list else grouped.ascii
        options = rules_argument(self.rules) + ", any_size=True" * (len(hand) != self.rules.c.hand_size)
        return f"Partition('{hand.ascii}', grouped={grouped!r}{options})"

    def __reduce__(self):
        is_whole = len(self.hand) == self.rules.c.hand_size
        return Partition if is_whole else _any_partition, (*self.arguments(), self.rules)

    def _repr_html_(self):
        sums = [(names_of(group.cards), str(group.expression)) for group in self.groups]
        return drawing().partition(sums, names_of(self.leftover), self.reason, self.rules.target)


publish(Group, "total10.Group")
publish(Partition, "total10.Partition")


def _any_partition(hand, grouped, rules):
    """Pickles name this."""
    return Partition(hand, grouped, rules, any_size=True)


cdef t10_status find_fault(const t10_partition *parts, Rules rules, t10_message *fault) noexcept:
    cdef t10_rules asked = rules.c
    asked.any_size = True
    return t10_partition_fault(parts, asked, fault)


cdef inline list ascii_names(Hand cards):
    return list(cards.look_up(ASCII_NAMES))


cdef str rules_argument(Rules rules):
    """Where they are standard, the decks make no difference to a group."""
    if rules.is_standard and <int>rules.sums == rules.c.variant:
        return "" if rules.c.variant == T10_PLUS else f", rules='{VARIANT_NAMES[rules.c.variant]}'"
    return f", rules={rules!r}"


cdef list given_groups(object grouped, Rules rules):
    is_list = type(grouped) in (list, tuple)
    if is_list and (rules.c.jokers or not t10_needs_each_pool(&rules.c)):
        groups = [read_cards(group, rules) for group in grouped]
        if not t10_needs_each_pool(&rules.c) or any([len(group) > 1 for group in groups]):
            return groups
    if t10_needs_each_pool(&rules.c):
        cards = read_cards(grouped, rules)
        if JOKER not in cards:
            return [cards.of_suit(suit) for suit in range(T10_SUITS) if cards.of_suit(suit)]
    raise TypeError("here the suits do not tell the groups, so give a list of them")


def _listed_order(Hand group):
    places = [(T10_SUITS if card.is_joker else card.suit, card.rank) for card in group]
    return places[0], -len(places), places


cdef t10_split split_of(list groups, Hand hand, Rules rules) except *:
    """For groups that the hand holds."""
    cdef t10_cards cards = checked_cards(hand, rules, T10_AS_SOLVED, True)
    cdef t10_split split
    cdef t10_message fault
    memset(&split, 0, sizeof(split))
    free_places, is_twice = list(hand), False
    for number, group in enumerate(sorted(groups, key=_listed_order)):
        at = next(iter(group)).suit if t10_needs_each_pool(&rules.c) else number
        is_twice |= split.groups[at] != 0
        for card in group:
            place = free_places.index(card)
            free_places[place] = None
            split.groups[at] |= 1 << place
    cdef t10_partition parts = t10_partition_of(&rules.c, &cards, &split)
    if is_twice or find_fault(&parts, rules, &fault) < T10_OK:
        raise HandError(f"only one group counts in a suit under {rules!r}")
    return split


cdef inline void pack(
    const t10_cards *cards, unsigned places, t10_pile *pile, t10_pile *fours
) noexcept:
    """Adds the cards at `places` to the piles of a Hand or a Group."""
    cdef int card
    while places:
        card = cards.cards[t10_lowest_bit(places)]
        places &= places - 1
        if t10_pile_copies(pile, card) < T10_MAX_COPIES:
            t10_pile_add(pile, card)
        else:
            pile.suits[T10_SUIT(card)] -= T10_MAX_COPIES * t10_one(T10_RANK(card))
            t10_pile_add(fours, card)
