/* Fitting what the layers foresee, in every company, to what comes at a table of experts. */
#ifndef TRAINING_CALIBRATION_H
#define TRAINING_CALIBRATION_H

#include "learner.h"

/* For each kind of table, the sums of a weighted least squares. */
typedef struct evidence {
    struct sums {
        double level_level, level_tilt, tilt_tilt, level_miss, tilt_miss;
        double foreseen_penalty, penalty;
    } kinds[T10_TABLE_KINDS];
} evidence;

void weigh_evidence(evidence *evidence, int kind, outcome foreseen, outcome came);

/* Fits every calibration, and then lets the evidence so far count for only `kept` of itself. */
void calibrate(evidence *evidence, double kept, t10_network *network);

#endif
