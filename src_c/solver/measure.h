/* A whole hand under any ruleset: by the tables if it is standard, and else by search. The cards
 * are checked, and the ruleset states its supply. */
#ifndef T10_SOLVER_MEASURE_H
#define T10_SOLVER_MEASURE_H

#include "base/ruleset.h"

bool t10_measure_win(const t10_ruleset *rules, const t10_cards *hand);
int t10_measure_penalty(const t10_ruleset *rules, const t10_cards *hand);

/* With no card gone, so a win can always be reached. */
int t10_measure_distance(const t10_ruleset *rules, const t10_cards *hand);

/* For a hand with a card too many: that distance after laying the card at each place. */
void t10_measure_discards(const t10_ruleset *rules, const t10_cards *held, int *distances);

/* With no card gone: the copies of the outs that are not held. `outs` gets a bit for each code. */
int t10_measure_outs(const t10_ruleset *rules, const t10_cards *hand, uint64_t *outs);

/* The distance, or T10_UNREACHABLE, where `supply` is the cards that are not gone, the hand's too.
 * Unless `outs` is null, it is filled as by t10_outs. The hand may be a card short or over. */
int t10_measure_within(const t10_ruleset *rules, const t10_cards *hand,
                       const uint8_t supply[T10_FULL_DECK], uint8_t outs[T10_FULL_DECK]);

bool t10_can_be_won(const t10_ruleset *rules);

/* States a supply that is not stated yet: two decks, or three if the cards or every win need it. */
void t10_assume_supply(t10_ruleset *rules, bool has_third_copy);

/* Checks a hand with the cards face up and gone, states the supply in `rules`, and fills `supply`
 * with what is not gone. `table` may be null. */
t10_status t10_read_supply(const t10_cards *hand, const t10_table *table, t10_ruleset *rules,
                           uint8_t supply[T10_FULL_DECK]);

#endif
