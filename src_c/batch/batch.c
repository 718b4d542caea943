/* Batches: choosing a kernel and its table. */
#define _CRT_SECURE_NO_WARNINGS

#include "batch/batch.h"

#include <stdlib.h>
#include <string.h>

#include "base/once.h"

#if T10_X86_KERNELS && defined(_MSC_VER)
#include <intrin.h>

/* The processor must have the instructions, and the system must save their registers. */
static bool cpu_has(unsigned features, unsigned registers) {
    const int osxsave = 1 << 27;
    int info[4];
    __cpuid(info, 0);
    if (info[0] < 7) return false;
    __cpuid(info, 1);
    if (!(info[2] & osxsave) || (_xgetbv(0) & registers) != registers) return false;
    __cpuidex(info, 7, 0);
    return ((unsigned)info[1] & features) == features;
}

static bool has_avx2(void) { return cpu_has(1u << 5, 0x06); }
static bool has_avx512(void) { return cpu_has(1u << 16 | 1u << 30, 0xE6); }

#elif T10_X86_KERNELS
static bool has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2");
}

static bool has_avx512(void) { return has_avx2() && __builtin_cpu_supports("avx512bw"); }
#endif

static bool always(void) { return true; }

typedef struct named_kernel {
    const char *name;
    bool (*can_run)(void);
    t10_kernel *run;
} named_kernel;

/* The fastest first. */
static const named_kernel kernels[] = {
#if T10_X86_KERNELS
    {"avx512", has_avx512, t10_kernel_avx512},
    {"avx2", has_avx2, t10_kernel_avx2},
#endif
    {"portable", always, t10_kernel_portable},
};

static const named_kernel *chosen;

static void choose_kernel(int unused) {
#ifdef __wasm__
    const char *forced = NULL; /* A browser has no environment, and the module imports nothing. */
#else
    const char *forced = getenv("TOTAL10_KERNEL");
#endif
    (void)unused;
    for (size_t index = 0; index < sizeof kernels / sizeof *kernels; index++) {
        if (forced && *forced && strcmp(forced, kernels[index].name) != 0) continue;
        if (!kernels[index].can_run()) continue;
        chosen = &kernels[index];
        return;
    }
}

const char *t10_batch_kernel(void) {
    static t10_once once;
    t10_call_once(&once, choose_kernel, 0);
    return chosen ? chosen->name : NULL;
}

/* The overlap tables for rows without and with a third copy, end to end: one more bit of the
 * index then settles the decks, with no branch. */
static uint8_t settled_overlaps[T10_SUMS_KINDS][2 * T10_HOLDINGS];

static void build_settled_overlaps(int sums) {
    for (int third = 0; third < 2; third++)
        memcpy(settled_overlaps[sums] + third * T10_HOLDINGS,
               t10_overlap_table((t10_sums)sums, t10_settle_decks(0, 2 + third)), T10_HOLDINGS);
}

static t10_batch plan(t10_question question, t10_rules rules) {
    static t10_once once[T10_SUMS_KINDS];
    const t10_sums sums = t10_sums_of(rules);
    t10_batch batch = {question, sums, rules.decks ? rules.decks : T10_MAX_COPIES, NULL, false};
    if (question != T10_ASK_DISTANCE) {
        batch.table = t10_group_table(sums);
    } else if (rules.decks) {
        batch.table = t10_overlap_table(sums, rules.decks);
    } else {
        t10_call_once(&once[sums], build_settled_overlaps, sums);
        batch.table = settled_overlaps[sums];
        batch.settles_decks = true;
    }
    return batch;
}

static t10_status ask(t10_question question, const t10_card *hands, size_t count, t10_rules rules,
                      uint8_t *results, size_t *bad_row) {
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    if (!t10_batch_kernel()) return T10_ERR_ARGUMENT;
    if (count == 0) return T10_OK;
    if (!hands || !results || count > SIZE_MAX / T10_HAND_SIZE) return T10_ERR_ARGUMENT;

    const t10_batch batch = plan(question, rules);
    size_t row = chosen->run(&batch, hands, count, results);
    row += t10_kernel_portable(&batch, hands + row * T10_HAND_SIZE, count - row, results + row);
    if (row == count) return T10_OK;

    t10_pile hand;
    const t10_status fault =
        t10_read_hand(hands + row * T10_HAND_SIZE, T10_HAND_SIZE, T10_HAND_SIZE, rules, &hand);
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
