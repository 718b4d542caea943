/* The swaps of a decision as callers get them: from the chooser, with the valuer that suits the
 * rules. */
#ifndef T10_ADVICE_RANKING_H
#define T10_ADVICE_RANKING_H

#include "advice/question.h"

/* Every distinct swap, best first, and without its distance. It returns their number, or 0 if it
 * was cancelled. */
int t10_rank(const t10_question *question, t10_swap swaps[T10_MAX_SWAPS]);

/* Fills in the distances, which few callers need, and which cost as much as the ranking. */
void t10_measure_swaps(const t10_position *position, t10_swap *swaps, size_t count);

/* As t10_plan_swap. */
t10_status t10_plan_for(const t10_question *question, const t10_event *history,
                        size_t history_count, const t10_swap *swap, t10_plan *plan);

/* For a table given as cards, as t10_suggest. `offered` is among its face-up cards, or T10_NONE. */
t10_status t10_rank_table(const t10_position *position, int offered, int turns, bool best_only,
                          const t10_cancel *cancel, t10_swap swaps[T10_MAX_SWAPS], int *count);

/* For a swap that has its distance. */
static inline bool t10_swap_wins(const t10_swap *swap) {
    return !swap->distance && (swap->take >= 0 || swap->move.kind == T10_DISCARD);
}

/* A move is as good as the best swap that begins with it. This ends a call that lists moves. */
t10_status t10_best_of_each_move(const t10_swap *ranked, int ranked_count, t10_swap *swaps,
                                 size_t capacity, size_t *count);

#endif
