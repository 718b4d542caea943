# The calls on a whole hand. In the standard game, a ready hand costs one comparison and four
# look-ups.

# Kept here to save a call into the core for each hand; null until first needed.
cdef const uint8_t *GROUP_TABLES[T10_SUMS_KINDS]
cdef const t10_holding *BEST_GROUP_TABLES[T10_SUMS_KINDS]
cdef const uint8_t *OVERLAP_TABLES[T10_SUMS_KINDS][T10_MAX_COPIES]


cdef inline const uint8_t *group_table(t10_sums sums) noexcept:
    if GROUP_TABLES[<int>sums] == NULL:
        GROUP_TABLES[<int>sums] = t10_group_table(sums)
    return GROUP_TABLES[<int>sums]


# A table of best groups takes longer to build than this many hands take without it. Threads may
# miscount, which does no harm.
cdef int HANDS_BEFORE_THE_TABLE = 1000


cdef t10_pile early_best_partition(const checked_hand *cards) noexcept:
    global HANDS_BEFORE_THE_TABLE
    cdef t10_pile grouped[T10_MAX_PARTITIONS]
    HANDS_BEFORE_THE_TABLE -= 1
    if HANDS_BEFORE_THE_TABLE < 0:
        BEST_GROUP_TABLES[<int>cards.sums] = t10_best_group_table(cards.sums)
    t10_list_partitions(group_table(cards.sums), &cards.pile, grouped)
    return grouped[0]


cdef inline t10_pile best_partition(const checked_hand *cards) noexcept:
    cdef const t10_holding *best = BEST_GROUP_TABLES[<int>cards.sums]
    return t10_best_partition(best, &cards.pile) if best else early_best_partition(cards)


cdef inline const uint8_t *overlap_table(t10_sums sums, int decks) noexcept:
    if OVERLAP_TABLES[<int>sums][decks - 1] == NULL:
        OVERLAP_TABLES[<int>sums][decks - 1] = t10_overlap_table(sums, decks)
    return OVERLAP_TABLES[<int>sums][decks - 1]


# The items of CODES. Threads without a GIL would queue to count their references to the tuple.
cdef PyObject **SMALL_INTS = PySequence_Fast_ITEMS(CODES)


cdef inline object small_int(int number):
    """An int from 0 to 51, without a call into Python."""
    return <object>SMALL_INTS[number]


def is_win(hand, rules="plus"):
    """Whether a hand wins: in the standard game, as four groups, one in each suit."""
    cdef checked_hand cards
    if read_hand(&cards, hand, rules):
        return t10_hand_wins(group_table(cards.sums), &cards.pile)
    return t10_measure_win(house_rules(&cards), &cards.cards)


def penalty(hand, rules="plus"):
    """The fewest cards of a hand left outside groups: in the standard game, one group a suit."""
    cdef checked_hand cards
    if read_hand(&cards, hand, rules):
        return small_int(t10_hand_penalty(group_table(cards.sums), &cards.pile))
    return small_int(t10_measure_penalty(house_rules(&cards), &cards.cards))


def solve(hand, rules="plus"):
    """The best partition of a hand: the first of `partitions`."""
    cdef checked_hand cards
    if read_hand(&cards, hand, rules):
        return partition_of(&cards, best_partition(&cards))
    return house_solution(&cards)


def partitions(hand, rules="plus"):
    """Every partition of a hand, once, the one without groups too.

    The order is fixed: lowest penalty first, then most groups, then suit by suit more cards
    grouped, then the lower ranks. Ways to split the same cards go group by group: the larger, then
    the lower cards.

    Up to 1,024 come as a tuple. More, which only house rules give, are a sequence that knows its
    length and makes each when it is read.
    """
    cdef checked_hand cards
    if not read_hand(&cards, hand, rules):
        return house_partitions(&cards)
    cdef t10_pile grouped[T10_MAX_PARTITIONS]
    cdef int i, count = t10_list_partitions(group_table(cards.sums), &cards.pile, grouped)
    cdef tuple found = PyTuple_New(count)
    for i in range(count):
        fill(found, i, partition_of(&cards, grouped[i]))
    return found
