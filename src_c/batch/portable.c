/* The batch kernel for any processor: a row at a time. */
#include "batch/batch.h"
#include "solver/distance.h"

#define RANK(worth) worth, UINT64_C(worth) << 16, UINT64_C(worth) << 32, UINT64_C(worth) << 48

/* What a card adds to the four compact indexes of its row; nothing for a byte that is no card. */
static const uint64_t worth[256] = {RANK(1),   RANK(3),   RANK(9),    RANK(27),  RANK(81),
                                    RANK(243), RANK(729), RANK(2187), RANK(6561)};

/* Inlined with a constant `question`, so that each has a loop of its own. */
static inline size_t answer_rows(t10_question question, const t10_batch *batch,
                                 const t10_card *hands, size_t count, uint8_t *results) {
    const uint16_t *compact = batch->compact;
    for (size_t row = 0; row < count; row++, hands += T10_HAND_SIZE) {
        uint64_t indexes = 0;
        T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++)
            indexes += worth[hands[place]];
        const int a = compact[(uint16_t)indexes], b = compact[(uint32_t)indexes >> 16];
        const int c = compact[(uint16_t)(indexes >> 32)], d = compact[indexes >> 48];

        /* A third copy carries, so like a byte that is no card it leaves the sizes short of ten. */
        const int sum = a + b + c + d;
        if ((uint8_t)sum != T10_HAND_SIZE) {
            if (t10_answer_row(batch, hands, results + row) != T10_OK) return row;
        } else if (question == T10_ASK_WIN) {
            results[row] = ((a & b & c & d) >> 8 & T10_IS_GROUP) != 0;
        } else if (question == T10_ASK_PENALTY) {
            results[row] = (uint8_t)(T10_HAND_SIZE - (sum >> 8 & T10_LARGEST_GROUP));
        } else {
            const int entries[] = {a >> 8, b >> 8, c >> 8, d >> 8};
            results[row] = (uint8_t)t10_distance_by_suits(entries);
        }
    }
    return count;
}

size_t t10_kernel_portable(const t10_batch *batch, const t10_card *hands, size_t count,
                           uint8_t *results) {
    switch (batch->question) {
    case T10_ASK_WIN: return answer_rows(T10_ASK_WIN, batch, hands, count, results);
    case T10_ASK_PENALTY: return answer_rows(T10_ASK_PENALTY, batch, hands, count, results);
    default: return answer_rows(T10_ASK_DISTANCE, batch, hands, count, results);
    }
}
