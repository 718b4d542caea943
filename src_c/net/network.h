/* The learned evaluator's network, in whole numbers, so that every platform gets the same answers.
 *
 *   each suit   the sum of its rows, clipped; then `mix`, which the four suits share
 *   the hand    the sum of those four and of the table's rows, clipped; then `hidden`, clipped
 *   outputs     the odds of a win, and the penalty to expect otherwise
 *
 * Suits meet only in a sum, so relabelling them changes nothing, and a swap redoes two at most. */
#ifndef T10_NET_NETWORK_H
#define T10_NET_NETWORK_H

#include "net/inputs.h"

#define T10_WIDTH 64
#define T10_HIDDEN 32

/* Weights and sums count in 1/1024. With these limits no layer's sum leaves 32 bits. */
#define T10_UNIT_BITS 10
#define T10_UNIT (1 << T10_UNIT_BITS)
#define T10_MOST_ACTIVE (8 * T10_UNIT - 1)
#define T10_MOST_WEIGHT (4 * T10_UNIT - 1)

/* Odds are a logarithm to base 2. The risk is the odds, at a table of coaches, that another seat
 * takes the card just laid before this seat's next turn. */
enum { T10_ODDS, T10_PENALTY, T10_RISK, T10_OUTPUTS };

/* The layers learn in every company, and a forecast is for a table of experts. There the odds come
 * to `level` and `slope` times themselves, and a penalty to `penalty` times itself. */
typedef struct t10_calibration {
    int16_t level, slope, penalty;
} t10_calibration;

enum { T10_SOME_FACE_DOWN, T10_ALL_FACE_UP, T10_LATE, T10_STAGES };

/* By whether the variant is `all`, by players, by fresh cards, and by stage. */
#define T10_TABLE_KINDS (2 * (T10_MAX_PLAYERS - 1) * 2 * T10_STAGES)

/* The dense layers take their inputs two at a time: [pair][output][which of the two]. */
typedef struct t10_network {
    _Alignas(32) int16_t suit_rows[T10_SUIT_ROWS][T10_WIDTH];
    int16_t table_rows[T10_TABLE_ROWS][T10_WIDTH];
    int16_t mix[T10_WIDTH / 2][T10_WIDTH][2];
    int16_t hidden[T10_WIDTH / 2][T10_HIDDEN][2];
    int16_t hidden_bias[T10_HIDDEN];
    int16_t outputs[T10_OUTPUTS][T10_HIDDEN];
    /* From a suit's clipped sum: how much likelier than by counting each rank lies face down. */
    int16_t face_down[T10_RANKS][T10_WIDTH];
    int16_t output_bias[T10_OUTPUTS];
    t10_calibration calibrations[T10_TABLE_KINDS];
} t10_network;

typedef struct t10_layer {
    _Alignas(32) int16_t sums[T10_WIDTH];
} t10_layer;

/* The loops that take the time, compiled for each instruction set. */
typedef struct t10_arithmetic {
    t10_scan *reach;
    void (*sum)(const int16_t (*weights)[T10_WIDTH], const t10_rows *rows, t10_layer *sum);
    /* From a sum of the suit's rows, with some `more` and some `fewer`. */
    void (*suit)(const t10_network *network, const t10_layer *sum, const t10_rows *more,
                 const t10_rows *fewer, t10_layer *active, t10_layer *mixed);
    /* `parts` are the four suits, mixed, and the table. */
    void (*hand)(const t10_network *network, const t10_layer *const parts[T10_SUITS + 1],
                 const t10_rows *rows, int rarity, int32_t outputs[T10_OUTPUTS]);
} t10_arithmetic;

extern const t10_arithmetic t10_arithmetic_portable, t10_arithmetic_avx2, t10_arithmetic_neon;

#endif
