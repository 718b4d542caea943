/* The sums that come with a call. Each takes cards of the hand for which it is right, and the
 * solver groups the rest. Some cards of the hand are a bit for each of their places. */
#include <stdlib.h>

#include "base/checks.h"
#include "base/hand.h"
#include "base/message.h"
#include "solver/solver.h"
#include "sums/explain.h"
#include "sums/judge.h"

typedef struct call {
    t10_rules rules;
    t10_cards hand;
    unsigned whole, jokers;
    unsigned slips;    /* A bit for each sum that is right for no cards. */
    unsigned stranded; /* The first cards that the sums left, and that are no groups. */
    /* The cards of each sum, or none for a slip; and then the solver's groups. */
    unsigned groups[2 * T10_MAX_HAND];
    /* By cards: a bit for each sum that is right for them; and for each from which on the sums are
     * known not to share them out. */
    uint16_t right[1 << T10_MAX_HAND], tried[1 << T10_MAX_HAND];
} call;

static bool is_of_suit(const t10_cards *cards, int suit) {
    for (int place = 0; suit != T10_NONE && place < cards->count; place++)
        if (cards->cards[place] != T10_JOKER && T10_SUIT(cards->cards[place]) != suit) return false;
    return true;
}

/* Whether a winning hand could have these cards as a group, if they made the target. */
static bool may_be_group(const call *c, unsigned places) {
    if (!(places &= ~c->jokers)) return false;
    const int own = t10_pool_of(&c->rules, c->hand.cards[t10_lowest_bit(places)]);
    unsigned pool = 0;
    for (int place = 0; place < c->hand.count; place++)
        pool |= (unsigned)(t10_pool_of(&c->rules, c->hand.cards[place]) == own) << place;
    return t10_one_group_a_pool(&c->rules) ? places == pool : !(places & ~pool);
}

static bool find_cards(call *c, const t10_said *said, unsigned bit) {
    bool found = false;
    for (int reading = 0; reading < T10_READINGS; reading++) {
        t10_typed_sum typed;
        if (t10_read_working(said->text, said->length, reading, &typed, NULL)) continue;
        for (unsigned places = 1; places <= c->whole; places++) {
            if (t10_count_bits(places) != typed.count || !may_be_group(c, places)) continue;
            const t10_cards cards = t10_cards_at(&c->hand, places);
            if (!is_of_suit(&cards, said->suit) || !t10_is_right_for(&typed, &cards, &c->rules))
                continue;
            c->right[places] |= (uint16_t)bit;
            found = true;
        }
    }
    return found;
}

/* Gives cards of `rest` to the sums from `done` on, so that what they leave is groups. */
static bool share(call *c, unsigned rest, int done, int count) {
    if (c->tried[rest] >> done & 1) return false;
    c->tried[rest] |= (uint16_t)(1 << done);
    if (done == count) {
        const t10_cards cards = t10_cards_at(&c->hand, rest);
        if (!t10_penalty_of(&c->rules, &cards)) return true;
        if (!c->stranded) c->stranded = rest;
        return false;
    }
    if (c->slips >> done & 1) return share(c, rest, done + 1, count);
    for (unsigned places = 0; (places = (places - rest) & rest);) {
        c->groups[done] = places;
        if (c->right[places] >> done & 1 && share(c, rest ^ places, done + 1, count)) return true;
    }
    return false;
}

/* Adds the solver's groups for the cards that no sum took; false if there is no memory. */
static bool complete(call *c, int count) {
    unsigned rest = c->whole;
    for (int i = 0; i < count; i++) rest ^= c->groups[i];
    const t10_cards cards = t10_cards_at(&c->hand, rest);
    t10_split split = {{0}};
    if (rest && !t10_best_split(&c->rules, &cards, &split)) return false;
    for (int place = 0; rest; place++, rest &= rest - 1)
        for (int i = 0; i < T10_MAX_HAND; i++)
            if (split.groups[i] >> place & 1) c->groups[count + i] |= rest & (0u - rest);
    return true;
}

/* A slip is told of cards of its suit; then of just those that it names; then of a group that has
 * no sum yet; and then of the one with most of its numbers. */
static void tell_slip(const call *c, const t10_said *said, int count, t10_message *why) {
    t10_typed_sum typed, held = {0};
    if (t10_read_working(said->text, said->length, 0, &typed, why)) return;
    t10_cards own = {0};
    int best = -1;
    for (unsigned places = 1; places <= c->whole; places++) {
        const t10_cards cards = t10_cards_at(&c->hand, places);
        const int jokers = t10_count_bits(places & c->jokers);
        for (held.count = 0; held.count < cards.count - jokers; held.count++)
            held.operands[held.count].number = T10_RANK(cards.cards[held.count]);
        int group = count + T10_MAX_HAND, shared = t10_shared_numbers(&held, &typed);
        while (group-- && c->groups[group] != places) continue;
        const bool is_named =
            shared == held.count && cards.count == typed.count && may_be_group(c, places);
        const int likeness =
            is_of_suit(&cards, said->suit) << 6 | is_named << 5 | (group >= count) << 4 | shared;
        if ((is_named || group >= 0) && likeness > best) best = likeness, own = cards;
    }
    const int suit = t10_suit_of_pool(&c->rules, t10_pool_of(&c->rules, own.cards[0]));
    t10_verdict verdict;
    t10_message fault;
    t10_check_sum(said->text, said->length, own.cards, own.count, c->rules, &verdict, NULL, &fault);
    if (verdict == T10_RIGHT) {
        t10_say(why, "sum.other_suit");
        t10_say_suit(why, "suit", said->suit);
    } else if (t10_one_group_a_pool(&c->rules) && suit != T10_NONE) {
        t10_say(why, "sum.in_group");
        t10_say_suit(why, "suit", suit);
        t10_say_also(why, "fault", &fault);
    } else if (why) {
        *why = fault;
    }
}

/* T10_NOT_FOUND once it has told a fault. */
static t10_status judge(call *c, const t10_said *said, int count, t10_expression *sums,
                        size_t *sum_count, t10_message *why) {
    for (int i = 0; i < count; i++) c->slips |= (unsigned)!find_cards(c, said + i, 1u << i) << i;
    if (!share(c, c->whole, 0, count)) {
        const t10_cards left = t10_cards_at(&c->hand, c->stranded);
        t10_say(why, left.count ? "sum.rest_no_groups" : "sum.cards_shared");
        if (left.count) t10_say_cards(why, "cards", left.cards, left.count);
        return T10_NOT_FOUND;
    }
    if (!complete(c, count)) return T10_ERR_MEMORY;
    if (c->slips) {
        tell_slip(c, said + t10_lowest_bit(c->slips), count, why);
        return T10_NOT_FOUND;
    }
    t10_status status = T10_OK;
    for (int place = 0; place < c->hand.count; place++)
        for (int i = 0; i < count + T10_MAX_HAND && !status; i++) {
            if (!c->groups[i] || t10_lowest_bit(c->groups[i]) != place) continue;
            const t10_cards group = t10_cards_at(&c->hand, c->groups[i]);
            t10_expression *sum = &sums[(*sum_count)++];
            t10_verdict verdict;
            status = i >= count ? t10_explain_cards(group.cards, group.count, &c->rules, sum)
                                : t10_check_sum(said[i].text, said[i].length, group.cards,
                                                group.count, c->rules, &verdict, sum, NULL);
        }
    return status;
}

t10_status t10_check_call(const t10_card *hand, size_t hand_count, t10_rules rules,
                          const t10_said *said, size_t said_count, t10_verdict *verdict,
                          t10_expression sums[T10_MAX_HAND], size_t *count, t10_message *why) {
    t10_cards cards;
    if (!verdict || !sums || !count || (said_count && !said)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_read_cards(hand, hand_count, &rules, T10_AS_HAND, &cards);
    for (size_t i = 0; i < said_count && !status; i++) {
        if (said[i].suit < T10_NONE || said[i].suit >= T10_SUITS) return T10_ERR_ARGUMENT;
        status = t10_read_sum(said[i].text, said[i].length, verdict, NULL, why);
        if (!status && *verdict == T10_UNREADABLE) return T10_OK;
    }
    *verdict = T10_RIGHT;
    if (status || !t10_wins(&rules, &cards)) return status;
    *verdict = T10_WRONG;
    if (said_count > (t10_needs_each_pool(&rules) ? T10_SUITS : hand_count)) {
        t10_say(why, t10_needs_each_pool(&rules) ? "sum.too_many_sums" : "sum.cards_shared");
        return T10_OK;
    }
    call *c = calloc(1, sizeof *c);
    if (!c) return T10_ERR_MEMORY;
    c->rules = rules, c->hand = cards, c->whole = (1u << cards.count) - 1;
    c->jokers = c->whole & ~(c->whole >> t10_copies_held(&cards, T10_JOKER));
    status = judge(c, said, (int)said_count, sums, count, why);
    free(c);
    if (!status) *verdict = T10_RIGHT;
    return status == T10_NOT_FOUND ? T10_OK : status;
}
