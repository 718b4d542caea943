/* Sets of cards or seats, with a bit for each. */
#ifndef T10_BASE_BITS_H
#define T10_BASE_BITS_H

#include "total10.h"

#define T10_BIT(member) (UINT64_C(1) << (member))
#define T10_EVERY_CARD (T10_BIT(T10_FULL_DECK) - 1)
#define T10_EVERY_CODE (T10_BIT(T10_CODES) - 1)

static inline int t10_count_bits(uint64_t set) {
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    return (int)(((set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) *
                     UINT64_C(0x0101010101010101) >>
                 56);
}

/* The lowest member of a set that is not empty. */
static inline int t10_lowest_bit(uint64_t set) {
#ifdef __GNUC__
    return __builtin_ctzll(set);
#else
    return t10_count_bits((set & (0 - set)) - 1);
#endif
}

static inline int t10_highest_bit(uint32_t set) {
#ifdef __GNUC__
    return 31 - __builtin_clz(set);
#else
    int highest = 0;
    while (set >>= 1) highest++;
    return highest;
#endif
}

#endif
