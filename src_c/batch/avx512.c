/* The batch kernel on 64 rows at a time. */
#include "batch/kernel.h"

#if T10_X86_KERNELS
#include <immintrin.h>

/* For a few releases, Clang took the width as a feature of its own. */
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && \
    __clang_major__ < 22
#define TARGET __attribute__((target("avx512f,avx512bw,evex512")))
#elif defined(__GNUC__)
#define TARGET __attribute__((target("avx512f,avx512bw")))
#else
#define TARGET
#endif

typedef __m512i vector;

#define KERNEL t10_kernel_avx512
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

#include "batch/vector.h"
#endif
