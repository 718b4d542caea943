/* Exact counts over every deal. */
#ifndef T10_SOLVER_ODDS_H
#define T10_SOLVER_ODDS_H

#include "total10.h"

/* As t10_count_odds. */
t10_status t10_odds_of(t10_rules rules, const t10_cancel *cancel, t10_odds *odds);

#endif
