/* The Chinese Ten coach. */
#ifndef T10_BOTS_CT_COACH_H
#define T10_BOTS_CT_COACH_H

#include "bots/decision.h"

/* The place of its choice among the moves. */
int t10_ct_coach_choice(const t10_decision *decision, const t10_ct_view *view);

/* The cards in the other hands and the stock. */
uint64_t t10_ct_unseen(const t10_ct_view *view);

#endif
