/* Roll-outs of Total 10. */
#ifndef T10_BOTS_ROLLOUT_H
#define T10_BOTS_ROLLOUT_H

#include "advice/question.h"
#include "bots/decision.h"

/* The expert's choice where no network was trained. The question is of a view. */
t10_status t10_rolled_out_swap(const t10_decision *decision, const t10_question *question,
                               const t10_memory *memory, t10_swap *best);

#endif
