/* The kernels that answer rows of the standard game. */
#ifndef T10_BATCH_KERNEL_H
#define T10_BATCH_KERNEL_H

#include "batch/compact.h"

/* A compiler would regroup a long sum into a tree, which needs more registers than there are, move
 * single numbers in and out of vectors, and part two kinds of work that a kernel mixes. */
#if defined(__GNUC__)
#define T10_AS_WRITTEN(value, kind_of_register) __asm__ volatile("" : "+" kind_of_register(value))
#else
#define T10_AS_WRITTEN(value, kind_of_register) (void)0
#endif

/* A kernel answers rows from the first on, and returns how many. It stops at or before a bad row.
 * Only the portable kernel never stops sooner, so it finishes for the others. */
typedef size_t t10_kernel(const t10_batch *batch, const t10_card *hands, size_t count,
                          uint8_t *results);

t10_kernel t10_kernel_portable;
#if T10_X86_KERNELS
t10_kernel t10_kernel_avx2, t10_kernel_avx512;
#elif T10_NEON_KERNELS
t10_kernel t10_kernel_neon;
#endif

#endif
