/* The batch kernel on 32 rows at a time. */
#include "batch/kernel.h"

#if T10_X86_KERNELS
#include <immintrin.h>

typedef __m256i vector;

#define KERNEL t10_kernel_avx2
#define TARGET T10_USES_AVX2
#define V(operation) _mm256_##operation
#define V_WHOLE(operation) _mm256_##operation##_si256

TARGET static inline vector in_each_lane(__m128i lane) { return _mm256_broadcastsi128_si256(lane); }

TARGET static inline vector load_lanes(const __m128i *first, int stride) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(first)),
                                   _mm_loadu_si128(first + stride), 1);
}

TARGET static inline bool any_bit(vector bits) { return !_mm256_testz_si256(bits, bits); }

#include "batch/x86.h"
#endif
