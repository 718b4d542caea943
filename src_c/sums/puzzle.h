/* Puzzles that are short enough for all their solutions to be compared. */
#ifndef T10_SUMS_PUZZLE_H
#define T10_SUMS_PUZZLE_H

#include "sums/ratio.h"

/* T10_OK for a valid puzzle of up to `most` numbers. */
t10_status t10_check_puzzle(const t10_puzzle *puzzle, int most);

/* As t10_puzzle_solve, for a valid puzzle of up to T10_MAX_NUMBERS. */
t10_status t10_easiest_solution(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                t10_expression *expression);

static inline t10_ratio t10_puzzle_target(const t10_puzzle *puzzle) {
    int64_t bottom = puzzle->target_denominator;
    return t10_quotient(puzzle->target, bottom ? bottom : 1);
}

#endif
