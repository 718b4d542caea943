# The exact facts about a hand: distance and outs.


cdef int read_position(t10_position *position, Hand hand, Rules rules, gone) except -1:
    """Packs a checked hand of the standard game, or says why the cards cannot all exist."""
    cdef Hand gone_cards = read_cards(gone, rules)
    cdef t10_card gone_codes[MAX_HELD]
    cdef t10_table table = t10_table(NULL, 0, T10_REST, &gone_codes[0], 0, 0)
    table.gone_count = gone_cards.list_codes(gone_codes)
    cdef t10_status status = t10_make_position(&hand.pile, T10_NO_MIDDLE, rules.c, &table, position)
    if status == T10_ERR_COPIES or status == T10_ERR_RANK:
        check_cards((hand, gone_cards), rules, T10_AS_ALL_SEEN)
    return require(status)


cdef inline object distance_or_none(int distance):
    return None if distance == T10_UNREACHABLE else distance


cdef dict by_card(const uint8_t *copies, int end):
    cdef int suit, code
    return {
        DECK[code]: copies[code]
        for suit in range(T10_SUITS)
        for code in range(suit, end, 4)
        if copies[code]
    }


cdef dict outs_of(const t10_position *position):
    cdef uint8_t copies[T10_CARDS]
    t10_position_outs(position, copies)
    return by_card(copies, T10_CARDS)


cdef int measure(object hand, Rules rules, object gone, uint8_t *outs) except -2:
    """The distance under house rules. Unless `outs` is null, it gets them too."""
    cdef checked_hand cards
    read_hand(&cards, hand, rules)
    cdef Hand gone_cards = read_cards(gone, rules)
    cdef t10_card gone_codes[MAX_HELD]
    cdef t10_table table
    cdef t10_ruleset supplied = rules.ruleset
    cdef uint8_t supply[T10_FULL_DECK]
    cdef int distance
    memset(&table, 0, sizeof(table))
    table.gone, table.gone_count = gone_codes, gone_cards.list_codes(gone_codes)
    if t10_read_supply(&cards.cards, &table, &supplied, supply) != T10_OK:
        held = hand_of_codes(cards.cards.cards, cards.cards.count, rules.limit)
        check_cards((held, gone_cards), rules, T10_AS_ALL_SEEN)
    with nogil:
        distance = t10_measure_within(&supplied, &cards.cards, supply, outs)
    return distance


def distance(hand, rules="plus", *, gone=()):
    """The fewest swaps to a winning hand that the decks, less `gone`, can supply; None if none."""
    cdef checked_hand cards
    cdef PyObject *known = borrow_rules(rules)
    if gone is NOTHING and (<Rules>known).standard:
        read_hand(&cards, hand, rules)
        return small_int(t10_hand_distance(overlap_table(cards.sums, cards.decks), &cards.pile))
    cdef Rules checked = as_rules(rules)
    if not checked.standard:
        return distance_or_none(measure(hand, checked, gone, NULL))
    cdef t10_position position
    read_position(&position, whole_hand(hand, checked), checked, gone)
    return distance_or_none(t10_position_distance(&position, NULL))


def outs(hand, rules="plus", *, gone=()):
    """The cards that lower the distance, each with its copies outside the hand and `gone`."""
    cdef Rules checked = as_rules(rules)
    cdef uint8_t copies[T10_FULL_DECK]
    if not checked.standard:
        measure(hand, checked, gone, copies)
        return by_card(copies, T10_FULL_DECK)
    cdef t10_position position
    read_position(&position, whole_hand(hand, checked), checked, gone)
    return outs_of(&position)
