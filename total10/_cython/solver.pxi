# The calls on ten cards. On a ready hand each is one comparison and four look-ups.

# Kept here to save a call into the core for each hand; null until first needed.
cdef const uint8_t *GROUP_TABLES[T10_SUMS_KINDS]
cdef const t10_holding *BEST_GROUP_TABLES[T10_SUMS_KINDS]
cdef const uint8_t *OVERLAP_TABLES[T10_SUMS_KINDS][T10_MAX_COPIES]


cdef inline const uint8_t *group_table(t10_sums sums) noexcept:
    if GROUP_TABLES[<int>sums] == NULL:
        GROUP_TABLES[<int>sums] = t10_group_table(sums)
    return GROUP_TABLES[<int>sums]


cdef inline const t10_holding *best_group_table(t10_sums sums) noexcept:
    if BEST_GROUP_TABLES[<int>sums] == NULL:
        BEST_GROUP_TABLES[<int>sums] = t10_best_group_table(sums)
    return BEST_GROUP_TABLES[<int>sums]


cdef inline const uint8_t *overlap_table(t10_sums sums, int decks) noexcept:
    if OVERLAP_TABLES[<int>sums][decks - 1] == NULL:
        OVERLAP_TABLES[<int>sums][decks - 1] = t10_overlap_table(sums, decks)
    return OVERLAP_TABLES[<int>sums][decks - 1]


cdef inline object small_int(int number):
    """An int from 0 to 51, without a call into Python."""
    return <object>PyTuple_GET_ITEM(CODES, number)


def is_win(hand, rules="plus"):
    """Whether ten cards are four groups, one in each suit."""
    cdef checked_hand cards
    read_hand(&cards, hand, rules)
    return t10_hand_wins(group_table(cards.sums), &cards.pile)


def penalty(hand, rules="plus"):
    """The fewest of ten cards left outside groups, with at most one group a suit."""
    cdef checked_hand cards
    read_hand(&cards, hand, rules)
    return small_int(t10_hand_penalty(group_table(cards.sums), &cards.pile))


def solve(hand, rules="plus"):
    """The best partition of ten cards: the first of `partitions`."""
    cdef checked_hand cards
    read_hand(&cards, hand, rules)
    cdef t10_pile grouped = t10_best_partition(best_group_table(cards.sums), &cards.pile)
    return partition_of(&cards, grouped)


def partitions(hand, rules="plus"):
    """Every partition of ten cards, once, the one without groups too.

    The order is fixed: lowest penalty first, then most groups, then suit by suit the larger
    group, then the lower ranks.
    """
    cdef checked_hand cards
    read_hand(&cards, hand, rules)
    cdef t10_pile grouped[T10_MAX_PARTITIONS]
    cdef int i, count = t10_list_partitions(group_table(cards.sums), &cards.pile, grouped)
    cdef tuple found = PyTuple_New(count)
    for i in range(count):
        fill(found, i, partition_of(&cards, grouped[i]))
    return found
