# Reading cards by some rules, and checking them against those.


cpdef inline Hand read_cards(object cards, Rules rules):
    """`cards` as a Hand, with room for the copies that the rules have. It is not checked."""
    if type(cards) is Hand:
        return <Hand>cards
    return as_hand(cards) if rules.deck is None else hand_of_deck(cards, rules)


cdef Hand hand_of_deck(object cards, Rules rules):
    # A copy too many is left for the check, which can say what the deck holds.
    cdef Hand hand = hand_within(cards, T10_MAX_DECK_COPIES)
    cdef int code
    hand.limit = rules.limit
    for code in range(T10_FULL_DECK if hand.has_fours() else 0):
        hand.limit = max(hand.limit, hand.copies(code))
    return hand


cdef int check_cards(tuple hands, Rules rules, t10_purpose purpose, bint any_size=False) except -1:
    """Checks the cards of up to three `hands` together."""
    cdef t10_card codes[3 * MAX_HELD]
    cdef t10_message why
    cdef t10_rules asked = rules.c
    cdef int count = 0
    asked.any_size = any_size
    for hand in hands:
        count += (<Hand>hand).list_codes(codes + count)
    if t10_check_cards(codes, count, asked, purpose, &why) != T10_OK:
        raise HandError(sentence(&why))
    return 0


cdef inline bint is_ready(Hand hand, PyObject *rules) noexcept:
    """Whether the solver's tables take the hand as it is, which is also its whole check."""
    return hand.decks_needed <= (<Rules>rules).most_copies


cdef inline bint is_in_supply(Hand hand, PyObject *rules) noexcept:
    """Whether the hand's `pile` is all of it, and the rules have those cards."""
    return not hand.has_fours() and t10_pile_within(&hand.pile, &(<Rules>rules).supply)


cdef inline bint is_whole(Hand hand, PyObject *rules) noexcept:
    """Whether the solver's search takes the hand's `pile`, which is also its whole check."""
    return hand.size == (<Rules>rules).c.hand_size and is_in_supply(hand, rules)


cdef inline bint is_on(object any_size) except -1:
    if any_size is not False and any_size is not True:
        raise TypeError(f"any_size must be True or False, not {shown(any_size)}")
    return any_size is True


cdef t10_cards checked_cards(
    Hand hand, Rules rules, t10_purpose purpose=T10_AS_HAND, bint any_size=False
) except *:
    """A whole hand that the rules allow, one with the card just taken, or any up to that."""
    cdef t10_cards cards
    cdef int place, copies = 0
    cdef int size = rules.c.hand_size + (any_size or purpose == T10_AS_HAND_AND_TAKEN)
    cdef bint fits = hand.size == size or (any_size and hand.size < size)
    memset(&cards, 0, sizeof(cards))
    if fits:
        cards.count = hand.list_codes(cards.cards)
    for place in range(0 if is_in_supply(hand, <PyObject *>rules) else cards.count):
        copies = copies + 1 if place and cards.cards[place] == cards.cards[place - 1] else 1
        fits &= copies <= t10_supply_of(&rules.c, cards.cards[place])
    if not fits:
        check_cards((hand,), rules, purpose, any_size)
    return cards


cpdef Hand whole_hand(object cards, Rules rules):
    """`cards` as a Hand, checked to be a whole one that the rules allow."""
    cdef Hand hand = read_cards(cards, rules)
    checked_cards(hand, rules)
    return hand


cpdef Hand group_cards(object cards, object rules):
    """`cards` as a Hand, checked to be from one card to a whole hand that the rules allow."""
    cdef Rules checked = as_rules(rules)
    cdef Hand hand = read_cards(cards, checked)
    cdef bint plain = 0 < hand.size <= checked.c.hand_size and not hand.has_high_card()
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
