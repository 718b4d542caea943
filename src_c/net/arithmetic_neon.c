/* The evaluator's arithmetic on 64-bit ARM, on eight numbers at a time. */
#include "net/network.h"
#include "base/bits.h"
#include "base/cpu.h"

#if T10_NEON_KERNELS
#include <arm_neon.h>

#define ARITHMETIC t10_arithmetic_neon
#define TARGET

T10_INLINED void add_rows(const int16_t (*weights)[T10_WIDTH], const t10_rows *rows,
                          t10_layer *sum) {
    int16x8_t sums[T10_WIDTH / 8];
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 8; i++) sums[i] = vld1q_s16(sum->sums + 8 * i);
    for (int row = 0; row < rows->count; row++) {
        T10_UNROLLED for (int i = 0; i < T10_WIDTH / 8; i++)
            sums[i] = vaddq_s16(sums[i], vld1q_s16(weights[rows->rows[row]] + 8 * i));
    }
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 8; i++) vst1q_s16(sum->sums + 8 * i, sums[i]);
}

/* A bit for each pair of inputs that is not 0 and 0. */
static inline uint64_t active_pairs(const int16_t *inputs) {
    static const uint16_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t pairs = 0;
    T10_UNROLLED for (int i = 0; i < T10_WIDTH / 16; i++) {
        const int16x8_t sums =
            vpaddq_s16(vld1q_s16(inputs + 16 * i), vld1q_s16(inputs + 16 * i + 8));
        pairs |= (uint64_t)vaddvq_u16(vandq_u16(vtstq_s16(sums, sums), vld1q_u16(bits))) << 8 * i;
    }
    return pairs;
}

/* Most inputs are clipped to 0, so only the pairs that hold another number are visited. */
T10_INLINED void dense(const int16_t *inputs, const int16_t *weights, int width, int16_t *outputs) {
    int32x4_t low[T10_WIDTH / 8], high[T10_WIDTH / 8];
    T10_UNROLLED for (int i = 0; i < width / 8; i++) low[i] = high[i] = vdupq_n_s32(0);
    for (uint64_t pairs = active_pairs(inputs); pairs; pairs &= pairs - 1) {
        const int in = 2 * t10_lowest_bit(pairs);
        T10_UNROLLED for (int i = 0; i < width / 8; i++) {
            const int16x8x2_t both = vld2q_s16(weights + in * width + 16 * i);
            T10_UNROLLED for (int which = 0; which < 2; which++) {
                low[i] = vmlal_n_s16(low[i], vget_low_s16(both.val[which]), inputs[in + which]);
                high[i] = vmlal_high_n_s16(high[i], both.val[which], inputs[in + which]);
            }
        }
    }
    T10_UNROLLED for (int i = 0; i < width / 8; i++) vst1q_s16(
        outputs + 8 * i,
        vcombine_s16(vqrshrn_n_s32(low[i], T10_UNIT_BITS), vqrshrn_n_s32(high[i], T10_UNIT_BITS)));
}

#include "net/arithmetic.h"
#endif
