/* The valuer of the standard game: the points that a network expects from the round. */
#ifndef T10_ADVICE_BY_NETWORK_H
#define T10_ADVICE_BY_NETWORK_H

#include "advice/valuer.h"

typedef struct t10_learned {
    t10_valuer valuer;
    t10_calibration calibration;
    /* Null, unless the trainer sets it to have `learned` filled in: one for each kind of table. */
    const t10_calibration *company;
    t10_appraisal appraisal;
    int stalled; /* As in t10_question. */
} t10_learned;

t10_valuer *t10_value_by_network(t10_learned *room, const t10_network *network,
                                 const t10_question *question);

#endif
