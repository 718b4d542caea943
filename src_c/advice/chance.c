/* The gauge's lower bound is all that this search needs: it cuts off what cannot win in time. The
 * outs of a hand settle its last turn, and with no turn to spare they are the only cards worth
 * taking. `unseen` is always the number of the position's unseen cards. */
#include "advice/chance.h"

#include <string.h>

#include "base/bits.h"
#include "solver/gauge.h"

/* Once the unseen cards run out, a turn has one way to go. */
static uint64_t orders(int unseen, int turns) {
    uint64_t ways = 1;
    for (int turn = 0; turn < turns; turn++) ways *= (uint64_t)t10_max(unseen - turn, 1);
    return ways;
}

/* A face-up take draws nothing, so each later way stands for every card this turn adds to the
 * order. */
static uint64_t undrawn(int unseen, int turns) { return (uint64_t)t10_max(unseen - turns + 1, 1); }

static uint64_t best_turn(t10_gauge *gauge, const t10_position *position, int unseen, int turns);

static uint64_t last_turn(const t10_position *position, int unseen, uint64_t outs) {
    uint64_t ways = 0;
    for (; outs; outs &= outs - 1) {
        if (position->face_up[t10_lowest_bit(outs)]) return orders(unseen, 1);
        ways += position->unseen[t10_lowest_bit(outs)];
    }
    return position->face_down ? ways : 0;
}

/* The ways with `turns` turns to go, after laying the best card of a hand with one too many. */
static uint64_t best_discard(t10_gauge *gauge, const t10_position *position, int unseen,
                             int turns) {
    uint64_t most = orders(unseen, turns), best = 0;
    t10_standing now = t10_gauge_hand(gauge, &position->hand, turns);
    if (now.distance > turns) return 0;
    if (!now.distance) return most;
    /* No discard leaves an out that all the cards together lack. */
    if (turns == 1) most = last_turn(position, unseen, now.outs);
    t10_position next = *position;
    for (int place = 0; place < position->hand.count && best < most; place++) {
        if (!t10_first_copy(&position->hand, place)) continue;
        t10_lay(&next, position->hand.cards[place]);
        uint64_t ways = best_turn(gauge, &next, unseen, turns);
        if (ways > best) best = ways;
        next.face_up[position->hand.cards[place]]--;
        next.hand = position->hand;
    }
    return best;
}

static uint64_t face_down_ways(t10_gauge *gauge, const t10_position *position, int unseen,
                               int turns, uint64_t useful) {
    uint64_t ways = 0;
    for (; useful && position->face_down; useful &= useful - 1) {
        int card = t10_lowest_bit(useful);
        if (!position->unseen[card]) continue;
        t10_position next = *position;
        t10_draw(&next, card);
        ways += position->unseen[card] * best_discard(gauge, &next, unseen - 1, turns - 1);
    }
    return ways;
}

static uint64_t best_turn(t10_gauge *gauge, const t10_position *position, int unseen, int turns) {
    t10_standing now = t10_gauge_hand(gauge, &position->hand, turns);
    if (now.distance > turns) return 0;
    uint64_t all = orders(unseen, turns), best = 0;
    if (!now.distance) return all;
    if (turns == 1) return last_turn(position, unseen, now.outs);
    if (now.distance == 1 && last_turn(position, unseen, now.outs) == orders(unseen, 1)) return all;

    uint64_t useful = now.distance == turns ? now.outs : T10_EVERY_CODE;
    for (uint64_t rest = useful; rest; rest &= rest - 1) {
        if (!position->face_up[t10_lowest_bit(rest)]) continue;
        t10_position next = *position;
        t10_take(&next, t10_lowest_bit(rest));
        uint64_t ways = best_discard(gauge, &next, unseen, turns - 1) * undrawn(unseen, turns);
        if (ways == all) return all;
        if (ways > best) best = ways;
    }
    uint64_t ways = face_down_ways(gauge, position, unseen, turns, useful);
    return ways > best ? ways : best;
}

/* Where suits do not matter, clubs stand for them all, so that far fewer hands differ. */
static int stand_in(const t10_rules *rules, int card) {
    return t10_pool_count(rules) == 1 ? card - T10_SUIT(card) : card;
}

static t10_position with_stand_ins(const t10_position *position) {
    const t10_rules *rules = &position->rules;
    if (t10_pool_count(rules) > 1) return *position;
    t10_position plain = {.rules = *rules, .face_down = position->face_down};
    for (int place = 0; place < position->hand.count; place++)
        t10_hand_add(&plain.hand, stand_in(rules, position->hand.cards[place]));
    for (int card = 0; card < T10_CODES; card++) {
        plain.face_up[stand_in(rules, card)] += position->face_up[card];
        plain.unseen[stand_in(rules, card)] += position->unseen[card];
    }
    plain.rules.traits |= T10_OWN_DECK;
    uint8_t supply[T10_CODES];
    t10_position_supply(&plain, supply);
    memcpy(plain.rules.deck, supply, sizeof plain.rules.deck);
    plain.rules.jokers = supply[T10_JOKER];
    return plain;
}

uint64_t t10_all_ways(const t10_position *position, int turns) {
    return orders(t10_copies_in_all(position->unseen), turns);
}

static t10_status best_ways(const t10_position *position, int turns, const t10_cancel *cancel,
                            uint64_t *ways) {
    const t10_position plain = with_stand_ins(position);
    t10_gauge gauge = t10_open_gauge(&plain.rules, turns == T10_MAX_TURNS, cancel);
    *ways = best_turn(&gauge, &plain, t10_copies_in_all(plain.unseen), turns);
    return t10_close_gauge(&gauge);
}

static uint64_t swap_ways(t10_gauge *gauge, t10_position position, const t10_swap *swap,
                          int turns) {
    int unseen = t10_copies_in_all(position.unseen);
    if (!turns) return 0;
    if (swap->take == T10_FACE_DOWN)
        return face_down_ways(gauge, &position, unseen, turns, T10_EVERY_CODE);
    t10_take(&position, stand_in(gauge->rules, swap->take));
    t10_lay(&position, stand_in(gauge->rules, swap->discard));
    return best_turn(gauge, &position, unseen, turns - 1) * undrawn(unseen, turns);
}

t10_status t10_swap_ways(const t10_position *position, const t10_swap *swaps, int count, int turns,
                         const t10_cancel *cancel, uint64_t *ways) {
    const t10_position plain = with_stand_ins(position);
    t10_gauge gauge = t10_open_gauge(&plain.rules, turns == T10_MAX_TURNS, cancel);
    for (int i = 0; i < count; i++) ways[i] = swap_ways(&gauge, plain, &swaps[i], turns);
    return t10_close_gauge(&gauge);
}

t10_status t10_chance_of(const t10_position *position, const t10_swap *swap, int turns,
                         const t10_cancel *cancel, t10_fraction *chance) {
    uint64_t ways = 0, all = t10_all_ways(position, turns);
    t10_status status = T10_OK;
    if (!swap) {
        status = best_ways(position, turns, cancel, &ways);
    } else if (!t10_must_discard(position)) {
        status = t10_swap_ways(position, swap, 1, turns, cancel, &ways);
    } else if (turns) {
        const t10_position after = t10_after(position, T10_NONE, swap->discard);
        return t10_chance_of(&after, NULL, turns - 1, cancel, chance);
    }
    const uint64_t common = t10_common_divisor(all, ways);
    *chance = (t10_fraction){ways / common, all / common};
    return status;
}
