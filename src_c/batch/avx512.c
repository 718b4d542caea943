/* The batch kernel on 64 rows at a time. */
#include "batch/kernel.h"

#if T10_X86_KERNELS
#include <immintrin.h>

typedef __m512i vector;

#define KERNEL t10_kernel_avx512
#define TARGET T10_USES_AVX512
#define V(operation) _mm512_##operation
#define V_WHOLE(operation) _mm512_##operation##_si512

TARGET static inline vector in_each_lane(__m128i lane) { return _mm512_broadcast_i32x4(lane); }

TARGET static inline vector load_lanes(const __m128i *first, int stride) {
    vector lanes = in_each_lane(_mm_loadu_si128(first));
    lanes = _mm512_inserti32x4(lanes, _mm_loadu_si128(first + stride), 1);
    lanes = _mm512_inserti32x4(lanes, _mm_loadu_si128(first + 2 * stride), 2);
    return _mm512_inserti32x4(lanes, _mm_loadu_si128(first + 3 * stride), 3);
}

TARGET static inline bool any_bit(vector bits) { return _mm512_test_epi8_mask(bits, bits) != 0; }

#include "batch/x86.h"
#endif
