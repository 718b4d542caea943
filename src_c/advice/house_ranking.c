#include "advice/house_ranking.h"

#include <string.h>

#include "advice/chance.h"
#include "solver/measure.h"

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
    const t10_house_question *question;
    bool best_only;
    int count;
    choice list[T10_MAX_OPTIONS]; /* Best first. */
} choices;

void t10_house_ask_of_view(const t10_view *view, t10_house_question *question) {
    bool discards = view->phase == T10_DISCARDING;
    t10_scene_of_view(view, &question->scene);
    question->offered = view->phase == T10_OFFERING ? view->middle[view->slot] : T10_NONE;
    question->taken = discards ? view->taken : T10_NONE;
    question->snatched = discards && view->seat != view->turn_seat;
    question->may_refresh = t10_can_refresh(view);
    question->cancel = NULL;
}

static int steps_of(int distance) { return distance == T10_UNREACHABLE ? FAR_OFF : distance; }

static int open_swaps_of(const t10_scene *scene) {
    if (scene->face_down || scene->fresh_cards) return FAR_OFF;
    t10_scene open = *scene;
    memset(open.unseen, 0, sizeof open.unseen);
    return steps_of(t10_scene_distance(&open, NULL));
}

/* `draws` unseen cards come by then: one in any case, turned or laid by someone, and one more if
 * this turn takes a face-down card. */
static choice weigh(const t10_scene *after, int take, int discard, int draws) {
    uint8_t outs[T10_FULL_DECK];
    choice made = {take, discard, t10_scene_distance(after, outs), 0, open_swaps_of(after), 0};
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
    made.penalty = t10_measure_penalty(&after->rules, &after->hand);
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
static bool cannot_be_best(const choices *found, const t10_scene *after) {
    if (!found->best_only || !found->count) return false;
    int longer = open_swaps_of(after) - found->list->open_swaps;
    if (longer) return longer > 0;
    return steps_of(t10_scene_distance(after, NULL)) > steps_of(found->list->distance);
}

static void add_discard(choices *found, const t10_scene *holding, int take, int discard) {
    t10_scene after = *holding;
    t10_scene_lay(&after, discard);
    if (!cannot_be_best(found, &after)) insert(found, weigh(&after, take, discard, 1));
}

/* Each discard but the card taken. High cards go first, since they help others least. */
static void add_other_discards(choices *found, const t10_scene *holding, int take) {
    if (cannot_be_best(found, holding)) return;
    for (int card = T10_FULL_DECK - 1; card >= 0; card--)
        if (card != take && t10_holds(&holding->hand, card))
            add_discard(found, holding, take, card);
}

/* The hand is tried as it is with every card before it is changed with any. */
static bool add_takes(choices *found, int lowest, int highest) {
    const t10_scene *scene = &found->question->scene;
    choice kept = weigh(scene, T10_NONE, T10_NONE, 1);
    for (kept.take = highest; kept.take >= lowest; kept.take--) {
        kept.discard = kept.take;
        if (scene->face_up[kept.take]) insert(found, kept);
    }
    for (int card = highest; card >= lowest; card--) {
        if (!scene->face_up[card]) continue;
        if (t10_cancelled(found->question->cancel)) return false;
        t10_scene holding = *scene;
        t10_scene_take(&holding, card);
        add_other_discards(found, &holding, card);
    }
    return true;
}

/* The held card that a face-down one most often replaces; T10_NONE if cancelled. Only an out is
 * counted, unless none is unseen. */
static int most_given_up(const t10_house_question *question, const t10_scene *scene) {
    uint8_t outs[T10_FULL_DECK];
    int given_up[T10_FULL_DECK] = {0}, most = scene->hand.cards[0];
    bool can_help = false;
    t10_scene_distance(scene, outs);
    for (int card = 0; card < T10_FULL_DECK; card++) can_help |= outs[card] && scene->unseen[card];
    for (int card = 0; card < T10_FULL_DECK; card++) {
        if (!scene->unseen[card] || (can_help && !outs[card])) continue;
        if (t10_cancelled(question->cancel)) return T10_NONE;
        choices found;
        found.best_only = true;
        found.count = 0;
        t10_scene holding = *scene;
        t10_scene_draw(&holding, card);
        add_other_discards(&found, &holding, card);
        if (found.count) given_up[found.list->discard] += scene->unseen[card];
    }
    for (int card = 0; card < T10_FULL_DECK; card++)
        if (given_up[card] > given_up[most]) most = card;
    return most;
}

static bool add_draw(choices *found) {
    const t10_house_question *question = found->question;
    t10_scene scene = question->scene;
    for (int card = 0; question->may_refresh && card < T10_FULL_DECK; card++) {
        scene.face_down += scene.face_up[card];
        scene.unseen[card] += scene.face_up[card];
        scene.face_up[card] = 0;
    }
    if (!scene.face_down) return true;
    int discard = found->best_only ? T10_NONE : most_given_up(question, &scene);
    int take = question->may_refresh ? T10_FRESH_CARDS : T10_FACE_DOWN;
    insert(found, weigh(&scene, take, discard, 2));
    return found->best_only || discard != T10_NONE;
}

/* False if cancelled. */
static bool list_choices(const t10_house_question *question, bool best_only, choices *found) {
    const t10_scene *scene = &question->scene;
    found->question = question;
    found->best_only = best_only;
    found->count = 0;
    if (question->offered != T10_NONE)
        return add_takes(found, question->offered, question->offered);
    if (!t10_scene_discards(scene))
        return add_draw(found) && add_takes(found, 0, T10_FULL_DECK - 1);
    if (question->taken != T10_NONE && !question->snatched)
        add_discard(found, scene, question->taken, question->taken);
    add_other_discards(found, scene, question->taken);
    /* A hand of nothing but the snatched card has no other to lay. */
    if (!found->count) add_discard(found, scene, question->taken, question->taken);
    return true;
}

static t10_option option_of(const choice *made) {
    int sure = 4 * FAR_OFF * (FAR_OFF - made->open_swaps); /* A step outweighs all the rest. */
    int lost = made->distance == T10_UNREACHABLE ? made->penalty : 0;
    return (t10_option){.take = made->take,
                        .discard = made->discard,
                        .distance = made->distance,
                        .score = sure + made->chance - steps_of(made->distance) - lost};
}

t10_status t10_house_rank(const t10_house_question *question, t10_option options[T10_MAX_OPTIONS],
                          int *count) {
    choices found;
    if (!list_choices(question, false, &found)) return T10_ERR_CANCELLED;
    for (int i = 0; i < found.count; i++) options[i] = option_of(&found.list[i]);
    *count = found.count;
    return T10_OK;
}

t10_status t10_house_rank_view(const t10_view *view, t10_option options[T10_MAX_OPTIONS],
                               int *count) {
    t10_house_question question;
    t10_house_ask_of_view(view, &question);
    return t10_house_rank(&question, options, count);
}

t10_option t10_house_best(const t10_house_question *question) {
    choices found;
    list_choices(question, true, &found);
    return option_of(found.list);
}
