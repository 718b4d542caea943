/* The project's one source of chance: SplitMix64, which gives the same numbers everywhere.
 * Saved games depend on every detail here. */
#ifndef T10_BASE_RANDOM_H
#define T10_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t t10_random_next(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* 0 to bound - 1, each equally likely: the top 32 bits times `bound`, over 2^32. A product whose
 * low half is below 2^32 mod `bound` would favour some results, and is drawn again. */
static inline uint32_t t10_random_below(uint64_t *state, uint32_t bound) {
    for (;;) {
        uint64_t product = (t10_random_next(state) >> 32) * bound;
        uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0u - bound) % bound) return (uint32_t)(product >> 32);
    }
}

/* Fisher and Yates: from the last place down to the second, swap with one at or before it. */
static inline void t10_random_shuffle(uint64_t *state, uint8_t *items, int count) {
    for (int place = count - 1; place > 0; place--) {
        uint32_t other = t10_random_below(state, (uint32_t)place + 1);
        uint8_t item = items[place];
        items[place] = items[other];
        items[other] = item;
    }
}

#endif
