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

/* For up to fifteen cards. Each digit of `up_to` counts the cards up to its rank, so a card of rank
 * r is in 17 - r of them. */
static inline int t10_bag_total(t10_bag bag) {
    const uint64_t up_to = bag * UINT64_C(0x1111111111111111), low = UINT64_C(0x0F0F0F0F0F0F0F0F);
    const uint64_t digits = ((up_to & low) + (up_to >> 4 & low)) * UINT64_C(0x0101010101010101);
    return 17 * (int)(up_to >> 60) - (int)(digits >> 56);
}

/* From two bits a rank. */
static inline t10_bag t10_bag_of_holding(uint32_t holding) {
    t10_bag bag = (holding | (t10_bag)holding << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bag = (bag | bag << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bag = (bag | bag << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (bag | bag << 2) & UINT64_C(0x3333333333333333);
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
