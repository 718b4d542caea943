/* Exact fractions too large for 64 bits, in plain C11. */
#ifndef T10_SUMS_RATIO_H
#define T10_SUMS_RATIO_H

#include "total10.h"

/* Nothing checks for overflow. A sum of sixteen 15-bit numbers has parts below 2^241, which leaves
 * room to compare it with a fraction whose parts are below 2^128. */
#define T10_LIMBS 13

typedef struct t10_natural {
    int size; /* The limbs in use, lowest first. The last is not 0. */
    uint32_t limbs[T10_LIMBS];
} t10_natural;

/* A whole number has the bottom 1; others are not in lowest terms. */
typedef struct t10_ratio {
    int sign; /* −1, 0 or 1. */
    t10_natural top, bottom;
} t10_ratio;

/* Room for any ratio in print. */
#define T10_RATIO_TEXT (20 * T10_LIMBS + 3)

/* `bottom` is positive, and must not divide `top` unless it is 1. */
t10_ratio t10_ratio_of(int64_t top, int64_t bottom);

/* Any `top` over any positive `bottom`. */
t10_ratio t10_quotient(int64_t top, int64_t bottom);

/* Makes `result`, which may be an operand, `left operation right`. False for a division by zero. */
bool t10_ratio_join(t10_ratio *result, const t10_ratio *left, int operation,
                    const t10_ratio *right);

/* Negative, 0 or positive, as for qsort. */
int t10_ratio_compare(const t10_ratio *a, const t10_ratio *b);

static inline bool t10_is_whole(const t10_ratio *ratio) {
    return ratio->bottom.size == 1 && ratio->bottom.limbs[0] == 1;
}

/* INT64_MAX for anything larger. */
int64_t t10_clamped(const t10_natural *number);

/* Right to within a few units in the last place. */
double t10_ratio_near(const t10_ratio *ratio);

/* "-7" or "21/2", in lowest terms. */
void t10_ratio_text(const t10_ratio *ratio, char text[T10_RATIO_TEXT]);

#endif
