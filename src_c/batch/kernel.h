/* The kernels that answer rows of the standard game. */
#ifndef T10_BATCH_KERNEL_H
#define T10_BATCH_KERNEL_H

#include "batch/compact.h"

/* A kernel answers rows from the first on, and returns how many. It stops at or before a bad row.
 * Only the portable kernel never stops sooner, so it finishes for the others. */
typedef size_t t10_kernel(const t10_batch *batch, const t10_card *hands, size_t count,
                          uint8_t *results);

t10_kernel t10_kernel_portable;
#if T10_X86_KERNELS
t10_kernel t10_kernel_avx2, t10_kernel_avx512;
#endif

#endif
