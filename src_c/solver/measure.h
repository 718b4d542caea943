/* A whole hand under any ruleset, for the referee and the bots. They have checked the cards, and
 * the ruleset states its supply. */
#ifndef T10_SOLVER_MEASURE_H
#define T10_SOLVER_MEASURE_H

#include "base/ruleset.h"

bool t10_measure_win(const t10_ruleset *rules, const t10_cards *hand);
int t10_measure_penalty(const t10_ruleset *rules, const t10_cards *hand);

/* With no card gone, so a win can always be reached. */
int t10_measure_distance(const t10_ruleset *rules, const t10_cards *hand);

/* As t10_outs, with no card gone. */
void t10_measure_outs(const t10_ruleset *rules, const t10_cards *hand,
                      uint8_t copies[T10_FULL_DECK]);

#endif
