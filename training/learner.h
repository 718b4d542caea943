/* The network in floating point, and how it learns. net/network.h has its shape. */
#ifndef TRAINING_LEARNER_H
#define TRAINING_LEARNER_H

#include "company.h"
#include "net/evaluator.h"

/* The chance of a win, and the penalty to expect with a win counted as 0. */
typedef struct outcome {
    float win, loss;
} outcome;

/* The inputs of one table, and what came of it. */
typedef struct lesson {
    t10_rows suits[T10_SUITS], table;
    int rarity;
    outcome came;
    allowance *allowance; /* For the company in which it came. Null among experts. */
    int was_taken; /* The card just laid: 0 or 1, or T10_NONE if the lesson does not say. */
    /* While a card lies face down: by card, t10_loose_odds and the copies that were in no hand. */
    bool hides;
    uint16_t counted[T10_CARDS];
    uint8_t loose[T10_CARDS];
} lesson;

typedef struct learner learner;

/* Null if there is no memory for it. */
learner *new_learner(uint64_t *random);

/* Adds a lesson to the batch, and returns the squared error of the points foreseen for it. */
float study(learner *learner, const lesson *lesson);

/* One step of Adam on the batch, which is then empty. */
void take_step(learner *learner, float rate);

/* All but the calibrations. */
void round_weights(const learner *learner, t10_network *network);

#endif
