# Finding sums, and judging them.


cdef object explain_group(Hand cards, Rules rules):
    cdef t10_card codes[T10_MAX_HELD]
    cdef t10_expression steps
    cdef int count = cards.list_codes(codes)
    cdef t10_status status = t10_explain_cards(codes, count, &rules.c, &steps)
    require(status)
    return None if status == T10_NOT_FOUND else expression_of(&steps)


cpdef tuple joker_ranks(Hand cards, Expression sum):
    """What the jokers of a group stand for in its sum."""
    cdef bytes codes = bytes(cards.codes)
    cdef int ranks[T10_MAX_JOKERS]
    cdef size_t i, count
    require(t10_joker_ranks(codes, len(codes), &sum.c, ranks, &count))
    return tuple([ranks[i] for i in range(count)])


def explain(cards, rules="plus"):
    """The sum by which some cards of a hand make the target, or None if they are no group.

    For up to five cards it is the sum that a child would find easiest to say. A joker is in it as the
    rank that it stands for.
    """
    cdef Rules checked = as_rules(rules)
    return explain_group(group_cards(cards, checked), checked)


def judge_cards(Hand cards, Rules rules, said):
    """The sum, if it is right for cards that `group_cards` has passed."""
    cdef bytes text = plain_bytes(said), codes = bytes(cards.codes)
    cdef t10_verdict verdict
    cdef t10_expression steps
    cdef t10_message why
    require(
        t10_check_sum(text, len(text), codes, len(codes), rules.c, &verdict, &steps, &why)
    )
    require_right(verdict, &why)
    return expression_of(&steps)


def judge_call(Hand hand, Rules rules, list sums):
    """A sum for each group, or none if the hand does not win. `sums` are (suit or None, text)."""
    cdef bytes codes = bytes(hand.codes)
    cdef list texts = [plain_bytes(text) for _, text in sums[:T10_MAX_HAND + 1]]
    cdef t10_said said[T10_MAX_HAND + 1]
    cdef t10_expression found[T10_MAX_HAND]
    cdef t10_verdict verdict
    cdef t10_message why
    cdef size_t i, count, given = len(texts)
    for i in range(given):
        suit = sums[i][0]
        said[i] = t10_said(<bytes>texts[i], len(texts[i]), T10_NONE if suit is None else suit)
    require(t10_check_call(codes, len(codes), rules.c, said, given, &verdict, found, &count, &why))
    require_right(verdict, &why)
    return tuple([expression_of(&found[i]) for i in range(count)])


# A puzzle is passed as a tuple: the numbers, the target's numerator and denominator, the T10_ALLOW
# bits, whole_numbers and use_all.

MOST_COMPARED = T10_MAX_NUMBERS
MOST_SOLVED = T10_MAX_SOLVED


cdef int fill_puzzle(t10_puzzle *puzzle, tuple given) except -1:
    cdef int i
    puzzle.count = len(given[0])
    for i in range(min(puzzle.count, <int>(sizeof(puzzle.numbers) // sizeof(int)))):
        puzzle.numbers[i] = given[0][i]
    puzzle.target = given[1]
    puzzle.target_denominator = given[2]
    puzzle.operations = given[3]
    puzzle.whole_numbers = given[4]
    puzzle.use_all = given[5]
    return 0


def rules_puzzle(Rules rules, numbers):
    """The puzzle that the rules set for cards of these ranks."""
    cdef t10_puzzle puzzle = t10_rules_puzzle(&rules.c)
    return numbers, puzzle.target, 1, puzzle.operations, puzzle.whole_numbers, puzzle.use_all


def judge_numbers(tuple given, said):
    """The sum, if it solves the puzzle."""
    cdef bytes text = plain_bytes(said)
    cdef t10_puzzle puzzle
    cdef t10_verdict verdict
    cdef t10_expression steps
    cdef t10_message why
    fill_puzzle(&puzzle, given)
    require(t10_check_numbers(text, len(text), &puzzle, &verdict, &steps, &why))
    require_right(verdict, &why)
    return expression_of(&steps)


def puzzle_solve(tuple given, bint nearest):
    """The easiest solution, or with `nearest` that of the nearest value; or None."""
    cdef t10_puzzle puzzle
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef t10_expression steps
    cdef t10_status status
    fill_puzzle(&puzzle, given)
    with nogil:
        if nearest:
            status = t10_puzzle_nearest(&puzzle, &cancel, &steps)
        else:
            status = t10_puzzle_solve(&puzzle, &cancel, &steps)
    require(status, raised)
    return None if status == T10_NOT_FOUND else expression_of(&steps)


def puzzle_solutions(tuple given):
    """Every solution."""
    cdef t10_puzzle puzzle
    fill_puzzle(&puzzle, given)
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
