/* The sum by which a group makes its target. A small group is a puzzle like any other. A large one
 * has too many sums to compare, so it gets a plain one: as few cards as possible are joined into
 * products, and all is then added or taken away. Failing that, any sum will do. */
#include "sums/explain.h"

#include "base/checks.h"
#include "sums/expression.h"
#include "sums/jokers.h"
#include "sums/puzzle.h"
#include "sums/search.h"

/* No operand is further above the target than the times tables go above 10. */
#define LARGEST_EXCESS (T10_RANKS * T10_RANKS - T10_TARGET)

/* Every group of the standard game has a plain sum within so many tries. */
#define MOST_TRIES 50000

typedef struct attempt {
    int target, tries_left;
    t10_expression *sum;
} attempt;

/* Whole numbers that are not negative, the largest first. */
typedef struct operands {
    int count;
    const t10_term *terms[T10_MAX_HELD];
} operands;

/* Picks operands from `at` on, which are worth `left` together, that add up to `wanted`. The
 * largest are tried first, so that there are few. Returns a bit for each, or -1. */
static int pick(const operands *list, int at, int64_t left, int64_t wanted) {
    if (!wanted) return 0;
    if (wanted < 0 || wanted > left) return -1;
    int64_t value = list->terms[at]->numerator;
    int picked = pick(list, at + 1, left - value, wanted - value);
    return picked >= 0 ? picked | 1 << at : pick(list, at + 1, left - value, wanted);
}

static bool add_up(const operands *list, const attempt *goal) {
    int64_t total = 0;
    for (int at = 0; at < list->count; at++) total += list->terms[at]->numerator;
    int64_t excess = total - goal->target;
    int taken_away = excess % 2 ? -1 : pick(list, 0, total, excess / 2);
    if (taken_away < 0) return false;

    int start = 0;
    while (taken_away >> start & 1) start++;
    if (start == list->count) return false;
    t10_term sums[T10_MAX_HELD];
    const t10_term *sum = list->terms[start];
    for (int at = 0; at < list->count; at++) {
        if (at == start) continue;
        t10_join(sums + at, sum, taken_away >> at & 1 ? T10_SUBTRACT : T10_ADD, list->terms[at]);
        sum = sums + at;
    }
    *goal->sum = t10_arrange(sum);
    return true;
}

bool t10_add_up(const int *numbers, int count, int target, t10_expression *sum) {
    t10_term terms[T10_MAX_HELD];
    operands list = {.count = count};
    for (int at = 0; at < count; at++) {
        terms[at] = t10_number(numbers[at]);
        list.terms[at] = terms + at;
    }
    return add_up(&list, &(attempt){target, 0, sum});
}

static operands replace_pair(const operands *list, int first, int second, const t10_term *joined) {
    operands result = {0};
    for (int at = 0; at < list->count; at++) {
        if (at == first || at == second) continue;
        if (joined && joined->numerator >= list->terms[at]->numerator) {
            result.terms[result.count++] = joined;
            joined = NULL;
        }
        result.terms[result.count++] = list->terms[at];
    }
    if (joined) result.terms[result.count++] = joined;
    return result;
}

/* Joins two operands `joins` times over, the small ones first, and adds up what results. */
static bool join_and_add_up(const operands *list, int joins, attempt *goal) {
    static const int operations[] = {T10_MULTIPLY, T10_DIVIDE, T10_ADD, T10_SUBTRACT};
    goal->tries_left--;
    if (!joins) return add_up(list, goal);
    /* A last + or − would only do what adding up does. */
    for (int i = 0; i < (joins > 1 ? 4 : 2); i++)
        for (int high = list->count - 2; high >= 0; high--)
            for (int low = list->count - 1; low > high && goal->tries_left > 0; low--) {
                t10_term joined;
                if (!t10_join(&joined, list->terms[high], operations[i], list->terms[low]) ||
                    joined.denominator != 1 || joined.numerator > goal->target + LARGEST_EXCESS)
                    continue;
                operands fewer = replace_pair(list, high, low, &joined);
                if (join_and_add_up(&fewer, joins - 1, goal)) return true;
            }
    return false;
}

static bool find_plain_sum(t10_bag ranks, attempt *goal) {
    t10_term cards[T10_MAX_HELD];
    operands list = {0};
    for (; ranks; ranks -= t10_bag_one(t10_bag_highest(ranks)), list.count++) {
        cards[list.count] = t10_number(t10_bag_highest(ranks));
        list.terms[list.count] = cards + list.count;
    }
    for (int joins = 0; joins < list.count; joins++)
        if (join_and_add_up(&list, joins, goal)) return true;
    return false;
}

t10_status t10_explain_ranks(t10_bag ranks, t10_sums sums, int target, int tries,
                             t10_expression *sum) {
    if (t10_bag_size(ranks) > T10_LARGEST_EXACT_GROUP) {
        if (!t10_makes(ranks, sums, target)) return T10_NOT_FOUND;
        if (!find_plain_sum(ranks, &(attempt){target, tries, sum}))
            *sum = t10_some_sum(ranks, sums, target);
        return T10_OK;
    }
    t10_puzzle puzzle = t10_holding_puzzle(0, sums);
    puzzle.target = target;
    for (; ranks; ranks -= t10_bag_one(t10_bag_lowest(ranks)))
        puzzle.numbers[puzzle.count++] = t10_bag_lowest(ranks);
    return t10_easiest_solution(&puzzle, NULL, sum);
}

/* So many choices of ranks have their sums compared. */
#define MOST_COMPARED 16

/* For a group. Its jokers stand for ranks that need the simplest operations. */
static t10_status explain_jokers(t10_bag cards, const t10_rules *rules, t10_expression *easiest) {
    const t10_bag real = t10_bag_real(cards);
    t10_sums needed = t10_sums_of(rules);
    static const t10_sums simpler[] = {T10_SUMS_PLUS, T10_SUMS_MINUS, T10_SUMS_WHOLE};
    for (int i = 0; i <= rules->variant; i++)
        if (t10_cards_make(rules, cards, simpler[i], rules->target)) {
            needed = simpler[i];
            break;
        }
    const bool compares = needed != T10_SUMS_PLUS && t10_bag_size(cards) <= T10_LARGEST_EXACT_GROUP;
    uint64_t least = UINT64_MAX;
    t10_bag ranks = t10_first_stand_ins(rules, t10_bag_jokers(cards));
    for (int left = compares ? MOST_COMPARED : 1; ranks && left;
         ranks = t10_next_stand_ins(rules, ranks)) {
        t10_expression sum;
        if (!t10_makes(real + ranks, needed, rules->target)) continue;
        t10_status status =
            t10_explain_ranks(real + ranks, t10_sums_of(rules), rules->target, MOST_TRIES, &sum);
        if (status) return status;
        left--;
        if (t10_difficulty_of(&sum) >= least) continue;
        least = t10_difficulty_of(&sum);
        *easiest = sum;
    }
    return T10_OK;
}

t10_status t10_explain_cards(const t10_card *cards, int count, const t10_rules *rules,
                             t10_expression *sum) {
    const t10_bag bag = t10_bag_of(cards, count);
    if (t10_shared_pool(rules, cards, count) == T10_NONE) return T10_NOT_FOUND;
    if (!t10_bag_jokers(bag))
        return t10_explain_ranks(bag, t10_sums_of(rules), rules->target, MOST_TRIES, sum);
    return t10_is_group(rules, bag) ? explain_jokers(bag, rules, sum) : T10_NOT_FOUND;
}

t10_status t10_joker_ranks(const t10_card *cards, size_t card_count,
                           const t10_expression *expression, int ranks[T10_MAX_JOKERS],
                           size_t *count) {
    t10_bag left = 0;
    if (!cards || !expression || !ranks || !count || card_count > T10_MAX_HELD ||
        expression->length != 2 * (int)card_count - 1)
        return T10_ERR_ARGUMENT;
    for (size_t place = 0; place < card_count; place++) {
        const t10_card card = cards[place];
        if (card >= T10_CODES) return T10_ERR_CARD;
        left += t10_bag_one(T10_RANK(card));
    }
    *count = 0;
    for (int at = 0; at < expression->length; at++) {
        const int rank = expression->steps[at];
        if (rank < 0) continue;
        if (!rank || rank > T10_KING) return T10_ERR_ARGUMENT;
        if (t10_bag_copies(left, rank)) {
            left -= t10_bag_one(rank);
        } else if (t10_bag_jokers(left) && *count < T10_MAX_JOKERS) {
            left -= T10_BAG_JOKER;
            ranks[(*count)++] = rank;
        } else {
            return T10_ERR_ARGUMENT;
        }
    }
    return left ? T10_ERR_ARGUMENT : T10_OK;
}

t10_status t10_explain(const t10_card *cards, size_t card_count, t10_rules rules,
                       t10_expression *expression) {
    t10_cards group;
    if (!expression) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_cards(cards, card_count, &rules, T10_AS_GROUP, &group);
    return status ? status : t10_explain_cards(group.cards, group.count, &rules, expression);
}
