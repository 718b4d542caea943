# The calls on a whole hand. A ready hand costs one comparison and four look-ups.

# Kept here to save a call into the core for each hand; null until first needed.
cdef const uint8_t *GROUP_TABLES[T10_SUMS_KINDS]
cdef t10_best_groups *BEST_GROUPS[T10_SUMS_KINDS]
cdef const uint8_t *OVERLAP_TABLES[T10_SUMS_KINDS][T10_MAX_COPIES]


cdef inline const uint8_t *group_table(t10_sums sums) noexcept:
    if GROUP_TABLES[<int>sums] == NULL:
        GROUP_TABLES[<int>sums] = t10_group_table(sums)
    return GROUP_TABLES[<int>sums]


cdef inline t10_best_groups *best_groups(t10_sums sums) noexcept:
    if BEST_GROUPS[<int>sums] == NULL:
        BEST_GROUPS[<int>sums] = t10_best_group_table(sums)
    return BEST_GROUPS[<int>sums]


cdef inline const uint8_t *overlap_table(t10_sums sums, int decks) noexcept:
    if OVERLAP_TABLES[<int>sums][decks - 1] == NULL:
        OVERLAP_TABLES[<int>sums][decks - 1] = t10_overlap_table(sums, decks)
    return OVERLAP_TABLES[<int>sums][decks - 1]


# The items of CODES. Threads without a GIL would queue to count their references to the tuple.
cdef PyObject **SMALL_INTS = PySequence_Fast_ITEMS(CODES)


cdef inline object small_int(int number):
    """An int from 0 to 52, without a call into Python."""
    return <object>SMALL_INTS[number]


def is_win(hand, rules="plus"):
    """Whether a hand wins: in the standard game, as four groups, one in each suit."""
    cdef PyObject *known = borrow_rules(rules)
    if type(hand) is not Hand:
        hand = read_cards(hand, <Rules>known)
    if is_ready(<Hand>hand, known):
        return t10_hand_wins(group_table((<Rules>known).sums), &(<Hand>hand).pile)
    cdef t10_pools held
    if is_whole(<Hand>hand, known):
        held = t10_pools_of_pile(&(<Rules>known).c, &(<Hand>hand).pile)
        return t10_pools_win(&(<Rules>known).c, &held)
    cdef t10_cards cards = checked_cards(hand, <Rules>known)
    return t10_wins(&(<Rules>known).c, &cards)


def penalty(hand, rules="plus", *, any_size=False):
    """The fewest cards of a hand left outside groups: in the standard game, one group a suit."""
    cdef PyObject *known = borrow_rules(rules)
    if type(hand) is not Hand:
        hand = read_cards(hand, <Rules>known)
    if any_size is False and is_ready(<Hand>hand, known):
        return small_int(t10_hand_penalty(group_table((<Rules>known).sums), &(<Hand>hand).pile))
    cdef t10_pools held
    if any_size is False and is_whole(<Hand>hand, known):
        held = t10_pools_of_pile(&(<Rules>known).c, &(<Hand>hand).pile)
        return small_int((<Hand>hand).size - t10_pools_grouped(&(<Rules>known).c, &held))
    cdef t10_cards cards = checked_cards(hand, <Rules>known, T10_AS_SOLVED, is_on(any_size))
    return small_int(t10_penalty_of(&(<Rules>known).c, &cards))


def solve(hand, rules="plus", *, any_size=False):
    """The best partition of a hand: the first of `partitions`.

    With `any_size`, this call, `partitions`, `penalty`, `distance` and `outs` take from no card to
    one more than a hand. Only a whole hand wins.
    """
    cdef bint is_free = is_on(any_size)
    cdef PyObject *known = borrow_rules(rules)
    if type(hand) is not Hand:
        hand = read_cards(hand, <Rules>known)
    cdef Partition best = Partition.__new__(Partition)
    best.hand, best.rules = <Hand>hand, <Rules>known
    if is_ready(best.hand, <PyObject *>best.rules):
        t10_hand_best_split(best_groups(best.rules.sums), &best.hand.pile, &best.split)
        return best
    cdef t10_cards cards = checked_cards(best.hand, best.rules, T10_AS_SOLVED, is_free)
    cdef bint found
    with nogil:
        found = t10_best_split(&best.rules.c, &cards, &best.split)
    if not found:
        raise MemoryError
    return best


def partitions(hand, rules="plus", *, any_size=False):
    """Every partition of a hand, once, the one without groups too.

    The order is fixed: lowest penalty first, then most groups, then suit by suit more cards
    grouped, then the lower ranks. Ways to split the same cards go group by group: the larger, then
    the lower cards.

    Up to 1,024 come as a tuple. More, which only house rules or a card too many give, are a
    sequence that knows its length and makes each when it is read.
    """
    cdef Rules checked = as_rules(rules)
    cdef Hand held = read_cards(hand, checked)
    cdef t10_cards cards = checked_cards(held, checked, T10_AS_SOLVED, is_on(any_size))
    cdef t10_listing *found
    if is_ready(held, <PyObject *>checked):  # That is over before the GIL could be let go.
        found = t10_solver(&checked.c).list(&checked.c, &cards)
    else:
        with nogil:
            found = t10_grouper(&checked.c, &cards).list(&checked.c, &cards)
    if found == NULL:
        raise MemoryError
    cdef Listing listing
    try:
        if found.count <= PAGE:
            return read_page(found, held, checked, 0, PAGE)
        listing = Listing.__new__(Listing)
        listing.c, listing.hand, listing.rules, found = found, held, checked, NULL
        return Partitions(listing)
    finally:
        free(found)
