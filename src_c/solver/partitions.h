/* Wins, penalties and partitions of a packed hand of ten cards. `sizes` is a t10_group_table. */
#ifndef T10_SOLVER_PARTITIONS_H
#define T10_SOLVER_PARTITIONS_H

#include "solver/tables.h"

static inline bool t10_hand_wins(const uint8_t *sizes, const t10_pile *hand) {
    const t10_holding *suits = hand->suits;
    return sizes[suits[0]] & sizes[suits[1]] & sizes[suits[2]] & sizes[suits[3]] & T10_IS_GROUP;
}

static inline int t10_hand_penalty(const uint8_t *sizes, const t10_pile *hand) {
    const t10_holding *suits = hand->suits;
    /* Ten cards at most are grouped, so the sum never carries out of the mask. */
    int entries = sizes[suits[0]] + sizes[suits[1]] + sizes[suits[2]] + sizes[suits[3]];
    return T10_HAND_SIZE - (entries & T10_LARGEST_GROUP);
}

/* A partition is known by its grouped cards. `best` is a t10_best_group_table. */
static inline t10_pile t10_best_partition(const t10_holding *best, const t10_pile *hand) {
    const t10_holding *suits = hand->suits;
    t10_pile grouped = {{best[suits[0]], best[suits[1]], best[suits[2]], best[suits[3]]}};
    return grouped;
}

/* Of a group. Summed over the suits, it orders partitions: by cards grouped, then by groups. */
#define T10_MERIT(size) ((size) * (T10_SUITS + 1) + 1)
#define T10_SIZE_OF_MERIT(merit) ((merit) / (T10_SUITS + 1))

/* Lists the grouped cards of every partition in order, and returns their number. */
int t10_list_partitions(const uint8_t *sizes, const t10_pile *hand,
                        t10_pile grouped[T10_MAX_PARTITIONS]);

/* One of them in the form that any rules share. */
t10_house_partition t10_list_partition(const uint8_t *sizes, const t10_pile *hand,
                                       const t10_pile *grouped);

#endif
