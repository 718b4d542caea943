/* Batches under any ruleset: by the kernels if it is standard, and else row by row. */
#include <string.h>

#include "base/ruleset.h"
#include "batch/batch.h"

static t10_status ask_kernel(t10_query question, const t10_card *hands, size_t count,
                             t10_rules rules, uint8_t *results, size_t *bad_row) {
    if (question == T10_ASK_WIN) return t10_batch_is_win(hands, count, rules, results, bad_row);
    if (question == T10_ASK_PENALTY)
        return t10_batch_penalty(hands, count, rules, results, bad_row);
    return t10_batch_distance(hands, count, rules, results, bad_row);
}

static t10_status ask_row(t10_query question, const t10_card *row, const t10_ruleset *ruleset,
                          uint8_t *result) {
    /* Another thread may write to the rows, and what is checked must be what is used. */
    t10_card hand[T10_MAX_HAND];
    size_t size = t10_house_of(ruleset)->hand_size;
    bool is_win = false;
    int number = 0;
    memcpy(hand, row, size);
    t10_status status;
    if (question == T10_ASK_WIN)
        status = t10_house_is_win(hand, size, ruleset, &is_win);
    else if (question == T10_ASK_PENALTY)
        status = t10_house_penalty(hand, size, ruleset, &number);
    else
        status = t10_house_distance(hand, size, ruleset, NULL, &number);
    *result = (uint8_t)(question == T10_ASK_WIN ? is_win : number);
    return status;
}

static t10_status ask(t10_query question, const t10_card *hands, size_t count,
                      const t10_ruleset *ruleset, uint8_t *results, size_t *bad_row) {
    if (!ruleset || (count && (!hands || !results)) || count > SIZE_MAX / T10_MAX_HAND)
        return T10_ERR_ARGUMENT;
    if (!t10_ruleset_valid(ruleset)) return T10_ERR_RULES;
    const t10_house *house = t10_house_of(ruleset);
    if (house->standard)
        return ask_kernel(question, hands, count, t10_base_rules(ruleset), results, bad_row);
    for (size_t row = 0; row < count; row++) {
        t10_status status =
            ask_row(question, hands + row * house->hand_size, ruleset, results + row);
        if (status == T10_OK) continue;
        if (bad_row) *bad_row = row;
        return status;
    }
    return T10_OK;
}

t10_status t10_house_batch_is_win(const t10_card *hands, size_t count, const t10_ruleset *ruleset,
                                  uint8_t *results, size_t *bad_row) {
    return ask(T10_ASK_WIN, hands, count, ruleset, results, bad_row);
}

t10_status t10_house_batch_penalty(const t10_card *hands, size_t count, const t10_ruleset *ruleset,
                                   uint8_t *results, size_t *bad_row) {
    return ask(T10_ASK_PENALTY, hands, count, ruleset, results, bad_row);
}

t10_status t10_house_batch_distance(const t10_card *hands, size_t count, const t10_ruleset *ruleset,
                                    uint8_t *results, size_t *bad_row) {
    return ask(T10_ASK_DISTANCE, hands, count, ruleset, results, bad_row);
}
