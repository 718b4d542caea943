/* The batch kernel for any processor: a row at a time. */
#include "batch/block.h"

T10_INLINED size_t answer_rows(t10_query question, const t10_batch *batch,
                               const t10_card *hands, size_t count, uint8_t *results) {
    const uint16_t *compact = batch->compact;
    t10_block block;
    for (size_t row = 0; row < count; row++) {
        const uint64_t indexes = t10_compact_indexes(hands + row * T10_HAND_SIZE);
        unsigned sum = 0;
        T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
            const uint16_t entry = compact[(uint16_t)(indexes >> 16 * suit)];
            if (question == T10_ASK_DISTANCE) block.entries[suit][row] = entry;
            sum += entry;
        }
        if (question != T10_ASK_DISTANCE) block.entries[0][row] = (uint16_t)sum;
    }
    return t10_answer_block(question, batch, &block, hands, count, results);
}

size_t t10_kernel_portable(const t10_batch *batch, const t10_card *hands, size_t count,
                           uint8_t *results) {
    for (size_t row = 0; row < count; row += T10_BLOCK) {
        const size_t rows = count - row < T10_BLOCK ? count - row : T10_BLOCK;
        const size_t good =
            T10_BY_QUESTION(answer_rows, batch, hands + row * T10_HAND_SIZE, rows, results + row);
        if (good < rows) return row + good;
    }
    return count;
}
