#include "advice/ranking.h"

#include "advice/chance.h"
#include "solver/distance.h"
#include "solver/partitions.h"

/* All that the choices of one decision are scored from. */
typedef struct scorer {
    t10_appraisal appraisal;
    t10_swap_distances distances;
    int held_count, held[T10_MAX_DISCARDS + 1];
} scorer;

static void start_scorer(const t10_position *position, const t10_weights *weights,
                         const t10_pile takes[2], scorer *scorer) {
    t10_appraise(position, weights, takes, &scorer->appraisal);
    t10_measure_swaps(position, &scorer->distances);
    /* From the highest rank down: of two equal discards, the higher is of less use to others. */
    scorer->held_count = 0;
    for (int card = T10_CARDS - 1; card >= 0; card--) {
        scorer->held[scorer->held_count] = card;
        scorer->held_count += t10_pile_copies(&position->hand, card) > 0;
    }
}

static double distance_cost(const scorer *scorer, int distance) {
    return (double)scorer->appraisal.weights->distance_cost *
           (distance == T10_UNREACHABLE ? T10_HAND_SIZE : distance);
}

static t10_swap score_swap(const scorer *scorer, t10_source source, int take, int discard) {
    int distance = t10_distance_after(&scorer->distances, take, discard);
    double worth = t10_worth(&scorer->appraisal, source, take, discard);
    return (t10_swap){take, discard, distance, worth - distance_cost(scorer, distance)};
}

/* Scores laying `take` back and then each other held card, and returns their number. */
static int score_take(const scorer *scorer, t10_source source, int take, t10_swap *swaps) {
    int count = 0;
    if (take != T10_NO_CARD) swaps[count++] = score_swap(scorer, source, take, take);
    for (int i = 0; i < scorer->held_count; i++)
        if (scorer->held[i] != take)
            swaps[count++] = score_swap(scorer, source, take, scorer->held[i]);
    return count;
}

/* One swap from winning, a swap that loses outs and gains none is put below keeping the hand,
 * whatever it does for the hands that are further away. `swaps` are those of one take. */
static void guard_outs(const t10_position *position, t10_swap *swaps, int count) {
    if (swaps[0].distance != 1) return;
    t10_pile had, have;
    t10_position_distance(position, &had);
    for (int i = 1; i < count; i++) {
        if (swaps[i].distance != 1 || swaps[i].score <= swaps[0].score) continue;
        t10_position after = t10_after_swap(position, swaps[i].take, swaps[i].discard);
        t10_position_distance(&after, &have);
        t10_holding lost = 0, gained = 0;
        for (int suit = 0; suit < T10_SUITS; suit++) {
            lost |= had.suits[suit] & ~have.suits[suit];
            gained |= have.suits[suit] & ~had.suits[suit];
        }
        if (lost && !gained) swaps[i].score = swaps[0].score - 1e-9;
    }
}

/* score_take for a face-up card or none, with the outs guarded where distance comes first. */
static int score_face_up(const scorer *scorer, const t10_position *position, int take,
                         t10_swap *swaps) {
    int count = score_take(scorer, T10_FROM_FACE_UP, take, swaps);
    if (take != T10_NO_CARD && scorer->appraisal.weights->distance_cost > 0)
        guard_outs(position, swaps, count);
    return count;
}

/* A face-down take is worth the mean of what each card would leave after the best discard. */
static t10_swap score_face_down(const scorer *scorer, const t10_pile *unseen) {
    const t10_weights *weights = scorer->appraisal.weights;
    double total = 0, mean = 0, given_up[T10_CARDS] = {0};
    for (int card = 0; card < T10_CARDS; card++) {
        double share = (double)weights->face_down[card] * t10_pile_copies(unseen, card);
        if (share == 0) continue;
        t10_swap swaps[T10_MAX_DISCARDS];
        int count = score_take(scorer, T10_FROM_FACE_DOWN, card, swaps);
        const t10_swap *best = t10_best_swap(swaps, count);
        /* A card that goes straight back only breaks ties, by what would have gone instead. */
        if (best == swaps)
            given_up[t10_best_swap(swaps + 1, count - 1)->discard] += share / 1024;
        else
            given_up[best->discard] += share;
        total += share;
        mean += share * (best->score + distance_cost(scorer, best->distance));
    }
    int usual = scorer->held[0], distance = scorer->distances.now;
    for (int i = 1; i < scorer->held_count; i++)
        if (given_up[scorer->held[i]] > given_up[usual]) usual = scorer->held[i];

    mean /= total;
    if (mean > 0) mean /= mean + (1 - mean) / weights->draw_bonus;
    /* However sure it looks, it never outranks a win. */
    if (mean > 0.999) mean = 0.999;
    return (t10_swap){T10_FACE_DOWN, usual, distance, mean - distance_cost(scorer, distance)};
}

int t10_list_swaps(const t10_position *position, const t10_weights *weights,
                   t10_swap swaps[T10_MAX_SWAPS]) {
    t10_pile takes[2] = {position->face_up, {{0}}};
    if (position->face_down) takes[T10_FROM_FACE_DOWN] = position->unseen;
    scorer scorer;
    start_scorer(position, weights, takes, &scorer);

    t10_card face_up[T10_MIDDLE_SIZE];
    int face_up_count = t10_distinct_cards(&position->face_up, face_up), count = 0;
    if (position->face_down) swaps[count++] = score_face_down(&scorer, &position->unseen);
    for (int i = 0; i < face_up_count; i++)
        count += score_face_up(&scorer, position, face_up[i], swaps + count);
    return count;
}

static int list_one_take(const t10_position *position, const t10_weights *weights, int take,
                         t10_swap *swaps) {
    t10_pile takes[2] = {{{0}}, {{0}}};
    if (take != T10_NO_CARD) t10_pile_add(&takes[T10_FROM_FACE_UP], take);
    scorer scorer;
    start_scorer(position, weights, takes, &scorer);
    return score_face_up(&scorer, position, take, swaps);
}

int t10_list_discards(const t10_position *position, const t10_weights *weights,
                      t10_swap swaps[T10_MAX_DISCARDS]) {
    return list_one_take(position, weights, T10_NO_CARD, swaps);
}

int t10_list_snatches(const t10_position *position, const t10_weights *weights, int offered,
                      t10_swap swaps[T10_MAX_DISCARDS]) {
    return list_one_take(position, weights, offered, swaps);
}

const t10_swap *t10_best_swap(const t10_swap *swaps, int count) {
    const t10_swap *best = swaps;
    for (int i = 1; i < count; i++)
        if (swaps[i].score > best->score) best = &swaps[i];
    return best;
}

void t10_sort_swaps(t10_swap *swaps, int count) {
    for (int i = 1; i < count; i++) {
        t10_swap swap = swaps[i];
        int place = i;
        for (; place > 0 && swaps[place - 1].score < swap.score; place--)
            swaps[place] = swaps[place - 1];
        swaps[place] = swap;
    }
}

t10_status t10_rank_swaps(const t10_position *position, int turns, const t10_cancel *cancel,
                          t10_swap swaps[T10_MAX_SWAPS], int *count) {
    *count = 0;
    if (t10_hand_wins(t10_group_table(position->sums), &position->hand)) return T10_OK;
    t10_weights weights;
    t10_plain_weights(position, &weights);
    *count = t10_list_swaps(position, &weights, swaps);
    t10_sort_swaps(swaps, *count);

    /* Each sort keeps the order of equals, so a tie goes to the sooner win, then to the worth. */
    for (int horizon = 1; horizon <= turns; horizon++) {
        for (int i = 0; i < *count; i++) {
            if (t10_cancelled(cancel)) return T10_ERR_CANCELLED;
            uint64_t ways = t10_swap_ways(position, swaps[i].take, swaps[i].discard, horizon);
            swaps[i].score = (double)ways / (double)t10_all_ways(position, horizon);
        }
        t10_sort_swaps(swaps, *count);
    }
    return T10_OK;
}

t10_position t10_after_swap(const t10_position *position, int take, int discard) {
    t10_position after = *position;
    if (take != T10_FACE_DOWN) {
        t10_take_face_up(&after, take);
        t10_lay(&after, discard);
    }
    return after;
}
