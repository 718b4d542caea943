/* Wins, penalties and partitions of a packed hand of ten cards. `sizes` is a t10_group_table. */
#ifndef T10_SOLVER_PARTITIONS_H
#define T10_SOLVER_PARTITIONS_H

#include "base/once.h"
#include "solver/backend.h"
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

/* Of a group. Summed over the suits, it orders partitions: by cards grouped, then by groups. */
#define T10_MERIT(size) ((size) * (T10_SUITS + 1) + 1)
#define T10_SIZE_OF_MERIT(merit) ((merit) / (T10_SUITS + 1))

/* No hand has more. */
#define T10_MAX_PARTITIONS 1024

/* A bit for the place of each grouped card, and above those the merit. A suit's choice is one of
 * its groups or none, and a partition is the sum of a choice from each suit. */
typedef uint16_t t10_pick;

#define T10_PLACES_OF(choice) ((choice) & ((1u << T10_HAND_SIZE) - 1))
#define T10_MERIT_OF(choice) ((choice) >> T10_HAND_SIZE)

/* Lists the partitions in order, and returns their number. */
int t10_list_partitions(t10_sums sums, const t10_pile *hand, t10_pick listed[T10_MAX_PARTITIONS]);

/* By holding, from the lowest bits up: the places of its best group, whether it has others, and one
 * more than its size. An entry is 0 until it is first needed. Threads that meet there store the
 * same value. */
typedef struct t10_best_groups {
    t10_shared_entry entries[T10_HOLDINGS];
} t10_best_groups;

#define T10_HAS_OTHERS (1u << T10_HAND_SIZE)
#define T10_CARDS_HELD(entry) ((entry) / (2 * T10_HAS_OTHERS) - 1)

t10_best_groups *t10_best_group_table(t10_sums sums);
unsigned t10_find_best_group(t10_best_groups *best, t10_holding holding);

static inline unsigned t10_best_group(t10_best_groups *best, t10_holding holding) {
    unsigned entry = T10_READ_SHARED(&best->entries[holding]);
    return entry ? entry : t10_find_best_group(best, holding);
}

/* Fills in the suits' places of a split that is otherwise zero. */
static inline void t10_hand_best_split(t10_best_groups *best, const t10_pile *hand,
                                       t10_split *split) {
    unsigned start = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        unsigned entry = t10_best_group(best, hand->suits[suit]);
        split->groups[suit] = (uint16_t)(T10_PLACES_OF(entry) << start);
        start += T10_CARDS_HELD(entry);
    }
}

#endif
