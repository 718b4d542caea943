/* The solver, for cards that are checked. This is the one place that picks a back end. */
#ifndef T10_SOLVER_SOLVER_H
#define T10_SOLVER_SOLVER_H

#include "base/position.h"
#include "solver/backend.h"

/* The standard decks whose tables answer for these rules: 3 while the supply is not stated, and 0
 * if there are no tables. */
static inline int t10_table_decks(const t10_rules *rules) {
    return rules->traits & T10_STANDARD ? t10_supply_of(rules, 0) : 0;
}

static inline const t10_backend *t10_solver(const t10_rules *rules) {
    return t10_table_decks(rules) ? &t10_by_tables : &t10_by_search;
}

/* For groups among any number of cards. The tables know no group that is longer than a hand. */
static inline const t10_backend *t10_grouper(const t10_rules *rules, const t10_cards *cards) {
    return cards->count > rules->hand_size ? &t10_by_search : t10_solver(rules);
}

static inline bool t10_wins(const t10_rules *rules, const t10_cards *hand) {
    return t10_solver(rules)->wins(rules, hand);
}

static inline int t10_penalty_of(const t10_rules *rules, const t10_cards *hand) {
    return t10_grouper(rules, hand)->penalty(rules, hand);
}

/* As t10_backend.distance. */
static inline int t10_distance_within(const t10_rules *rules, const t10_cards *hand,
                                      const uint8_t *supply, uint64_t *outs) {
    return t10_solver(rules)->distance(rules, hand, supply, outs);
}

static inline int t10_position_distance(const t10_position *position, uint64_t *outs) {
    uint8_t supply[T10_CODES];
    t10_position_supply(position, supply);
    return t10_distance_within(&position->rules, &position->hand, supply, outs);
}

/* The distance of a hand that can reach no win, where distances are compared. */
#define T10_FAR_OFF (T10_MAX_HAND + 1)

static inline int t10_swaps_away(int distance) {
    return distance == T10_UNREACHABLE ? T10_FAR_OFF : distance;
}

/* The swaps to a win with the cards that lie face up, or T10_FAR_OFF. */
int t10_open_swaps(const t10_position *position);

/* The copies of `cards` that the hand lacks, of a `supply` that is null if no card is gone. */
int t10_copies_left(const t10_rules *rules, const t10_cards *hand, const uint8_t *supply,
                    uint64_t cards);

/* As t10_outs; it returns the distance. */
int t10_position_outs(const t10_position *position, uint8_t copies[T10_CODES]);

/* The first partition; false if there is no memory. */
bool t10_best_split(const t10_rules *rules, const t10_cards *hand, t10_split *split);

bool t10_split_wins(const t10_rules *rules, const t10_split *split, int card_count);
t10_partition t10_partition_of(const t10_rules *rules, const t10_cards *hand,
                               const t10_split *split);

/* States a supply that is not stated yet: two decks, or three if the cards or every win need it. */
void t10_assume_supply(t10_rules *rules, bool has_third_copy);

/* Checks that the table, which may be null, can exist around a hand that settled rules allow. After
 * T10_ERR_MIDDLE the position is filled in all the same, for questions that ignore the middle. */
t10_status t10_make_position(const t10_cards *hand, const t10_rules *rules, const t10_table *table,
                             t10_position *position);

#endif
