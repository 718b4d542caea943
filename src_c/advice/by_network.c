#include "advice/by_network.h"

#include "advice/corrections.h"
#include "base/view.h"
#include "net/evaluator.h"
#include "solver/distance.h"

typedef struct inquiry {
    t10_situation situation;
    const t10_network *network;
    /* The card that is on offer or has been picked up; T10_NONE if one is still to be taken. */
    int card;
    t10_source source;
    bool snatched; /* It may not go back. */
    bool may_refresh;
    bool alone; /* No other players were stated, so no card but the seat's own will move. */
} inquiry;

static void ask_of_table(const t10_position *given, int offered, inquiry *question) {
    const t10_piles piles = t10_piles_of(given), *position = &piles;
    static const int usual_players[] = {0, 2, 4, 7};
    t10_situation *situation = &question->situation;
    *question = (inquiry){
        .situation = {.position = *position,
                      .moment = offered == T10_NONE ? T10_OWN_TURN : T10_OTHERS_TURN,
                      .snatching = offered != T10_NONE || !given->no_snatching,
                      .fresh_cards = given->fresh_cards},
        .network = &t10_networks[t10_network_for(position->sums)],
        .card = offered,
        .alone = !position->players,
    };
    if (question->alone) situation->position.players = usual_players[position->decks];
    if (t10_pile_size(&position->hand) == T10_HAND_SIZE) return;

    /* Whichever card is said to have been drawn, the same tables are left. */
    question->card = T10_CARDS - 1;
    while (!t10_pile_copies(&position->hand, question->card)) question->card--;
    question->source = T10_UNSEEN;
    t10_pile_remove(&situation->position.hand, question->card);
    t10_pile_add(&situation->position.unseen, question->card);
}

static bool ask_of_view(const t10_view *view, const t10_event *history, size_t history_count,
                        bool remembers, inquiry *question) {
    t10_memory memory;
    t10_forget(&memory);
    for (size_t i = 0; i < history_count; i++)
        if (!t10_witness(&memory, &history[i])) return false;
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++)
        if (memory.middle[slot] != T10_NONE && memory.middle[slot] != view->middle[slot])
            return false;

    bool discards = view->phase == T10_DISCARDING, own_turn = view->seat == view->turn_seat;
    /* Without a history, a card that everyone knows the seat to hold probably lay face up. */
    bool was_seen =
        history_count ? memory.taken != T10_NONE : t10_holds(&view->known[view->seat], view->taken);
    bool drew = discards && own_turn && !was_seen;
    t10_situation *situation = &question->situation;
    t10_situation_of(view, remembers && history_count ? &memory : NULL, drew, situation);
    if (view->phase == T10_TAKING) situation->moment = T10_OWN_TURN;
    question->network = &t10_networks[t10_network_for(situation->position.sums)];
    question->card = discards ? view->taken : T10_NONE;
    if (view->phase == T10_OFFERING) question->card = view->middle[view->slot];
    question->source = drew ? T10_UNSEEN : T10_FACE_UP;
    question->snatched = discards && !own_turn;
    question->alone = false;
    return true;
}

/* ---- The order ---- */

/* What is known for certain of a choice; higher is better, and 0 leaves it to the evaluator.
 *
 * A win comes first. For a seat that is alone, next is the shortest way to one that lies face up,
 * once nothing is left to draw; and where no win is left at all, the lowest penalty, for which a
 * face-down card can only help. */
static int certainty(const inquiry *question, const t10_choice *choice) {
    t10_hand_facts after = choice->after;
    if (choice->take >= 0 && !after.distance) return T10_HAND_SIZE + 1;
    if (!question->alone) return 0;
    if (after.distance == T10_UNREACHABLE) return -2 - 2 * after.penalty + (choice->take < 0);
    if (question->situation.position.face_down || after.open_distance == T10_UNREACHABLE) return 0;
    return T10_HAND_SIZE + 1 - after.open_distance;
}

/* Choices that are equal here are equal in every figure, so no suit is favoured. */
static bool outranks(const inquiry *question, const t10_choice *a, const t10_choice *b) {
    int surer = certainty(question, a) - certainty(question, b);
    t10_value x = a->value, y = b->value;
    if (surer) return surer > 0;
    if (t10_merit(a) != t10_merit(b)) return t10_merit(a) > t10_merit(b);
    if (a->toll != b->toll) return a->toll < b->toll;
    if (x.experts.points != y.experts.points) return x.experts.points > y.experts.points;
    return x.experts.win > y.experts.win;
}

static const t10_choice *best_of(const inquiry *question, const t10_choice *choices,
                                 int count) {
    const t10_choice *best = choices;
    for (int i = 1; i < count; i++)
        if (outranks(question, &choices[i], best)) best = &choices[i];
    return best;
}

/* ---- The choices ---- */

/* The evaluator cannot tell close choices apart, and would pick among them in ways that no player
 * could follow. So each leans a little towards the hand that is plainly nearer to a win. */
static int32_t lean(t10_hand_facts after) {
    if (!after.distance) return 0;
    int swaps = after.distance == T10_UNREACHABLE ? T10_HAND_SIZE : after.distance;
    int outs_lacking = swaps == 1 ? t10_max(8 - after.outs, 0) : 8;
    return swaps * (T10_CERTAIN / 8) + outs_lacking * (T10_CERTAIN / 50) +
           after.rarity * (T10_CERTAIN / 256);
}

static int weigh_take(t10_appraisal *appraisal, t10_source source, int take, t10_choice *choices) {
    int count = t10_weigh_take(appraisal, source, take, false, choices);
    for (int i = 0; i < count; i++) choices[i].toll += lean(choices[i].after);
    return count;
}

typedef struct prospect_sum {
    int64_t win, points;
} prospect_sum;

static void add_prospect(prospect_sum *sum, t10_prospect prospect, int64_t odds) {
    sum->win += odds * prospect.win;
    sum->points += odds * prospect.points;
}

static t10_prospect mean_prospect(prospect_sum sum, int64_t odds) {
    return (t10_prospect){(int32_t)(sum.win / odds), (int32_t)(sum.points / odds)};
}

/* A face-down take is worth the mean of what each card would leave after the best discard. The
 * appraisal is used up. */
static t10_choice weigh_draw(const inquiry *question, t10_appraisal *appraisal) {
    t10_choice draw = appraisal->kept;
    t10_situation drawn = *appraisal->situation;
    int32_t odds[T10_CARDS];
    t10_face_down_odds(appraisal, odds);
    drawn.position.face_down--;
    t10_appraise(question->network, &drawn, appraisal);

    prospect_sum mixed = {0}, experts = {0};
    int64_t all_odds = 0, leans = 0, given_up[T10_CARDS] = {0};
    for (int card = 0; card < T10_CARDS; card++) {
        if (!odds[card]) continue;
        t10_choice choices[T10_MAX_DISCARDS];
        int count = weigh_take(appraisal, T10_UNSEEN, card, choices);
        const t10_choice *best = best_of(question, choices, count);
        all_odds += odds[card];
        leans += (int64_t)odds[card] * lean(best->after);
        add_prospect(&mixed, best->value.mixed, odds[card]);
        add_prospect(&experts, best->value.experts, odds[card]);
        /* A card that goes straight back only breaks ties, by what would have gone instead. */
        if (best == choices)
            given_up[best_of(question, choices + 1, count - 1)->discard] += odds[card];
        else
            given_up[best->discard] += (int64_t)odds[card] << 20;
    }
    draw.value = (t10_value){mean_prospect(mixed, all_odds), mean_prospect(experts, all_odds)};
    draw.toll = (int32_t)(leans / all_odds);
    draw.discard = appraisal->held[0];
    for (int i = 1; i < appraisal->held_count; i++)
        if (given_up[appraisal->held[i]] > given_up[draw.discard])
            draw.discard = appraisal->held[i];
    return draw;
}

/* From the table alone, a swap is worth no more than keeping the hand that it leaves. So each one
 * that is advised raises the worth of keeping, and advice never leads round in a circle. */
static void forbid_circles(const inquiry *question, t10_choice kept, t10_choice *choices,
                           int count) {
    if (question->situation.remembers || question->situation.moment != T10_OWN_TURN) return;
    kept.toll += lean(kept.after);
    for (t10_choice *choice = choices; choice < choices + count; choice++) {
        if (choice->take == choice->discard || t10_merit(choice) <= t10_merit(&kept)) continue;
        t10_situation after = question->situation;
        t10_piles_take(&after.position, choice->take);
        t10_piles_lay(&after.position, choice->discard);
        t10_value keeping = t10_value_of_keeping(question->network, &after);
        if (keeping.mixed.points < choice->value.mixed.points) choice->value = keeping;
    }
}

/* At a large table it pays to wait for the others to turn cards up, but if all wait, the round
 * never ends. So a draw is worth a little more than any pass, and only a swap can beat it. */
static void forbid_stalling(t10_choice *draw, const t10_choice *choices, int count) {
    for (const t10_choice *choice = choices; choice < choices + count; choice++)
        if (choice->take == choice->discard)
            draw->toll -= t10_max(t10_merit(choice) + 1 - t10_merit(draw), 0);
}

static int list_choices(const inquiry *question, t10_choice choices[T10_MAX_SWAPS]) {
    t10_situation situation = question->situation;
    t10_appraisal appraisal;
    t10_appraise(question->network, &situation, &appraisal);
    if (question->card != T10_NONE) {
        int count = weigh_take(&appraisal, question->source, question->card, choices);
        if (question->source == T10_FACE_UP)
            forbid_circles(question, appraisal.kept, choices, count);
        for (int i = 1; question->snatched && i < count; i++) choices[i - 1] = choices[i];
        return count - question->snatched;
    }
    /* From the highest rank down: a pass offers its card again, and high cards help others least.
     */
    int count = 0;
    for (int card = T10_CARDS - 1; card >= 0; card--)
        if (t10_pile_copies(&situation.position.face_up, card))
            count += weigh_take(&appraisal, T10_FACE_UP, card, choices + count);
    forbid_circles(question, appraisal.kept, choices, count);
    if (question->may_refresh) {
        t10_refresh_situation(&situation);
        t10_appraise(question->network, &situation, &appraisal);
    }
    if (!situation.position.face_down) return count;
    choices[count] = weigh_draw(question, &appraisal);
    choices[count].take = question->may_refresh ? T10_FRESH_CARDS : T10_FACE_DOWN;
    forbid_stalling(&choices[count], choices, count);
    return count + 1;
}

static int rank(const inquiry *question, t10_choice choices[T10_MAX_SWAPS]) {
    int count = list_choices(question, choices);
    for (int i = 1; i < count; i++) {
        t10_choice choice = choices[i];
        int place = i;
        for (; place > 0 && outranks(question, &choice, &choices[place - 1]); place--)
            choices[place] = choices[place - 1];
        choices[place] = choice;
    }
    return count;
}

/* ---- Forecasts ---- */

static bool wins(const t10_choice *choice) { return choice->value.mixed.win == T10_CERTAIN; }

/* A round with fresh cards never locks, so it stays in the earlier stage. */
static t10_prospect corrected(const t10_situation *situation, t10_prospect foreseen) {
    const t10_piles *position = &situation->position;
    if (foreseen.win == T10_CERTAIN) return foreseen;
    const int32_t *knots =
        t10_corrections[t10_min((int)position->sums, T10_ALL)][position->players - 2]
                       [!position->face_down && !situation->fresh_cards];
    int32_t place = foreseen.win * T10_CORRECTION_STEPS, step = place / T10_CERTAIN;
    int64_t rise = (int64_t)(knots[step + 1] - knots[step]) * (place % T10_CERTAIN);
    int32_t win = knots[step] + (int32_t)(rise / T10_CERTAIN);
    /* A round that is not won costs what it did. */
    int64_t loss = T10_WIN_POINTS * foreseen.win - foreseen.points;
    loss = loss * (T10_CERTAIN - win) / (T10_CERTAIN - foreseen.win);
    return (t10_prospect){win, T10_WIN_POINTS * win - (int32_t)loss};
}

/* The points of the first choice that is in doubt are those at a table of experts. The others are
 * as far from them as in the ranking, which has learned the gaps in every company. */
static void describe(const inquiry *question, const t10_choice *choices, int count,
                     t10_swap *options) {
    int first = 0;
    while (first < count - 1 && wins(&choices[first])) first++;
    int32_t shift = corrected(&question->situation, choices[first].value.experts).points -
                    t10_merit(&choices[first]);
    for (int i = 0; i < count; i++) {
        const t10_choice *choice = &choices[i];
        int32_t points = t10_min(t10_merit(choice) + shift, T10_WINNING_POINTS - 1);
        points = wins(choice) ? T10_WINNING_POINTS : t10_max(points, -T10_HAND_SIZE * T10_CERTAIN);
        int32_t win = t10_max(corrected(&question->situation, choice->value.experts).win,
                              (points + 9) / T10_WIN_POINTS);
        t10_forecast forecast = {(double)win / T10_CERTAIN, (double)points / T10_CERTAIN};
        /* Points span 20, so each step of certainty outweighs them. */
        int sure = question->alone ? certainty(question, choice) : 0;
        options[i] = (t10_swap){.take = choice->take,
                                  .discard = choice->discard,
                                  .distance = choice->after.distance,
                                  .has_forecast = true,
                                  .forecast = forecast,
                                  .score = forecast.points + 2 * T10_WIN_POINTS * sure};
    }
}

t10_status t10_rank_by_network(const t10_question *question, t10_swap *swaps, int *count) {
    inquiry asked;
    t10_choice choices[T10_MAX_SWAPS];
    if (!question->view)
        ask_of_table(&question->position, question->offered, &asked);
    else if (!ask_of_view(question->view, question->history, question->history_count,
                          question->remembers, &asked))
        return T10_ERR_ARGUMENT;
    asked.may_refresh = question->may_refresh;
    *count = rank(&asked, choices);
    if (question->best_only) *count = 1;
    describe(&asked, choices, *count, swaps);
    return T10_OK;
}
