/* A reason is the move, the group that it makes, what it gives up, and the one count in which it
 * beats the obvious move or the hand as it is. Every part is exact, and names only cards of the
 * hand, the middle, the history and the plan. */
#include "advice/reason.h"

#include <string.h>

#include "advice/counts.h"
#include "advice/rivals.h"
#include "base/message.h"
#include "solver/pools.h"
#include "solver/solver.h"
#include "sums/explain.h"

typedef struct teller {
    const t10_question *question;
    const t10_rules *rules;
    int take, discard; /* The cards that change hands, or T10_NONE. */
    t10_counts ours;
    t10_counts now;     /* If the hand stayed as it is; not where the card too many is not known. */
    t10_counts obvious; /* If it is another move than ours. */
    bool has_now, has_obvious;
    t10_cards target, lacking;
    t10_cards made; /* The group that the card taken is in. */
    t10_message *reason, sentence;
} teller;

/* ---- Groups ---- */

/* Takes what it can of `cards` out of `held`, and returns the rest of them. */
static t10_cards use_up(t10_cards held, const t10_cards *cards) {
    t10_cards lacking = {0};
    for (int place = 0; place < cards->count; place++) {
        if (!t10_holds(&held, cards->cards[place])) t10_hand_add(&lacking, cards->cards[place]);
        t10_hand_remove(&held, cards->cards[place]);
    }
    return lacking;
}

/* The first group of a hand's best partition that has `card`, or any for T10_NONE; else no cards. A
 * card with a spare copy is in none. */
static t10_cards group_with(const teller *t, const t10_cards *hand, int card) {
    t10_cards found = {0};
    t10_split best;
    int used = 0;
    if (!t10_best_split(t->rules, hand, &best)) return found;
    for (int i = 0; i < T10_MAX_HAND; i++) {
        t10_cards group = t10_cards_at(hand, best.groups[i]);
        used += t10_copies_held(&group, card);
        if (!found.count && (card == T10_NONE || t10_holds(&group, card))) found = group;
    }
    return used == t10_copies_held(hand, card) ? found : (t10_cards){0};
}

/* The cards of a hand that are of `pool`, with all that its jokers could join instead. */
static t10_cards linked_cards(const teller *t, const t10_cards *hand, int pool,
                              const t10_cards *old) {
    const bool has_joker = t10_holds(old, T10_JOKER);
    t10_cards linked = {0};
    for (const t10_card *card = hand->cards; card < hand->cards + hand->count; card++)
        if (t10_pool_of(t->rules, *card) == pool || *card == T10_JOKER ||
            (has_joker && t10_copies_held(&linked, *card) < t10_copies_held(old, *card)))
            t10_hand_add(&linked, *card);
    return linked;
}

/* The finished group of `hand` that leaves cards over once `card` is given up; else no cards. */
static t10_cards broken_group(const teller *t, const t10_cards *hand, const t10_cards *after,
                              int card) {
    const int pool = t10_pool_of(t->rules, card);
    const t10_cards had = linked_cards(t, hand, pool, hand),
                    has = linked_cards(t, after, pool, hand);
    const int lost = had.count - t10_penalty_of(t->rules, &had) -
                     (has.count - t10_penalty_of(t->rules, &has));
    if (lost <= t10_max(had.count - has.count, 0)) return (t10_cards){0};
    if (!t10_one_group_a_pool(t->rules) || t10_holds(hand, T10_JOKER))
        return group_with(t, hand, card);
    const t10_bag ranks = t10_bag_of(had.cards, had.count);
    return t10_cards_with(t->rules, hand, pool, t10_largest_group(t->rules, ranks));
}

/* ---- Sentences ---- */

static t10_message *begin(teller *t, const char *code) {
    if (t->sentence.code[0]) t10_say_also(t->reason, "parts", &t->sentence);
    t10_say(&t->sentence, code);
    return &t->sentence;
}

static t10_message *describe(const teller *t, t10_message *sentence, const char *code,
                             const t10_cards *group) {
    t10_say(sentence, code);
    t10_expression sum;
    char text[8 * T10_MAX_STEPS] = "";
    size_t length;
    if (t10_explain_cards(group->cards, group->count, t->rules, &sum) == T10_OK)
        t10_format_expression(&sum, true, text, sizeof text, &length);
    t10_say_cards(sentence, "group", group->cards, group->count);
    t10_say_text(sentence, "sum", text);
    t10_say_number(sentence, "target", t->rules->target);
    t10_say_suit(sentence, "suit",
                 t10_suit_of_pool(t->rules, t10_pool_of(t->rules, *group->cards)));
    return sentence;
}

static t10_message *about_group(teller *t, const char *code, const t10_cards *group) {
    return describe(t, begin(t, code), code, group);
}

static void say_action(teller *t, int take, int discard) {
    const t10_question *question = t->question;
    const bool back = take >= 0 && take == discard;
    const char *code = back ? "advice.keep" : "advice.take";
    if (t10_must_discard(&question->position))
        code = take == T10_NONE ? "advice.lay" : back ? "advice.lay_back" : "advice.lay_other";
    else if (question->offered != T10_NONE)
        code = back ? "advice.pass" : "advice.snatch";
    else if (take < 0)
        code = take == T10_FRESH_CARDS ? "advice.refresh" : "advice.draw";
    t10_message *sentence = begin(t, code);
    if (take >= 0) t10_say_card(sentence, "take", take);
    if (take >= 0 || t->discard != T10_NONE) t10_say_card(sentence, "discard", discard);
}

/* ---- The one count ---- */

static bool compare(t10_message *fact, const char *code, int after, int before) {
    t10_say(fact, code);
    t10_say_number(fact, "after", after);
    t10_say_number(fact, "before", before);
    return true;
}

/* The plainest count in which our move is the better; false if there is none. */
static bool find_lead(const teller *t, const t10_counts *other, t10_message *fact) {
    const t10_counts *ours = &t->ours;
    /* Under `plus` every win of the standard game needs low cards, and there are too few. */
    const bool scarce = t->rules->variant == T10_PLUS && t10_is_standard(*t->rules);
    const bool further = ours->distance > other->distance;
    if (!other->distance) return false;
    if (ours->distance < other->distance)
        return compare(fact, "why.nearer", ours->distance, other->distance);
    if (ours->open_swaps < other->open_swaps &&
        (!ours->after.face_down || ours->open_swaps == ours->distance))
        return compare(fact, "why.open_way", ours->open_swaps, other->open_swaps);
    if (further && ours->penalty < other->penalty)
        return compare(fact, "why.penalty", ours->penalty, other->penalty);
    if (ours->helping > other->helping)
        return compare(fact, "why.helping", ours->helping, other->helping);
    if (ours->penalty < other->penalty)
        return compare(fact, "why.penalty", ours->penalty, other->penalty);
    if (ours->open > other->open) return compare(fact, "why.open", ours->open, other->open);
    if (scarce && ours->high > other->high)
        return compare(fact, "why.high", ours->high, other->high);
    if (scarce && ours->low > other->low) return compare(fact, "why.low", ours->low, other->low);
    if (ours->distance == 1) return false; /* The last card matters more than the penalty. */
    int ways = t10_count_grouping(ours), its = t10_count_grouping(other);
    return ways > its && compare(fact, "why.grouping", ways, its);
}

static bool beats_now(const teller *t, t10_message *fact) {
    if (t->discard == T10_NONE || !t->has_now || !find_lead(t, &t->now, fact)) return false;
    t10_say_text(fact, "than", "now");
    return true;
}

static bool beats_the_obvious(const teller *t, t10_message *fact) {
    const t10_counts *obvious = &t->obvious;
    t10_message other;
    if (!t->has_obvious || !find_lead(t, obvious, fact)) return false;
    const bool lays = t->discard != T10_NONE || t10_must_discard(&t->question->position);
    const bool same_take = obvious->take == t->ours.take;
    const bool keeps_it = same_take && !lays && t->question->offered == T10_NONE;
    t10_say(&other, keeps_it            ? "why.after_keeping"
                    : same_take && lays ? "why.after_laying"
                                        : "why.after_taking");
    t10_say_card(&other, "card", same_take && lays ? obvious->discard : obvious->take);
    t10_say_text(fact, "than", "another");
    t10_say_also(fact, "other", &other);
    return true;
}

/* ---- The parts of a case ---- */

static void say_last_card(teller *t) {
    const int card = *t->lacking.cards;
    t10_cards group = group_with(t, &t->target, card);
    t10_say_card(about_group(t, "advice.last_card", &group), "card", card);
}

/* Whether the plan has a place for the card taken. */
static bool is_planned(const teller *t) {
    return t10_copies_held(&t->target, t->take) >= t10_copies_held(&t->ours.after.hand, t->take);
}

static void say_group_planned(teller *t) {
    if (t->take == T10_NONE || !is_planned(t)) return;
    t10_cards group = group_with(t, &t->target, t->take);
    const t10_cards missing = use_up(t->ours.after.hand, &group);
    if (t10_holds(&missing, t->discard))
        t10_say_card(about_group(t, "advice.take_back", &group), "card", t->discard);
    else if (missing.count)
        about_group(t, "advice.towards_group", &group);
}

/* What the move gives up; false if nothing. */
static bool find_price(teller *t, t10_message *price) {
    const t10_position *position = &t->question->position;
    const t10_cards *before = t->has_now ? &t->now.after.hand : &position->hand;
    const int was =
        t->has_now ? t->now.distance : t10_swaps_away(t10_position_distance(position, NULL));
    const bool further = t->ours.distance > was;
    t10_cards broken = {0};
    if (t->discard != T10_NONE) broken = broken_group(t, before, &t->ours.after.hand, t->discard);
    bool replaced = t->made.count && t->ours.distance != T10_FAR_OFF &&
                    t10_pool_of(t->rules, t->take) == t10_pool_of(t->rules, t->discard);
    if (broken.count && replaced && !further)
        t10_say(price, "why.replaces");
    else if (broken.count)
        describe(t, price, further ? "why.breaks_and_further" : "why.breaks", &broken);
    else if (further || (t->has_obvious && t->ours.distance > t->obvious.distance))
        t10_say(price, further ? "why.further" : "why.not_shortest");
    else
        return false;
    return true;
}

static void say_price(teller *t, const t10_message *price, const t10_message *fact) {
    t10_message *sentence = begin(t, fact ? "advice.price_and_gain" : "advice.price");
    t10_say_also(sentence, "price", price);
    if (fact) t10_say_also(sentence, "gain", fact);
}

/* When no count speaks for a move, its plan may. */
static bool does_without(const teller *t, t10_message *fact) {
    if (t->discard == T10_NONE || t10_holds(&t->lacking, t->discard)) return false;
    t10_say(fact, "why.not_needed");
    t10_say_card(fact, "card", t->discard);
    return t->ours.distance <= t10_position_distance(&t->question->position, NULL);
}

/* A card that the counts would lay, and that a rival has shown a need for. */
static bool find_held_back(const teller *t, bool has_fact, t10_message *danger) {
    if (t->discard == T10_NONE && !t10_must_discard(&t->question->position)) return false;
    const int nearest = t10_nearest_discard(t->question, t->ours.take);
    const t10_counts its = t10_count_after(&t->question->position, t->ours.take, nearest);
    const bool costs = its.distance < t->ours.distance || its.helping > t->ours.helping + 1;
    int card = costs ? nearest : T10_NONE;
    if (!costs && !has_fact && t->has_obvious && t->obvious.take == t->ours.take)
        card = t->obvious.discard;
    return card != T10_NONE && card != t->ours.discard && card != t->ours.take &&
           t10_find_danger(t->question, card, t->ours.discard, !has_fact, danger);
}

/* For a move that leaves cards lying, and is no better by any count. */
static void say_what_is_left(teller *t) {
    const t10_question *question = t->question;
    const int card = t->ours.take;
    if (t->has_obvious && t->obvious.distance >= t->ours.distance &&
        !t10_must_discard(&question->position) && !(t->ours.outs >> t->obvious.take & 1))
        t10_say_card(begin(t, "advice.only_a_group"), "card", t->obvious.take);
    else if (question->offered != T10_NONE || t10_must_discard(&question->position)) {
        if (!(t->ours.outs >> card & 1)) t10_say_card(begin(t, "advice.no_help"), "card", card);
    } else if (!t->ours.open && t10_copies_in_all(question->position.face_up))
        begin(t, "advice.nothing_face_up");
}

static void say_spare(teller *t) {
    const t10_cards *hand = &t->ours.after.hand;
    const int card = t->ours.discard;
    if (t->ours.take != T10_FACE_DOWN || t10_must_discard(&t->question->position)) return;
    if (t10_copies_held(&t->target, card) >= t10_copies_held(hand, card)) return;
    const t10_cards rest = t10_hand_without(*hand, card),
                    broken = broken_group(t, hand, &rest, card);
    t10_say_card(
        broken.count ? about_group(t, "advice.spare_from", &broken) : begin(t, "advice.spare_card"),
        "card", card);
}

/* The cards of a group, and the other things that a hint has to say beside its count. */
#define MOST_TOLD 5

/* A hint is short, so the group and the last card are told in full only where there is room. */
static void say_way_to_win(teller *t, const t10_event *history, size_t history_count) {
    t10_message fact, price, danger, change;
    const bool ready = t->ours.distance == 1, has_price = find_price(t, &price);
    const bool nearer = t->has_now && t->ours.distance < t->now.distance;
    bool has_fact = ((has_price || nearer) && beats_now(t, &fact)) || beats_the_obvious(t, &fact) ||
                    beats_now(t, &fact);
    const bool holds_back = !nearer && find_held_back(t, has_fact, &danger);
    const bool is_new = t10_find_change_of_plan(t->question, history, history_count, t->take,
                                                t->discard, &t->target, &change);
    const bool is_crowded = t->made.count || has_price || holds_back || has_fact;
    if (is_new && is_crowded && strcmp(change.code, "advice.plan_is_spoilt"))
        t10_say(&change, "advice.new_plan");
    if (is_new) *begin(t, "") = change;
    /* A win that has just come within one swap, or that lies face up, needs no count. */
    const bool speaks_for_itself = ready && (nearer || (t->made.count && t->ours.open_swaps == 1));
    if (has_price + is_new + holds_back + t->made.count > MOST_TOLD && (has_fact || holds_back))
        t->made.count = 0;
    const bool ends_with_the_card = ready && (speaks_for_itself || !has_fact) && !holds_back;
    /* A group that the win would break up again is no part of that story. */
    if (ends_with_the_card && t->made.count &&
        use_up(group_with(t, &t->target, t->take), &t->made).count)
        t->made.count = 0;
    if (t->made.count && ends_with_the_card)
        t10_say_cards(about_group(t, "advice.makes_and_ready", &t->made), "cards", t->lacking.cards,
                      1);
    else if (t->made.count)
        about_group(t, "advice.makes", &t->made);
    has_fact &= !holds_back && !speaks_for_itself;
    if (has_price && !has_fact && !holds_back && !speaks_for_itself)
        has_fact = does_without(t, &fact);
    if (has_price) say_price(t, &price, has_fact ? &fact : NULL);
    if (holds_back) *begin(t, "") = danger;
    if (holds_back || (has_price && (has_fact || !ready))) return;

    if (!t->made.count && !ready && !is_new) say_group_planned(t);
    if (has_fact)
        t10_say_also(begin(t, t->take == T10_NONE ? "advice.then" : "advice.so"), "gain", &fact);
    else if (t->discard == T10_NONE)
        say_what_is_left(t);
    if (ready && !t->made.count && (has_fact || has_price))
        t10_say_card(begin(t, "advice.one_card"), "card", *t->lacking.cards);
    else if (ready && !t->made.count)
        say_last_card(t);
    else if (!ready && !has_fact)
        t10_say_number(begin(t, "advice.helping"), "count", t->ours.helping);
    if (!has_fact && !is_new) say_spare(t);
}

static bool lets_a_card_go(const teller *t) {
    return t->question->stalled && t->question->drew && t->discard != T10_NONE &&
           t->ours.distance >= t->now.distance;
}

/* A swap that betters no count is made for what it does to the round. So is such a snatch, unless
 * its card has a place in the plan. */
static bool is_for_the_round(const teller *t) {
    const t10_question *question = t->question;
    t10_message fact;
    if (t->take == T10_NONE || beats_now(t, &fact)) return false;
    if (question->locks_soon) return true;
    return (question->offered != T10_NONE || question->snatched) && t10_is_standard(*t->rules) &&
           !t->made.count && !is_planned(t);
}

static void say_for_the_round(teller *t, const char *code, int card) {
    t10_message price;
    if (find_price(t, &price)) say_price(t, &price, NULL);
    t10_say_card(begin(t, code), "card", card);
}

static void say_no_win(teller *t) {
    t10_message fact, price;
    begin(t, t->question->position.players ? "advice.win_is_held" : "advice.no_win");
    const bool lowers = t->has_now && t->ours.penalty < t->now.penalty;
    compare(&fact, "why.penalty", t->ours.penalty, t->now.penalty);
    t10_say_text(&fact, "than", "now");
    if (find_price(t, &price))
        say_price(t, &price, lowers ? &fact : NULL);
    else if (lowers)
        t10_say_also(begin(t, "advice.then"), "gain", &fact);
}

static void say_win(teller *t) {
    t10_cards made = group_with(t, &t->ours.after.hand, t->take);
    about_group(t, t->take == T10_NONE ? "advice.wins" : "advice.makes_and_wins", &made);
}

void t10_give_reason(const t10_question *question, const t10_event *history, size_t history_count,
                     int take, int discard, const t10_cards *target, t10_message *reason) {
    const t10_position *position = &question->position;
    const bool discards = t10_must_discard(position);
    const bool changes = take != discard && (take >= 0 || discards);
    teller t = {question, &position->rules, changes ? take : T10_NONE, changes ? discard : T10_NONE,
                t10_count_after(position, take, discard), .reason = reason};
    t.has_now = !discards || take != T10_NONE;
    if (t.has_now) t.now = t10_count_after(position, discards ? take : T10_NONE, take);
    int its_take, its_discard;
    t.has_obvious = t10_obvious_swap(question, &its_take, &its_discard) &&
                    its_take != its_discard && (its_take != take || its_discard != discard);
    if (t.has_obvious) t.obvious = t10_count_after(position, its_take, its_discard);
    t.target = *target;
    if (t.take != T10_NONE) t.made = group_with(&t, &t.ours.after.hand, t.take);
    t.lacking = use_up(t.ours.after.hand, &t.target);

    t10_say(reason, "advice.reason");
    say_action(&t, take, discard);
    if (t.ours.distance == T10_FAR_OFF)
        say_no_win(&t);
    else if (!t.ours.distance)
        say_win(&t);
    else if (lets_a_card_go(&t))
        say_for_the_round(&t, "advice.stalled", discard);
    else if (is_for_the_round(&t))
        say_for_the_round(&t, question->may_lock ? "advice.goes_on" : "advice.denies", take);
    else
        say_way_to_win(&t, history, history_count);
    begin(&t, "");
}
