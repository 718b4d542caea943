#include "learner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "traits.h"

#define MOST_ACTIVE ((float)T10_MOST_ACTIVE / T10_UNIT)
#define MOST_WEIGHT ((float)T10_MOST_WEIGHT / T10_UNIT)

/* What each error counts for, beside that in the odds of a win. */
#define PENALTY_SHARE 0.08f
#define RISK_SHARE 0.15f
#define FACE_DOWN_SHARE 0.006f

typedef struct weights {
    _Alignas(64) float suit_rows[T10_SUIT_ROWS][T10_WIDTH];
    float table_rows[T10_TABLE_ROWS][T10_WIDTH];
    float mix[T10_WIDTH][T10_WIDTH];
    float hidden[T10_WIDTH][T10_HIDDEN];
    float hidden_bias[T10_HIDDEN];
    float outputs[T10_OUTPUTS][T10_HIDDEN];
    float face_down[T10_RANKS][T10_WIDTH];
    float output_bias[T10_OUTPUTS];
} weights;

#define COUNT(array) (sizeof(array) / sizeof(float))

/* The rows of both kinds, which lie side by side. */
#define ROWS (T10_SUIT_ROWS + T10_TABLE_ROWS)

/* What Adam keeps for some weights. */
#define ADAM(count)                                                  \
    struct {                                                         \
        _Alignas(64) float now[count], mean[count], square[count]; \
    }

struct learner {
    weights now, slope; /* With each row's traits added in. */
    ADAM(COUNT(weights)) own;
    ADAM(MOST_TRAITS * T10_WIDTH) traits;
    float trait_slopes[MOST_TRAITS][T10_WIDTH];
    kinship kinship;
    int steps;
};

static void scatter(uint64_t *random, float *numbers, size_t count, float spread) {
    for (size_t i = 0; i < count; i++)
        numbers[i] = spread * ((float)t10_random_below(random, 2001) / 1000 - 1);
}

learner *new_learner(uint64_t *random) {
    learner *made = aligned_alloc(_Alignof(learner), sizeof *made);
    if (!made) return NULL;
    memset(made, 0, sizeof *made);
    weights *now = &made->now;
    scatter(random, (float *)now->suit_rows, COUNT(now->suit_rows), 0.01f);
    scatter(random, (float *)now->table_rows, COUNT(now->table_rows), 0.01f);
    scatter(random, (float *)now->mix, COUNT(now->mix), 0.15f);
    scatter(random, (float *)now->hidden, COUNT(now->hidden), 0.25f);
    scatter(random, (float *)now->outputs, COUNT(now->outputs), 0.25f);
    /* A channel that starts below 0 for every suit would never learn. */
    for (int row = T10_IN_SUIT_RULES; row <= T10_LAST_SUIT_RULES; row++)
        for (int i = 0; i < T10_WIDTH; i++) now->suit_rows[row][i] += 0.2f;
    now->output_bias[T10_ODDS] = -2;
    now->output_bias[T10_PENALTY] = 3;
    memcpy(made->own.now, now, sizeof *now);
    find_traits(&made->kinship);
    scatter(random, made->traits.now, COUNT(made->traits.now), 0.02f);
    return made;
}

static inline void add(float *restrict sum, const float *restrict more, float factor, int count) {
    for (int i = 0; i < count; i++) sum[i] += factor * more[i];
}

static inline float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

static inline void clip(float *sums, int count) {
    for (int i = 0; i < count; i++) sums[i] = fminf(fmaxf(sums[i], 0), MOST_ACTIVE);
}

/* Where a sum was clipped, a small change to it changes nothing. */
static inline void block(float *restrict slopes, const float *restrict clipped, int count) {
    for (int i = 0; i < count; i++)
        slopes[i] = (clipped[i] > 0) & (clipped[i] < MOST_ACTIVE) ? slopes[i] : 0;
}

static inline int list_active(const float *sums, int places[T10_WIDTH]) {
    int count = 0;
    for (int i = 0; i < T10_WIDTH; i++) {
        places[count] = i;
        count += sums[i] > 0;
    }
    return count;
}

/* As many floats as the compiler keeps in a register. */
#ifdef __AVX512F__
#define LANES 16
#else
#define LANES 8
#endif
typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias, aligned(4)));

/* Adds `count` rows of a matrix to `sum`, each times its entry in `factors`. */
static inline void add_active(float *sum, const float *matrix, int width, const int *places,
                              int count, const float *factors) {
    lanes sums[T10_WIDTH / LANES];
    for (int i = 0; i < width / LANES; i++) sums[i] = ((lanes *)sum)[i];
    for (const int *place = places; place < places + count; place++)
        for (int i = 0; i < width / LANES; i++)
            sums[i] += factors[*place] * ((const lanes *)(matrix + *place * width))[i];
    for (int i = 0; i < width / LANES; i++) ((lanes *)sum)[i] = sums[i];
}

static inline void sum_rows(float *sum, const float *matrix, const t10_rows *rows) {
    lanes sums[T10_WIDTH / LANES] = {{0}};
    for (int row = 0; row < rows->count; row++)
        for (int i = 0; i < T10_WIDTH / LANES; i++)
            sums[i] += ((const lanes *)(matrix + rows->rows[row] * T10_WIDTH))[i];
    for (int i = 0; i < T10_WIDTH / LANES; i++) ((lanes *)sum)[i] = sums[i];
}

static inline void spread_rows(float *matrix, const t10_rows *rows, const float *slopes) {
    lanes each[T10_WIDTH / LANES];
    for (int i = 0; i < T10_WIDTH / LANES; i++) each[i] = ((const lanes *)slopes)[i];
    for (int row = 0; row < rows->count; row++)
        for (int i = 0; i < T10_WIDTH / LANES; i++)
            ((lanes *)(matrix + rows->rows[row] * T10_WIDTH))[i] += each[i];
}

/* The sums of every layer for one lesson, or the slopes of its error at each. */
typedef struct layers {
    _Alignas(64) float suits[T10_SUITS][T10_WIDTH];
    float pooled[T10_WIDTH], hand[T10_WIDTH], hidden[T10_HIDDEN], outputs[T10_OUTPUTS];
} layers;

typedef struct pass {
    layers sums;
    int pooled_count, pooled[T10_WIDTH], hand_count, hand[T10_WIDTH];
    int knot;
    float above;
} pass;

static void forward(const weights *now, const lesson *lesson, pass *pass) {
    layers *sums = &pass->sums;
    memset(sums->pooled, 0, sizeof sums->pooled);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        sum_rows(sums->suits[suit], (const float *)now->suit_rows, &lesson->suits[suit]);
        clip(sums->suits[suit], T10_WIDTH);
        add(sums->pooled, sums->suits[suit], 1, T10_WIDTH);
    }
    pass->knot = T10_IN_RARITY + lesson->rarity / T10_KNOT_STEP;
    pass->above = (float)(lesson->rarity % T10_KNOT_STEP) / T10_KNOT_STEP;
    sum_rows(sums->hand, (const float *)now->table_rows, &lesson->table);
    add(sums->hand, now->table_rows[pass->knot], 1 - pass->above, T10_WIDTH);
    add(sums->hand, now->table_rows[pass->knot + 1], pass->above, T10_WIDTH);
    pass->pooled_count = list_active(sums->pooled, pass->pooled);
    add_active(sums->hand, (const float *)now->mix, T10_WIDTH, pass->pooled, pass->pooled_count,
               sums->pooled);
    clip(sums->hand, T10_WIDTH);

    memcpy(sums->hidden, now->hidden_bias, sizeof sums->hidden);
    pass->hand_count = list_active(sums->hand, pass->hand);
    add_active(sums->hidden, (const float *)now->hidden, T10_HIDDEN, pass->hand, pass->hand_count,
               sums->hand);
    clip(sums->hidden, T10_HIDDEN);
    for (int output = 0; output < T10_OUTPUTS; output++)
        sums->outputs[output] =
            now->output_bias[output] + dot(sums->hidden, now->outputs[output], T10_HIDDEN);
}

/* Fills in the slopes at the odds and the penalty, and returns the error in points. */
static float compare(float odds, float penalty, outcome came, float slopes[2]) {
    float win = 1 / (1 + exp2f(-odds));
    slopes[T10_ODDS] = win - came.win;
    slopes[T10_PENALTY] = PENALTY_SHARE * ((1 - came.win) * penalty - came.loss);
    return 10 * (win - came.win) - ((1 - win) * penalty - came.loss);
}

static void study_face_down(learner *learner, const lesson *lesson, const layers *sums,
                            layers *slopes) {
    float counted = 0, loose = 0;
    for (int card = 0; card < T10_CARDS; card++) {
        counted += lesson->counted[card];
        loose += lesson->loose[card];
    }
    for (int card = 0; card < T10_CARDS; card++) {
        if (!lesson->counted[card]) continue;
        int rank = T10_RANK(card) - 1, suit = T10_SUIT(card);
        float each = 1 + dot(sums->suits[suit], learner->now.face_down[rank], T10_WIDTH);
        float foreseen = each * lesson->counted[card] * loose / counted;
        float slope = FACE_DOWN_SHARE * (foreseen - lesson->loose[card]);
        add(learner->slope.face_down[rank], sums->suits[suit], slope, T10_WIDTH);
        add(slopes->suits[suit], learner->now.face_down[rank], slope, T10_WIDTH);
    }
}

static void backward(learner *learner, const lesson *lesson, const pass *pass, layers *slopes) {
    const weights *now = &learner->now;
    const layers *sums = &pass->sums;
    weights *slope = &learner->slope;
    for (int output = 0; output < T10_OUTPUTS; output++) {
        slope->output_bias[output] += slopes->outputs[output];
        add(slope->outputs[output], sums->hidden, slopes->outputs[output], T10_HIDDEN);
        add(slopes->hidden, now->outputs[output], slopes->outputs[output], T10_HIDDEN);
    }
    block(slopes->hidden, sums->hidden, T10_HIDDEN);
    add(slope->hidden_bias, slopes->hidden, 1, T10_HIDDEN);
    for (const int *in = pass->hand; in < pass->hand + pass->hand_count; in++) {
        add(slope->hidden[*in], slopes->hidden, sums->hand[*in], T10_HIDDEN);
        slopes->hand[*in] = dot(now->hidden[*in], slopes->hidden, T10_HIDDEN);
    }
    block(slopes->hand, sums->hand, T10_WIDTH);
    spread_rows((float *)slope->table_rows, &lesson->table, slopes->hand);
    add(slope->table_rows[pass->knot], slopes->hand, 1 - pass->above, T10_WIDTH);
    add(slope->table_rows[pass->knot + 1], slopes->hand, pass->above, T10_WIDTH);
    for (const int *in = pass->pooled; in < pass->pooled + pass->pooled_count; in++) {
        add(slope->mix[*in], slopes->hand, sums->pooled[*in], T10_WIDTH);
        slopes->pooled[*in] = dot(now->mix[*in], slopes->hand, T10_WIDTH);
    }
    if (lesson->hides) study_face_down(learner, lesson, sums, slopes);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        add(slopes->suits[suit], slopes->pooled, 1, T10_WIDTH);
        block(slopes->suits[suit], sums->suits[suit], T10_WIDTH);
        spread_rows((float *)slope->suit_rows, &lesson->suits[suit], slopes->suits[suit]);
    }
}

float study(learner *learner, const lesson *lesson) {
    pass pass;
    layers slopes = {0};
    forward(&learner->now, lesson, &pass);
    const float *out = pass.sums.outputs;
    const allowance *made = lesson->allowance ? lesson->allowance : &(allowance){0};
    float error = compare(odds_with(made, out[T10_ODDS]), penalty_with(made, out[T10_PENALTY]),
                          lesson->came, slopes.outputs);
    if (lesson->allowance) adjust(lesson->allowance, out, slopes.outputs);
    if (lesson->was_taken != T10_NONE)
        slopes.outputs[T10_RISK] =
            RISK_SHARE * (1 / (1 + exp2f(-out[T10_RISK])) - (float)lesson->was_taken);
    backward(learner, lesson, &pass, &slopes);
    return error * error;
}

typedef struct pace {
    float rate, decay;
} pace;

#define KEEP_MEAN 0.9f
#define KEEP_SQUARE 0.998f

static void adam(float *restrict now, float *restrict mean, float *restrict square,
                 float *restrict slope, size_t count, pace pace) {
    for (size_t i = 0; i < count; i++) {
        mean[i] = KEEP_MEAN * mean[i] + (1 - KEEP_MEAN) * slope[i];
        square[i] = KEEP_SQUARE * square[i] + (1 - KEEP_SQUARE) * slope[i] * slope[i];
        /* The floor keeps a row that is seldom named from leaping at every lesson. */
        now[i] -= pace.rate * (mean[i] / sqrtf(square[i] + 1e-4f) + pace.decay * now[i]);
        slope[i] = 0;
    }
}

/* A row's own part learns slowly and fades, so that it keeps only what its traits cannot say. */
#define OWN_RATE 0.5f
#define OWN_DECAY 0.3f
#define DECAY 0.02f

void take_step(learner *learner, float rate) {
    const kinship *kinship = &learner->kinship;
    float *now = (float *)&learner->now, *slope = (float *)&learner->slope;
    float steps = (float)++learner->steps;
    rate *= sqrtf(1 - powf(KEEP_SQUARE, steps)) / (1 - powf(KEEP_MEAN, steps));
    for (const share *it = kinship->shares; it < kinship->shares + kinship->share_count; it++)
        add(learner->trait_slopes[it->trait], slope + it->row * T10_WIDTH, it->amount, T10_WIDTH);

    size_t rows = ROWS * T10_WIDTH;
    adam(learner->own.now, learner->own.mean, learner->own.square, slope, rows,
         (pace){OWN_RATE * rate, OWN_DECAY});
    adam(learner->own.now + rows, learner->own.mean + rows, learner->own.square + rows,
         slope + rows, COUNT(weights) - rows, (pace){rate, DECAY});
    adam(learner->traits.now, learner->traits.mean, learner->traits.square,
         (float *)learner->trait_slopes, (size_t)kinship->trait_count * T10_WIDTH,
         (pace){rate, DECAY});

    memcpy(now, learner->own.now, sizeof learner->now);
    for (const share *it = kinship->shares; it < kinship->shares + kinship->share_count; it++)
        add(now + it->row * T10_WIDTH, learner->traits.now + it->trait * T10_WIDTH, it->amount,
            T10_WIDTH);
}

static int16_t rounded(float weight) {
    return (int16_t)rintf(fminf(fmaxf(weight, -MOST_WEIGHT), MOST_WEIGHT) * T10_UNIT);
}

#define ROUND_ALL(part)                                 \
    for (size_t i = 0; i < COUNT(now->part); i++)       \
    ((int16_t *)network->part)[i] = rounded(((const float *)now->part)[i])

void round_weights(const learner *learner, t10_network *network) {
    const weights *now = &learner->now;
    ROUND_ALL(suit_rows);
    ROUND_ALL(table_rows);
    ROUND_ALL(hidden_bias);
    ROUND_ALL(outputs);
    ROUND_ALL(face_down);
    ROUND_ALL(output_bias);
    for (int in = 0; in < T10_WIDTH; in++) {
        for (int out = 0; out < T10_WIDTH; out++)
            network->mix[in / 2][out][in % 2] = rounded(now->mix[in][out]);
        for (int out = 0; out < T10_HIDDEN; out++)
            network->hidden[in / 2][out][in % 2] = rounded(now->hidden[in][out]);
    }
}
