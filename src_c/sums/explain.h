/* The sum by which a group makes its target. */
#ifndef T10_SUMS_EXPLAIN_H
#define T10_SUMS_EXPLAIN_H

#include "base/ruleset.h"

/* As t10_house_explain, for cards that are checked. */
t10_status t10_explain_cards(const t10_card *cards, int count, const t10_house *house,
                             t10_sum *sum);

#endif
