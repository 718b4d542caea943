# The partitions of a hand, of which house rules can give millions.

cdef enum:
    PAGE = 1024


cdef tuple read_page(const t10_listing *listing, Hand hand, Rules rules, size_t first, size_t size):
    """Up to PAGE partitions from number `first` on."""
    cdef t10_split splits[PAGE]
    cdef Partition partition
    cdef size_t i, count = listing.read(listing, first, splits, min(size, <size_t>PAGE))
    cdef tuple found = PyTuple_New(count)
    for i in range(count):
        partition = Partition.__new__(Partition)
        partition.hand, partition.rules, partition.split = hand, rules, splits[i]
        fill(found, i, partition)
    return found


@cython.final
@cython.no_gc
cdef class Listing:
    cdef t10_listing *c
    cdef readonly Hand hand
    cdef readonly Rules rules

    def __dealloc__(self):
        free(self.c)

    def page(self, size_t first, size_t size=PAGE):
        if self.c == NULL:
            raise TypeError("only partitions() makes a listing")
        return read_page(self.c, self.hand, self.rules, first, size)

    def __len__(self):
        return self.c.count if self.c else 0


class Partitions(Sequence):
    """The partitions of a hand that has too many for a tuple. Each is made when it is read."""

    __slots__ = ("_listing",)

    def __init__(self, listing):
        self._listing = listing

    def __len__(self):
        return len(self._listing)

    def __getitem__(self, index):
        try:
            places = range(len(self))[index]
        except IndexError:
            raise IndexError(f"there are only {len(self):,} partitions") from None
        if not isinstance(places, range):
            return self._listing.page(places, 1)[0]
        if abs(places.step) > 1:
            return tuple([self[place] for place in places])
        return tuple(self._read(places[::places.step]))[::places.step]

    def _read(self, places):
        for first in places[::PAGE]:
            PyErr_CheckSignals()
            yield from self._listing.page(first, places.start + len(places) - first)

    def __iter__(self):
        return self._read(range(len(self)))

    def __reversed__(self):
        for first in reversed(range(0, len(self), PAGE)):
            yield from reversed(self._listing.page(first))

    def __eq__(self, other):
        if not isinstance(other, Partitions):
            return NotImplemented
        return self.__reduce__() == other.__reduce__()

    def __hash__(self):
        return hash(self._listing.hand)

    def __repr__(self):
        return f"<{len(self):,} partitions of {self._listing.hand}>"

    def __reduce__(self):
        hand, rules = self._listing.hand, self._listing.rules
        return partitions if len(hand) == rules.hand_size else _of_any_size, (hand, rules)


def _of_any_size(hand, rules):
    """Pickles name this."""
    return partitions(hand, rules, any_size=True)
