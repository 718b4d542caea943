/* Why a partition does not win: one clause for each pool that is wrong. */
#include <stdio.h>

#include "base/checks.h"
#include "base/hand.h"
#include "base/message.h"
#include "solver/pools.h"

/* For two cards or more that hold no group. The highest rank comes first, as in a sum. */
static void say_what_they_make(t10_message *clause, const t10_rules *rules, t10_bag ranks) {
    static const char *const signs[T10_SUMS_KINDS] = {"plus", "minus", "all", "whole"};
    int numbers[T10_MAX_HELD], count = 0, length = 0, total = t10_bag_total(ranks);
    char sum[5 * T10_MAX_HELD];
    for (; ranks; ranks -= t10_bag_one(numbers[count++])) {
        numbers[count] = t10_bag_highest(ranks);
        length += snprintf(sum + length, sizeof sum - (size_t)length, count ? " + %d" : "%d",
                           numbers[count]);
    }
    if (rules->variant == T10_PLUS) {
        t10_say(clause, "fault.wrong_total");
        t10_say_text(clause, "sum", sum);
        t10_say_number(clause, "total", total);
    } else {
        t10_say(clause, "fault.cannot_make");
        t10_say_numbers(clause, "numbers", numbers, count);
        t10_say_text(clause, "signs", signs[t10_sums_of(rules)]);
    }
}

/* False if nothing is wrong with the pool. */
static bool find_fault(t10_message *clause, const t10_rules *rules, int pool, bool has_group,
                       const t10_cards *leftover) {
    t10_bag ranks = t10_bag_of(leftover->cards, leftover->count);
    t10_cards spare = t10_cards_with(rules, leftover, pool, t10_largest_group(rules, ranks));
    const t10_cards *named = leftover;
    if (pool == T10_JOKERS_APART) {
        if (!ranks) return false;
        t10_say(clause, "fault.left_over");
    } else if (!ranks) {
        if (has_group || !t10_needs_each_pool(rules)) return false;
        t10_say(clause, "fault.no_group");
    } else if (spare.count && has_group && t10_one_group_a_pool(rules)) {
        t10_say(clause, pool == T10_FIFTH_COLOUR ? "fault.second_ten" : "fault.second_group");
    } else if (spare.count && !t10_needs_each_pool(rules)) {
        t10_say(clause, "fault.could_be_grouped");
        named = &spare;
    } else if (has_group) {
        t10_say(clause, "fault.left_over");
    } else if (spare.count) {
        t10_say(clause, "fault.not_made");
        named = &spare;
    } else if (leftover->count == 1) {
        t10_say(clause, "fault.alone");
        t10_say_number(clause, "total", t10_bag_total(ranks));
    } else {
        say_what_they_make(clause, rules, ranks);
    }
    t10_say_cards(clause, "cards", named->cards, named->count);
    t10_say_number(clause, "target", rules->target);
    t10_say_suit(clause, "suit", t10_suit_of_pool(rules, pool));
    return true;
}

/* Checks the groups, and notes which pools have one. */
static t10_status check_groups(const t10_partition *partition, const t10_rules *rules,
                               bool has_group[T10_POOLS]) {
    int start = 0;
    for (int i = 0; i < T10_MAX_HELD; start += partition->group_sizes[i++]) {
        int size = partition->group_sizes[i];
        if (!size) continue;
        const int pool = t10_shared_pool(rules, partition->cards + start, size);
        if (pool == T10_NONE || (has_group[pool] && t10_one_group_a_pool(rules)) ||
            !t10_is_group(rules, t10_bag_of(partition->cards + start, size)))
            return T10_ERR_ARGUMENT;
        has_group[pool] = true;
    }
    return T10_OK;
}

t10_status t10_partition_fault(const t10_partition *partition, t10_rules given,
                               t10_message *fault) {
    const t10_rules *rules = &given;
    bool has_group[T10_POOLS + 1] = {false};
    t10_cards hand;
    if (!partition || !fault) return T10_ERR_ARGUMENT;
    if (t10_settle_rules(&given, NULL)) return T10_ERR_RULES;
    int count = partition->penalty;
    for (int i = 0; i < T10_MAX_HELD; i++) count += partition->group_sizes[i];
    if (count > rules->hand_size + 1 || (count != rules->hand_size && !rules->any_size))
        return T10_ERR_ARGUMENT;
    t10_status status =
        t10_read_cards(partition->cards, (size_t)count, &given, T10_AS_SOLVED, &hand);
    if (!status) status = check_groups(partition, rules, has_group);
    if (status) return status;

    status = T10_NOT_FOUND;
    t10_say(fault, "fault.each");
    t10_message clause;
    for (int pool = 0; pool <= T10_JOKERS_APART; pool++) {
        t10_cards leftover = {0};
        if (pool >= t10_pool_count(rules) && pool != T10_JOKERS_APART) continue;
        for (int place = count - partition->penalty; place < count; place++)
            if (t10_pool_of(rules, partition->cards[place]) == pool)
                t10_hand_add(&leftover, partition->cards[place]);
        if (!find_fault(&clause, rules, pool, has_group[pool], &leftover)) continue;
        t10_say_also(fault, "faults", &clause);
        status = T10_OK;
    }
    if (count == rules->hand_size) return status;
    t10_say(&clause, "fault.size");
    t10_say_number(&clause, "size", rules->hand_size);
    t10_say_number(&clause, "given", count);
    t10_say_also(fault, "faults", &clause);
    return T10_OK;
}
