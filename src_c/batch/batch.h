/* What the batch kernels share. */
#ifndef T10_BATCH_BATCH_H
#define T10_BATCH_BATCH_H

#include "solver/tables.h"

/* GCC for Windows cannot align its stack for wide vectors, and clang-cl hides their intrinsics. */
#if defined(__x86_64__) && defined(__GNUC__) && (defined(__clang__) || !defined(_WIN32))
#define T10_X86_KERNELS 1
#elif defined(_M_X64) && defined(_MSC_VER) && !defined(__clang__) && !defined(_M_ARM64EC)
#define T10_X86_KERNELS 1
#else
#define T10_X86_KERNELS 0
#endif

/* A short array stays in registers only if its loops are unrolled. A sanitizer build, which
 * would take twenty times as long to compile, defines T10_NO_UNROLLING. */
#if defined(T10_NO_UNROLLING)
#define T10_UNROLLED
#elif defined(__clang__)
#define T10_UNROLLED _Pragma("unroll")
#elif defined(__GNUC__)
#define T10_UNROLLED _Pragma("GCC unroll 16")
#else
#define T10_UNROLLED
#endif

typedef enum t10_question { T10_ASK_WIN, T10_ASK_PENALTY, T10_ASK_DISTANCE } t10_question;

typedef struct t10_batch {
    t10_question question;
    t10_sums sums;
    int most_copies; /* Of one card in a row. */
    /* The overlap table for a distance, otherwise the group table. */
    const uint8_t *table;
    /* Rows with a third copy of a card use a second table, T10_HOLDINGS bytes further on. */
    bool settles_decks;
} t10_batch;

/* A kernel answers rows from the first on, and returns how many. It stops at or before a bad row.
 * Only the portable kernel never stops sooner, so it finishes for the others. */
typedef size_t t10_kernel(const t10_batch *batch, const t10_card *hands, size_t count,
                          uint8_t *results);

t10_kernel t10_kernel_portable;
#if T10_X86_KERNELS
t10_kernel t10_kernel_avx2, t10_kernel_avx512;
#endif

#endif
