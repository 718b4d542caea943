# Group and Partition. Both hold packed cards only, and build their parts when asked.


cdef inline Rules sums_rules(t10_sums sums):
    return <Rules>RULES_OF_SUMS[<int>sums]


cdef int check_group(Hand cards, Rules rules) except -1:
    if explain(cards, rules) is None:
        raise HandError(f"{cards} is no group under {rules.variant}")
    return 0


@cython.final
@cython.freelist(16)
cdef class Group:
    """Cards of one suit that make 10."""

    cdef t10_pile pile
    cdef t10_sums sums

    def __cinit__(self, cards, rules="plus"):
        if cards is UNCHECKED:
            return
        check_group(cards := as_hand(cards), as_rules(rules))
        self.pile = (<Hand>cards).pile
        self.sums = as_rules(rules).sums

    @property
    def suit(self):
        """A Suit."""
        cdef int suit = 0
        while not self.pile.suits[suit]:
            suit += 1
        return SUITS[suit]

    @property
    def cards(self):
        """A Hand."""
        return hand_of(self.pile)

    @property
    def expression(self):
        """The sum by which the cards make 10."""
        return explain_group(&self.pile, sums_rules(self.sums).c)

    def __eq__(self, other):
        if type(other) is not Group:
            return NotImplemented
        return same_cards(&self.pile, &(<Group>other).pile)

    def __hash__(self):
        return hash_cards(&self.pile)

    def __str__(self):
        return f"{self.suit.symbol} {self.expression}"

    def __repr__(self):
        return f"Group('{self.cards.ascii}'{rules_argument(self.sums)})"

    def __reduce__(self):
        return Group, (self.cards, sums_rules(self.sums))


@cython.final
@cython.freelist(128)
cdef class Partition:
    """A way to split a hand: in each suit one group or none, and the other cards left over."""

    cdef t10_pile hand, grouped
    cdef t10_sums sums

    def __init__(self, hand, grouped, rules="plus"):
        # The solver skips this method, and a second call must not change a hashed value.
        if t10_pile_size(&self.hand):
            return
        cdef Rules checked = as_rules(rules)
        cdef Hand whole = ten_cards(hand, checked), part = as_hand(grouped)
        whole.check_holds(part)
        for suit in SUITS:
            if part.of_suit(suit):
                check_group(part.of_suit(suit), checked)
        self.hand, self.grouped, self.sums = whole.pile, part.pile, checked.sums

    @property
    def groups(self):
        """The groups, in suit order."""
        cdef Group group
        cdef int suit, count = 0
        for suit in range(T10_SUITS):
            count += self.grouped.suits[suit] != 0
        cdef tuple groups = PyTuple_New(count)
        for suit in reversed(range(T10_SUITS)):
            if self.grouped.suits[suit]:
                group = Group.__new__(Group, UNCHECKED)
                group.pile.suits[suit] = self.grouped.suits[suit]
                group.sums = self.sums
                count -= 1
                fill(groups, count, group)
        return groups

    @property
    def leftover(self):
        """The cards outside the groups, as a Hand."""
        cdef t10_pile rest
        cdef int suit
        for suit in range(T10_SUITS):
            rest.suits[suit] = self.hand.suits[suit] - self.grouped.suits[suit]
        return hand_of(rest)

    @property
    def penalty(self):
        """The number of cards left over."""
        return T10_HAND_SIZE - t10_pile_size(&self.grouped)

    @property
    def is_win(self):
        """Whether there is a group in each suit and nothing left over."""
        return same_cards(&self.hand, &self.grouped) and t10_hand_wins(
            t10_group_table(self.sums), &self.hand
        )

    @property
    def reason(self):
        """Why this does not win, in a sentence; None if it does."""
        from total10._words.faults import why_not

        if self.is_win:
            return None
        cdef Rules rules = sums_rules(self.sums)
        cdef Hand grouped = hand_of(self.grouped), leftover = self.leftover
        cdef Hand spare = hand_of(t10_best_partition(best_group_table(self.sums), &leftover.pile))
        suits = [
            [[card.rank for card in cards.of_suit(suit)] for cards in (grouped, leftover, spare)]
            for suit in SUITS
        ]
        return why_not(suits, rules.variant, rules.whole_numbers)

    def __eq__(self, other):
        if type(other) is not Partition:
            return NotImplemented
        cdef Partition that = <Partition>other
        return same_cards(&self.hand, &that.hand) and same_cards(&self.grouped, &that.grouped)

    def __hash__(self):
        return hash_cards(&self.hand) // 2 ^ hash_cards(&self.grouped)

    def __str__(self):
        parts = [str(group) for group in self.groups]
        if self.penalty:
            parts.append(f"left over: {self.leftover}")
        return " · ".join(parts)

    def __repr__(self):
        hand, grouped = hand_of(self.hand).ascii, hand_of(self.grouped).ascii
        return f"Partition('{hand}', grouped='{grouped}'{rules_argument(self.sums)})"

    def __reduce__(self):
        return Partition, (hand_of(self.hand), hand_of(self.grouped), sums_rules(self.sums))

    def _repr_html_(self):
        sums = [(names_of(group.cards), str(group.expression)) for group in self.groups]
        return drawing().partition(sums, names_of(self.leftover), self.reason)


publish(Group, "total10.Group")
publish(Partition, "total10.Partition")


cdef str rules_argument(t10_sums sums):
    cdef Rules rules = sums_rules(sums)
    if rules is PLUS:
        return ""
    return f", rules={rules!r}" if rules.whole_numbers else f", rules='{rules.variant.value}'"


cdef inline Partition partition_of(const checked_hand *hand, t10_pile grouped):
    cdef Partition partition = Partition.__new__(Partition)
    partition.hand = hand.pile
    partition.grouped = grouped
    partition.sums = hand.sums
    return partition
