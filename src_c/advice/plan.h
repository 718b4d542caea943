/* The winning hand that a swap is aimed at. Its target, outs and reason all come from here. */
#ifndef T10_ADVICE_PLAN_H
#define T10_ADVICE_PLAN_H

#include "base/position.h"

/* Of the winning hands that are nearest after the swap, the likeliest to come; no cards if there is
 * none. It needs the card that is laid only if every hand as near does. `take` and `discard` are as
 * in t10_swap, and can be played. */
t10_cards t10_target_of(const t10_position *position, int take, int discard);

#endif
