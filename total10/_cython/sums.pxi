# The search for sums.


cdef object explain_group(const t10_pile *cards, t10_rules rules):
    cdef t10_card codes[T10_HAND_SIZE]
    cdef t10_expression expression
    cdef t10_status status = t10_explain(codes, t10_pile_cards(cards, codes), rules, &expression)
    require(status)
    return None if status == T10_NOT_FOUND else expression_of(&expression)


def explain(cards, rules="plus"):
    """The sum by which 1 to 10 cards make 10, or None if they are no group.

    For up to five cards it is the sum that a child would find easiest to say.
    """
    cdef Rules checked = as_rules(rules)
    cdef Hand group = group_cards(cards, checked)
    return explain_group(&group.pile, checked.c)


cdef t10_puzzle puzzle_of(numbers, numerator, denominator, operations, whole_numbers, use_all):
    cdef t10_puzzle puzzle
    cdef int i
    puzzle.count = len(numbers)
    for i in range(min(puzzle.count, <int>T10_MAX_NUMBERS)):
        puzzle.numbers[i] = numbers[i]
    puzzle.target = numerator
    puzzle.target_denominator = denominator
    puzzle.operations = operations
    puzzle.whole_numbers = whole_numbers
    puzzle.use_all = use_all
    return puzzle


def puzzle_solve(numbers, numerator, denominator, operations, whole_numbers, use_all):
    """The easiest solution, or None."""
    cdef t10_puzzle puzzle = puzzle_of(
        numbers, numerator, denominator, operations, whole_numbers, use_all
    )
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef t10_expression expression
    cdef t10_status status
    with nogil:
        status = t10_puzzle_solve(&puzzle, &cancel, &expression)
    require(status, raised)
    return None if status == T10_NOT_FOUND else expression_of(&expression)


def puzzle_solutions(numbers, numerator, denominator, operations, whole_numbers, use_all):
    """Every solution."""
    cdef t10_puzzle puzzle = puzzle_of(
        numbers, numerator, denominator, operations, whole_numbers, use_all
    )
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef t10_expression *found
    cdef t10_status status
    cdef size_t i, count = 16384  # Enough for nearly every puzzle; the rest are searched twice.
    while True:
        found = <t10_expression *>malloc(count * sizeof(t10_expression))
        if found == NULL:
            raise MemoryError
        try:
            with nogil:
                status = t10_puzzle_solutions(&puzzle, &cancel, found, count, &count)
            if status != T10_ERR_CAPACITY:
                require(status, raised)
                return [expression_of(&found[i]) for i in range(count)]
        finally:
            free(found)
