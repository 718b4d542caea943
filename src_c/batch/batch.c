/* Batches: choosing a kernel and its table. */
#include "batch/batch.h"

#include <string.h>

#include "base/once.h"
#include "solver/distance.h"
#include "solver/partitions.h"

static t10_kernel *const kernels[] = {
    [T10_PORTABLE] = t10_kernel_portable,
#if T10_X86_KERNELS
    [T10_AVX2] = t10_kernel_avx2,
    [T10_AVX512] = t10_kernel_avx512,
#endif
};

/* ---- The compact tables: by kind of question, then sums, then decks ---- */

#define RANK(worth) worth, UINT64_C(worth) << 16, UINT64_C(worth) << 32, UINT64_C(worth) << 48

const uint64_t t10_compact_worth[256] = {RANK(1),   RANK(3),   RANK(9),    RANK(27),  RANK(81),
                                         RANK(243), RANK(729), RANK(2187), RANK(6561)};

#define COMPACT_TABLES (2 * T10_SUMS_KINDS * T10_MAX_COPIES)

static uint16_t compact_tables[COMPACT_TABLES][T10_COMPACT_ENTRIES];

static void build_compact(int which) {
    const int decks = which % T10_MAX_COPIES + 1, kind = which / T10_MAX_COPIES;
    const t10_sums sums = (t10_sums)(kind % T10_SUMS_KINDS);
    const uint8_t *table =
        kind < T10_SUMS_KINDS ? t10_group_table(sums) : t10_overlap_table(sums, decks);
    for (int index = 0; index < T10_COMPACT_HOLDINGS; index++) {
        const t10_holding holding = t10_compact_holding(index);
        int entry = table[holding];
        /* No entry of an overlap table has this bit. */
        if (entry & T10_IS_GROUP) entry += T10_WHOLE_SUIT - T10_IS_GROUP;
        if (t10_most_copies(holding) <= decks)
            compact_tables[which][index] = (uint16_t)(entry << 8 | t10_holding_size(holding));
    }
}

static t10_batch plan(t10_query question, t10_rules rules) {
    static t10_once once[COMPACT_TABLES];
    const int kind = (question == T10_ASK_DISTANCE) * T10_SUMS_KINDS + (int)t10_sums_of(rules);
    const int which = kind * T10_MAX_COPIES + t10_settle_decks(rules.decks, 2) - 1;
    t10_call_once(&once[which], build_compact, which);
    return (t10_batch){question, rules, compact_tables[which]};
}

/* ---- Answers ---- */

t10_status t10_answer_row(const t10_batch *batch, const t10_card *row, uint8_t *result) {
    const t10_sums sums = t10_sums_of(batch->rules);
    t10_pile hand;
    t10_card own[T10_HAND_SIZE]; /* Another thread may be writing to the row. */
    memcpy(own, row, sizeof own);
    const t10_status status = t10_read_hand(own, T10_HAND_SIZE, T10_HAND_SIZE, batch->rules, &hand);
    if (status != T10_OK) return status;
    const int decks = t10_settle_decks(batch->rules.decks, t10_pile_most_copies(&hand));
    if (batch->question == T10_ASK_WIN)
        *result = t10_hand_wins(t10_group_table(sums), &hand);
    else if (batch->question == T10_ASK_PENALTY)
        *result = (uint8_t)t10_hand_penalty(t10_group_table(sums), &hand);
    else
        *result = (uint8_t)t10_hand_distance(t10_overlap_table(sums, decks), &hand);
    return T10_OK;
}

static t10_status ask(t10_query question, const t10_card *hands, size_t count, t10_rules rules,
                      uint8_t *results, size_t *bad_row) {
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    if (!t10_batch_kernel()) return T10_ERR_ARGUMENT;
    if (count == 0) return T10_OK;
    if (!hands || !results || count > SIZE_MAX / T10_HAND_SIZE) return T10_ERR_ARGUMENT;

    const t10_batch batch = plan(question, rules);
    size_t row = kernels[t10_chosen_instructions()](&batch, hands, count, results);
    row += t10_kernel_portable(&batch, hands + row * T10_HAND_SIZE, count - row, results + row);
    if (row == count) return T10_OK;

    const t10_status fault = t10_answer_row(&batch, hands + row * T10_HAND_SIZE, results + row);
    if (bad_row) *bad_row = row;
    /* A row that is good by now was written to meanwhile; the rest are still unanswered. */
    return fault == T10_OK ? T10_ERR_ARGUMENT : fault;
}

t10_status t10_batch_is_win(const t10_card *hands, size_t count, t10_rules rules, uint8_t *results,
                            size_t *bad_row) {
    return ask(T10_ASK_WIN, hands, count, rules, results, bad_row);
}

t10_status t10_batch_penalty(const t10_card *hands, size_t count, t10_rules rules,
                             uint8_t *results, size_t *bad_row) {
    return ask(T10_ASK_PENALTY, hands, count, rules, results, bad_row);
}

t10_status t10_batch_distance(const t10_card *hands, size_t count, t10_rules rules,
                              uint8_t *results, size_t *bad_row) {
    return ask(T10_ASK_DISTANCE, hands, count, rules, results, bad_row);
}
