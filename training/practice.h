/* Rounds in which the network plays through the chooser, and the lessons that they leave. */
#ifndef TRAINING_PRACTICE_H
#define TRAINING_PRACTICE_H

#include "calibration.h"

/* Experts, coaches, and for each simple bot a table of it and a mixed one. */
#define COMPANIES 8

/* The latest lessons, in a ring. */
typedef struct notebook {
    lesson *lessons;
    size_t capacity, written;
    evidence evidence;
    allowance allowances[COMPANIES][T10_TABLE_KINDS];
} notebook;

typedef struct practice {
    const t10_network *network;
    int family;     /* Its place among the networks. */
    float guidance; /* The points for each swap nearer, while the network knows nothing. */
    uint64_t random;
    bool only_calibrates; /* Every table is of experts, and no lesson is kept. */
} practice;

/* Plays one round to its end, at a table that is drawn by lot. */
void practise(practice *practice, notebook *notebook);

/* The mean score of the expert as one of four among `outs`. */
double examine(const t10_network *network, int family, int rounds);

#endif
