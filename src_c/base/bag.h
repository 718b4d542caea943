/* Ranks without their suits, for any rules. It is to any cards what a holding is to those of the
 * standard game. */
#ifndef T10_BASE_BAG_H
#define T10_BASE_BAG_H

#include "base/bits.h"
#include "total10.h"

/* Four bits a rank, the ace lowest, and jokers as if they came after the king. No hand has sixteen
 * cards, so counts never carry. */
typedef uint64_t t10_bag;

#define T10_KING 13
#define T10_BAG_BITS (4 * T10_KING)

static inline t10_bag t10_bag_one(int rank) { return (t10_bag)1 << 4 * (rank - 1); }

static inline int t10_bag_copies(t10_bag bag, int rank) {
    return (int)(bag >> 4 * (rank - 1) & 15);
}

#define T10_BAG_JOKER ((t10_bag)1 << T10_BAG_BITS)

static inline int t10_bag_jokers(t10_bag bag) { return (int)(bag >> T10_BAG_BITS); }
static inline t10_bag t10_bag_real(t10_bag bag) { return bag & (T10_BAG_JOKER - 1); }

static inline t10_bag t10_bag_with_jokers(t10_bag real, int jokers) {
    return real + (t10_bag)jokers * T10_BAG_JOKER;
}

/* For up to fifteen cards. */
static inline int t10_bag_size(t10_bag bag) {
    return (int)(bag * UINT64_C(0x1111111111111111) >> 60);
}

/* These two are for a bag that is not empty. */
static inline int t10_bag_lowest(t10_bag bag) { return t10_lowest_bit(bag) / 4 + 1; }

static inline int t10_bag_highest(t10_bag bag) {
#ifdef __GNUC__
    return (63 - __builtin_clzll(bag)) / 4 + 1;
#else
    int rank = 0;
    for (; bag; bag >>= 4) rank++;
    return rank;
#endif
}

static inline int t10_bag_total(t10_bag bag) {
    int total = 0;
    for (int rank = 1; bag; rank++, bag >>= 4) total += rank * (int)(bag & 15);
    return total;
}

/* Steps through the bags within `whole`, from `whole` itself down to 0. Of two that have the same
 * size, that with the lower ranks comes first. */
static inline t10_bag t10_bag_next(t10_bag part, t10_bag whole) {
    t10_bag one = t10_bag_one(t10_bag_highest(part));
    return part - one + (whole & (0 - 16 * one));
}

static inline t10_bag t10_bag_of(const t10_card *cards, int count) {
    t10_bag bag = 0;
    for (int place = 0; place < count; place++) bag += t10_bag_one(T10_RANK(cards[place]));
    return bag;
}

#endif
