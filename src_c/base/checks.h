/* Whether the rules allow some cards, and if not, the facts that say why. */
#ifndef T10_BASE_CHECKS_H
#define T10_BASE_CHECKS_H

#include "base/rules.h"

/* Settles the rules, checks the cards as t10_check_cards does, and puts them in hand order. Each
 * card is read once, since another thread may be writing to them. */
t10_status t10_read_cards(const t10_card *cards, size_t count, t10_rules *rules,
                          t10_purpose purpose, t10_cards *hand);

#endif
