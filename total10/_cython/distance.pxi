# The exact facts about a hand: distance and outs.


cdef t10_table NO_TABLE  # All zeros.


cdef t10_status read_position(
    t10_position *position, Hand hand, Rules rules, t10_purpose purpose, bint any_size,
    t10_table table, face_up, gone,
) except? T10_ERR_ARGUMENT:
    """T10_OK or T10_ERR_MIDDLE; it raises if the cards cannot all exist."""
    cdef t10_cards held = checked_cards(hand, rules, purpose, any_size)
    cdef t10_card open_codes[MAX_HELD]
    cdef t10_card gone_codes[MAX_HELD]
    if face_up is not NOTHING:
        face_up = read_cards(face_up, rules)
        table.face_up, table.face_up_count = open_codes, (<Hand>face_up).list_codes(open_codes)
    if gone is not NOTHING:
        gone = read_cards(gone, rules)
        table.gone, table.gone_count = gone_codes, (<Hand>gone).list_codes(gone_codes)
    cdef t10_status status = t10_make_position(&held, &rules.c, &table, position)
    if status == T10_ERR_COPIES or status == T10_ERR_RANK:
        check_cards((hand, as_hand(face_up), as_hand(gone)), rules, T10_AS_ALL_SEEN)
    return status


cdef object distance_in(const t10_position *position):
    cdef int distance
    with nogil:
        distance = t10_position_distance(position, NULL)
    return None if distance == T10_UNREACHABLE else distance


cdef dict outs_in(const t10_position *position):
    cdef uint8_t copies[T10_CODES]
    cdef int suit, code
    if t10_table_decks(&position.rules):  # That is over before the GIL could be let go.
        t10_position_outs(position, copies)
    else:
        with nogil:
            t10_position_outs(position, copies)
    found = {
        DECK[code]: copies[code]
        for suit in range(T10_SUITS)
        for code in range(suit, T10_FULL_DECK, 4)
        if copies[code]
    }
    if copies[T10_JOKER]:
        found[JOKER] = copies[T10_JOKER]
    return found


def distance(hand, rules="plus", *, gone=(), any_size=False):
    """The fewest swaps to a winning hand that the decks, less `gone`, can supply; None if none.

    With `any_size`, it is the fewest cards to take before those held include a winning hand.
    """
    cdef bint is_free = is_on(any_size)
    cdef PyObject *known = borrow_rules(rules)
    cdef t10_position position
    cdef int decks = (<Rules>known).most_copies
    if type(hand) is not Hand:
        hand = read_cards(hand, <Rules>known)
    if gone is NOTHING and is_ready(<Hand>hand, known):
        if not t10_states_supply(&(<Rules>known).c):
            decks = max((<Hand>hand).decks_needed, 2)
        return small_int(
            t10_hand_distance(overlap_table((<Rules>known).sums, decks), &(<Hand>hand).pile)
        )
    read_position(&position, hand, <Rules>known, T10_AS_SOLVED, is_free, NO_TABLE, NOTHING, gone)
    return distance_in(&position)


def outs(hand, rules="plus", *, gone=(), any_size=False):
    """The cards that lower the distance, each with its copies outside the hand and `gone`."""
    cdef Rules checked = as_rules(rules)
    cdef t10_position position
    hand = read_cards(hand, checked)
    read_position(&position, hand, checked, T10_AS_SOLVED, is_on(any_size), NO_TABLE, NOTHING, gone)
    return outs_in(&position)
