/* The exact chance of winning within a few turns, when nobody else touches the middle. */
#ifndef T10_ADVICE_CHANCE_H
#define T10_ADVICE_CHANCE_H

#include "solver/position.h"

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
