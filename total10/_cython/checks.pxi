# Reading cards by some rules, and checking them against those.


cpdef inline Hand read_cards(object cards, Rules rules):
    """`cards` as a Hand, with room for the copies that the rules have. It is not checked."""
    if rules.deck is None or type(cards) is Hand:
        return as_hand(cards)
    # A copy too many is left for the check, which can say what the deck holds.
    cdef Hand hand = hand_within(cards, T10_MAX_DECK_COPIES)
    cdef int code
    hand.limit = rules.limit
    for code in range(T10_FULL_DECK if hand.has_fours() else 0):
        hand.limit = max(hand.limit, hand.copies(code))
    return hand


cdef int check_cards(tuple hands, Rules rules, t10_purpose purpose) except -1:
    """Checks the cards of up to three `hands` together."""
    cdef t10_card codes[3 * MAX_HELD]
    cdef t10_message why
    cdef int count = 0
    for hand in hands:
        count += (<Hand>hand).list_codes(codes + count)
    if t10_check_cards(codes, count, &rules.ruleset, purpose, &why) != T10_OK:
        raise HandError(sentence(&why))
    return 0


cdef int check_hand(Hand hand, Rules rules, int size) except -1:
    """For a whole hand, or with one more as its `size`, for one with the card just taken."""
    if size == rules.size and hand.decks_needed <= rules.most_copies:
        return 0
    return check_cards((hand,), rules, T10_AS_HAND if size == rules.size else T10_AS_HAND_AND_TAKEN)


cpdef inline Hand whole_hand(object cards, Rules rules):
    """`cards` as a Hand, checked to be a whole one that the rules allow."""
    cdef Hand hand = read_cards(cards, rules)
    check_hand(hand, rules, rules.size)
    return hand


cpdef Hand group_cards(object cards, object rules):
    """`cards` as a Hand, checked to be from one card to a whole hand that the rules allow."""
    cdef Rules checked = as_rules(rules)
    cdef Hand hand = read_cards(cards, checked)
    cdef bint plain = 0 < hand.size <= checked.size and not hand.has_high_card()
    if not plain or hand.has_fours() or t10_pile_most_copies(&hand.pile) > checked.most_copies:
        check_cards((hand,), checked, T10_AS_GROUP)
    return hand


def seen_cards(cards, Rules rules not None):
    """`cards` as a Hand of the game, checked to be any number that the rules allow."""
    cdef Hand hand = read_cards(cards, rules).draft()
    check_cards((hand,), rules, T10_AS_ALL_SEEN)
    hand.limit = rules.limit
    return hand.settle()


def hand_from_core(bytes codes not None, Rules rules=None):
    """The hand of a t10_cards, for the other extensions."""
    cdef uint8_t code
    for code in codes:
        checked_code(code)
    return hand_of_codes(codes, len(codes), T10_MAX_COPIES if rules is None else rules.limit)


cdef struct checked_hand:
    # In the standard game:
    t10_pile pile
    t10_sums sums
    int decks  # Those that supply it, whether or not the rules state them.
    # Under house rules:
    t10_cards cards
    PyObject *rules  # Borrowed.


cdef inline bint read_hand(checked_hand *checked, object cards, object rules) except -1:
    """`whole_hand` for the quickest calls: a ready hand costs one comparison and no reference.

    Returns whether the game is the standard one.
    """
    cdef PyObject *known = borrow_rules(rules)
    if type(cards) is not Hand or (<Hand>cards).decks_needed > (<Rules>known).most_copies:
        return read_unready_hand(checked, cards, <Rules>known)
    checked.pile = (<Hand>cards).pile
    checked.sums = (<Rules>known).sums
    checked.decks = t10_settle_decks((<Rules>known).c.decks, (<Hand>cards).decks_needed)
    return True


cdef bint read_unready_hand(checked_hand *checked, object cards, Rules rules) except -1:
    """Apart, since a function that calls itself is not inlined."""
    if rules.standard:
        return read_hand(checked, whole_hand(cards, rules), rules)
    cdef Hand hand = read_cards(cards, rules)
    cdef t10_card *codes = checked.cards.cards
    cdef int place, copies = 0
    if hand.size != rules.size:
        check_hand(hand, rules, rules.size)
    memset(&checked.cards, 0, sizeof(t10_cards))
    checked.cards.count = hand.list_codes(codes)
    checked.rules = <PyObject *>rules
    for place in range(rules.size):
        copies = copies + 1 if place and codes[place] == codes[place - 1] else 1
        if copies > rules.house().copies[codes[place]]:
            check_hand(hand, rules, rules.size)
    return False


cdef inline const t10_ruleset *house_rules(const checked_hand *hand) noexcept:
    return &(<Rules>hand.rules).ruleset
