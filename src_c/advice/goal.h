/* The winning hand that a swap is aimed at, and that its reason points to. */
#ifndef T10_ADVICE_GOAL_H
#define T10_ADVICE_GOAL_H

#include "base/ruleset.h"

/* By card code. Both include the hand's own cards. */
typedef struct t10_stock {
    uint8_t supply[T10_FULL_DECK];  /* All that is not gone. */
    uint8_t in_view[T10_FULL_DECK]; /* Of that, what is held or lies face up. */
} t10_stock;

/* Of the nearest winning hands, the likeliest to come; false if the supply has none.
 *
 * In the standard game, one that needs every held copy of `kept` (a card, or T10_NONE) comes before
 * its equals; and if `insist`, before any nearer one. */
bool t10_find_goal(const t10_ruleset *rules, const t10_cards *hand, const t10_stock *stock,
                   int kept, bool insist, t10_cards *goal);

#endif
