/* Rows that have something in common learn together.
 *
 * While it is trained, a row is its own small part plus the traits that it shares: one for each
 * value of each part of its fact, and ramps that rise with those values. A lesson about seven outs
 * then teaches about eight too. The sums are all that is shipped. */
#ifndef TRAINING_TRAITS_H
#define TRAINING_TRAITS_H

#include "net/inputs.h"

#define MOST_TRAITS 1280
#define MOST_SHARES (8 * (T10_SUIT_ROWS + T10_TABLE_ROWS))

/* The table's rows are numbered after those of the suits. */
typedef struct share {
    int row, trait;
    float amount;
} share;

typedef struct kinship {
    int trait_count, share_count;
    share shares[MOST_SHARES];
} kinship;

void find_traits(kinship *kinship);

#endif
