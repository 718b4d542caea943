/* The search for the sums of up to eight numbers whose values lie in a range. */
#ifndef T10_SUMS_RANGE_H
#define T10_SUMS_RANGE_H

#include "sums/ratio.h"
#include "sums/term.h"

typedef struct t10_range {
    double low, high;
} t10_range;

/* Some way past any value of eight numbers. */
#define T10_FAR 1e30

/* A range that surely holds both values. */
t10_range t10_range_between(const t10_ratio *one, const t10_ratio *other);

typedef struct t10_seeker {
    /* Called with a sum, which lives until it returns, and its exact value. Numerators and
     * denominators past 64 bits are clamped in `sum`. It may change the fields below, but must not
     * widen the range. */
    void (*visit)(struct t10_seeker *seeker, const t10_term *sum, const t10_ratio *value);
    t10_range range;
    int fewest, most; /* The numbers in a sum. The search takes the fewer first. */
    bool done;
} t10_seeker;

/* For each value in the range that `numbers` can make without the `shunned` traits, visits some
 * sum. It visits a few just outside the range too. */
t10_status t10_seek_range(const int *numbers, int count, unsigned shunned, const t10_cancel *cancel,
                          t10_seeker *seeker);

#endif
