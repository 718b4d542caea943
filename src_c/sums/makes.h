/* Whether up to T10_MAX_HELD ranks make a target of 1 to T10_MAX_TARGET, each used once. It is
 * exact, needs no working memory and cannot fail. */
#ifndef T10_SUMS_MAKES_H
#define T10_SUMS_MAKES_H

#include "base/bag.h"
#include "base/rules.h"

/* Under T10_SUMS_PLUS and T10_SUMS_MINUS the target may be any number. */
bool t10_makes(t10_bag ranks, t10_sums sums, int target);

/* With + and −, beside one more number that may be any whose bit is in `offsets`. */
bool t10_adds_and_subtracts(t10_bag ranks, uint64_t offsets, int target);

/* With all four operations and only small whole steps, which is far quicker to rule out. */
bool t10_makes_in_small_steps(t10_bag ranks, int target);

/* Some sum, however hard, for ranks that make the target with all four operations. */
t10_expression t10_some_sum(t10_bag ranks, t10_sums sums, int target);

#endif
