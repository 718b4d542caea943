/* The Chinese Ten expert. */
#ifndef T10_BOTS_CT_EXPERT_H
#define T10_BOTS_CT_EXPERT_H

#include "bots/decision.h"

/* The place of its choice among the moves; T10_NONE for a view that no round leads to. */
int t10_ct_expert_choice(const t10_decision *decision, const t10_ct_view *view);

#endif
