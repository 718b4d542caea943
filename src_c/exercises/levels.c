#include "exercises/levels.h"

#include "sums/jokers.h"

t10_status t10_begin_course(t10_course *course, const t10_rules *rules, t10_message *why) {
    *course = (t10_course){.rules = *rules, .highest_rank = 1};
    if (t10_settle_rules(&course->rules, why)) return T10_ERR_RULES;
    for (int card = 0; card < T10_FULL_DECK; card++)
        if (t10_supply_of(&course->rules, card)) course->highest_rank = T10_RANK(card);
    course->pair = (course->rules.target + course->highest_rank - 1) / course->highest_rank;
    if (course->pair < 2) course->pair = 2;
    return T10_OK;
}

int t10_level_of_group(const t10_course *course, t10_bag ranks) {
    const t10_rules *rules = &course->rules;
    int over = t10_bag_size(ranks) - course->pair;
    if (over > 3) return T10_TOO_HARD;
    if (rules->variant == T10_PLUS) return over <= 0 ? 1 : over == 1 ? 2 : 3;
    if (t10_cards_make(rules, ranks, T10_SUMS_PLUS, rules->target)) return 1;
    if (rules->variant == T10_MINUS) return over <= 1 ? 2 : 3;
    if (t10_cards_make(rules, ranks, T10_SUMS_MINUS, rules->target)) return 2;
    return t10_cards_make(rules, ranks, T10_SUMS_WHOLE, rules->target) ? 3 : T10_TOO_HARD;
}
