/* The body of a t10_arithmetic, in loops that compilers turn into vector instructions. The file
 * that includes it defines ARITHMETIC, TARGET and `dense`. */

TARGET static void reach_of(const t10_group_lanes *lanes, const uint32_t *prices,
                            const t10_repricing *repricing, t10_reach reach[T10_SIZES]) {
    uint32_t repriced[T10_MOST_GROUPS];
    int count = lanes->first[T10_SIZES] & -T10_LANES;
    for (int change = 0; change < repricing->count; change++) {
        uint32_t bit = repricing->bits[change], rise = repricing->rises[change];
        for (int i = 0; i < count; i++)
            repriced[i] = prices[i] + (lanes->copy_bits[i] & bit ? rise : 0);
        prices = repriced;
    }
    for (int size = 0; size < T10_SIZES; size++) {
        const uint32_t *price = prices + lanes->first[size];
        const uint32_t *bits = lanes->copy_bits + lanes->first[size];
        uint32_t nearest = UINT32_MAX, surest = UINT32_MAX, least = UINT32_MAX, outs = 0, sum = 0;
        count = (lanes->first[size + 1] - lanes->first[size]) & -T10_LANES;
        for (int i = 0; i < count; i++) {
            uint32_t swaps = price[i] & T10_PRICE_SWAPS, counts = price[i] & T10_PRICE_COUNTS;
            nearest = swaps < nearest ? swaps : nearest;
            surest = counts < surest ? counts : surest;
            least = price[i] < least ? price[i] : least;
        }
        least >>= T10_RARITY_SHIFT;
        for (int i = 0; i < count; i++) {
            outs |= bits[i] & (0u - ((price[i] & T10_PRICE_SWAPS) == nearest));
            sum += t10_likelihood((price[i] >> T10_RARITY_SHIFT) - least);
        }
        reach[size] = (t10_reach){nearest, surest, least - t10_rarity_saved(sum),
                                  nearest < T10_PRICE_GONE ? outs : 0};
    }
}

TARGET static inline void clip(int16_t *sums, int count) {
    for (int i = 0; i < count; i++) {
        int16_t positive = sums[i] > 0 ? sums[i] : 0;
        sums[i] = positive < T10_MOST_ACTIVE ? positive : T10_MOST_ACTIVE;
    }
}

TARGET static void sum_of(const int16_t (*weights)[T10_WIDTH], const t10_rows *rows,
                          t10_layer *sum) {
    *sum = (t10_layer){{0}};
    add_rows(weights, rows, sum);
}

TARGET static void suit_of(const t10_network *network, const t10_layer *sum, const t10_rows *more,
                           const t10_rows *fewer, t10_layer *active, t10_layer *mixed) {
    t10_layer own;
    sum_of(network->suit_rows, fewer, &own);
    for (int i = 0; i < T10_WIDTH; i++) own.sums[i] = (int16_t)(sum->sums[i] - own.sums[i]);
    add_rows(network->suit_rows, more, &own);
    clip(own.sums, T10_WIDTH);
    dense(own.sums, (const int16_t *)network->mix, T10_WIDTH, mixed->sums);
    *active = own;
}

TARGET static void hand_of(const t10_network *network, const t10_layer *const parts[T10_SUITS + 1],
                           const t10_rows *rows, int rarity, int32_t outputs[T10_OUTPUTS]) {
    const int16_t *below = network->table_rows[T10_IN_RARITY + rarity / T10_KNOT_STEP];
    const int16_t *above = network->table_rows[T10_IN_RARITY + rarity / T10_KNOT_STEP + 1];
    int16_t share = (int16_t)(rarity % T10_KNOT_STEP * (0x4000 / T10_KNOT_STEP));
    t10_layer sum;
    for (int i = 0; i < T10_WIDTH; i++) {
        int16_t step = (int16_t)(4 * (above[i] - below[i]));
        sum.sums[i] = (int16_t)(below[i] + (step * share >> 16) + parts[0]->sums[i] +
                                parts[1]->sums[i] + parts[2]->sums[i] + parts[3]->sums[i] +
                                parts[4]->sums[i]);
    }
    add_rows(network->table_rows, rows, &sum);
    clip(sum.sums, T10_WIDTH);

    int16_t hidden[T10_HIDDEN];
    dense(sum.sums, (const int16_t *)network->hidden, T10_HIDDEN, hidden);
    for (int i = 0; i < T10_HIDDEN; i++) hidden[i] = (int16_t)(hidden[i] + network->hidden_bias[i]);
    clip(hidden, T10_HIDDEN);
    for (int output = 0; output < T10_OUTPUTS; output++) {
        int32_t total = network->output_bias[output] * T10_UNIT;
        for (int i = 0; i < T10_HIDDEN; i++) total += hidden[i] * network->outputs[output][i];
        outputs[output] = total;
    }
}

const t10_arithmetic ARITHMETIC = {reach_of, sum_of, suit_of, hand_of};
