#include "advice/worth.h"

#include <math.h>

#include "solver/distance.h"
#include "solver/partitions.h"

/* Columns are summed this many at a time, which compilers turn into vector arithmetic. */
#define LANES 8

typedef struct copies {
    int held, face_up, unseen;
} copies;

static copies copies_of(const t10_position *position, int card) {
    return (copies){t10_pile_copies(&position->hand, card),
                    t10_pile_copies(&position->face_up, card),
                    t10_pile_copies(&position->unseen, card)};
}

/* The weight of having one more copy of `card` than the `earlier` ones. */
static float weigh(const t10_weights *weights, int card, copies have, int earlier) {
    if (earlier < have.held) return 1;
    if (earlier < have.held + have.face_up) return weights->face_up[card];
    int left = have.held + have.face_up + have.unseen - earlier;
    return left > 0 ? weights->unseen[card] * (1 + weights->more_copies * (float)(left - 1)) : 0;
}

static copies after_take(copies have, t10_source source) {
    return (copies){have.held + 1, have.face_up - (source == T10_FROM_FACE_UP),
                    have.unseen - (source == T10_FROM_FACE_DOWN)};
}

static copies after_discard(copies have) {
    return (copies){have.held - 1, have.face_up + 1, have.unseen};
}

typedef float weight_rows[T10_SUIT_COPIES][T10_SUIT_SWAPS];

static void set_weights(weight_rows rows, const t10_weights *weights, int card, copies have,
                        int first, int end, int step) {
    for (int earlier = 0; earlier < T10_MAX_COPIES; earlier++) {
        float weight = weigh(weights, card, have, earlier);
        float *row = rows[T10_COPY(T10_RANK(card), earlier)];
        for (int column = first; column < end; column += step) row[column] = weight;
    }
}

static inline void sum_groups(const t10_group_list *groups, int size, weight_rows rows,
                              int columns, float *promise) {
    for (int column = 0; column < columns; column += LANES) {
        float sums[LANES] = {0};
        for (int i = groups->first[size]; i < groups->first[size + 1]; i++) {
            const uint8_t *cards = groups->copies[i];
            for (int lane = 0; lane < LANES; lane++) {
                float product = rows[cards[0]][column + lane];
                for (int k = 1; k < size; k++) product *= rows[cards[k]][column + lane];
                sums[lane] += product;
            }
        }
        for (int lane = 0; lane < LANES; lane++) promise[column + lane] = sums[lane];
    }
}

static void appraise_suit(const t10_position *position, const t10_weights *weights,
                          const t10_pile takes[2], int suit, struct t10_suit_appraisal *appraisal) {
    int discards = 1;
    appraisal->discard_column[0] = 0;
    for (int rank = 1; rank <= T10_RANKS; rank++) {
        bool held = t10_copies(position->hand.suits[suit], rank);
        appraisal->discard_column[rank] = (uint8_t)(held ? discards++ : 0);
    }
    appraisal->back_column = (uint8_t)discards++;
    int columns = discards;
    for (int source = 0; source < 2; source++)
        for (int rank = 0; rank <= T10_RANKS; rank++) {
            bool offered = rank && t10_copies(takes[source].suits[suit], rank);
            appraisal->take_column[source][rank] = (uint8_t)(offered ? columns : 0);
            columns += offered * discards;
        }

    weight_rows rows;
    int padded = (columns + LANES - 1) / LANES * LANES;
    for (int rank = 1; rank <= T10_RANKS; rank++) {
        int card = T10_CARD(rank, suit), laid = appraisal->discard_column[rank];
        copies have = copies_of(position, card);
        set_weights(rows, weights, card, have, 0, padded, 1);
        if (laid) set_weights(rows, weights, card, after_discard(have), laid, columns, discards);
        for (int source = 0; source < 2; source++) {
            int first = appraisal->take_column[source][rank];
            if (!first) continue;
            copies taken = after_take(have, (t10_source)source);
            set_weights(rows, weights, card, taken, first, first + discards, 1);
            set_weights(rows, weights, card, after_discard(taken), first + discards - 1,
                        first + discards, 1);
        }
    }

    const t10_group_list *groups = t10_winning_groups(position->sums);
    sum_groups(groups, 2, rows, padded, appraisal->promise[0]);
    sum_groups(groups, 3, rows, padded, appraisal->promise[1]);
    sum_groups(groups, 4, rows, padded, appraisal->promise[2]);
}

void t10_appraise(const t10_position *position, const t10_weights *weights,
                  const t10_pile takes[2], t10_appraisal *appraisal) {
    appraisal->group_table = t10_group_table(position->sums);
    appraisal->hand = position->hand;
    appraisal->weights = weights;
    for (int suit = 0; suit < T10_SUITS; suit++)
        appraise_suit(position, weights, takes, suit, &appraisal->suits[suit]);
}

double t10_worth(const t10_appraisal *appraisal, t10_source source, int take, int discard) {
    t10_pile hand = appraisal->hand;
    int columns[T10_SUITS] = {0};
    if (take != T10_NO_CARD) {
        const struct t10_suit_appraisal *suit = &appraisal->suits[T10_SUIT(take)];
        columns[T10_SUIT(take)] =
            suit->take_column[source][T10_RANK(take)] + (take == discard) * suit->back_column;
    }
    if (take != discard && take != T10_NO_CARD) t10_pile_add(&hand, take);
    if (take != discard && discard != T10_NO_CARD) {
        columns[T10_SUIT(discard)] +=
            appraisal->suits[T10_SUIT(discard)].discard_column[T10_RANK(discard)];
        t10_pile_remove(&hand, discard);
    }
    if (t10_hand_wins(appraisal->group_table, &hand)) return 1;

    /* By the cards that the suits so far have beyond a pair each. A winning hand has two. */
    double none = 1, one = 0, two = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const float(*promise)[T10_SUIT_SWAPS] = appraisal->suits[suit].promise;
        int column = columns[suit];
        two = two * promise[0][column] + one * promise[1][column] + none * promise[2][column];
        one = one * promise[0][column] + none * promise[1][column];
        none *= promise[0][column];
    }
    const t10_weights *weights = appraisal->weights;
    int penalty = t10_hand_penalty(appraisal->group_table, &hand);
    if (two == 0) return -1 - penalty / 10.0;
    double root = sqrt(two);
    if (take != discard && take != T10_NO_CARD) root *= weights->keep[take];
    if (take != discard && discard != T10_NO_CARD) root /= weights->keep[discard];
    return root / (root + weights->even_promise) - (double)weights->penalty_cost * penalty;
}

bool t10_target(const t10_position *position, const t10_weights *weights, t10_pile *target) {
    const t10_group_list *groups = t10_winning_groups(position->sums);
    double best[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1] = {{0}};
    t10_holding best_group[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1] = {{0}};
    for (int suit = 0; suit < T10_SUITS; suit++) {
        double rows[T10_SUIT_COPIES];
        for (int copy = 0; copy < T10_SUIT_COPIES; copy++) {
            int card = T10_CARD(copy / T10_MAX_COPIES + 1, suit), earlier = copy % T10_MAX_COPIES;
            copies have = copies_of(position, card);
            /* A swap costs more than any weights make up, and a face-up card beats any unseen. */
            bool in_view = earlier < have.held + have.face_up;
            rows[copy] = in_view ? 1 : weigh(weights, card, have, earlier);
            if (earlier >= have.held) rows[copy] *= 1e-25;
        }
        for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++)
            for (int i = groups->first[size]; i < groups->first[size + 1]; i++) {
                double product = 1;
                for (int k = 0; k < size; k++) product *= rows[groups->copies[i][k]];
                if (product <= best[suit][size]) continue;
                best[suit][size] = product;
                best_group[suit][size] = groups->holdings[i];
            }
    }

    double most = 0;
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        const uint8_t *sizes = t10_shapes[shape];
        double product = 1;
        for (int suit = 0; suit < T10_SUITS; suit++) product *= best[suit][sizes[suit]];
        if (product <= most) continue;
        most = product;
        for (int suit = 0; suit < T10_SUITS; suit++)
            target->suits[suit] = best_group[suit][sizes[suit]];
    }
    return most > 0;
}
