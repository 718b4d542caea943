/* How many swaps a hand is from winning, and which cards bring it closer. */
#ifndef T10_SOLVER_DISTANCE_H
#define T10_SOLVER_DISTANCE_H

#include "solver/tables.h"

/* From each suit's entry in a t10_overlap_table.
 *
 * A winning hand is a pair in each suit, and then two more cards: in one suit (4-2-2-2) or in
 * two (3-3-2-2). */
static inline int t10_distance_by_suits(uint8_t a, uint8_t b, uint8_t c, uint8_t d) {
    /* A suit's gain over its pair counts 2 too high, so that it is a byte that never goes below 0.
     * Every processor can compare those in vectors. */
    const uint8_t entries[] = {a, b, c, d};
    uint8_t for_pairs = 0, three[T10_SUITS], four[T10_SUITS];
    for (int suit = 0; suit < T10_SUITS; suit++) {
        uint8_t entry = entries[suit], lacking = (uint8_t)(2 - T10_OVERLAP_2(entry));
        for_pairs = (uint8_t)(for_pairs + lacking);
        three[suit] = (uint8_t)(T10_OVERLAP_3(entry) + lacking);
        four[suit] = (uint8_t)(T10_OVERLAP_4(entry) + lacking);
    }
    uint8_t one_four = t10_larger(t10_larger(four[0], four[1]), t10_larger(four[2], four[3]));
    uint8_t two_threes = t10_larger(
        t10_larger((uint8_t)(three[0] + three[1]), (uint8_t)(three[2] + three[3])),
        (uint8_t)(t10_larger(three[0], three[1]) + t10_larger(three[2], three[3])));
    uint8_t gain = (uint8_t)(t10_larger((uint8_t)(one_four + 2), two_threes) - 4);
    return (uint8_t)(for_pairs + 2 - gain);
}

/* The distance when no card is gone. For eleven cards it is that after the best discard. */
static inline int t10_hand_distance(const uint8_t *overlaps, const t10_pile *hand) {
    const t10_holding *suits = hand->suits;
    return t10_distance_by_suits(overlaps[suits[0]], overlaps[suits[1]], overlaps[suits[2]],
                                 overlaps[suits[3]]);
}

/* A bit for the code of each card that lowers that distance. */
uint64_t t10_hand_outs(const uint8_t *overlaps, const t10_pile *hand);

/* The sizes of the groups of a winning hand, by suit. */
#define T10_SHAPES 10
extern const uint8_t t10_shapes[T10_SHAPES][T10_SUITS];

/* The distance, or T10_UNREACHABLE, where `supply` is what is not gone of `decks`. Unless `outs` is
 * null, it gets a bit for each of them. */
int t10_hand_distance_within(t10_sums sums, int decks, const t10_pile *hand, const t10_pile *supply,
                             uint64_t *outs);

#endif
