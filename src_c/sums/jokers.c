/* With + and − all that the jokers can be worth is one set of bits. With × and ÷ too, each choice
 * of ranks is tried: many jokers soon succeed, and few have few choices. */
#include "sums/jokers.h"

#include "base/memo.h"

uint64_t t10_joker_totals(const t10_rules *rules, int jokers) {
    uint64_t totals = 1;
    while (jokers--) {
        uint64_t more = 0;
        for (unsigned ranks = t10_wild_ranks(rules); ranks; ranks &= ranks - 1)
            more |= totals << t10_lowest_bit(ranks);
        totals = more;
    }
    return totals;
}

/* The same where each may be taken away, with the sign of the result left out. */
static uint64_t joker_offsets(const t10_rules *rules, int jokers) {
    const uint64_t wild = t10_wild_ranks(rules);
    uint64_t offsets = wild;
    while (--jokers) {
        uint64_t more = 0;
        for (int rank = 0; rank <= T10_KING; rank++) {
            if (wild >> rank & 1) more |= offsets << rank | offsets >> rank;
            if (offsets >> rank & 1) more |= wild >> rank;
        }
        offsets = more;
    }
    return offsets;
}

t10_bag t10_first_stand_ins(const t10_rules *rules, int jokers) {
    return jokers ? (t10_bag)jokers * t10_bag_one(t10_lowest_bit(t10_wild_ranks(rules))) : 0;
}

/* One of the lowest goes up to the next rank, and the others like it start again. */
t10_bag t10_next_stand_ins(const t10_rules *rules, t10_bag ranks) {
    if (!ranks) return 0;
    const int lowest = t10_bag_lowest(ranks), copies = t10_bag_copies(ranks, lowest);
    const unsigned higher = t10_wild_ranks(rules) >> (lowest + 1) << (lowest + 1);
    if (!higher) return 0;
    return ranks - (t10_bag)copies * t10_bag_one(lowest) + t10_bag_one(t10_lowest_bit(higher)) +
           t10_first_stand_ins(rules, copies - 1);
}

static bool try_each(const t10_rules *rules, t10_bag real, int jokers, t10_sums sums, int target) {
    const t10_bag first = t10_first_stand_ins(rules, jokers);
    for (t10_bag ranks = first; ranks; ranks = t10_next_stand_ins(rules, ranks))
        if (t10_makes_in_small_steps(real + ranks, target)) return true;
    for (t10_bag ranks = first; ranks; ranks = t10_next_stand_ins(rules, ranks))
        if (t10_makes(real + ranks, sums, target)) return true;
    return false;
}

bool t10_jokers_make(const t10_rules *rules, t10_bag cards, t10_sums sums, int target) {
    const t10_bag real = t10_bag_real(cards);
    const int jokers = t10_bag_jokers(cards);
    if (!real) return false;
    if (sums == T10_SUMS_PLUS) {
        const int missing = target - t10_bag_total(real);
        return missing > 0 && missing < 64 && t10_joker_totals(rules, jokers) >> missing & 1;
    }
    const t10_memo_key question = {{cards, (uint64_t)target << 2 | sums, t10_wild_ranks(rules)}};
    t10_words answer = {0, 0};
    if (t10_look_up(T10_MEMO_WILD, question, &answer)) return answer.low;
    answer.low = t10_adds_and_subtracts(real, joker_offsets(rules, jokers), target) ||
                 (sums != T10_SUMS_MINUS && try_each(rules, real, jokers, sums, target));
    t10_remember(T10_MEMO_WILD, question, answer);
    return answer.low;
}
