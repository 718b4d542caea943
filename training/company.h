/* What the company at a table does to a seat's prospects, apart from the cards.
 *
 * Weak rivals leave good cards in the middle, and are easy to beat. Layers that had to guess the
 * company from the cards would learn that it pays to leave such cards there. So in training their
 * outputs pass through an allowance for the company, which learns with them and is not shipped. */
#ifndef TRAINING_COMPANY_H
#define TRAINING_COMPANY_H

#include "net/network.h"

/* For one company and one kind of table. All zeros change nothing. */
typedef struct allowance {
    float level, tilt, penalty, lessons;
} allowance;

/* The outputs of the layers, as they are in this company. */
float odds_with(const allowance *allowance, float odds);
float penalty_with(const allowance *allowance, float penalty);

/* The same, for the chooser. */
t10_calibration as_calibration(const allowance *allowance);

/* One step down the slopes of a lesson's error, at the outputs that the layers gave for it. */
void adjust(allowance *allowance, const float outputs[T10_OUTPUTS],
            const float slopes[T10_OUTPUTS]);

#endif
