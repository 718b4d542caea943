# Subsets of any items. They are passed as a tuple: the numbers, their kinds, the target's numerator
# and denominator, the T10_ALLOW bits, whole_numbers and the bits of the sizes.

MOST_ITEMS = T10_MAX_ITEMS


cdef int fill_items(t10_items *items, tuple given) except -1:
    cdef int i
    items.count = len(given[0])
    for i in range(min(items.count, <int>T10_MAX_ITEMS)):
        items.numbers[i] = given[0][i]
        items.kinds[i] = given[1][i]
    items.target, items.target_denominator, items.operations = given[2:5]
    items.whole_numbers, items.sizes = given[5:]
    return 0


cdef Expression sum_of(const t10_subset *subset, const t10_items *items):
    if subset.sum.length:
        return expression_of(&subset.sum)
    cdef int at
    numbers = [items.numbers[at] for at in range(items.count) if subset.items >> at & 1]
    return _addition(tuple(sorted(numbers, reverse=True)))


cdef list subsets_of(const t10_subset *found, size_t count, const t10_items *items):
    return [(found[i].items, sum_of(&found[i], items)) for i in range(count)]


def list_subsets(tuple given, uint64_t after, size_t capacity):
    """The next subsets, each as the bits of its items and its sum."""
    cdef t10_items items
    fill_items(&items, given)
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef bytearray room = bytearray(capacity * sizeof(t10_subset))
    cdef t10_subset *found = <t10_subset *><char *>room
    cdef t10_message why
    cdef t10_status status
    cdef size_t count
    with nogil:
        status = t10_subsets(&items, after, &cancel, found, capacity, &count, &why)
    if status == T10_ERR_LIMIT:
        raise ExpressionError(sentence(&why))
    require(status, raised)
    return subsets_of(found, count, &items)


def split_items(tuple given):
    """The same for the best subsets that share no item."""
    cdef t10_items items
    fill_items(&items, given)
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef t10_subset found[T10_MAX_SPLIT]
    cdef t10_message why
    cdef t10_status status
    cdef size_t count
    with nogil:
        status = t10_split_items(&items, &cancel, found, &count, &why)
    if status == T10_ERR_LIMIT:
        raise ExpressionError(sentence(&why))
    require(status, raised)
    return subsets_of(found, count, &items)
