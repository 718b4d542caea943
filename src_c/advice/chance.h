/* The exact chance of winning within a few turns, when nobody else touches the middle. A chance
 * is a whole number of ways, out of all the orders in which so many of the
 * unseen cards can come. */
#ifndef T10_ADVICE_CHANCE_H
#define T10_ADVICE_CHANCE_H

#include "base/position.h"

uint64_t t10_all_ways(const t10_position *position, int turns);

/* As t10_swap_chance, for a swap that can be played; for a null one, as t10_win_chance. */
t10_status t10_chance_of(const t10_position *position, const t10_swap *swap, int turns,
                         const t10_cancel *cancel, t10_fraction *chance);

/* With each of `swaps` as the first. For T10_FACE_DOWN the discard is chosen once the card is seen.
 * The hand must be a whole one, and not win already. */
t10_status t10_swap_ways(const t10_position *position, const t10_swap *swaps, int count, int turns,
                         const t10_cancel *cancel, uint64_t *ways);

#endif
