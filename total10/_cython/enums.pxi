# Suits and variants, by their numbers in the core.

cdef tuple SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
cdef tuple VARIANT_NAMES = ("plus", "minus", "all")
cdef tuple SUITS = tuple(Suit), VARIANTS = tuple(Variant)


cdef inline int which_variant(object given) noexcept:
    """The number of a Variant; else -1."""
    cdef int number
    for number in range(len(VARIANTS)):
        if given is VARIANTS[number]:
            return number
    return -1
