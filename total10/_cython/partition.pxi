# Group and Partition. Both hold packed cards only, and build their parts when asked. In the
# standard game `house` is None, and the cards are piles.


cdef struct partition_piles:
    t10_pile hand, grouped
    t10_sums sums


# A larger object would make `solve` slower.
cdef union partition_cards:
    partition_piles piles
    t10_house_partition parts


cdef inline Rules sums_rules(t10_sums sums):
    return <Rules>RULES_OF_SUMS[<int>sums]


cdef Hand checked_group(object cards, Rules rules):
    cdef Hand group = read_cards(cards, rules)
    if explain(group, rules) is None:
        raise HandError(f"{group} is no group under {rules.variant if rules.standard else rules}")
    return group


@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Group:
    """Cards that make the target. They are of one suit, unless the rules take any."""

    cdef t10_pile pile, fours
    cdef t10_sums sums
    cdef Rules house

    def __cinit__(self, cards, rules="plus"):
        if cards is not UNCHECKED:
            self.fill(checked_group(cards, as_rules(rules)), as_rules(rules))

    cdef void fill(self, Hand cards, Rules rules) noexcept:
        self.pile, self.fours, self.sums = cards.pile, cards.fours, rules.sums
        self.house = None if rules.standard else rules

    cdef inline Rules rules(self):
        return sums_rules(self.sums) if self.house is None else self.house

    @property
    def suit(self):
        """A Suit; None under groups="any"."""
        return None if self.suit_number() == T10_NONE else SUITS[self.suit_number()]

    cdef int suit_number(self) noexcept:
        if self.house is not None and self.house.house().groups == T10_ANY_SUIT:
            return T10_NONE
        cdef int suit = 0
        while not (self.pile.suits[suit] or self.fours.suits[suit]):
            suit += 1
        return suit

    @property
    def cards(self):
        """A Hand."""
        cdef Hand cards = empty_hand(T10_MAX_COPIES if self.house is None else self.house.limit)
        cards.pile, cards.fours = self.pile, self.fours
        return cards.settle()

    @property
    def expression(self):
        """The sum by which the cards make the target."""
        return explain_group(self.cards, self.rules())

    def to_dict(self):
        """Plain data for JSON."""
        suit = self.suit
        return {
            "suit": None if suit is None else suit.letter,
            "cards": ascii_names(self.cards),
            "expression": self.expression.ascii,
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
            return f"{self.cards}: {self.expression}"
        return f"{NAMES[self.suit_number()][1]} {self.expression}"

    def __repr__(self):
        return f"Group('{self.cards.ascii}'{rules_argument(self.rules())})"

    def __reduce__(self):
        return Group, (self.cards, self.rules())


@cython.final
@cython.no_gc
@cython.freelist(128)
cdef class Partition:
    """A way to split a hand: groups that share no card, and the other cards left over."""

    cdef partition_cards c
    cdef Rules house

    def __init__(self, hand, grouped, rules="plus"):
        # The solver skips this method, and a second call must not change a hashed value.
        if t10_pile_size(&self.c.piles.hand) or self.house is not None:
            return
        cdef Rules checked = as_rules(rules)
        cdef Hand whole = whole_hand(hand, checked), leftover = whole
        cdef list given = given_groups(grouped, checked)
        for group in given:
            leftover -= group
        cdef list groups = [checked_group(group, checked) for group in given]
        if checked.standard:
            self.c.piles.hand, self.c.piles.sums = whole.pile, checked.sums
            self.c.piles.grouped = (<Hand>(whole - leftover)).pile
        else:
            self.c.parts, self.house = parts_of(groups, leftover, checked), checked

    cdef inline Rules rules(self):
        return sums_rules(self.c.piles.sums) if self.house is None else self.house

    cdef t10_house_partition listed(self) noexcept:
        if self.house is not None:
            return self.c.parts
        cdef partition_piles *piles = &self.c.piles
        return t10_list_partition(t10_group_table(piles.sums), &piles.hand, &piles.grouped)

    cdef inline Hand cards_at(self, int start, int count):
        return hand_of_codes(self.c.parts.cards + start, count, self.house.limit)

    cdef tuple house_groups(self):
        cdef tuple groups = PyTuple_New(self.c.parts.group_count)
        cdef Group group
        cdef int i, start = 0
        for i in range(self.c.parts.group_count):
            group = Group.__new__(Group, UNCHECKED)
            group.fill(self.cards_at(start, self.c.parts.group_sizes[i]), self.house)
            fill(groups, i, group)
            start += self.c.parts.group_sizes[i]
        return groups

    @property
    def groups(self):
        """The groups, in the order of their first cards: by suit, then rank."""
        if self.house is not None:
            return self.house_groups()
        cdef Group group
        cdef int suit, count = 0
        for suit in range(T10_SUITS):
            count += self.c.piles.grouped.suits[suit] != 0
        cdef tuple groups = PyTuple_New(count)
        for suit in reversed(range(T10_SUITS)):
            if self.c.piles.grouped.suits[suit]:
                group = Group.__new__(Group, UNCHECKED)
                group.pile.suits[suit] = self.c.piles.grouped.suits[suit]
                group.sums = self.c.piles.sums
                count -= 1
                fill(groups, count, group)
        return groups

    @property
    def leftover(self):
        """The cards outside the groups, as a Hand."""
        if self.house is not None:
            return self.cards_at(self.house.size - self.c.parts.penalty, self.c.parts.penalty)
        cdef t10_pile rest
        cdef int suit
        for suit in range(T10_SUITS):
            rest.suits[suit] = self.c.piles.hand.suits[suit] - self.c.piles.grouped.suits[suit]
        return hand_of(rest)

    @property
    def penalty(self):
        """The number of cards left over."""
        if self.house is not None:
            return self.c.parts.penalty
        return T10_HAND_SIZE - t10_pile_size(&self.c.piles.grouped)

    @property
    def is_win(self):
        """Whether nothing is left over and, if the rules ask for it, each suit has a group."""
        if self.house is not None:
            return self.c.parts.is_win
        return same_cards(&self.c.piles.hand, &self.c.piles.grouped) and t10_hand_wins(
            t10_group_table(self.c.piles.sums), &self.c.piles.hand
        )

    @property
    def reason(self):
        """Why this does not win, as a Message; None if it does."""
        cdef t10_house_partition parts = self.listed()
        cdef Rules rules = self.rules()
        cdef t10_message fault
        cdef t10_status status = t10_house_fault(&parts, &rules.ruleset, &fault)
        require(status)
        return None if status == T10_NOT_FOUND else sentence(&fault)

    def to_dict(self):
        """Plain data for JSON."""
        return {
            "is_win": self.is_win,
            "penalty": self.penalty,
            "groups": [group.to_dict() for group in self.groups],
            "leftover": ascii_names(self.leftover),
            "reason": self.reason,
        }

    def __eq__(self, other):
        if type(other) is not Partition:
            return NotImplemented
        cdef Partition that = <Partition>other
        if (self.house is None) != (that.house is None):
            return False
        if self.house is not None:
            return memcmp(&self.c.parts, &that.c.parts, sizeof(t10_house_partition)) == 0
        return memcmp(&self.c.piles, &that.c.piles, 2 * sizeof(t10_pile)) == 0

    def __hash__(self):
        if self.house is not None:
            return hash((<char *>&self.c.parts)[:sizeof(t10_house_partition)])
        return hash_cards(&self.c.piles.hand) // 2 ^ hash_cards(&self.c.piles.grouped)

    def __str__(self):
        parts = [str(group) for group in self.groups]
        if self.penalty:
            parts.append(f"left over: {self.leftover}")
        return " · ".join(parts)

    cdef tuple arguments(self):
        """The cards that build it again. Groups that the suits do not tell are listed."""
        if self.house is None:
            return hand_of(self.c.piles.hand), hand_of(self.c.piles.grouped)
        hand = self.cards_at(0, self.house.size)
        if self.house.house().groups == T10_EACH_SUIT:
            return hand, hand - self.leftover
        return hand, [group.cards for group in self.groups]

    def __repr__(self):
        hand, grouped = self.arguments()
        grouped = [group.ascii for group in grouped] if type(grouped) is list else grouped.ascii
        return f"Partition('{hand.ascii}', grouped={grouped!r}{rules_argument(self.rules())})"

    def __reduce__(self):
        return Partition, (*self.arguments(), self.rules())

    def _repr_html_(self):
        sums = [(names_of(group.cards), str(group.expression)) for group in self.groups]
        return drawing().partition(sums, names_of(self.leftover), self.reason, self.rules().target)


publish(Group, "total10.Group")
publish(Partition, "total10.Partition")


cdef inline list ascii_names(Hand cards):
    return list(cards.look_up(ASCII_NAMES))


cdef str rules_argument(Rules rules):
    if rules is PLUS:
        return ""
    if rules.standard and not rules.c.whole_numbers:
        return f", rules='{rules.variant.value}'"
    return f", rules={rules!r}"


cdef list given_groups(object grouped, Rules rules):
    if rules.house().groups == T10_EACH_SUIT:
        cards = read_cards(grouped, rules)
        return [cards.of_suit(suit) for suit in range(T10_SUITS) if cards.of_suit(suit)]
    if type(grouped) not in (list, tuple):
        raise TypeError("under these rules the suits do not tell the groups, so give a list of them")
    return [read_cards(group, rules) for group in grouped]


def _listed_order(Hand group):
    places = [(card.suit, card.rank) for card in group]
    return places[0], -len(places), places


cdef t10_house_partition parts_of(list groups, Hand leftover, Rules rules) except *:
    cdef t10_house_partition parts
    cdef Hand group
    cdef int count = 0
    memset(&parts, 0, sizeof(parts))
    for group in sorted(groups, key=_listed_order):
        count += group.list_codes(parts.cards + count)
        parts.group_sizes[parts.group_count] = group.size
        parts.group_count += 1
    parts.penalty = leftover.list_codes(parts.cards + count)
    cdef t10_message fault
    cdef t10_status status = t10_house_fault(&parts, &rules.ruleset, &fault)
    if status < T10_OK:
        raise HandError(f"only one group counts in a suit under {rules!r}")
    parts.is_win = status == T10_NOT_FOUND
    return parts


cdef inline Partition partition_of(const checked_hand *hand, t10_pile grouped):
    cdef Partition partition = Partition.__new__(Partition)
    partition.c.piles.hand = hand.pile
    partition.c.piles.grouped = grouped
    partition.c.piles.sums = hand.sums
    return partition
