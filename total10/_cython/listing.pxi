# The partitions of a hand under house rules, of which there can be millions.

cdef enum:
    PAGE = 1024


@cython.final
@cython.no_gc
cdef class Listing:
    cdef t10_listing *c
    cdef readonly Rules rules
    cdef readonly Py_ssize_t count

    def __dealloc__(self):
        free(self.c)

    cpdef tuple page(self, size_t first, size_t size=PAGE):
        """Up to PAGE partitions from number `first` on."""
        cdef t10_house_partition parts[PAGE]
        cdef Partition partition
        if self.c == NULL:
            raise TypeError("only partitions() makes a listing")
        PyErr_CheckSignals()
        cdef size_t i, count = t10_listing_read(self.c, first, parts, min(size, <size_t>PAGE))
        cdef tuple found = PyTuple_New(count)
        for i in range(count):
            partition = Partition.__new__(Partition)
            partition.c.parts, partition.house = parts[i], self.rules
            fill(found, i, partition)
        return found


class Partitions(Sequence):
    """The partitions of a hand that has too many for a tuple. Each is made when it is read."""

    __slots__ = ("_hand", "_listing")

    def __init__(self, hand, listing):
        self._hand, self._listing = hand, listing

    def __len__(self):
        return self._listing.count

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
        return hash(self._hand)

    def __repr__(self):
        return f"<{len(self):,} partitions of {self._hand}>"

    def __reduce__(self):
        return partitions, (self._hand, self._listing.rules)


cdef object house_partitions(const checked_hand *cards):
    cdef Rules rules = <Rules>cards.rules
    cdef Listing listing = Listing.__new__(Listing)
    with nogil:
        listing.c = t10_list_hand(rules.house(), &cards.cards)
    if listing.c == NULL:
        raise MemoryError
    listing.rules, listing.count = rules, t10_listing_count(listing.c)
    if listing.count <= PAGE:
        return listing.page(0)
    return Partitions(hand_of_codes(cards.cards.cards, cards.cards.count, rules.limit), listing)


cdef Partition house_solution(const checked_hand *cards):
    cdef Partition best = Partition.__new__(Partition)
    cdef const t10_ruleset *rules = house_rules(cards)
    cdef t10_status status
    with nogil:
        status = t10_house_solve(cards.cards.cards, cards.cards.count, rules, &best.c.parts)
    require(status)
    best.house = <Rules>cards.rules
    return best


def split_into_groups(cards, Rules rules not None):
    """Some cards of a hand as groups with none left over, each a Hand; None if they cannot be."""
    cdef t10_cards held
    cdef t10_house_partition parts
    if not cards:
        return []
    memset(&held, 0, sizeof(held))
    held.count = group_cards(cards, rules).list_codes(held.cards)
    cdef t10_listing *listing = t10_list_hand(rules.house(), &held)
    if listing == NULL:
        raise MemoryError
    t10_listing_read(listing, 0, &parts, 1)
    free(listing)
    cdef Partition best = Partition.__new__(Partition)
    best.c.parts, best.house = parts, rules
    return None if parts.penalty else [group.cards for group in best.groups]
