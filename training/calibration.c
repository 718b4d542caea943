#include "calibration.h"

#include <math.h>

/* With little evidence a calibration stays near to none: this is as much as some fifty rounds. */
#define CAUTION 60

void weigh_evidence(evidence *evidence, int kind, outcome foreseen, outcome came) {
    struct sums *sums = &evidence->kinds[kind];
    const double win = foreseen.win, level = win * (1 - win), tilt = level * (2 * win - 1);
    if (win >= 1) return;
    /* High chances are rare, and should come true as well as the low ones. */
    const double weight = (1 + 4 * win) / (level + 0.05), miss = came.win - win;
    sums->level_level += weight * level * level;
    sums->level_tilt += weight * level * tilt;
    sums->tilt_tilt += weight * tilt * tilt;
    sums->level_miss += weight * level * miss;
    sums->tilt_miss += weight * tilt * miss;
    sums->foreseen_penalty += (1 - came.win) * foreseen.loss / (1 - win);
    sums->penalty += came.loss;
}

static bool always_rises(double level, double tilt) {
    for (double win = 0; win <= 1; win += 1.0 / 32)
        if (1 + level * (1 - 2 * win) + tilt * (6 * win * (1 - win) - 1) < 0.25) return false;
    return true;
}

static t10_calibration fit(const struct sums *sums) {
    const double a = sums->level_level + CAUTION, b = sums->level_tilt,
                 c = sums->tilt_tilt + CAUTION;
    double level = (c * sums->level_miss - b * sums->tilt_miss) / (a * c - b * b);
    double tilt = (a * sums->tilt_miss - b * sums->level_miss) / (a * c - b * b);
    for (; !always_rises(level, tilt); tilt *= 0.95) level *= 0.95;
    const double penalty = (sums->penalty + 10 * CAUTION) / (sums->foreseen_penalty + 10 * CAUTION);
    return (t10_calibration){(int16_t)rint(level * T10_UNIT), (int16_t)rint(tilt * T10_UNIT),
                             (int16_t)rint(fmin(penalty, 2) * T10_UNIT)};
}

void calibrate(evidence *evidence, double kept, t10_network *network) {
    for (int kind = 0; kind < T10_TABLE_KINDS; kind++) {
        struct sums *sums = &evidence->kinds[kind];
        network->calibrations[kind] = fit(sums);
        *sums = (struct sums){kept * sums->level_level, kept * sums->level_tilt,
                              kept * sums->tilt_tilt,   kept * sums->level_miss,
                              kept * sums->tilt_miss,   kept * sums->foreseen_penalty,
                              kept * sums->penalty};
    }
}
