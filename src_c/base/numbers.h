/* Small arithmetic. */
#ifndef T10_BASE_NUMBERS_H
#define T10_BASE_NUMBERS_H

#include <stdint.h>

static inline int t10_max(int a, int b) { return a > b ? a : b; }
static inline int t10_min(int a, int b) { return a < b ? a : b; }
static inline uint8_t t10_larger(uint8_t a, uint8_t b) { return a > b ? a : b; }

static inline uint64_t t10_common_divisor(uint64_t a, uint64_t b) {
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
