/* Rounds of Total 10 that a seat cannot tell from the real one. */
#ifndef T10_BOTS_SAMPLE_H
#define T10_BOTS_SAMPLE_H

#include "base/memory.h"
#include "bots/unseen.h"
#include "games/referee.h"

typedef struct t10_sampler {
    t10_game known; /* With only the cards that the seat knows. */
    t10_unseen unseen;
    int tries;
    struct t10_evidence {
        uint64_t let_go, lately; /* As in t10_conduct. */
        int haste;               /* The doubt for each swap that its hand is from a win. */
    } seats[T10_MAX_PLAYERS];
} t10_sampler;

/* Whether the referee can play on from a valid view. Advice asks less of one. */
bool t10_can_sample(const t10_view *view);

/* From such a view of a round that is not over, and what `history` left in `memory`, which may
 * be null if there is none. */
void t10_prepare_sampler(t10_sampler *sampler, const t10_view *view, const t10_event *history,
                         size_t history_count, const t10_memory *memory);

void t10_sample(const t10_sampler *sampler, uint64_t seed, t10_game *game);

#endif
