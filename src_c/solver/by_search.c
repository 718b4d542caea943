/* The back end for any rules: a hand is a bag of ranks in each pool, and each bag is searched. */
#include "base/hand.h"
#include "solver/backend.h"
#include "solver/nearest.h"
#include "solver/splits.h"

static bool wins(const t10_rules *rules, const t10_cards *hand) {
    const t10_pools held = t10_pools_of(rules, hand->cards, hand->count);
    return t10_pools_win(rules, &held);
}

static int penalty(const t10_rules *rules, const t10_cards *hand) {
    const t10_pools held = t10_pools_of(rules, hand->cards, hand->count);
    return hand->count - t10_pools_grouped(rules, &held);
}

static int distance(const t10_rules *rules, const t10_cards *hand, const uint8_t *supply,
                    uint64_t *outs) {
    uint8_t left[T10_CODES];
    t10_count_supply(rules, left);
    for (int card = 0; supply && card < T10_CODES; card++) left[card] = supply[card];
    t10_pools held = t10_pools_of(rules, hand->cards, hand->count), lacking;
    t10_pools all = t10_supply_pools(rules, left);
    int swaps = t10_pools_distance(rules, &held, &all, outs ? &lacking : NULL);
    if (!outs) return swaps;
    for (int place = 0; place < hand->count; place++) left[hand->cards[place]]--;
    /* The one of a rank in a bag is the bit of its club. */
    *outs = (uint64_t)t10_pools_jokers(&lacking) << T10_JOKER;
    for (int pool = 0; pool < t10_pool_count(rules); pool++)
        *outs |=
            lacking.bags[pool] * (t10_suit_of_pool(rules, pool) == T10_NONE ? 15u : 1u << pool);
    /* A pool of one suit lacks only what its supply has. */
    for (uint64_t cards = t10_pool_count(rules) == T10_SUITS ? 0 : *outs; cards; cards &= cards - 1)
        if (!left[t10_lowest_bit(cards)]) *outs -= T10_BIT(t10_lowest_bit(cards));
    return swaps;
}

static void discards(const t10_rules *rules, const t10_cards *held, int *distances) {
    for (int place = 0; place < held->count; place++) {
        t10_cards rest = t10_hand_without(*held, held->cards[place]);
        distances[place] = distance(rules, &rest, NULL, NULL);
    }
}

/* Moves to `goal` the copies up to `most` that it still lacks of each rank of `wanted`. */
static void fill_from(const t10_rules *rules, const uint8_t *most, t10_pools *wanted,
                      uint8_t *goal) {
    for (int card = 0; card < T10_CODES; card++) {
        t10_bag *bag = &wanted->bags[t10_pool_of(rules, card)];
        for (; goal[card] < most[card] && t10_bag_copies(*bag, T10_RANK(card)); goal[card]++)
            *bag -= t10_bag_one(T10_RANK(card));
    }
}

/* The search knows ranks alone, so where suits do not matter the nearest copies are picked here. */
static void goal(const t10_rules *rules, const t10_cards *hand, const t10_stock *stock, int kept,
                 t10_cards *goal) {
    t10_pools held = t10_pools_of(rules, hand->cards, hand->count), wanted;
    t10_pools supply = t10_supply_pools(rules, stock->supply);
    (void)kept;
    *goal = (t10_cards){0};
    if (!t10_pools_target(rules, &held, &supply, &wanted)) return;
    uint8_t own[T10_CODES] = {0}, copies[T10_CODES] = {0};
    for (int place = 0; place < hand->count; place++) own[hand->cards[place]]++;
    fill_from(rules, own, &wanted, copies);
    fill_from(rules, stock->in_view, &wanted, copies);
    fill_from(rules, stock->supply, &wanted, copies);
    for (int card = 0; card < T10_CODES; card++)
        while (copies[card]--) t10_hand_add(goal, card);
}

static void likeness(const t10_rules *rules, const t10_cards *cards, int first, int last,
                     bool of_distance, t10_likeness *likeness) {
    const t10_pools held = t10_pools_of(rules, cards->cards, cards->count);
    if (!of_distance) {
        const int room = t10_min(rules->jokers, rules->hand_size - cards->count);
        t10_count_grouped(rules, &held, first, last, room, likeness->bytes);
        return;
    }
    uint8_t copies[T10_CODES];
    t10_count_supply(rules, copies);
    const t10_pools supply = t10_supply_pools(rules, copies);
    t10_pools_keep(rules, &held, &supply, first, last, likeness->bytes);
}

const t10_backend t10_by_search = {wins, penalty, distance, discards, t10_count_splits,
                                   goal, likeness};
