/* Trains one network: `trainer FAMILY SEED ROUNDS FILE`. It prints its progress, and keeps the
 * latest t10_network in FILE. train.py builds and runs it. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/random.h"
#include "net/weights.h"
#include "practice.h"

#define NOTEBOOK_SIZE 300000
#define BATCH 1024
#define READINGS 3 /* Of each lesson, on average. */
#define HIGHEST_RATE 0.0008f

#define GUIDED_ROUNDS 4000
#define CALIBRATIONS 50
#define EVIDENCE_KEPT 0.85 /* From one of those to the next. */
#define LAST_CALIBRATIONS 6
#define LAST_SHARE 12 /* Those take one round for every so many that were studied. */
#define REPORTS 10
#define MOST_EXAMINED 2000

static t10_network network;

static bool save(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return false;
    bool written = fwrite(&network, sizeof network, 1, file);
    return !fclose(file) && written;
}

static const lesson *any_lesson(const notebook *notebook, uint64_t *random) {
    size_t count = notebook->written < notebook->capacity ? notebook->written : notebook->capacity;
    const lesson *drawn = &notebook->lessons[t10_random_below(random, (uint32_t)count)];
    for (size_t byte = 0; byte < sizeof *drawn; byte += 64)
        __builtin_prefetch((const char *)drawn + byte);
    return drawn;
}

/* Returns the mean squared error. */
static double study_batch(learner *learner, const notebook *notebook, uint64_t *random,
                          float rate) {
    double error = 0;
    const lesson *next = any_lesson(notebook, random);
    for (int i = 0; i < BATCH; i++) {
        const lesson *lesson = next;
        next = any_lesson(notebook, random);
        error += study(learner, lesson);
    }
    take_step(learner, rate);
    return error / BATCH;
}

static void report(int family, long rounds, long of, double error) {
    double score =
        examine(&network, family, of / 10 < MOST_EXAMINED ? (int)of / 10 : MOST_EXAMINED);
    printf("%-6s %9ld rounds %6.0f s  error %.3f  score %+.2f\n", family ? "others" : "plus",
           rounds, (double)clock() / CLOCKS_PER_SEC, error, score);
    fflush(stdout);
}

/* A calibration moves a few choices, and so the rounds that it is fitted to. Hence several. */
static void calibrate_at_last(practice *practice, notebook *notebook, long rounds) {
    practice->only_calibrates = true;
    calibrate(&notebook->evidence, 0, &network);
    for (int pass = 0; pass < LAST_CALIBRATIONS; pass++) {
        for (long round = 0; round < rounds / LAST_CALIBRATIONS; round++)
            practise(practice, notebook);
        calibrate(&notebook->evidence, pass ? 1 : 0.3, &network);
    }
}

int main(int count, char **arguments) {
    int family = count == 5 ? atoi(arguments[1]) : -1;
    long rounds = count == 5 ? atol(arguments[3]) : 0;
    if (family < 0 || family >= T10_NETWORKS || rounds < REPORTS) {
        fputs("usage: trainer FAMILY SEED ROUNDS FILE\n", stderr);
        return 2;
    }
    practice practice = {&network, family, 0, strtoull(arguments[2], NULL, 10), false};
    notebook notebook = {calloc(NOTEBOOK_SIZE, sizeof(lesson)), .capacity = NOTEBOOK_SIZE};
    learner *learner = new_learner(&practice.random);
    if (!learner || !notebook.lessons) {
        fputs("trainer: out of memory\n", stderr);
        return 1;
    }
    round_weights(learner, &network);
    calibrate(&notebook.evidence, 0, &network);
    report(family, 0, rounds, 0);

    long guided = rounds / 4 < GUIDED_ROUNDS ? rounds / 4 : GUIDED_ROUNDS;
    size_t steps = 0;
    double error = 0;
    for (long round = 1; round <= rounds; round++) {
        practice.guidance = round < guided ? 2 * (1 - (float)round / (float)guided) : 0;
        practise(&practice, &notebook);
        while ((steps + 1) * BATCH <= notebook.written * READINGS) {
            float rate = HIGHEST_RATE * (1 - (float)round / (float)rounds);
            error += (study_batch(learner, &notebook, &practice.random, rate) - error) / 200;
            if (++steps % 4 == 0) round_weights(learner, &network);
        }
        if (round * CALIBRATIONS / rounds != (round - 1) * CALIBRATIONS / rounds)
            calibrate(&notebook.evidence, 4 * round < rounds ? 0 : EVIDENCE_KEPT, &network);
        if (round * REPORTS / rounds == (round - 1) * REPORTS / rounds) continue;
        round_weights(learner, &network);
        if (round == rounds) calibrate_at_last(&practice, &notebook, rounds / LAST_SHARE);
        report(family, round, rounds, error);
        if (save(arguments[4])) continue;
        perror(arguments[4]);
        return 1;
    }
    free(notebook.lessons);
    free(learner);
    return 0;
}
