/* From the trees that the search finds to the sums that people read. */
#ifndef T10_SUMS_EXPRESSION_H
#define T10_SUMS_EXPRESSION_H

#include "sums/term.h"

#define T10_SUM_NUMBERS ((T10_MAX_SUM_STEPS + 1) / 2)

/* Room for any sum in print: a step takes at most five bytes, and an operation two more for
 * brackets. */
#define T10_SUM_TEXT (7 * T10_MAX_SUM_STEPS + 1)

/* How hard a sum of up to T10_SUM_NUMBERS numbers is to say; the easiest has the lowest. */
uint64_t t10_difficulty(const t10_term *term);

/* The steps of a sum of up to T10_SUM_NUMBERS numbers, in the order that is easiest to follow.
 * The order adds no bracket, fraction or negative step. */
t10_sum t10_arrange_sum(const t10_term *term);

/* The same for up to ten numbers. */
t10_expression t10_arrange(const t10_term *term);

t10_sum t10_sum_of(const t10_expression *expression);

static inline t10_status t10_check_given(const int *numbers, int count, int most,
                                         int64_t denominator, unsigned operations) {
    if (count < 1 || denominator < 0 || operations > T10_ALLOW_ALL) return T10_ERR_ARGUMENT;
    if (count > most) return T10_ERR_LIMIT;
    for (int i = 0; i < count; i++)
        if (numbers[i] < 0 || numbers[i] > T10_MAX_NUMBER) return T10_ERR_ARGUMENT;
    return T10_OK;
}

/* For a t10_puzzle or a t10_long_puzzle. */
#define T10_CHECK_PUZZLE(puzzle, most)                                                      \
    t10_check_given((puzzle)->numbers, (puzzle)->count, most, (puzzle)->target_denominator, \
                    (puzzle)->operations)

#endif
