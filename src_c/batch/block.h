/* From the compact entries of many rows to their answers. It is plain C that a compiler turns into
 * vectors of the kernel's own width. */
#ifndef T10_BATCH_BLOCK_H
#define T10_BATCH_BLOCK_H

#include <string.h>

#include "batch/kernel.h"
#include "solver/distance.h"

/* Rows go through each stage a block at a time, so that a stage never waits for the stores of the
 * one before it, and all stays in the first cache. */
#define T10_BLOCK 256

#define T10_UNANSWERED 0xFF

/* A distance needs each suit's entry. The other questions need only their sum, in the first. */
typedef struct t10_block {
    _Alignas(64) uint16_t entries[T10_SUITS][T10_BLOCK];
} t10_block;

/* Returns `count`, or the first bad row. */
T10_INLINED size_t t10_answer_block(t10_query question, const t10_batch *batch,
                                    const t10_block *restrict block, const t10_card *hands,
                                    size_t count, uint8_t *restrict results) {
    for (size_t row = 0; row < count; row++) {
        uint16_t sum = block->entries[0][row];
        uint8_t answer, grouped = (uint8_t)(sum >> 8);
        if (question == T10_ASK_DISTANCE) {
            const uint16_t b = block->entries[1][row], c = block->entries[2][row],
                           d = block->entries[3][row];
            answer = (uint8_t)t10_distance_by_suits(grouped, (uint8_t)(b >> 8), (uint8_t)(c >> 8),
                                                    (uint8_t)(d >> 8));
            sum = (uint16_t)(sum + b + c + d);
        } else if (question == T10_ASK_WIN) {
            answer = grouped >= T10_SUITS * T10_WHOLE_SUIT;
        } else {
            answer = (uint8_t)(T10_HAND_SIZE - (grouped & T10_LARGEST_GROUP));
        }
        results[row] = (uint8_t)(answer | ((uint8_t)sum == T10_HAND_SIZE ? 0 : T10_UNANSWERED));
    }
    uint8_t *const end = results + count;
    for (uint8_t *at = results; (at = memchr(at, T10_UNANSWERED, (size_t)(end - at))); at++) {
        const size_t row = (size_t)(at - results);
        if (t10_answer_row(batch, hands + row * T10_HAND_SIZE, at) != T10_OK) return row;
    }
    return count;
}

/* Calls `loop` with the question as a constant, so that each has a loop of its own. */
#define T10_BY_QUESTION(loop, batch, ...)                                               \
    ((batch)->question == T10_ASK_WIN       ? loop(T10_ASK_WIN, batch, __VA_ARGS__)     \
     : (batch)->question == T10_ASK_PENALTY ? loop(T10_ASK_PENALTY, batch, __VA_ARGS__) \
                                            : loop(T10_ASK_DISTANCE, batch, __VA_ARGS__))

#endif
