/* The sum by which a group makes its target. */
#ifndef T10_SUMS_EXPLAIN_H
#define T10_SUMS_EXPLAIN_H

#include "base/bag.h"
#include "base/rules.h"

/* The most cards whose sum is the easiest of all. */
#define T10_LARGEST_EXACT_GROUP 5

/* Makes any target with + and − from 1 to T10_MAX_HAND numbers, the largest first. */
bool t10_add_up(const int *numbers, int count, int target, t10_expression *sum);

/* For ranks and a target that t10_makes takes. A large group gets `tries` at a plain sum. */
t10_status t10_explain_ranks(t10_bag ranks, t10_sums sums, int target, int tries,
                             t10_expression *sum);

/* As t10_explain, for cards that are checked. */
t10_status t10_explain_cards(const t10_card *cards, int count, const t10_rules *rules,
                             t10_expression *sum);

#endif
