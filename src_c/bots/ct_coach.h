/* The Chinese Ten coach. */
#ifndef T10_BOTS_CT_COACH_H
#define T10_BOTS_CT_COACH_H

#include "bots/decision.h"

/* The place of its choice among the moves. */
int t10_ct_coach_choice(const t10_decision *decision, const t10_ct_view *view);

/* The case for the legal play `better`, and what `made` gave away that it does not. */
void t10_ct_contrast(const t10_ct_view *view, const t10_move *made, const t10_move *better,
                     t10_message *reason);

/* The cards in the other hands and the stock. */
uint64_t t10_ct_unseen(const t10_ct_view *view);

#endif
