/* How many swaps a hand is from winning, and which cards bring it closer. */
#ifndef T10_SOLVER_DISTANCE_H
#define T10_SOLVER_DISTANCE_H

#include "solver/position.h"
#include "solver/tables.h"

static inline int t10_max(int a, int b) { return a > b ? a : b; }
static inline int t10_min(int a, int b) { return a < b ? a : b; }

/* From each suit's entry in a t10_overlap_table.
 *
 * A winning hand is a pair in each suit, and then two more cards: in one suit (4-2-2-2) or in
 * two (3-3-2-2). */
static inline int t10_distance_by_suits(const int entries[T10_SUITS]) {
    int pairs = 0, three[T10_SUITS], four[T10_SUITS];
    for (int suit = 0; suit < T10_SUITS; suit++) {
        int entry = entries[suit];
        pairs += T10_OVERLAP_2(entry);
        three[suit] = T10_OVERLAP_3(entry) - T10_OVERLAP_2(entry);
        four[suit] = T10_OVERLAP_4(entry) - T10_OVERLAP_2(entry);
    }
    int one_four = t10_max(t10_max(four[0], four[1]), t10_max(four[2], four[3]));
    int two_threes = t10_max(t10_max(three[0] + three[1], three[2] + three[3]),
                             t10_max(three[0], three[1]) + t10_max(three[2], three[3]));
    return T10_HAND_SIZE - pairs - t10_max(one_four, two_threes);
}

/* The distance when no card is gone. For eleven cards it is that after the best discard. */
static inline int t10_hand_distance(const uint8_t *overlaps, const t10_pile *hand) {
    const t10_holding *suits = hand->suits;
    const int entries[] = {overlaps[suits[0]], overlaps[suits[1]], overlaps[suits[2]],
                           overlaps[suits[3]]};
    return t10_distance_by_suits(entries);
}

/* A bit for the code of each card that lowers that distance. */
uint64_t t10_hand_outs(const uint8_t *overlaps, const t10_pile *hand);

/* The sizes of the groups of a winning hand, by suit. */
#define T10_SHAPES 10
extern const uint8_t t10_shapes[T10_SHAPES][T10_SUITS];

/* The distance of a position's hand, or T10_UNREACHABLE. Unless `outs` is null, it gets the
 * cards that lower the distance, one of each. */
int t10_position_distance(const t10_position *position, t10_pile *outs);

/* As t10_outs. */
void t10_position_outs(const t10_position *position, uint8_t copies[T10_CARDS]);

#endif
