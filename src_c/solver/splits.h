/* The partitions of a hand, by search. */
#ifndef T10_SOLVER_SPLITS_H
#define T10_SOLVER_SPLITS_H

#include "solver/backend.h"

/* As t10_backend.list. It takes about 80 bytes for each subset of the cards. */
t10_listing *t10_count_splits(const t10_rules *rules, const t10_cards *hand);

#endif
