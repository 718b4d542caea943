/* Rounds of Chinese Ten that a seat cannot tell from the real one. */
#ifndef T10_BOTS_CT_SAMPLE_H
#define T10_BOTS_CT_SAMPLE_H

#include "bots/unseen.h"
#include "games/chinese_ten.h"

typedef struct t10_ct_sampler {
    t10_ct_game known; /* With only the cards that the seat knows. */
    t10_unseen unseen;
    int tries;
    uint8_t doubts[T10_CT_MAX_PLAYERS][T10_FULL_DECK];
} t10_ct_sampler;

/* It checks the view and the history. T10_ERR_MOVE if the round is over. */
t10_status t10_ct_prepare_sampler(t10_ct_sampler *sampler, const t10_ct_view *view,
                                  const t10_event *history, size_t history_count);

void t10_ct_sample(const t10_ct_sampler *sampler, uint64_t seed, t10_ct_game *game);

#endif
