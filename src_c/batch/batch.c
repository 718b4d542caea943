/* Batches: a kernel answers the rows that it can, and the slow way the rest. */
#include "batch/kernel.h"

static t10_kernel *const kernels[] = {
    [T10_PORTABLE] = t10_kernel_portable,
#if T10_X86_KERNELS
    [T10_AVX2] = t10_kernel_avx2,
    [T10_AVX512] = t10_kernel_avx512,
#elif T10_NEON_KERNELS
    [T10_NEON] = t10_kernel_neon,
#endif
};

static t10_status ask(t10_query question, const t10_card *hands, size_t count, t10_rules rules,
                      uint8_t *results, size_t *bad_row) {
    if (t10_settle_rules(&rules, NULL)) return T10_ERR_RULES;
    if ((count && (!hands || !results)) || count > SIZE_MAX / T10_MAX_HAND) return T10_ERR_ARGUMENT;
    const t10_batch batch = t10_plan_batch(question, &rules);
    const size_t size = (size_t)rules.hand_size;
    size_t row = 0;
    if (batch.compact && !t10_batch_kernel()) return T10_ERR_ARGUMENT;
    if (batch.compact && count) {
        row = kernels[t10_chosen_instructions()](&batch, hands, count, results);
        row += t10_kernel_portable(&batch, hands + row * size, count - row, results + row);
    }
    for (; row < count; row++) {
        const t10_status status = t10_answer_row(&batch, hands + row * size, results + row);
        if (status == T10_OK) continue;
        if (bad_row) *bad_row = row;
        return status;
    }
    return T10_OK;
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
