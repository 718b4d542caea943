/* The public calls for advice on a table that is given as cards. */
#include "advice/chance.h"
#include "advice/ranking.h"
#include "base/checks.h"
#include "solver/solver.h"

/* With an `offered` card, the hand is a whole one and the middle eleven other cards. */
static t10_status read_position(const t10_card *hand, size_t hand_count, t10_purpose purpose,
                                int offered, t10_rules rules, const t10_table *table,
                                t10_position *position) {
    t10_cards held;
    t10_status status = t10_read_cards(hand, hand_count, &rules, purpose, &held);
    if (status != T10_OK) return status;
    if (offered >= T10_CODES) return T10_ERR_CARD;
    /* The offered card is counted with the hand, and then laid among the face-up ones. */
    if (offered != T10_NONE) t10_hand_add(&held, offered);
    status = t10_make_position(&held, &rules, table, position);
    if (status == T10_OK && offered != T10_NONE) t10_lay(position, offered);
    return status;
}

static t10_status check_turns(int turns) {
    return turns < 0 ? T10_ERR_ARGUMENT : turns > T10_MAX_TURNS ? T10_ERR_LIMIT : T10_OK;
}

static t10_status rank(const t10_card *hand, size_t hand_count, t10_purpose purpose, int offered,
                       t10_rules rules, const t10_table *table, int turns, const t10_cancel *cancel,
                       t10_swap *swaps, size_t capacity, size_t *count) {
    t10_position position;
    if (!count || (capacity && !swaps)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = check_turns(turns);
    if (!status)
        status = read_position(hand, hand_count, purpose, offered, rules, table, &position);
    if (status) return status;
    if (!t10_must_discard(&position) && !position.face_down && !t10_copies_in_all(position.face_up))
        return T10_ERR_MIDDLE;

    t10_swap ranked[T10_MAX_SWAPS];
    int found;
    status = t10_rank_table(&position, offered, turns, capacity == 1, cancel, ranked, &found);
    if (status) return status;
    *count = (size_t)found;
    for (size_t i = 0; i < *count && i < capacity; i++) swaps[i] = ranked[i];
    t10_measure_swaps(&position, swaps, *count < capacity ? *count : capacity);
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_suggest(const t10_card *hand, size_t hand_count, t10_rules rules,
                       const t10_table *table, int turns, const t10_cancel *cancel, t10_swap *swaps,
                       size_t capacity, size_t *count) {
    return rank(hand, hand_count, T10_AS_HAND, T10_NONE, rules, table, turns, cancel, swaps,
                capacity, count);
}

t10_status t10_rank_discards(const t10_card *cards, size_t card_count, t10_rules rules,
                             const t10_table *table, t10_swap *swaps, size_t capacity,
                             size_t *count) {
    return rank(cards, card_count, T10_AS_HAND_AND_TAKEN, T10_NONE, rules, table, 0, NULL, swaps,
                capacity, count);
}

t10_status t10_rank_snatches(const t10_card *hand, size_t hand_count, t10_card offered,
                             t10_rules rules, const t10_table *table, t10_swap *swaps,
                             size_t capacity, size_t *count) {
    return rank(hand, hand_count, T10_AS_HAND, offered, rules, table, 0, NULL, swaps, capacity,
                count);
}

t10_status t10_win_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                          const t10_table *table, int turns, const t10_cancel *cancel,
                          t10_fraction *chance) {
    t10_position position;
    t10_status status = chance ? check_turns(turns) : T10_ERR_ARGUMENT;
    if (!status)
        status = read_position(hand, hand_count, T10_AS_HAND, T10_NONE, rules, table, &position);
    return status ? status : t10_chance_of(&position, NULL, turns, cancel, chance);
}

/* The question that `swap` answers. */
static t10_status read_question(const t10_card *hand, size_t hand_count, t10_rules rules,
                                const t10_table *table, const t10_swap *swap,
                                t10_question *question) {
    t10_position position;
    if (!swap) return T10_ERR_ARGUMENT;
    const int kind = swap->move.kind;
    const int offered = kind == T10_SNATCH || kind == T10_PASS ? swap->take : T10_NONE;
    if (offered < T10_NONE) return T10_ERR_CARD;
    const t10_purpose purpose = kind == T10_DISCARD ? T10_AS_HAND_AND_TAKEN : T10_AS_HAND;
    t10_status status = read_position(hand, hand_count, purpose, offered, rules, table, &position);
    if (status) return status;
    *question = t10_question_of_table(&position, offered);
    return t10_can_swap(question, swap->take, swap->discard) ? T10_OK : T10_ERR_MOVE;
}

t10_status t10_swap_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                           const t10_table *table, const t10_swap *swap, int turns,
                           const t10_cancel *cancel, t10_fraction *chance) {
    t10_question question;
    t10_status status = chance ? check_turns(turns) : T10_ERR_ARGUMENT;
    if (!status) status = read_question(hand, hand_count, rules, table, swap, &question);
    if (!status && swap->take == T10_FRESH_CARDS) status = T10_ERR_MOVE;
    return status ? status : t10_chance_of(&question.position, swap, turns, cancel, chance);
}

t10_status t10_plan_swap(const t10_card *hand, size_t hand_count, t10_rules rules,
                         const t10_table *table, const t10_swap *swap, t10_plan *plan) {
    t10_question question;
    t10_status status =
        plan ? read_question(hand, hand_count, rules, table, swap, &question) : T10_ERR_ARGUMENT;
    return status ? status : t10_plan_for(&question, NULL, 0, swap, plan);
}
