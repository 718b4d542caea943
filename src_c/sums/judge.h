/* Judging a player's own sum. */
#ifndef T10_SUMS_JUDGE_H
#define T10_SUMS_JUDGE_H

#include "sums/working.h"

/* What a valid rules asks of a group, with no numbers yet. */
t10_puzzle t10_rules_puzzle(const t10_rules *rules);

/* For cards that are checked. */
bool t10_is_right_for(const t10_typed_sum *typed, const t10_cards *cards, const t10_rules *rules);

/* As t10_check_sum, for settled rules and for cards that are checked. Without `use_all`, the sum
 * may leave some out. */
t10_status t10_judge_cards(const char *text, size_t length, const t10_card *cards, size_t count,
                           const t10_rules *rules, bool use_all, t10_verdict *verdict,
                           t10_expression *sum, t10_message *why);

#endif
