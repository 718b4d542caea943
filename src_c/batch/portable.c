/* The batch kernel for any processor: a row at a time. */
#include "batch/batch.h"
#include "solver/distance.h"
#include "solver/partitions.h"

/* A pile as two words of two suits each, so that a card is two additions. */
typedef struct wide_pile {
    uint64_t halves[2];
} wide_pile;

#define ONE(rank, place) ((uint64_t)1 << (2 * (rank) - 2 + 32 * (place)))
#define RANK(rank) \
    {{ONE(rank, 0), 0}}, {{ONE(rank, 1), 0}}, {{0, ONE(rank, 0)}}, {{0, ONE(rank, 1)}}

/* By any byte; empty for one that is no Total 10 card. */
static const wide_pile single_cards[256] = {RANK(1), RANK(2), RANK(3), RANK(4), RANK(5),
                                            RANK(6), RANK(7), RANK(8), RANK(9)};

/* False for a bad row. A code that is no card adds nothing and a fourth copy carries, so either
 * leaves the counts short of ten. */
static inline bool read_row(const t10_card *row, t10_pile *hand, int *most_copies) {
    const uint64_t low_bits = UINT64_C(0x5555555555555555), pairs = UINT64_C(0x3333333333333333);
    uint64_t first = 0, second = 0;
    T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
        first += single_cards[row[place]].halves[0];
        second += single_cards[row[place]].halves[1];
    }
    *hand = (t10_pile){{(t10_holding)first, (t10_holding)(first >> 32), (t10_holding)second,
                        (t10_holding)(second >> 32)}};
    *most_copies = 1 + (((first | second) & ~low_bits) != 0) +
                   ((((first & first >> 1) | (second & second >> 1)) & low_bits) != 0);
    /* The counts add up to ten at most, so their sum fits the top nibble. */
    const uint64_t nibbles =
        (first & pairs) + (first >> 2 & pairs) + (second & pairs) + (second >> 2 & pairs);
    return nibbles * UINT64_C(0x1111111111111111) >> 60 == T10_HAND_SIZE;
}

static inline int answer(const t10_batch *batch, const t10_pile *hand, int most_copies) {
    const uint8_t *table = batch->table;
    if (batch->settles_decks && most_copies == T10_MAX_COPIES) table += T10_HOLDINGS;
    if (batch->question == T10_ASK_DISTANCE) return t10_hand_distance(table, hand);
    if (batch->question == T10_ASK_PENALTY) return t10_hand_penalty(table, hand);
    return t10_hand_wins(table, hand);
}

size_t t10_kernel_portable(const t10_batch *batch, const t10_card *hands, size_t count,
                           uint8_t *results) {
    const t10_batch local = *batch; /* Or each store to `results` would force a reload. */
    for (size_t row = 0; row < count; row++) {
        t10_pile hand;
        int most_copies;
        if (!read_row(hands + row * T10_HAND_SIZE, &hand, &most_copies)) return row;
        if (most_copies > local.most_copies) return row;
        results[row] = (uint8_t)answer(&local, &hand, most_copies);
    }
    return count;
}
