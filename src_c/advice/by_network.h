/* The choices of the standard game, ranked by what is known exactly, and then by the evaluator. */
#ifndef T10_ADVICE_BY_NETWORK_H
#define T10_ADVICE_BY_NETWORK_H

#include "advice/question.h"

/* Fills in all of each swap but its move. Of equals, keeping the hand is first. */
t10_status t10_rank_by_network(const t10_question *question, t10_swap *swaps, int *count);

#endif
