/* Judging a player's own sum. */
#ifndef T10_SUMS_JUDGE_H
#define T10_SUMS_JUDGE_H

#include "total10.h"

/* What a valid ruleset asks of a group, with no numbers yet. */
t10_long_puzzle t10_ruleset_puzzle(const t10_ruleset *ruleset);

#endif
