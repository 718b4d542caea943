# The generator behind every shuffle and random choice. random.h specifies it.


@cython.final
cdef class Random:
    """SplitMix64. A seed is taken modulo 2**64."""

    cdef public uint64_t state

    def __cinit__(self, seed):
        self.state = whole_number(seed, "seed") & 0xFFFF_FFFF_FFFF_FFFF

    def next(self):
        """64 random bits."""
        return t10_random_next(&self.state)

    cpdef uint32_t below(self, uint32_t bound) except? 0xFFFFFFFF:
        """0 to bound - 1, each equally likely."""
        if not bound:
            raise ValueError("there is nothing to choose from")
        return t10_random_below(&self.state, bound)

    def choice(self, items):
        """One of a sequence."""
        return items[self.below(len(items))]

    def __reduce__(self):
        return Random, (self.state,)


def generator(seed):
    """The generator that `seed` names; for None, one that the system seeds."""
    if seed is None:
        from os import urandom

        return Random(int.from_bytes(urandom(8), "big"))
    return Random(seed)
