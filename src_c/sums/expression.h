/* From the trees that the search finds to the sums that people read. */
#ifndef T10_SUMS_EXPRESSION_H
#define T10_SUMS_EXPRESSION_H

#include "sums/term.h"

#define T10_SUM_NUMBERS ((T10_MAX_STEPS + 1) / 2)

/* Room for any sum in print: a step takes at most five bytes, and an operation two more for
 * brackets. */
#define T10_SUM_TEXT (7 * T10_MAX_STEPS + 1)

/* How hard a sum of up to T10_SUM_NUMBERS numbers is to say; the easiest has the lowest. */
uint64_t t10_difficulty(const t10_term *term);

/* The same for a group's sum in postfix order. */
uint64_t t10_difficulty_of(const t10_expression *sum);

/* The steps of a sum of up to T10_SUM_NUMBERS numbers, in the order that is easiest to follow.
 * The order adds no bracket, fraction or negative step. */
t10_expression t10_arrange(const t10_term *term);

#endif
