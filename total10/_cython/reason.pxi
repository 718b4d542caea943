# The case for a move, from the facts that the core picks.

cdef dict REASON_KINDS = {
    "take": T10_TAKE, "discard": T10_DISCARD, "snatch": T10_SNATCH, "pass": T10_PASS
}


def move_reason(hand, rules, face_up, int face_down, gone, players, str kind, take, discard):
    """As t10_reason, for the checked cards of a Position."""
    cdef bytes held = bytes(hand.codes), open_cards = bytes(face_up.codes), out = bytes(gone.codes)
    cdef const t10_card *cards = held
    cdef size_t count = len(held)
    cdef t10_table table = NO_TABLE
    table.face_up, table.face_up_count, table.face_down = open_cards, len(open_cards), face_down
    table.gone, table.gone_count, table.players = out, len(out), players or 0
    cdef t10_rules settled = as_rules(rules).c
    cdef int asked = REASON_KINDS[kind]
    cdef int taken = T10_NONE if take is None else code_of(take), laid = code_of(discard)
    cdef t10_message reason
    cdef t10_status status
    with nogil:
        status = t10_reason(cards, count, settled, &table, asked, taken, laid, &reason)
    require(status)
    return sentence(&reason)
