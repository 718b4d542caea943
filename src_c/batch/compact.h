/* The tables that the batch kernels read, and the slow way beside them. */
#ifndef T10_BATCH_COMPACT_H
#define T10_BATCH_COMPACT_H

#include "base/cpu.h"
#include "solver/tables.h"

typedef enum t10_query { T10_ASK_WIN, T10_ASK_PENALTY, T10_ASK_DISTANCE } t10_query;

/* A holding without a third copy, as a number in base 3 with the ace lowest, is an index into a
 * table that fits the first cache. An entry has the size of the holding in its low byte. Its high
 * byte is what the overlap table says, for a distance; or else the size of the largest group, plus
 * T10_WHOLE_SUIT if that is the whole holding. The entry is 0 for any other 16-bit number, and for
 * a holding that the decks cannot supply.
 *
 * So the table checks a row too. A byte that is no card adds nothing to an index, and a third copy
 * carries, and either leaves the four sizes short of ten. */
#define T10_WHOLE_SUIT 0x10
#define T10_COMPACT_HOLDINGS 19683
#define T10_COMPACT_ENTRIES 65536

/* What a card adds to the compact indexes of its row; nothing for a byte that is no card. */
extern const uint64_t t10_compact_worth[256];

/* Sixteen bits for each suit, with clubs lowest. */
static inline uint64_t t10_compact_indexes(const t10_card *row) {
    uint64_t indexes = 0;
    T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++)
        indexes += t10_compact_worth[row[place]];
    return indexes;
}

/* The holding of an index below T10_COMPACT_HOLDINGS. */
static inline t10_holding t10_compact_holding(int index) {
    t10_holding holding = 0;
    for (int rank = 1; index; rank++, index /= 3)
        holding += (t10_holding)(index % 3) * t10_one(rank);
    return holding;
}

typedef struct t10_batch {
    t10_query question;
    t10_rules rules, supplied; /* As given, and with the supply of a row that has no third copy. */
    const uint16_t *compact; /* Null where the solver has no tables. */
} t10_batch;

/* For settled rules. */
t10_batch t10_plan_batch(t10_query question, const t10_rules *rules);

/* The slow way, for a row that no compact table covers. */
t10_status t10_answer_row(const t10_batch *batch, const t10_card *row, uint8_t *result);

#endif
