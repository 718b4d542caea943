/* The public calls of the solver on a ruleset. */
#include <stdlib.h>

#include "base/message.h"
#include "solver/listing.h"
#include "solver/measure.h"

static t10_status check_winnable(const t10_ruleset *ruleset, t10_message *why) {
    static const char *const groupings[] = {"each_suit", "same_suit", "any", "one_per_suit"};
    const t10_house *house = t10_house_of(ruleset);
    if (t10_can_be_won(ruleset)) return T10_OK;
    t10_say(why, "rules.no_win");
    t10_say_number(why, "target", house->target);
    t10_say_number(why, "hand_size", house->hand_size);
    t10_say_text(why, "groups", groupings[house->groups]);
    return T10_ERR_RULES;
}

t10_status t10_ruleset_make(t10_ruleset *ruleset, t10_rules rules, const t10_house_rules *house,
                            t10_message *why) {
    t10_ruleset made;
    t10_status status = ruleset ? t10_ruleset_fill(&made, rules, house, why) : T10_ERR_ARGUMENT;
    if (!status) status = check_winnable(&made, why);
    if (!status) *ruleset = made;
    return status;
}

t10_status t10_ruleset_for_players(t10_ruleset *ruleset, int players, t10_message *why) {
    if (!ruleset) return T10_ERR_ARGUMENT;
    t10_ruleset seated = *ruleset;
    if (!t10_ruleset_valid(ruleset) || !t10_ruleset_seat(&seated, players, why) ||
        check_winnable(&seated, why))
        return T10_ERR_RULES;
    *ruleset = seated;
    return T10_OK;
}

/* For a good hand of the standard game, these two take the short way, which sorts nothing. */
t10_status t10_house_is_win(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                            bool *is_win) {
    t10_cards cards;
    if (!is_win) return T10_ERR_ARGUMENT;
    if (t10_ruleset_is_standard(ruleset) &&
        !t10_is_win(hand, hand_count, t10_base_rules(ruleset), is_win))
        return T10_OK;
    t10_status status = t10_read_cards(hand, hand_count, ruleset, T10_AS_HAND, &cards);
    if (!status) *is_win = t10_measure_win(ruleset, &cards);
    return status;
}

t10_status t10_house_penalty(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                             int *penalty) {
    t10_cards cards;
    if (!penalty) return T10_ERR_ARGUMENT;
    if (t10_ruleset_is_standard(ruleset) &&
        !t10_penalty(hand, hand_count, t10_base_rules(ruleset), penalty))
        return T10_OK;
    t10_status status = t10_read_cards(hand, hand_count, ruleset, T10_AS_HAND, &cards);
    if (!status) *penalty = t10_measure_penalty(ruleset, &cards);
    return status;
}

static t10_status measure(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                          const t10_table *table, int *distance, uint8_t *outs) {
    t10_cards cards;
    uint8_t supply[T10_FULL_DECK];
    t10_status status = t10_read_cards(hand, hand_count, ruleset, T10_AS_HAND, &cards);
    if (status) return status;
    t10_ruleset supplied = *ruleset;
    status = t10_read_supply(&cards, table, &supplied, supply);
    if (!status) *distance = t10_measure_within(&supplied, &cards, supply, outs);
    return status;
}

t10_status t10_house_distance(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                              const t10_table *table, int *distance) {
    return distance ? measure(hand, hand_count, ruleset, table, distance, NULL) : T10_ERR_ARGUMENT;
}

t10_status t10_house_outs(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                          const t10_table *table, uint8_t copies[T10_FULL_DECK]) {
    int distance;
    return copies ? measure(hand, hand_count, ruleset, table, &distance, copies) : T10_ERR_ARGUMENT;
}

t10_status t10_house_partitions(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                                size_t first, t10_house_partition *partitions, size_t capacity,
                                size_t *count) {
    t10_cards cards;
    if (!count || (capacity && !partitions)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_read_cards(hand, hand_count, ruleset, T10_AS_HAND, &cards);
    if (status) return status;
    t10_listing *listing = t10_list_hand(t10_house_of(ruleset), &cards);
    if (!listing) return T10_ERR_MEMORY;
    *count = t10_listing_count(listing);
    t10_listing_read(listing, first, partitions, capacity);
    free(listing);
    return T10_OK;
}

t10_status t10_house_solve(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                           t10_house_partition *partition) {
    size_t count;
    return t10_house_partitions(hand, hand_count, ruleset, 0, partition, 1, &count);
}
