/* Judging a player's own sum. */
#ifndef T10_SUMS_JUDGE_H
#define T10_SUMS_JUDGE_H

#include "total10.h"

/* What a valid rules asks of a group, with no numbers yet. */
t10_puzzle t10_rules_puzzle(const t10_rules *rules);

#endif
