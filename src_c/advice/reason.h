/* The case for a move, in sentences for a child. */
#ifndef T10_ADVICE_REASON_H
#define T10_ADVICE_REASON_H

#include "advice/question.h"

/* For a swap that can be played, and its plan. A card too many is taken as the question says.
 * `history` is that of the question's view, if it has one. */
void t10_give_reason(const t10_question *question, const t10_event *history, size_t history_count,
                     int take, int discard, const t10_cards *target, t10_message *reason);

#endif
