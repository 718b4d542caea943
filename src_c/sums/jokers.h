/* What a group is: ranks that make the target, of which jokers may stand for all but one. */
#ifndef T10_SUMS_JOKERS_H
#define T10_SUMS_JOKERS_H

#include "sums/makes.h"

/* Bit n is set if so many jokers can add up to n. */
uint64_t t10_joker_totals(const t10_rules *rules, int jokers);

/* Steps through what jokers can stand for, the lowest ranks first. After the last comes 0. */
t10_bag t10_first_stand_ins(const t10_rules *rules, int jokers);
t10_bag t10_next_stand_ins(const t10_rules *rules, t10_bag ranks);

bool t10_jokers_make(const t10_rules *rules, t10_bag cards, t10_sums sums, int target);

/* As t10_makes, for cards that may have jokers. */
static inline bool t10_cards_make(const t10_rules *rules, t10_bag cards, t10_sums sums,
                                  int target) {
    return t10_bag_jokers(cards) ? t10_jokers_make(rules, cards, sums, target)
                                 : t10_makes(cards, sums, target);
}

static inline bool t10_is_group(const t10_rules *rules, t10_bag cards) {
    return t10_cards_make(rules, cards, t10_sums_of(rules), rules->target);
}

#endif
