/* The swaps of a turn, a discard and a snatch, ranked by what they leave the hand worth. */
#ifndef T10_ADVICE_RANKING_H
#define T10_ADVICE_RANKING_H

#include "advice/worth.h"

/* Each of these lists the distinct choices with their scores, and returns their number. Of equals,
 * the earlier is to be preferred: the first face-up choice is a pass, and all passes are equal. */
int t10_list_swaps(const t10_position *position, const t10_weights *weights,
                   t10_swap swaps[T10_MAX_SWAPS]);

#define T10_MAX_DISCARDS (T10_HAND_SIZE + 1)

/* For a hand of eleven cards; `take` is T10_NO_CARD. */
int t10_list_discards(const t10_position *position, const t10_weights *weights,
                      t10_swap swaps[T10_MAX_DISCARDS]);

/* `offered` lies face up in `position`. The first choice, which lays it back, is to let it lie. */
int t10_list_snatches(const t10_position *position, const t10_weights *weights, int offered,
                      t10_swap swaps[T10_MAX_DISCARDS]);

/* The first of those with the highest score. */
const t10_swap *t10_best_swap(const t10_swap *swaps, int count);

/* Best first, and otherwise in the order given. */
void t10_sort_swaps(t10_swap *swaps, int count);

/* The swaps of t10_suggest. */
t10_status t10_rank_swaps(const t10_position *position, int turns, const t10_cancel *cancel,
                          t10_swap swaps[T10_MAX_SWAPS], int *count);

/* The answers of t10_best_discard and t10_suggest_snatch. */
int t10_choose_discard(const t10_position *position);
bool t10_choose_snatch(const t10_position *position, int offered, t10_swap *swap);

/* The position after a face-up swap; a face-down take leaves it as it is. */
t10_position t10_after_swap(const t10_position *position, int take, int discard);

#endif
