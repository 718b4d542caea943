/* The partitions of a hand under any ruleset: counted without being listed, and then read from
 * any place in the order of t10_house_partitions. */
#ifndef T10_SOLVER_LISTING_H
#define T10_SOLVER_LISTING_H

#include "base/ruleset.h"

typedef struct t10_listing t10_listing;

/* For a checked hand in hand order. Null if there is no memory; otherwise `free` it. It takes
 * about 80 bytes for each subset of the cards, and reading does not change it. */
t10_listing *t10_list_hand(const t10_house *house, const t10_cards *hand);

size_t t10_listing_count(const t10_listing *listing);

/* Returns how many were read. */
size_t t10_listing_read(const t10_listing *listing, size_t first, t10_house_partition *partitions,
                        size_t capacity);

#endif
