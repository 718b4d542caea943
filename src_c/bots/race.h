/* The one way in which moves of either game are rolled out. In each trial, every move that is still
 * running meets the same sampled deal, so most luck cancels out of their differences. Between
 * batches of trials, those that cannot win are dropped.
 *
 * A trial depends only on the seed and its number, and all sums are whole. So a race comes out the
 * same on any platform, however its batches are shared among threads. */
#ifndef T10_BOTS_RACE_H
#define T10_BOTS_RACE_H

#include "total10.h"

#define T10_LARGEST_BATCH 64

typedef struct t10_outcome {
    int16_t points;
    bool won;
    bool taken; /* The card that the move left, by another seat and before this one's next turn. */
} t10_outcome;

typedef struct t10_race t10_race;

/* Deals from `seed`, and fills in the outcome of each move that is running. */
typedef void t10_trial(const t10_race *race, uint64_t seed, t10_outcome *outcomes);

/* A game puts this first in a struct with what its trials need. */
struct t10_race {
    t10_trial *trial;
    uint64_t seed;
    uint64_t running; /* A bit for each move. */
    int count, trials, played, batch;
    int fewest; /* Dropping ends when so many moves are left. At 0, the race ends with one. */
    double trifle; /* A lead that is not worth finding. */
    struct t10_runner {
        t10_swap swap;
        int trials, taken;
        int64_t squares; /* Of its points. */
        /* Over the trials that it has in common with each. */
        struct t10_beside {
            int32_t points, wins;
            int64_t squares; /* Of the gaps in points. */
        } beside[T10_MAX_MOVES];
    } runners[T10_MAX_MOVES];
    t10_outcome outcomes[T10_LARGEST_BATCH][T10_MAX_MOVES];
};

/* A race without moves. */
void t10_start_race(t10_race *race, t10_trial *trial, int trials, uint64_t seed, double trifle);

void t10_enter(t10_race *race, const t10_swap *swap);

/* The race within a roll-out, null if none has begun there; and the room for a new one. */
t10_race *t10_race_of(const t10_rollout *rollout);
void *t10_new_race(t10_rollout *rollout);

/* Plays every batch on this thread. */
void t10_run(t10_race *race);

/* The running move with the most points; of equals, the first. */
int t10_leader(const t10_race *race);

/* By how much one move is ahead of another over their common trials, and its 95% margin. */
typedef struct t10_lead {
    double points, margin;
} t10_lead;

t10_lead t10_lead_of(const t10_race *race, int ahead, int behind);

/* A move's swap, with its forecast, its risk and its score. */
t10_swap t10_result_of(const t10_race *race, int move);

/* Runs a race until it is decided. A move must be ahead of the first that was entered by `caution`
 * times its margin, to be picked before it. */
t10_swap t10_pick_winner(t10_race *race, double caution);

/* After a race, starts one of just two moves on new deals, in which neither is dropped. */
void t10_rematch(t10_race *race, int first, int second, int trials);

#endif
