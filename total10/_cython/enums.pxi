# Suits and variants. Importing `enum` takes longer than all the rest of the start-up, so their
# members are fetched when one is first given out.

cdef tuple SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
cdef tuple VARIANT_NAMES = ("plus", "minus", "all")

# Never released, so that a thread may read it while another sets it.
cdef PyObject *MEMBERS = NULL


cdef inline object member(int number):
    global MEMBERS
    if MEMBERS == NULL:
        from total10._base.enums import Suit, Variant

        members = (*Suit, *Variant)
        Py_INCREF(members)
        MEMBERS = <PyObject *>members
    return <object>PyTuple_GET_ITEM(<object>MEMBERS, number)


cdef inline object suit_member(int suit):
    return member(suit)


cdef inline object variant_member(int variant):
    return member(T10_SUITS + variant)


cdef inline int which_variant(object given) noexcept:
    """The number of a Variant that has been given out; else -1."""
    cdef int number
    for number in range(len(VARIANT_NAMES) if MEMBERS else 0):
        if <PyObject *>given == PyTuple_GET_ITEM(<object>MEMBERS, T10_SUITS + number):
            return number
    return -1
