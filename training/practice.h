/* Rounds that the network plays, and the lessons that they leave. */
#ifndef TRAINING_PRACTICE_H
#define TRAINING_PRACTICE_H

#include "learner.h"

/* The latest lessons; each new one replaces the oldest. */
typedef struct notebook {
    lesson *lessons;
    size_t capacity, written;
} notebook;

typedef struct practice {
    const t10_network *network;
    int family; /* Its place in t10_networks, which settles the variants that it meets. */
    /* In points for each swap of distance. A network that has never seen a win needs the hint. */
    float guidance;
    uint64_t random;
} practice;

/* Plays a round at a table drawn at random. */
void practise(practice *practice, notebook *notebook);

/* The mean score of the network as one of four, against `outs`, over the same deals each time. */
double examine(const t10_network *network, int family, int rounds);

#endif
