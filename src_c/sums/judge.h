/* Judging a player's own sum. */
#ifndef T10_SUMS_JUDGE_H
#define T10_SUMS_JUDGE_H

#include "sums/working.h"

/* What a valid rules asks of a group, with no numbers yet. */
t10_puzzle t10_rules_puzzle(const t10_rules *rules);

/* For cards that are checked. */
bool t10_is_right_for(const t10_typed_sum *typed, const t10_cards *cards, const t10_rules *rules);

#endif
