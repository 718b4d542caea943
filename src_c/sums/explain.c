/* The sum by which a group makes 10. A small group is a puzzle like any other. A large one has
 * too many sums to compare, so it gets a plain one: as few cards as possible are joined into
 * products, and all is then added or taken away. */
#include "sums/expression.h"
#include "sums/search.h"

#define LARGEST_EXACT_GROUP 5

/* No operand is larger than the times tables go. */
#define LARGEST_OPERAND (T10_RANKS * T10_RANKS)

/* Whole numbers that are not negative, the largest first. */
typedef struct operands {
    int count;
    const t10_term *terms[T10_HAND_SIZE];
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

static bool add_up(const operands *list, bool may_subtract, t10_expression *expression) {
    int64_t total = 0;
    for (int at = 0; at < list->count; at++) total += list->terms[at]->numerator;
    int64_t excess = total - T10_TARGET;
    if (excess % 2 || (excess && !may_subtract)) return false;
    int taken_away = pick(list, 0, total, excess / 2);
    if (taken_away < 0) return false;

    int start = 0;
    while (taken_away >> start & 1) start++;
    t10_term sums[T10_HAND_SIZE];
    const t10_term *sum = list->terms[start];
    for (int at = 0; at < list->count; at++) {
        if (at == start) continue;
        t10_join(sums + at, sum, taken_away >> at & 1 ? T10_SUBTRACT : T10_ADD, list->terms[at]);
        sum = sums + at;
    }
    *expression = t10_arrange(sum);
    return true;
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
static bool join_and_add_up(const operands *list, int joins, t10_expression *expression) {
    static const int operations[] = {T10_MULTIPLY, T10_DIVIDE, T10_ADD, T10_SUBTRACT};
    if (!joins) return add_up(list, true, expression);
    /* A last + or − would only do what adding up does. */
    for (int i = 0; i < (joins > 1 ? 4 : 2); i++)
        for (int high = list->count - 2; high >= 0; high--)
            for (int low = list->count - 1; low > high; low--) {
                t10_term joined;
                if (!t10_join(&joined, list->terms[high], operations[i], list->terms[low]) ||
                    joined.denominator != 1 || joined.numerator > LARGEST_OPERAND)
                    continue;
                operands fewer = replace_pair(list, high, low, &joined);
                if (join_and_add_up(&fewer, joins - 1, expression)) return true;
            }
    return false;
}

static bool explain_large(t10_holding holding, t10_sums sums, t10_expression *expression) {
    t10_term cards[T10_HAND_SIZE];
    operands list = {0};
    for (int rank = T10_RANKS; rank; rank--)
        for (int copy = 0; copy < t10_copies(holding, rank); copy++, list.count++) {
            cards[list.count] = t10_number(rank);
            list.terms[list.count] = cards + list.count;
        }
    if (add_up(&list, sums != T10_SUMS_PLUS, expression)) return true;
    if (sums == T10_SUMS_PLUS || sums == T10_SUMS_MINUS) return false;
    for (int joins = 1; joins < list.count; joins++)
        if (join_and_add_up(&list, joins, expression)) return true;
    return false;
}

t10_status t10_explain(const t10_card *cards, size_t card_count, t10_rules rules,
                       t10_expression *expression) {
    if (!expression || (!cards && card_count)) return T10_ERR_ARGUMENT;
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    if (card_count < 1 || card_count > T10_HAND_SIZE) return T10_ERR_SIZE;
    t10_pile pile = {{0}};
    t10_status status = t10_pile_add_cards(&pile, cards, card_count, rules.decks);
    if (status) return status;

    t10_holding holding = pile.suits[T10_SUIT(cards[0])];
    if (t10_holding_size(holding) != (int)card_count) return T10_NOT_FOUND;
    if (card_count > LARGEST_EXACT_GROUP)
        return explain_large(holding, t10_sums_of(rules), expression) ? T10_OK : T10_NOT_FOUND;
    t10_puzzle puzzle = t10_holding_puzzle(holding, t10_sums_of(rules));
    return t10_puzzle_solve(&puzzle, NULL, expression);
}
