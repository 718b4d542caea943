# Checking the table around a hand, and the exact facts about it: distance and outs.


cdef int read_position(
    t10_position *position, Hand hand, Rules rules, int middle_size, face_up, face_down, gone
) except -1:
    """Packs a checked hand and the table around it, or says why the cards cannot all exist."""
    cdef Hand open_cards = as_hand(face_up), gone_cards = as_hand(gone)
    cdef t10_card open_codes[MAX_HELD]
    cdef t10_card gone_codes[MAX_HELD]
    cdef t10_table table
    check_ranks(open_cards)
    check_ranks(gone_cards)
    table.face_up, table.face_up_count = open_codes, t10_pile_cards(&open_cards.pile, open_codes)
    table.gone, table.gone_count = gone_codes, t10_pile_cards(&gone_cards.pile, gone_codes)
    table.face_down, table.players = T10_REST, 0
    if face_down is not None:
        face_down = whole_number(face_down, "face_down")
        if not 0 <= face_down <= T10_MIDDLE_SIZE:
            raise HandError(f"face_down must be 0 to 12, not {shown(face_down)}")
        table.face_down = face_down

    cdef t10_status status = t10_make_position(&hand.pile, middle_size, rules.c, &table, position)
    if status == T10_ERR_COPIES:
        check_copies((hand, open_cards, gone_cards), rules.most_copies, " among the cards given")
    if status == T10_ERR_MIDDLE:
        raise HandError(middle_fault(position, middle_size))
    return require(status)


cdef str middle_fault(const t10_position *position, int middle_size):
    cdef int face_up = t10_pile_size(&position.face_up), face_down = max(position.face_down, 0)
    if face_up + face_down <= middle_size:
        return (
            f"{face_down} cards cannot be face down when only {t10_pile_size(&position.unseen)} "
            "are unseen; state face_down, or more decks"
        )
    besides = "" if middle_size == T10_MIDDLE_SIZE else " besides the one in question"
    return (
        f"the middle has {middle_size} cards{besides}, but {face_up + face_down} were given "
        f"({face_up} face up and {face_down} face down)"
    )


cdef inline object distance_or_none(int distance):
    return None if distance == T10_UNREACHABLE else distance


cdef dict outs_of(const t10_position *position):
    cdef uint8_t copies[T10_CARDS]
    cdef int suit, code
    t10_position_outs(position, copies)
    return {
        DECK[code]: copies[code]
        for suit in range(T10_SUITS)
        for code in range(suit, T10_CARDS, 4)
        if copies[code]
    }


def distance(hand, rules="plus", *, gone=()):
    """The fewest swaps to a winning hand that the decks, less `gone`, can supply; None if none."""
    cdef checked_hand cards
    if gone is NOTHING:
        read_hand(&cards, hand, rules)
        return small_int(t10_hand_distance(overlap_table(cards.sums, cards.decks), &cards.pile))
    cdef Rules checked = as_rules(rules)
    cdef t10_position position
    read_position(&position, ten_cards(hand, checked), checked, T10_NO_MIDDLE, NOTHING, None, gone)
    return distance_or_none(t10_position_distance(&position, NULL))


def outs(hand, rules="plus", *, gone=()):
    """The cards that lower the distance, each with its copies outside the hand and `gone`."""
    cdef Rules checked = as_rules(rules)
    cdef t10_position position
    read_position(&position, ten_cards(hand, checked), checked, T10_NO_MIDDLE, NOTHING, None, gone)
    return outs_of(&position)
