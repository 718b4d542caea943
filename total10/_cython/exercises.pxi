# Exercises. One is passed as a tuple: its t10_exercise_kind, its size, its cards, those face up and
# its rules.

LEVELS = T10_LEVELS
MOST_EXERCISES = T10_MAX_EXERCISES


cdef int fill_cards(t10_cards *cards, Hand hand) except -1:
    if hand.size > T10_MAX_HAND:
        raise HandError(say("exercise.none"))
    cards.count = hand.list_codes(cards.cards)
    return 0


cdef Rules fill_exercise(t10_exercise *exercise, tuple given):
    exercise.kind, exercise.size = given[:2]
    fill_cards(&exercise.cards, <Hand?>given[2])
    fill_cards(&exercise.face_up, <Hand?>given[3])
    return <Rules?>given[4]


def make_exercises(int kind, int level, Rules rules not None, uint64_t seed, size_t count):
    """The size, the cards and the face-up cards of each."""
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef bytearray room = bytearray(count * sizeof(t10_exercise))
    cdef t10_exercise *made = <t10_exercise *><char *>room
    cdef t10_message why
    cdef t10_status status
    with nogil:
        status = t10_make_exercises(kind, level, rules.c, seed, &cancel, made, count, &why)
    if status == T10_ERR_RULES:
        raise RulesError(sentence(&why))
    require(status, raised)
    return [
        (
            made[i].size,
            hand_of_codes(made[i].cards.cards, made[i].cards.count, rules.limit),
            hand_of_codes(made[i].face_up.cards, made[i].face_up.count, rules.limit),
        )
        for i in range(count)
    ]


def exercise_question(tuple given):
    cdef t10_exercise exercise
    cdef Rules rules = fill_exercise(&exercise, given)
    cdef t10_message question
    require(t10_exercise_question(&exercise, rules.c, &question))
    return sentence(&question)


cdef list groups_in(const t10_partition *partition, Rules rules):
    cdef list groups = []
    cdef int size, start = 0
    for size in partition.group_sizes[:T10_MAX_HAND]:
        if size:
            groups.append(hand_of_codes(partition.cards + start, size, rules.limit))
        start += size
    return groups


def exercise_answers(tuple given):
    """Each as its sum, as the cards of its groups, or as the cards to take and to lay."""
    cdef t10_exercise exercise
    cdef Rules rules = fill_exercise(&exercise, given)
    cdef t10_answer found[T10_MAX_ANSWERS]
    cdef size_t count
    cdef t10_status status = t10_exercise_answers(&exercise, rules.c, found, &count)
    if status == T10_ERR_ARGUMENT:
        raise HandError(say("exercise.none"))
    require(status)
    if exercise.kind == T10_FIND_SUM:
        return [expression_of(&found[i].sum) for i in range(count)]
    if exercise.kind == T10_FIND_SWAP:
        return [(DECK[found[i].take], DECK[found[i].discard]) for i in range(count)]
    return [groups_in(&found[i].partition, rules) for i in range(count)]


def judge_answer(tuple given, str plain not None):
    """What is wrong with an answer that is spelled plainly, or None."""
    cdef t10_exercise exercise
    cdef Rules rules = fill_exercise(&exercise, given)
    cdef bytes text = plain.encode()
    cdef t10_verdict verdict
    cdef t10_message why
    if len(text) > T10_MAX_TEXT:
        raise too_large()
    require(t10_check_answer(text, len(text), &exercise, rules.c, &verdict, &why))
    if verdict == T10_WRONG:
        return sentence(&why)
    require_right(verdict, &why)


def worksheet_page(int level, Rules rules not None, uint64_t seed):
    """HTML, with the facts of each sentence between two tabs."""
    cdef list raised = []
    cdef t10_cancel cancel = on_signal(raised)
    cdef bytearray room = bytearray(T10_MAX_WORKSHEET)
    cdef char *text = room
    cdef t10_message why
    cdef t10_status status
    cdef size_t count
    with nogil:
        status = t10_worksheet(level, rules.c, seed, &cancel, text, T10_MAX_WORKSHEET, &count, &why)
    if status == T10_ERR_RULES:
        raise RulesError(sentence(&why))
    require(status, raised)
    return text[:count - 1].decode()
