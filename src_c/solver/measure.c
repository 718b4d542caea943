#include "solver/measure.h"

#include <string.h>

#include "base/hand.h"
#include "solver/distance.h"
#include "solver/nearest.h"
#include "solver/partitions.h"

bool t10_measure_win(const t10_ruleset *rules, const t10_cards *hand) {
    const t10_house *house = t10_house_of(rules);
    if (house->standard) {
        t10_pile pile = t10_pile_of(hand);
        return t10_hand_wins(t10_group_table(t10_house_sums(house)), &pile);
    }
    t10_pools pools = t10_pools_of(house, hand->cards, hand->count);
    return t10_pools_win(house, &pools);
}

int t10_measure_penalty(const t10_ruleset *rules, const t10_cards *hand) {
    const t10_house *house = t10_house_of(rules);
    if (house->standard) {
        t10_pile pile = t10_pile_of(hand);
        return t10_hand_penalty(t10_group_table(t10_house_sums(house)), &pile);
    }
    t10_pools pools = t10_pools_of(house, hand->cards, hand->count);
    return t10_pools_penalty(house, &pools);
}

static int look_up_within(const t10_house *house, const t10_cards *hand,
                          const uint8_t supply[T10_FULL_DECK], uint8_t outs[T10_FULL_DECK]) {
    t10_position position = {.sums = t10_house_sums(house), .decks = house->decks};
    t10_pile lacking;
    position.hand = t10_pile_of(hand);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        for (int rank = 1; rank <= T10_RANKS; rank++)
            position.unseen.suits[suit] += supply[T10_CARD(rank, suit)] * t10_one(rank);
        position.unseen.suits[suit] -= position.hand.suits[suit];
    }
    int distance = t10_position_distance(&position, outs ? &lacking : NULL);
    for (int card = 0; outs && card < T10_FULL_DECK; card++)
        outs[card] =
            (uint8_t)(t10_pile_copies(&lacking, card) * t10_pile_copies(&position.unseen, card));
    return distance;
}

int t10_measure_within(const t10_ruleset *rules, const t10_cards *hand,
                       const uint8_t supply[T10_FULL_DECK], uint8_t outs[T10_FULL_DECK]) {
    const t10_house *house = t10_house_of(rules);
    if (house->standard) return look_up_within(house, hand, supply, outs);
    t10_pools held = t10_pools_of(house, hand->cards, hand->count), lacking;
    t10_pools all = t10_supply_pools(house, supply);
    int distance = t10_pools_distance(house, &held, &all, outs ? &lacking : NULL);
    if (!outs) return distance;
    for (int card = 0; card < T10_FULL_DECK; card++)
        outs[card] =
            (uint8_t)(t10_bag_copies(lacking.bags[t10_pool_of(house, card)], T10_RANK(card)) *
                      supply[card]);
    for (int place = 0; place < hand->count; place++)
        outs[hand->cards[place]] -= outs[hand->cards[place]] > 0;
    return distance;
}

int t10_measure_distance(const t10_ruleset *rules, const t10_cards *hand) {
    const t10_house *house = t10_house_of(rules);
    if (!house->standard) return t10_measure_within(rules, hand, house->copies, NULL);
    t10_pile pile = t10_pile_of(hand);
    return t10_hand_distance(t10_overlap_table(t10_house_sums(house), house->decks), &pile);
}

int t10_measure_outs(const t10_ruleset *rules, const t10_cards *hand, uint64_t *outs) {
    const t10_house *house = t10_house_of(rules);
    int count = 0;
    if (house->standard) {
        t10_pile held = t10_pile_of(hand);
        *outs = t10_hand_outs(t10_overlap_table(t10_house_sums(house), house->decks), &held);
        for (int place = 0; place < hand->count; place++) count -= *outs >> hand->cards[place] & 1;
        return count + house->decks * t10_count_bits(*outs);
    }
    uint8_t copies[T10_FULL_DECK];
    t10_measure_within(rules, hand, house->copies, copies);
    *outs = 0;
    for (int card = 0; card < T10_FULL_DECK; card++) {
        count += copies[card];
        *outs |= (uint64_t)(copies[card] > 0) << card;
    }
    return count;
}

void t10_measure_discards(const t10_ruleset *rules, const t10_cards *held, int *distances) {
    const t10_house *house = t10_house_of(rules);
    if (!house->standard) {
        for (int place = 0; place < held->count; place++) {
            t10_cards rest = t10_hand_without(*held, held->cards[place]);
            distances[place] = t10_measure_distance(rules, &rest);
        }
        return;
    }
    const uint8_t *overlaps = t10_overlap_table(t10_house_sums(house), house->decks);
    t10_pile pile = t10_pile_of(held);
    for (int place = 0; place < held->count; place++) {
        t10_pile_remove(&pile, held->cards[place]);
        distances[place] = t10_hand_distance(overlaps, &pile);
        t10_pile_add(&pile, held->cards[place]);
    }
}

bool t10_can_be_won(const t10_ruleset *rules) {
    const t10_cards no_cards = {0};
    return t10_house_of(rules)->standard ||
           t10_measure_distance(rules, &no_cards) != T10_UNREACHABLE;
}

void t10_assume_supply(t10_ruleset *rules, bool has_third_copy) {
    if (t10_house_of(rules)->supplied) return;
    t10_ruleset two_decks = *rules;
    t10_ruleset_supply(&two_decks, 2);
    t10_ruleset_supply(rules, has_third_copy || !t10_can_be_won(&two_decks) ? 3 : 2);
}

/* Adds to `copies`, as far as the ruleset allows. */
static t10_status count_seen(uint8_t copies[T10_FULL_DECK], const t10_card *cards, size_t count,
                             const t10_house *house) {
    if (count && !cards) return T10_ERR_ARGUMENT;
    for (size_t place = 0; place < count; place++) {
        if (cards[place] >= T10_FULL_DECK) return T10_ERR_CARD;
        if (!house->copies[cards[place]]) return T10_ERR_RANK;
        if (++copies[cards[place]] > house->copies[cards[place]]) return T10_ERR_COPIES;
    }
    return T10_OK;
}

t10_status t10_read_supply(const t10_cards *hand, const t10_table *table, t10_ruleset *rules,
                           uint8_t supply[T10_FULL_DECK]) {
    static const t10_table nothing_seen = {0};
    const t10_house *house = t10_house_of(rules);
    uint8_t seen[T10_FULL_DECK] = {0};
    if (!table) table = &nothing_seen;
    if (table->players) {
        int decks = t10_decks_for_players(table->players);
        t10_ruleset_supply(rules, decks);
        if (!decks || (!house->own_deck && house->decks != decks)) return T10_ERR_RULES;
    }
    t10_status status = count_seen(seen, hand->cards, hand->count, house);
    if (!status) status = count_seen(seen, table->face_up, table->face_up_count, house);
    if (!status) status = count_seen(seen, table->gone, table->gone_count, house);
    if (status) return status;
    t10_assume_supply(rules, memchr(seen, T10_MAX_COPIES, sizeof seen));
    memcpy(supply, house->copies, T10_FULL_DECK);
    for (size_t place = 0; place < table->gone_count; place++) supply[table->gone[place]]--;
    return T10_OK;
}
