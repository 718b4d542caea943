/* The options of a decision, ranked. Every hint, bot and review goes through here. */
#ifndef T10_ADVICE_RANKING_H
#define T10_ADVICE_RANKING_H

#include "advice/question.h"

/* For the seat of a valid view, as if it were to act. */
t10_question t10_question_of_view(const t10_view *view, const t10_event *history,
                                  size_t history_count);

/* Every distinct swap, best first. T10_ERR_ARGUMENT for a history that cannot have led to the view. */
t10_status t10_rank(const t10_question *question, t10_swap swaps[T10_MAX_SWAPS], int *count);

/* For a table given as cards, as t10_suggest. `offered` is among its face-up cards, or T10_NONE. */
t10_status t10_rank_table(const t10_position *position, int offered, int turns,
                          const t10_cancel *cancel, t10_swap swaps[T10_MAX_SWAPS], int *count);

#endif
