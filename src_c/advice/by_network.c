#include "advice/by_network.h"

#include "advice/chooser.h"
#include "solver/distance.h"
#include "solver/partitions.h"
#include "solver/solver.h"

/* Within these points, to go by the counts plays no worse than to go by the network. It is least
 * sure where all turns on what only a history tells: whether the round is about to lock, or who
 * holds the one card that is lacking. */
#define DOUBT (T10_CERTAIN / 12)
#define BLIND_DOUBT (T10_CERTAIN / 5)

static t10_calibration calibration_of(const t10_appraisal *appraisal) {
    return appraisal->network->calibrations[t10_table_kind(&appraisal->situation)];
}

static t10_prospect in_company(const t10_learned *self, const t10_appraisal *appraisal,
                               const t10_estimate *estimate) {
    if (!self->company) return (t10_prospect){0};
    return t10_calibrated(self->company[t10_table_kind(&appraisal->situation)], estimate);
}

static bool is_of_use(t10_appraisal *appraisal, int card) {
    t10_hand_facts with = t10_facts_with(appraisal, card), now = appraisal->kept.after;
    return with.rarity < now.rarity || with.distance != now.distance || with.penalty < now.penalty;
}

static void fill(const t10_learned *self, const t10_estimate *estimate, t10_choice *choice) {
    choice->distance = t10_swaps_away(estimate->after.distance);
    choice->outs = estimate->after.outs;
    choice->penalty = estimate->after.penalty;
    choice->learned = in_company(self, &self->appraisal, estimate);
    choice->risk = t10_risk_of(estimate);
    choice->worth = t10_calibrated(self->calibration, estimate);
}

static bool weigh(t10_valuer *valuer, t10_choice *choice, const t10_choice *bar) {
    t10_learned *self = (t10_learned *)valuer;
    (void)bar;
    t10_estimate after = t10_estimate_swap(&self->appraisal, choice->take, choice->discard);
    fill(self, &after, choice);
    return true;
}

/* ---- A face-down take is worth the mean of what each card would leave ---- */

typedef struct drawer {
    t10_appraisal appraisal;
    t10_calibration calibration;
    const uint8_t *overlaps, *groups;
    int stalled, count;
    t10_card held[T10_HAND_SIZE];
    int32_t spared[T10_HAND_SIZE]; /* The points of the hand without each. */
} drawer;

/* A bit for each held card with the lowest cost that is also, of those, the best to spare. */
static unsigned cheapest(const drawer *d, const int *costs) {
    int64_t least = INT64_MAX;
    unsigned places = 0;
    for (int place = 0; place < d->count; place++) {
        int64_t cost = costs[place] * (INT64_C(1) << 32) - d->spared[place];
        if (cost < least) places = 0;
        if (cost > least) continue;
        least = cost;
        places |= 1u << place;
    }
    return places;
}

typedef struct outlook {
    t10_estimate estimate;
    t10_prospect worth;
} outlook;

static outlook swapping(drawer *d, int take, int discard) {
    const t10_estimate estimate = t10_estimate_swap(&d->appraisal, take, discard);
    return (outlook){estimate, t10_calibrated(d->calibration, &estimate)};
}

/* Most discards are hopeless. A card of no use goes back. For another, the one worth valuing is the
 * best of those that leave the hand nearest to a win, and if that is no nearer, also the best of
 * those that lower its penalty most. */
static outlook after_drawing(drawer *d, int card) {
    t10_pile hand = d->appraisal.situation.position.hand;
    const int penalty = t10_hand_penalty(d->groups, &hand);
    const int distance = t10_hand_distance(d->overlaps, &hand);
    int distances[T10_HAND_SIZE], penalties[T10_HAND_SIZE], nearest = distance, least = penalty;
    t10_pile_add(&hand, card);
    for (int place = 0; place < d->count; place++) {
        t10_pile rest = hand;
        t10_pile_remove(&rest, d->held[place]);
        distances[place] = t10_hand_distance(d->overlaps, &rest);
        penalties[place] = t10_min(t10_hand_penalty(d->groups, &rest), penalty);
        nearest = t10_min(nearest, distances[place]);
        least = t10_min(least, penalties[place]);
    }
    const int due =
        d->stalled ? t10_discard_due(d->stalled, distance, distances, d->count) : T10_NONE;
    if (due != T10_NONE) return swapping(d, card, d->held[due]);
    if (!distance || (nearest == distance && least == penalty && !is_of_use(&d->appraisal, card)))
        return swapping(d, card, card);
    unsigned places = cheapest(d, distances) | (nearest < distance ? 0 : cheapest(d, penalties));
    outlook best = swapping(d, card, d->held[t10_lowest_bit(places)]);
    while (places &= places - 1) {
        const outlook other = swapping(d, card, d->held[t10_lowest_bit(places)]);
        const int32_t gain = other.worth.points - best.worth.points;
        if (gain > 0 || (!gain && other.worth.win > best.worth.win)) best = other;
    }
    return best;
}

/* Wins and losses are added apart, so that the mean is a prospect that can come true. */
typedef struct prospects {
    int64_t odds, win, loss;
} prospects;

static void add_prospect(prospects *sum, t10_prospect prospect, int64_t odds) {
    sum->odds += odds;
    sum->win += odds * prospect.win;
    sum->loss += odds * (T10_WIN_POINTS * prospect.win - prospect.points);
}

static t10_prospect mean_of(prospects sum) {
    const int32_t win = (int32_t)(sum.win / sum.odds);
    return (t10_prospect){win, T10_WIN_POINTS * win - (int32_t)(sum.loss / sum.odds)};
}

static void weigh_draw(t10_valuer *valuer, t10_choice *choice) {
    const t10_learned *self = (t10_learned *)valuer;
    t10_situation drawn = self->appraisal.situation;
    const t10_piles *position = &drawn.position;
    int32_t odds[T10_CARDS];
    drawer d;
    if (choice->take == T10_FRESH_CARDS) t10_refresh_situation(&drawn);
    drawn.position.face_down--;
    t10_appraise(self->appraisal.network, &drawn, T10_UNSEEN, &d.appraisal);
    t10_face_down_odds(&d.appraisal, odds);
    d.calibration = calibration_of(&d.appraisal);
    d.overlaps = t10_overlap_table(position->sums, position->decks);
    d.groups = t10_group_table(position->sums);
    d.stalled = self->stalled;
    d.count = 0;
    for (int card = 0; card < T10_CARDS; card++) {
        if (!t10_pile_copies(&position->hand, card)) continue;
        d.held[d.count] = (t10_card)card;
        d.spared[d.count++] = swapping(&d, T10_NONE, card).worth.points;
    }
    prospects learned = {0}, worth = {0};
    for (int card = 0; card < T10_CARDS; card++) {
        if (!odds[card]) continue;
        const outlook after = after_drawing(&d, card);
        add_prospect(&learned, in_company(self, &d.appraisal, &after.estimate), odds[card]);
        add_prospect(&worth, after.worth, odds[card]);
    }
    fill(self, &self->appraisal.kept, choice);
    choice->learned = mean_of(learned);
    choice->worth = mean_of(worth);
}

/* ---- Progress ---- */

static bool has_use_for(t10_valuer *valuer, int card) {
    return is_of_use(&((t10_learned *)valuer)->appraisal, card);
}

static bool gains_by(t10_valuer *valuer, const t10_choice *choice) {
    const t10_learned *self = (t10_learned *)valuer;
    t10_estimate after = t10_estimate_keeping(&self->appraisal, choice->take, choice->discard);
    return t10_calibrated(self->calibration, &after).points >
           t10_calibrated(self->calibration, &self->appraisal.kept).points;
}

t10_valuer *t10_value_by_network(t10_learned *room, const t10_network *network,
                                 const t10_question *question) {
    const t10_position *position = &question->position;
    t10_situation situation;
    situation.position = t10_piles_of(position);
    situation.own_turn = question->offered == T10_NONE && !question->snatched;
    situation.snatching = !position->no_snatching || !situation.own_turn;
    situation.fresh_cards = position->fresh_cards;
    situation.is_late = question->circuit > T10_CIRCUITS_TO_STALL;
    situation.remembers = question->memory != NULL;
    situation.shuffled = question->memory ? question->memory->shuffled : 0;
    if (question->memory) t10_recall_round(question->view, question->memory, &situation.recall);
    t10_piles *piles = &situation.position;
    piles->players = t10_players_assumed(position);

    /* The card too many is put back. Whichever is said to have been drawn, the same tables are
     * left. */
    t10_source source = T10_FACE_UP;
    if (t10_must_discard(position)) {
        int card = t10_card_too_many(question);
        if (question->drew || question->taken == T10_NONE) source = T10_UNSEEN;
        t10_pile_remove(&piles->hand, card);
        t10_pile_add(source == T10_UNSEEN ? &piles->unseen : &piles->face_up, card);
    }
    t10_appraise(network, &situation, source, &room->appraisal);
    const bool is_blind =
        !question->memory && (!position->face_down || room->appraisal.kept.after.distance == 1);
    room->valuer = (t10_valuer){weigh, weigh_draw, has_use_for, gains_by, true,
                                is_blind ? BLIND_DOUBT : DOUBT};
    room->calibration = calibration_of(&room->appraisal);
    room->company = NULL;
    room->stalled = question->stalled;
    return &room->valuer;
}
