/* Whether some of the items make the target. A set has a bit for the place of each. */
#ifndef T10_SUMS_ITEMS_H
#define T10_SUMS_ITEMS_H

#include "base/bits.h"

/* Which search answers for a set. */
typedef enum t10_method { T10_BY_ADDING, T10_BY_SIGNS, T10_BY_RANKS, T10_BY_PUZZLE } t10_method;

typedef struct t10_choosing {
    /* A whole target has the denominator 1. `sizes` is spelled out, and is 0 if the target is out
     * of reach. */
    t10_items items;
    t10_method method;
    const t10_cancel *cancel;
    unsigned asked;
} t10_choosing;

/* Checks the items against their limits. `most_added` is that for + alone. */
t10_status t10_begin_choosing(t10_choosing *choosing, const t10_items *items, int most_added,
                              const t10_cancel *cancel, t10_message *why);

/* For a set of an allowed size: T10_OK with its sum, unless `sum` is null, or T10_NOT_FOUND. */
t10_status t10_sum_of_set(t10_choosing *choosing, uint64_t set, t10_expression *sum);

#endif
