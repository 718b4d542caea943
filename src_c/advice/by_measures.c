#include "advice/by_measures.h"

#include <string.h>

#include "base/cancel.h"
#include "solver/solver.h"

/* How often another player is taken to get a face-up out first. */
#define FACE_UP_LOSS 0.25

/* For a hand that can reach no win, so that it sorts last. */
#define FAR_OFF (T10_MAX_HAND + 1)

typedef struct choice {
    int take, discard;
    int distance, penalty;
    int open_swaps; /* To a win that lies face up, once nothing is left to draw; else FAR_OFF. */
    double chance; /* That an out has come by the end of the seat's next turn. */
} choice;

typedef struct choices {
    const t10_question *question;
    bool best_only;
    int count;
    choice list[T10_MAX_SWAPS]; /* Best first. */
} choices;

static int steps_of(int distance) { return distance == T10_UNREACHABLE ? FAR_OFF : distance; }

static int open_swaps_of(const t10_position *position) {
    if (position->face_down || position->fresh_cards) return FAR_OFF;
    t10_position open = *position;
    memset(open.unseen, 0, sizeof open.unseen);
    return steps_of(t10_position_distance(&open, NULL));
}

/* `draws` unseen cards come by then: one in any case, turned or laid by someone, and one more if
 * this turn takes a face-down card. */
static choice weigh(const t10_position *after, int take, int discard, int draws) {
    uint8_t outs[T10_FULL_DECK];
    choice made = {take, discard, t10_position_outs(after, outs), 0, open_swaps_of(after), 0};
    int unseen = t10_copies_in_all(after->unseen), blanks = unseen, open = 0;
    for (int card = 0; card < T10_FULL_DECK; card++) {
        blanks -= outs[card] ? after->unseen[card] : 0;
        open += outs[card] ? after->face_up[card] : 0;
    }
    double miss = 1;
    for (int draw = 0; draw < draws && draw < unseen; draw++)
        miss *= (double)(blanks > draw ? blanks - draw : 0) / (unseen - draw);
    while (open--) miss *= FACE_UP_LOSS;
    made.chance = 1 - miss;
    made.penalty = t10_penalty_of(&after->rules, &after->hand);
    return made;
}

/* The figures depend on nothing but the cards that a swap leaves, and a swap must beat keeping the
 * hand. So advice never leads round in a circle. */
static bool outranks(const choice *a, const choice *b) {
    if (a->open_swaps != b->open_swaps) return a->open_swaps < b->open_swaps;
    if (a->distance != b->distance) return steps_of(a->distance) < steps_of(b->distance);
    return a->chance != b->chance ? a->chance > b->chance : a->penalty < b->penalty;
}

/* Of equals, the earlier stays first. */
static void insert(choices *found, choice made) {
    int place = found->count++;
    for (; place && outranks(&made, &found->list[place - 1]); place--)
        found->list[place] = found->list[place - 1];
    found->list[place] = made;
}

/* The distance alone costs much less than the outs. */
static bool cannot_be_best(const choices *found, const t10_position *after) {
    if (!found->best_only || !found->count) return false;
    int longer = open_swaps_of(after) - found->list->open_swaps;
    if (longer) return longer > 0;
    return steps_of(t10_position_distance(after, NULL)) > steps_of(found->list->distance);
}

static void add_discard(choices *found, const t10_position *holding, int take, int discard) {
    t10_position after = *holding;
    t10_lay(&after, discard);
    if (!cannot_be_best(found, &after)) insert(found, weigh(&after, take, discard, 1));
}

/* Each discard but the card taken. High cards go first, since they help others least. */
static void add_other_discards(choices *found, const t10_position *holding, int take) {
    if (cannot_be_best(found, holding)) return;
    for (int card = T10_FULL_DECK - 1; card >= 0; card--)
        if (card != take && t10_holds(&holding->hand, card))
            add_discard(found, holding, take, card);
}

/* The hand is tried as it is with every card before it is changed with any. */
static bool add_takes(choices *found, int lowest, int highest) {
    const t10_position *position = &found->question->position;
    choice kept = weigh(position, T10_NONE, T10_NONE, 1);
    for (kept.take = highest; kept.take >= lowest; kept.take--) {
        kept.discard = kept.take;
        if (position->face_up[kept.take]) insert(found, kept);
    }
    for (int card = highest; card >= lowest; card--) {
        if (!position->face_up[card]) continue;
        if (t10_cancelled(found->question->cancel)) return false;
        t10_position holding = *position;
        t10_take(&holding, card);
        add_other_discards(found, &holding, card);
    }
    return true;
}

/* The held card that a face-down one most often replaces; T10_NONE if cancelled. Only an out is
 * counted, unless none is unseen. */
static int most_given_up(const t10_question *question, const t10_position *position) {
    uint8_t outs[T10_FULL_DECK];
    int given_up[T10_FULL_DECK] = {0}, most = position->hand.cards[0];
    bool can_help = false;
    t10_position_outs(position, outs);
    for (int card = 0; card < T10_FULL_DECK; card++) can_help |= outs[card] && position->unseen[card];
    for (int card = 0; card < T10_FULL_DECK; card++) {
        if (!position->unseen[card] || (can_help && !outs[card])) continue;
        if (t10_cancelled(question->cancel)) return T10_NONE;
        choices found;
        found.best_only = true;
        found.count = 0;
        t10_position holding = *position;
        t10_draw(&holding, card);
        add_other_discards(&found, &holding, card);
        if (found.count) given_up[found.list->discard] += position->unseen[card];
    }
    for (int card = 0; card < T10_FULL_DECK; card++)
        if (given_up[card] > given_up[most]) most = card;
    return most;
}

static bool add_draw(choices *found) {
    const t10_question *question = found->question;
    t10_position position = question->position;
    for (int card = 0; question->may_refresh && card < T10_FULL_DECK; card++) {
        position.face_down += position.face_up[card];
        position.unseen[card] += position.face_up[card];
        position.face_up[card] = 0;
    }
    if (!position.face_down) return true;
    int discard = found->best_only ? T10_NONE : most_given_up(question, &position);
    int take = question->may_refresh ? T10_FRESH_CARDS : T10_FACE_DOWN;
    insert(found, weigh(&position, take, discard, 2));
    return found->best_only || discard != T10_NONE;
}

/* False if cancelled. */
static bool list_choices(const t10_question *question, bool best_only, choices *found) {
    const t10_position *position = &question->position;
    found->question = question;
    found->best_only = best_only;
    found->count = 0;
    if (question->offered != T10_NONE)
        return add_takes(found, question->offered, question->offered);
    if (!t10_must_discard(position))
        return add_draw(found) && add_takes(found, 0, T10_FULL_DECK - 1);
    if (question->taken != T10_NONE && !question->snatched)
        add_discard(found, position, question->taken, question->taken);
    add_other_discards(found, position, question->taken);
    /* A hand of nothing but the snatched card has no other to lay. */
    if (!found->count) add_discard(found, position, question->taken, question->taken);
    return true;
}

static t10_swap option_of(const choice *made) {
    int sure = 4 * FAR_OFF * (FAR_OFF - made->open_swaps); /* A step outweighs all the rest. */
    int lost = made->distance == T10_UNREACHABLE ? made->penalty : 0;
    return (t10_swap){.take = made->take,
                        .discard = made->discard,
                        .distance = made->distance,
                        .score = sure + made->chance - steps_of(made->distance) - lost};
}

t10_status t10_rank_by_measures(const t10_question *question, t10_swap *swaps, int *count) {
    t10_question asked = *question;
    choices found;
    /* Only a round can hand out fresh cards. */
    asked.position.fresh_cards &= question->view != NULL;
    if (!list_choices(&asked, question->best_only, &found)) return T10_ERR_CANCELLED;
    *count = question->best_only ? 1 : found.count;
    for (int i = 0; i < *count; i++) swaps[i] = option_of(&found.list[i]);
    return T10_OK;
}
