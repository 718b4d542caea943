/* Advice where the evaluator was not trained: by the way to a win that lies face up if nothing is
 * left to draw, then by distance, and then by the chance of the outs. */
#ifndef T10_ADVICE_BY_MEASURES_H
#define T10_ADVICE_BY_MEASURES_H

#include "advice/question.h"

/* Fills in all of each swap but its move. */
t10_status t10_rank_by_measures(const t10_question *question, t10_swap *swaps, int *count);

#endif
