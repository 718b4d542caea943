/* Which offers are worth a question to a person. */
#include "base/hand.h"
#include "games/referee.h"

static int count_groups(const t10_view *view, const t10_cards *hand) {
    t10_partition best = {0};
    int count = 0;
    t10_solve(hand->cards, hand->count, view->rules, &best);
    for (int i = 0; i < T10_MAX_HAND; i++) count += best.group_sizes[i] != 0;
    return count;
}

t10_status t10_is_worth_asking(const t10_view *view, const t10_event *history, size_t history_count,
                               bool *is_worth) {
    if (!is_worth || !t10_view_valid(view)) return T10_ERR_ARGUMENT;
    *is_worth = false;
    if (view->phase != T10_OFFERING || !(view->snatchers >> view->seat & 1)) return T10_OK;
    const t10_cards *hand = &view->hand;
    const int offered = view->middle[view->slot], groups = count_groups(view, hand);

    t10_card gone[T10_MAX_PLAYERS * T10_MAX_HAND];
    t10_table table = {.gone = gone};
    uint8_t outs[T10_CODES];
    for (int seat = 0; seat < view->options.players; seat++)
        for (int place = 0; seat != view->seat && place < view->known[seat].count; place++)
            gone[table.gone_count++] = view->known[seat].cards[place];
    t10_status status = t10_outs(hand->cards, hand->count, view->rules, &table, outs, NULL);
    *is_worth = !status && outs[offered];
    for (int place = 0; place < hand->count && !*is_worth; place++) {
        t10_cards swapped = t10_hand_without(*hand, hand->cards[place]);
        t10_hand_add(&swapped, offered);
        *is_worth = count_groups(view, &swapped) > groups;
    }
    if (status || *is_worth) return status;

    t10_swap options[T10_MAX_MOVES];
    size_t count;
    status = t10_rank_moves(view, history, history_count, options, T10_MAX_MOVES, &count);
    *is_worth = !status && count && options->move.kind == T10_SNATCH;
    return status;
}
