/* Roll-outs of Chinese Ten, and the expert who plays by them. */
#ifndef T10_BOTS_CT_ROLLOUT_H
#define T10_BOTS_CT_ROLLOUT_H

#include "bots/decision.h"

t10_status t10_ct_rolled_out_move(const t10_decision *decision, const t10_ct_view *view,
                                  t10_move *move);

/* Begins a race of the decision's moves. Of those that differ only in suits that score alike, the
 * first stands for all. */
t10_status t10_ct_race_of_choices(t10_rollout *rollout, const t10_decision *decision,
                                  const t10_ct_view *view, int trials, uint64_t seed);

#endif
