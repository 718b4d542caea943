#include "advice/by_measures.h"

#include "solver/solver.h"

/* How often another player is taken to get a face-up out first. */
#define FACE_UP_LOSS 0.25

/* A swap nearer outweighs any chance, and the least chance any penalty. */
#define SWAP (1 << 24)
#define CHANCE_STEP 16

/* `draws` unseen cards come by then: one in any case, turned or laid by someone, and one more if
 * this turn takes a face-down card. */
static void measure(const t10_position *after, int draws, t10_choice *choice) {
    uint64_t outs;
    int unseen = t10_copies_in_all(after->unseen), open = 0;
    choice->distance = t10_swaps_away(t10_position_distance(after, &outs));
    for (choice->outs = 0; outs; outs &= outs - 1) {
        choice->outs += after->unseen[t10_lowest_bit(outs)];
        open += after->face_up[t10_lowest_bit(outs)];
    }
    double miss = 1;
    for (int draw = 0; draw < draws && draw < unseen; draw++)
        miss *= (double)t10_max(unseen - choice->outs - draw, 0) / (unseen - draw);
    while (open--) miss *= FACE_UP_LOSS;
    choice->penalty = t10_penalty_of(&after->rules, &after->hand);
    choice->worth.points = CHANCE_STEP * (int)((1 - miss) * (SWAP / CHANCE_STEP - 1)) -
                           SWAP * choice->distance - choice->penalty;
}

/* The distance alone costs much less than the outs. */
static bool weigh(t10_valuer *valuer, t10_choice *choice, const t10_choice *bar) {
    const t10_measures *self = (t10_measures *)valuer;
    t10_position after = self->question->position;
    const bool holds_it = t10_must_discard(&after);
    if (choice->take == choice->discard && !holds_it) {
        t10_choice kept = self->kept;
        kept.take = kept.discard = choice->take;
        *choice = kept;
        return true;
    }
    if (choice->take != T10_NONE && !holds_it) t10_take(&after, choice->take);
    t10_lay(&after, choice->discard);
    if (bar && t10_swaps_away(t10_position_distance(&after, NULL)) > bar->distance) return false;
    measure(&after, 1, choice);
    return true;
}

static void weigh_draw(t10_valuer *valuer, t10_choice *choice) {
    t10_position position = ((t10_measures *)valuer)->question->position;
    for (int card = 0; choice->take == T10_FRESH_CARDS && card < T10_CODES; card++) {
        position.unseen[card] += position.face_up[card];
        position.face_up[card] = 0;
    }
    measure(&position, 2, choice);
}

static bool has_use_for(t10_valuer *valuer, int card) {
    (void)valuer, (void)card;
    return true;
}

/* A worth depends on nothing but the cards that a swap leaves. */
static bool gains_by(t10_valuer *valuer, const t10_choice *choice) {
    return choice->worth.points > ((t10_measures *)valuer)->kept.worth.points;
}

t10_valuer *t10_value_by_measures(t10_measures *room, const t10_question *question) {
    t10_position before = question->position;
    *room = (t10_measures){{weigh, weigh_draw, has_use_for, gains_by, false, 0}, question, {0}};
    if (question->taken != T10_NONE) t10_lay(&before, question->taken);
    measure(&before, 1, &room->kept);
    return &room->valuer;
}
