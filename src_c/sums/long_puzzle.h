/* What the calls that take a t10_long_puzzle share. */
#ifndef T10_SUMS_LONG_PUZZLE_H
#define T10_SUMS_LONG_PUZZLE_H

#include "sums/ratio.h"

/* T10_OK for a valid puzzle of up to `most` numbers. */
t10_status t10_check_long_puzzle(const t10_long_puzzle *puzzle, int most);

static inline t10_ratio t10_puzzle_target(const t10_long_puzzle *puzzle) {
    int64_t bottom = puzzle->target_denominator;
    return t10_quotient(puzzle->target, bottom ? bottom : 1);
}

#endif
