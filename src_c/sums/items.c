#include "sums/items.h"

#include "base/cancel.h"
#include "base/message.h"
#include "sums/explain.h"
#include "sums/expression.h"
#include "sums/makes.h"
#include "sums/puzzle.h"

/* Puzzles of so few numbers are quick enough to be tried for every choice from a hand. */
#define QUICK_SIZE 4
#define SETS_PER_POLL 64

/* At a plain sum. They are few, since a hand has thousands of subsets. */
#define TRIES 100

static t10_method method_for(const t10_items *items) {
    if (items->operations == t10_operations_of(T10_SUMS_PLUS)) return T10_BY_ADDING;
    if (items->operations == t10_operations_of(T10_SUMS_MINUS)) return T10_BY_SIGNS;
    bool are_ranks = items->operations == T10_ALLOW_ALL && items->target_denominator == 1 &&
                     items->target >= 1 && items->target <= T10_MAX_TARGET;
    for (int at = 0; at < items->count && at < T10_MAX_ITEMS; at++)
        are_ranks &= items->numbers[at] >= 1 && items->numbers[at] <= T10_KING;
    return are_ranks ? T10_BY_RANKS : T10_BY_PUZZLE;
}

static t10_status check_limit(const t10_choosing *choosing, int most_added, t10_message *why) {
    const t10_items *items = &choosing->items;
    int most = choosing->method == T10_BY_ADDING ? most_added : T10_MAX_HAND;
    if (items->count > most) {
        t10_say(why, choosing->method == T10_BY_ADDING ? "sum.many_added" : "sum.many_items");
        t10_say_number(why, "most", most);
        return T10_ERR_LIMIT;
    }
    uint64_t sizes = (items->sizes ? items->sizes : UINT64_MAX) & (T10_BIT(items->count + 1) - 1);
    if (choosing->method != T10_BY_PUZZLE || items->count <= T10_MAX_NUMBERS ||
        sizes < T10_BIT(QUICK_SIZE + 1))
        return T10_OK;
    t10_say(why, "sum.large_subsets");
    t10_say_number(why, "most", T10_MAX_NUMBERS);
    t10_say_number(why, "size", QUICK_SIZE);
    return T10_ERR_LIMIT;
}

t10_status t10_begin_choosing(t10_choosing *choosing, const t10_items *given, int most_added,
                              const t10_cancel *cancel, t10_message *why) {
    if (!given) return T10_ERR_ARGUMENT;
    *choosing = (t10_choosing){.items = *given, .cancel = cancel};
    t10_items *items = &choosing->items;
    if (items->count < 0 || items->target_denominator < 0 || !items->operations ||
        items->operations > T10_ALLOW_ALL)
        return T10_ERR_ARGUMENT;
    if (!items->target_denominator) items->target_denominator = 1;
    if (items->target % items->target_denominator == 0) {
        items->target /= items->target_denominator;
        items->target_denominator = 1;
    }
    choosing->method = method_for(items);
    t10_status status = check_limit(choosing, most_added, why);
    if (status) return status;

    int total = 0;
    for (int at = 0; at < items->count; at++) {
        if (items->numbers[at] < 0 || items->numbers[at] > T10_MAX_NUMBER) return T10_ERR_ARGUMENT;
        total += items->numbers[at];
    }
    items->sizes = (items->sizes ? items->sizes : UINT64_MAX) & (T10_BIT(items->count + 1) - 2);
    int least = choosing->method == T10_BY_ADDING ? 0 : -total;
    if (choosing->method <= T10_BY_SIGNS &&
        (items->target_denominator > 1 || items->target < least || items->target > total))
        items->sizes = 0;
    return T10_OK;
}

/* The largest first. Returns how many there are. */
static int list_numbers(const t10_items *items, uint64_t set, int *numbers) {
    int count = 0;
    for (; set; set &= set - 1) {
        int number = items->numbers[t10_lowest_bit(set)], at = count++;
        for (; at && numbers[at - 1] < number; at--) numbers[at] = numbers[at - 1];
        numbers[at] = number;
    }
    return count;
}

static t10_status add(const int *numbers, int count, int64_t target, t10_expression *sum) {
    *sum = (t10_expression){0};
    for (int at = 0; at < count; at++) {
        target -= numbers[at];
        if (count > T10_SUM_NUMBERS) continue;
        sum->steps[sum->length++] = (int16_t)numbers[at];
        if (at) sum->steps[sum->length++] = T10_ADD;
    }
    return target ? T10_NOT_FOUND : T10_OK;
}

t10_status t10_sum_of_set(t10_choosing *choosing, uint64_t set, t10_expression *wanted) {
    const t10_items *items = &choosing->items;
    t10_expression unwanted, *sum = wanted ? wanted : &unwanted;
    int numbers[T10_MAX_ITEMS], count = list_numbers(items, set, numbers);
    if (choosing->method == T10_BY_ADDING) return add(numbers, count, items->target, sum);
    if (++choosing->asked % SETS_PER_POLL == 0 && t10_cancelled(choosing->cancel))
        return T10_ERR_CANCELLED;

    if (choosing->method == T10_BY_RANKS) {
        t10_sums sums = items->whole_numbers ? T10_SUMS_WHOLE : T10_SUMS_ALL;
        t10_bag ranks = 0;
        for (int at = 0; at < count; at++) ranks += t10_bag_one(numbers[at]);
        if (!t10_makes(ranks, sums, (int)items->target)) return T10_NOT_FOUND;
        return wanted ? t10_explain_ranks(ranks, sums, (int)items->target, TRIES, sum) : T10_OK;
    }
    if (choosing->method == T10_BY_SIGNS) {
        if (!t10_add_up(numbers, count, (int)items->target, sum)) return T10_NOT_FOUND;
        if (!wanted || count > T10_LARGEST_EXACT_GROUP) return T10_OK;
    }
    t10_puzzle puzzle = {.count = count,
                         .target = items->target,
                         .target_denominator = items->target_denominator,
                         .operations = items->operations,
                         .whole_numbers = items->whole_numbers,
                         .use_all = true};
    for (int at = 0; at < count; at++) puzzle.numbers[at] = numbers[at];
    return t10_easiest_solution(&puzzle, choosing->cancel, sum);
}
