/* The evaluator's arithmetic for any processor. */
#include <string.h>

#include "net/network.h"

#define ARITHMETIC t10_arithmetic_portable
#define TARGET

static inline void add_rows(const int16_t (*weights)[T10_WIDTH], const t10_rows *rows,
                            t10_layer *restrict sum) {
    for (int row = 0; row < rows->count; row++)
        for (int i = 0; i < T10_WIDTH; i++)
            sum->sums[i] = (int16_t)(sum->sums[i] + weights[rows->rows[row]][i]);
}

/* From T10_WIDTH inputs to `width` outputs, rounded and held to 16 bits. */
static inline void dense(const int16_t *inputs, const int16_t *weights, int width,
                         int16_t *outputs) {
    int32_t sums[T10_WIDTH] = {0};
    for (int in = 0; in < T10_WIDTH; in += 2, weights += 2 * width) {
        if (!(inputs[in] | inputs[in + 1])) continue;
        for (int out = 0; out < width; out++)
            sums[out] += inputs[in] * weights[2 * out] + inputs[in + 1] * weights[2 * out + 1];
    }
    for (int out = 0; out < width; out++) {
        int32_t sum = (sums[out] + T10_UNIT / 2) >> T10_UNIT_BITS;
        outputs[out] = (int16_t)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
    }
}

#include "net/arithmetic.h"
