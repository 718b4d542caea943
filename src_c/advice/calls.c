/* The advice calls of the public interface. */
#include "advice/ranking.h"

t10_status t10_suggest(const t10_card *hand, size_t hand_count, t10_rules rules,
                       const t10_table *table, int turns, const t10_cancel *cancel, t10_swap *swaps,
                       size_t capacity, size_t *count) {
    t10_position position;
    t10_swap ranked[T10_MAX_SWAPS];
    int found;
    if (!count || (capacity && !swaps)) return T10_ERR_ARGUMENT;
    *count = 0;
    if (turns < 0) return T10_ERR_ARGUMENT;
    if (turns > T10_MAX_TURNS) return T10_ERR_LIMIT;
    t10_status status = t10_read_position(hand, hand_count, T10_HAND_SIZE, T10_MIDDLE_SIZE, rules,
                                          table, &position);
    if (status != T10_OK) return status;
    if (!position.face_down && !t10_pile_size(&position.face_up)) return T10_ERR_MIDDLE;
    status = t10_rank_swaps(&position, turns, cancel, ranked, &found);
    if (status != T10_OK) return status;
    *count = (size_t)found;
    for (size_t i = 0; i < *count && i < capacity; i++) swaps[i] = ranked[i];
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

int t10_choose_discard(const t10_position *position) {
    t10_weights weights;
    t10_swap swaps[T10_MAX_DISCARDS];
    t10_plain_weights(position, &weights);
    return t10_best_swap(swaps, t10_list_discards(position, &weights, swaps))->discard;
}

t10_status t10_best_discard(const t10_card *cards, size_t card_count, t10_rules rules,
                            const t10_table *table, t10_card *discard) {
    t10_position position;
    if (!discard) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_position(cards, card_count, T10_HAND_SIZE + 1, T10_MIDDLE_SIZE - 1,
                                          rules, table, &position);
    if (status == T10_OK) *discard = (t10_card)t10_choose_discard(&position);
    return status;
}

bool t10_choose_snatch(const t10_position *position, int offered, t10_swap *swap) {
    t10_weights weights;
    t10_swap swaps[T10_MAX_DISCARDS];
    t10_plain_weights(position, &weights);
    const t10_swap *best =
        t10_best_swap(swaps, t10_list_snatches(position, &weights, offered, swaps));
    if (best != swaps) *swap = *best;
    return best != swaps;
}

t10_status t10_suggest_snatch(const t10_card *hand, size_t hand_count, t10_card offered,
                              t10_rules rules, const t10_table *table, t10_swap *swap) {
    t10_pile cards;
    t10_position position;
    if (!swap) return T10_ERR_ARGUMENT;
    /* The offered card is counted with the hand, and then laid among the face-up ones. */
    t10_status status = t10_read_hand(hand, hand_count, T10_HAND_SIZE, rules, &cards);
    if (status == T10_OK) status = t10_pile_add_cards(&cards, &offered, 1, rules.decks);
    if (status == T10_OK)
        status = t10_make_position(&cards, T10_MIDDLE_SIZE - 1, rules, table, &position);
    if (status != T10_OK) return status;
    t10_lay(&position, offered);
    return t10_choose_snatch(&position, offered, swap) ? T10_OK : T10_NOT_FOUND;
}
