/* Fitting what the layers foresee, in every company, to what comes at a table of experts. */
#ifndef TRAINING_CALIBRATION_H
#define TRAINING_CALIBRATION_H

#include "learner.h"

#define BINS 113 /* Of the odds, a quarter apart. */

/* For each kind of table, the tables that experts have left, and what came of them. */
typedef struct evidence {
    struct tally {
        double tables[BINS], wins[BINS];
        double foreseen_penalty, penalty;
    } kinds[T10_TABLE_KINDS];
} evidence;

void weigh_evidence(evidence *evidence, int kind, outcome foreseen, outcome came);

/* Fits every calibration, and then lets the evidence so far count for only `kept` of itself. */
void calibrate(evidence *evidence, double kept, t10_network *network);

#endif
