#include "batch/compact.h"

#include "base/checks.h"
#include "base/once.h"
#include "solver/solver.h"

#define RANK(worth) worth, UINT64_C(worth) << 16, UINT64_C(worth) << 32, UINT64_C(worth) << 48

const uint64_t t10_compact_worth[256] = {RANK(1),   RANK(3),   RANK(9),    RANK(27),  RANK(81),
                                         RANK(243), RANK(729), RANK(2187), RANK(6561)};

/* By kind of question, then sums, then decks. */
#define COMPACT_TABLES (2 * T10_SUMS_KINDS * T10_MAX_COPIES)

static uint16_t compact_tables[COMPACT_TABLES][T10_COMPACT_ENTRIES];

static void build_compact(int which) {
    const int decks = which % T10_MAX_COPIES + 1, kind = which / T10_MAX_COPIES;
    const t10_sums sums = (t10_sums)(kind % T10_SUMS_KINDS);
    const uint8_t *table =
        kind < T10_SUMS_KINDS ? t10_group_table(sums) : t10_overlap_table(sums, decks);
    for (int index = 0; index < T10_COMPACT_HOLDINGS; index++) {
        const t10_holding holding = t10_compact_holding(index);
        int entry = table[holding];
        /* No entry of an overlap table has this bit. */
        if (entry & T10_IS_GROUP) entry += T10_WHOLE_SUIT - T10_IS_GROUP;
        if (t10_most_copies(holding) <= decks)
            compact_tables[which][index] = (uint16_t)(entry << 8 | t10_holding_size(holding));
    }
}

t10_batch t10_plan_batch(t10_query question, const t10_rules *rules) {
    static t10_once once[COMPACT_TABLES];
    t10_rules supplied = *rules;
    t10_assume_supply(&supplied, false);
    if (!t10_table_decks(rules)) return (t10_batch){question, *rules, supplied, NULL};
    const int kind = (question == T10_ASK_DISTANCE) * T10_SUMS_KINDS + (int)t10_sums_of(rules);
    const int which = kind * T10_MAX_COPIES + t10_table_decks(&supplied) - 1;
    t10_call_once(&once[which], build_compact, which);
    return (t10_batch){question, *rules, supplied, compact_tables[which]};
}

static bool has_third_copy(const t10_cards *hand) {
    for (int place = 2; place < hand->count; place++)
        if (hand->cards[place] == hand->cards[place - 2] && hand->cards[place] != T10_JOKER)
            return true;
    return false;
}

t10_status t10_answer_row(const t10_batch *batch, const t10_card *row, uint8_t *result) {
    t10_rules rules = batch->rules;
    t10_cards hand;
    t10_status status = t10_read_cards(row, (size_t)rules.hand_size, &rules, T10_AS_HAND, &hand);
    if (status != T10_OK) return status;
    if (batch->question == T10_ASK_WIN) {
        *result = t10_wins(&rules, &hand);
    } else if (batch->question == T10_ASK_PENALTY) {
        *result = (uint8_t)t10_penalty_of(&rules, &hand);
    } else {
        if (has_third_copy(&hand))
            t10_assume_supply(&rules, true);
        else
            rules = batch->supplied;
        *result = (uint8_t)t10_distance_within(&rules, &hand, NULL, NULL);
    }
    return T10_OK;
}
