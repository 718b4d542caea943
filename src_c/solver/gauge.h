/* The distances and outs of the many hands of one search. It ignores the cards that are gone, so
 * its distance is a lower bound, of which 0 still means a win. */
#ifndef T10_SOLVER_GAUGE_H
#define T10_SOLVER_GAUGE_H

#include "base/rules.h"

typedef struct t10_standing {
    t10_cards hand;
    uint64_t outs;
    int distance;
} t10_standing;

typedef struct t10_gauge {
    const t10_rules *rules;
    t10_standing *seen; /* Null where nothing is kept. */
    const t10_cancel *cancel;
    unsigned searches;
    bool cancelled; /* Every hand is then far from a win. */
} t10_gauge;

/* If hands will `recur`, what takes a search to find is kept until the gauge is closed. */
t10_gauge t10_open_gauge(const t10_rules *rules, bool recur, const t10_cancel *cancel);

/* The outs are found only if a win is within `turns`. */
t10_standing t10_gauge_hand(t10_gauge *gauge, const t10_cards *hand, int turns);

/* T10_OK or T10_ERR_CANCELLED. */
t10_status t10_close_gauge(t10_gauge *gauge);

#endif
