#include "advice/rivals.h"

#include "base/message.h"
#include "solver/pools.h"
#include "solver/solver.h"

/* The cards that a seat is known to hold, with which `card` makes a larger group than they do. */
static t10_cards partners_of(const t10_rules *rules, const t10_cards *known, int card) {
    const int pool = t10_pool_of(rules, card);
    const t10_bag held = t10_pools_of(rules, known->cards, known->count).bags[pool];
    const t10_bag one = t10_bag_one(T10_RANK(card)), group = t10_largest_group(rules, held + one);
    if (t10_bag_size(group) <= t10_bag_size(t10_largest_group(rules, held))) return (t10_cards){0};
    return t10_cards_with(rules, known, pool, group - one);
}

/* The rivals who have never let `card` go. */
static int count_silent(const t10_question *question, int card) {
    int count = 0;
    for (int seat = 0; seat < question->position.players; seat++)
        count +=
            seat != question->view->seat && !(question->memory->seats[seat].let_go >> card & 1);
    return count;
}

static bool warn(t10_message *sentence, const char *code, int card) {
    t10_say(sentence, code);
    t10_say_card(sentence, "card", card);
    return true;
}

bool t10_find_danger(const t10_question *question, int kept, int laid, bool guess,
                     t10_message *sentence) {
    const t10_view *view = question->view;
    const t10_rules *rules = &question->position.rules;
    /* Only a valuer that allows for the other seats holds a card back from them. */
    if (!t10_is_standard(*rules)) return false;
    for (int seat = 0; question->memory && seat < view->options.players; seat++) {
        const t10_cards *known = &view->known[seat];
        if (seat == view->seat || known->count >= rules->hand_size) continue;
        const t10_cards partners = partners_of(rules, known, kept);
        if (!partners.count || partners_of(rules, known, laid).count) continue;
        warn(sentence, "advice.rival_took", kept);
        t10_say_cards(sentence, "cards", partners.cards, partners.count);
        t10_say_number(sentence, "seat", seat);
        return true;
    }
    if (!guess) return false;
    if (question->memory && count_silent(question, kept) > count_silent(question, laid)) {
        warn(sentence, "advice.not_let_go", kept);
        t10_say_number(sentence, "count", count_silent(question, kept));
        return true;
    }
    return rules->variant == T10_PLUS && T10_RANK(kept) <= T10_HIGHEST_LOW_RANK &&
           T10_RANK(kept) < T10_RANK(laid) && warn(sentence, "advice.low_is_wanted", kept);
}

/* Whether the hand would be nearer to a win if a rival did not hold `card`. */
static bool is_missed(const t10_question *question, int card) {
    t10_position position = question->position;
    if (question->taken != T10_NONE) t10_lay(&position, question->taken);
    const int now = t10_swaps_away(t10_position_distance(&position, NULL));
    position.unseen[card]++;
    return t10_swaps_away(t10_position_distance(&position, NULL)) < now;
}

bool t10_find_change_of_plan(const t10_question *question, const t10_event *history,
                             size_t history_count, int take, int discard, const t10_cards *target,
                             t10_message *sentence) {
    if (!question->memory) return false;
    const t10_view *view = question->view;
    const t10_cards *hand = &question->position.hand;
    const int pending = t10_must_discard(&question->position);
    bool has_moved = false, has_laid_it = false, has_picked_it = false;
    for (size_t place = history_count; place--;) {
        const t10_event *event = &history[place];
        const bool picks_up =
            (event->kind == T10_TOOK || event->kind == T10_SNATCHED) && event->face_up;
        if (event->seat == view->seat) {
            has_moved |= event->kind == T10_LAID || event->kind == T10_PASSED;
            has_laid_it |= event->kind == T10_LAID && event->card == take;
            has_picked_it |= picks_up && event->card == discard;
        } else if (picks_up && !has_moved && event->seat >= 0 &&
                   event->seat < view->options.players &&
                   t10_holds(&view->known[event->seat], event->card) &&
                   is_missed(question, event->card)) {
            return warn(sentence, "advice.plan_is_spoilt", event->card);
        }
    }
    if (has_picked_it && t10_holds(&view->known[view->seat], discard) &&
        t10_copies_held(target, discard) < t10_copies_held(hand, discard))
        return warn(sentence, "advice.plan_drops", discard);
    return has_laid_it && t10_copies_held(target, take) >= t10_copies_held(hand, take) + !pending &&
           warn(sentence, "advice.plan_wants", take);
}
