#include "solver/measure.h"

#include <string.h>

#include "base/hand.h"
#include "solver/distance.h"
#include "solver/partitions.h"

static t10_sums sums_of(const t10_ruleset *rules) { return t10_sums_of(t10_base_rules(rules)); }

bool t10_measure_win(const t10_ruleset *rules, const t10_cards *hand) {
    t10_pile pile = t10_pile_of(hand);
    return t10_hand_wins(t10_group_table(sums_of(rules)), &pile);
}

int t10_measure_penalty(const t10_ruleset *rules, const t10_cards *hand) {
    t10_pile pile = t10_pile_of(hand);
    return t10_hand_penalty(t10_group_table(sums_of(rules)), &pile);
}

int t10_measure_distance(const t10_ruleset *rules, const t10_cards *hand) {
    t10_pile pile = t10_pile_of(hand);
    return t10_hand_distance(t10_overlap_table(sums_of(rules), t10_house_of(rules)->decks), &pile);
}

void t10_measure_outs(const t10_ruleset *rules, const t10_cards *hand,
                      uint8_t copies[T10_FULL_DECK]) {
    t10_position position = {.sums = sums_of(rules), .decks = t10_house_of(rules)->decks};
    position.hand = t10_pile_of(hand);
    for (int suit = 0; suit < T10_SUITS; suit++)
        position.unseen.suits[suit] = t10_full_suit(position.decks) - position.hand.suits[suit];
    memset(copies, 0, T10_FULL_DECK);
    t10_position_outs(&position, copies);
}
