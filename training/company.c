#include "company.h"

#include <math.h>

/* A tilt turns about the usual odds, so that it leaves the level alone. */
#define USUAL_ODDS (-2)

#define LEAST_RATE 0.001f

float odds_with(const allowance *allowance, float odds) {
    return odds + allowance->level + allowance->tilt * (odds - USUAL_ODDS);
}

float penalty_with(const allowance *allowance, float penalty) {
    return penalty * (1 + allowance->penalty);
}

t10_calibration as_calibration(const allowance *allowance) {
    return (t10_calibration){(int16_t)rintf(odds_with(allowance, 0) * T10_UNIT),
                             (int16_t)rintf((1 + allowance->tilt) * T10_UNIT),
                             (int16_t)rintf(penalty_with(allowance, 1) * T10_UNIT)};
}

static void move(float *number, float step, float limit) {
    *number = fminf(fmaxf(*number - step, -limit), limit);
}

void adjust(allowance *allowance, const float outputs[T10_OUTPUTS],
            const float slopes[T10_OUTPUTS]) {
    const float rate = fmaxf(LEAST_RATE, 10 / (200 + allowance->lessons++));
    move(&allowance->level, rate * slopes[T10_ODDS], 8);
    move(&allowance->tilt, rate / 5 * slopes[T10_ODDS] * (outputs[T10_ODDS] - USUAL_ODDS), 0.5f);
    move(&allowance->penalty, rate / 10 * slopes[T10_PENALTY] * outputs[T10_PENALTY], 0.7f);
}
