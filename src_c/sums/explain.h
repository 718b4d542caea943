/* The sum by which a group makes its target. */
#ifndef T10_SUMS_EXPLAIN_H
#define T10_SUMS_EXPLAIN_H

#include "base/rules.h"

/* As t10_explain, for cards that are checked. */
t10_status t10_explain_cards(const t10_card *cards, int count, const t10_rules *rules,
                             t10_expression *sum);

#endif
