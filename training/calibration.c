#include "calibration.h"

#include <math.h>

/* With little evidence a calibration stays near to none: this is as much as some fifty rounds. */
#define CAUTION 30

/* A calibration must keep the order of the choices. */
#define LEAST_SLOPE 0.15

static double odds_of(int bin) { return (bin - BINS / 2) / 4.0; }

void weigh_evidence(evidence *evidence, int kind, outcome foreseen, outcome came) {
    struct tally *tally = &evidence->kinds[kind];
    const double win = foreseen.win;
    if (win >= 1) return;
    const int bin = (int)rint(fmin(fmax(4 * log2(win / (1 - win)) + BINS / 2, 0), BINS - 1));
    tally->tables[bin]++;
    tally->wins[bin] += came.win;
    tally->foreseen_penalty += (1 - came.win) * foreseen.loss / (1 - win);
    tally->penalty += came.loss;
}

/* A logistic regression by Newton's method, in half steps. High chances are rare and should come
 * true as well as the low ones, so they count for more. */
static t10_calibration fit(const struct tally *tally) {
    double level = 0, slope = 1;
    for (int step = 0; step < 60; step++) {
        double a = CAUTION, b = 0, c = CAUTION;
        double level_miss = -CAUTION * level, slope_miss = CAUTION * (1 - slope);
        for (int bin = 0; bin < BINS; bin++) {
            const double odds = odds_of(bin), win = 1 / (1 + exp2(-level - slope * odds));
            const double weight = 1 + 4 * win;
            const double spread = weight * tally->tables[bin] * fmax(win * (1 - win), 0.02);
            const double miss = weight * (tally->wins[bin] - tally->tables[bin] * win);
            a += spread;
            b += spread * odds;
            c += spread * odds * odds;
            level_miss += miss;
            slope_miss += miss * odds;
        }
        const double tilt = (a * slope_miss - b * level_miss) / (a * c - b * b) / 2;
        const double next = fmin(fmax(slope + tilt, LEAST_SLOPE), 2);
        level += (level_miss / 2 - b * (next - slope)) / a;
        slope = next;
    }
    const double penalty =
        (tally->penalty + 20 * CAUTION) / (tally->foreseen_penalty + 20 * CAUTION);
    return (t10_calibration){(int16_t)rint(fmin(fmax(level, -8), 8) * T10_UNIT),
                             (int16_t)rint(slope * T10_UNIT),
                             (int16_t)rint(fmin(penalty, 2) * T10_UNIT)};
}

void calibrate(evidence *evidence, double kept, t10_network *network) {
    for (int kind = 0; kind < T10_TABLE_KINDS; kind++) {
        struct tally *tally = &evidence->kinds[kind];
        network->calibrations[kind] = fit(tally);
        for (int bin = 0; bin < BINS; bin++) {
            tally->tables[bin] *= kept;
            tally->wins[bin] *= kept;
        }
        tally->foreseen_penalty *= kept;
        tally->penalty *= kept;
    }
}
