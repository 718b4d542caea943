# The calls on ten cards. On a ready hand each is one comparison and four look-ups.

# Kept here to save a call into the core for each hand; null until first needed.
cdef const uint8_t *GROUP_TABLES[T10_SUMS_KINDS]
cdef const t10_holding *BEST_GROUP_TABLES[T10_SUMS_KINDS]


cdef inline const uint8_t *group_table(t10_sums sums) noexcept:
    if GROUP_TABLES[<int>sums] == NULL:
        GROUP_TABLES[<int>sums] = t10_group_table(sums)
    return GROUP_TABLES[<int>sums]


cdef inline const t10_holding *best_group_table(t10_sums sums) noexcept:
    if BEST_GROUP_TABLES[<int>sums] == NULL:
        BEST_GROUP_TABLES[<int>sums] = t10_best_group_table(sums)
    return BEST_GROUP_TABLES[<int>sums]


def is_win(hand, rules="plus"):
    """Whether ten cards are four groups, one in each suit."""
    cdef Rules checked = as_rules(rules)
    cdef Hand cards = ten_cards(hand, checked)
    return t10_hand_wins(group_table(checked.sums), &cards.pile)


def penalty(hand, rules="plus"):
    """The fewest of ten cards left outside groups, with at most one group a suit."""
    cdef Rules checked = as_rules(rules)
    cdef Hand cards = ten_cards(hand, checked)
    return CODES[t10_hand_penalty(group_table(checked.sums), &cards.pile)]


def solve(hand, rules="plus"):
    """The best partition of ten cards: the first of `partitions`."""
    cdef Rules checked = as_rules(rules)
    cdef Hand cards = ten_cards(hand, checked)
    cdef t10_pile grouped = t10_best_partition(best_group_table(checked.sums), &cards.pile)
    return partition_of(cards, grouped, checked.sums)


def partitions(hand, rules="plus"):
    """Every partition of ten cards, once, the one without groups too.

    The order is fixed: lowest penalty first, then most groups, then suit by suit the larger
    group, then the lower ranks.
    """
    cdef Rules checked = as_rules(rules)
    cdef Hand cards = ten_cards(hand, checked)
    cdef t10_pile grouped[T10_MAX_PARTITIONS]
    cdef int i, count = t10_list_partitions(group_table(checked.sums), &cards.pile, grouped)
    cdef tuple found = PyTuple_New(count)
    for i in range(count):
        partition = partition_of(cards, grouped[i], checked.sums)
        Py_INCREF(partition)
        PyTuple_SET_ITEM(found, i, partition)
    return found


def largest_group(cards, rules):
    """The largest group within each suit of 1 to 10 cards, as a Hand."""
    cdef Rules checked = as_rules(rules)
    cdef Hand hand = group_cards(cards, checked)
    return hand_of(t10_best_partition(best_group_table(checked.sums), &hand.pile))
