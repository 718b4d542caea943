/* Exact counts over every deal of ten cards. */
#ifndef T10_SOLVER_ODDS_H
#define T10_SOLVER_ODDS_H

#include "base/rules.h"

/* Deals tell the copies of a card apart; hands do not. Three decks give under 2^46 deals. */
typedef struct t10_odds {
    uint64_t winning_hands;
    uint64_t winning_deals;
    uint64_t deals_by_penalty[T10_HAND_SIZE + 1];
    uint64_t deals_by_distance[T10_HAND_SIZE + 1];
} t10_odds;

void t10_count_odds(t10_sums sums, int decks, t10_odds *odds);

#endif
