/* The exact chance of winning within a few turns, when nobody else touches the middle. */
#ifndef T10_ADVICE_CHANCE_H
#define T10_ADVICE_CHANCE_H

#include "solver/distance.h"

/* Once the unseen cards run out, a turn has one way to go. */
static inline uint64_t t10_orders(int unseen, int turns) {
    uint64_t ways = 1;
    for (int turn = 0; turn < turns; turn++) ways *= (uint64_t)t10_max(unseen - turn, 1);
    return ways;
}

/* A face-up take draws nothing, so each later way stands for every card this turn adds to the
 * order. */
static inline uint64_t t10_undrawn(int unseen, int turns) {
    return (uint64_t)t10_max(unseen - turns + 1, 1);
}

static inline t10_fraction t10_lowest_terms(uint64_t ways, uint64_t all) {
    const uint64_t common = t10_common_divisor(all, ways);
    return (t10_fraction){ways / common, all / common};
}

/* A chance is a whole number of ways, out of this many: the orders in which `turns` of the
 * unseen cards can come. */
uint64_t t10_all_ways(const t10_position *position, int turns);

/* The ways to win within `turns` turns when the first is `take` and `discard`. For
 * T10_FACE_DOWN the discard is chosen once the card is seen. The hand must not win already. */
uint64_t t10_swap_ways(const t10_position *position, int take, int discard, int turns);

/* The ways with the best first swap. */
t10_status t10_best_ways(const t10_position *position, int turns, const t10_cancel *cancel,
                         uint64_t *ways);

static inline bool t10_cancelled(const t10_cancel *cancel) {
    return cancel && cancel->poll && cancel->poll(cancel->context);
}

#endif
