# The expert's decision. game/_expert.py gathers what it needs from a view.

cdef dict DECISIONS = {
    "what to take": T10_WHAT_TO_TAKE,
    "whether to snatch": T10_WHETHER_TO_SNATCH,
    "after face down": T10_AFTER_FACE_DOWN,
    "after face up": T10_AFTER_FACE_UP,
    "after snatch": T10_AFTER_SNATCH,
}

DEED_KINDS = {
    "took face down": T10_TOOK_FACE_DOWN,
    "took face up": T10_TOOK_FACE_UP,
    "snatched": T10_DEED_SNATCHED,
    "laid": T10_DEED_LAID,
    "passed": T10_DEED_PASSED,
}


def expert_swap(
    Position position not None, known, bytes deeds not None, bint snatching, decision, card,
    int samples, seed,
):
    """(take, discard, score), as expert.h describes.

    `known` has a Hand for each seat and `deeds` three bytes for each t10_deed, with the seats
    counted from the one who decides.
    """
    cdef t10_knowledge knowledge
    cdef t10_expert_question asked = DECISIONS[decision]
    cdef int seat, code = take_code(card)
    cdef uint64_t state = Random(seed).next()
    cdef t10_swap swap
    knowledge.position = position.c
    for seat in range(position.c.players):
        knowledge.known[seat] = as_hand(known[seat]).pile
    knowledge.deeds = <const t10_deed *><const char *>deeds
    knowledge.deed_count = len(deeds) // sizeof(t10_deed)
    knowledge.snatching = snatching
    position.check_swap(code, code)
    if not t10_knowledge_fits(&knowledge):
        raise HandError("the history and the known cards of this view do not fit its table")
    with nogil:
        swap = t10_expert_swap(&knowledge, asked, code, samples, state)
    return swap_fields(&swap)
