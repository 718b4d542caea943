/* The evaluator's arithmetic on sixteen numbers at a time. */
#include "net/network.h"
#include "base/bits.h"
#include "base/cpu.h"

#if T10_X86_KERNELS
#include <immintrin.h>
#include <string.h>

#define ARITHMETIC t10_arithmetic_avx2
#define TARGET T10_USES_AVX2

TARGET static inline __m256i load(const int16_t *numbers, int vector) {
    return _mm256_loadu_si256((const __m256i *)numbers + vector);
}

TARGET static inline void add_rows(const int16_t (*weights)[T10_WIDTH], const t10_rows *rows,
                                   t10_layer *sum) {
    __m256i sums[T10_WIDTH / 16];
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 16; i++) sums[i] = load(sum->sums, i);
    for (int row = 0; row < rows->count; row++) {
        T10_UNROLLED for (int i = 0; i < T10_WIDTH / 16; i++)
            sums[i] = _mm256_add_epi16(sums[i], load(weights[rows->rows[row]], i));
    }
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 16; i++)
        _mm256_storeu_si256((__m256i *)sum->sums + i, sums[i]);
}

/* Most inputs are clipped to 0, so only the pairs that hold another number are visited. */
TARGET static inline void dense(const int16_t *inputs, const int16_t *weights, int width,
                                int16_t *outputs) {
    __m256i sums[T10_WIDTH / 8];
    uint64_t pairs = 0;
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 16; i++) {
        __m256i active = _mm256_cmpgt_epi32(load(inputs, i), _mm256_setzero_si256());
        pairs |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(active)) << 8 * i;
    }
    T10_UNROLLED for (int i = 0; i < width / 8; i++) sums[i] = _mm256_set1_epi32(T10_UNIT / 2);
    for (; pairs; pairs &= pairs - 1) {
        int32_t both, in = 2 * t10_lowest_bit(pairs);
        memcpy(&both, inputs + in, sizeof both);
        T10_UNROLLED for (int i = 0; i < width / 8; i++) sums[i] = _mm256_add_epi32(
            sums[i], _mm256_madd_epi16(_mm256_set1_epi32(both), load(weights + in * width, i)));
    }
    T10_UNROLLED for (int i = 0; i < width / 16; i++) {
        __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[2 * i], T10_UNIT_BITS),
                                            _mm256_srai_epi32(sums[2 * i + 1], T10_UNIT_BITS));
        _mm256_storeu_si256((__m256i *)outputs + i, _mm256_permute4x64_epi64(packed, 0xD8));
    }
}

#include "net/arithmetic.h"
#endif
