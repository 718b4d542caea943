/* Distance and outs by search. The hand may have any number of cards up to one more than
 * a whole hand, and the distance is then the cards that the nearest winning hand has and it lacks.
 * `supply` is every card that is not gone, the hand's own too. */
#ifndef T10_SOLVER_NEAREST_H
#define T10_SOLVER_NEAREST_H

#include "solver/pools.h"

t10_pools t10_supply_pools(const t10_rules *rules, const uint8_t copies[T10_CODES]);

/* Or T10_UNREACHABLE. Unless `outs` is null, it gets one of each rank that lowers the distance. */
int t10_pools_distance(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                       t10_pools *outs);

/* One of the nearest winning hands; false if there is none. */
bool t10_pools_target(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                      t10_pools *target);

/* The most cards of the pools from `first` to `last` that a winning hand can keep, or -1: for each
 * number of jokers that it might have in them, and for each number of cards. */
void t10_pools_keep(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                    int first, int last, int8_t *kept);

#endif
