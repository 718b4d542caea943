#include "advice/ranking.h"

#include "advice/by_measures.h"
#include "advice/by_network.h"
#include "advice/chance.h"
#include "base/view.h"
#include "solver/solver.h"

t10_question t10_question_of_view(const t10_view *view, const t10_event *history,
                                  size_t history_count) {
    bool discards = view->phase == T10_DISCARDING;
    t10_question question = {
        .offered = view->phase == T10_OFFERING ? view->middle[view->slot] : T10_NONE,
        .taken = discards ? view->taken : T10_NONE,
        .snatched = discards && view->seat != view->turn_seat,
        .may_refresh = t10_can_refresh(view),
        .view = view,
        .history = history,
        .history_count = history_count,
        .remembers = true,
    };
    t10_position_of_view(view, &question.position);
    return question;
}

/* The move with which a swap begins. A take is of the first slot that will do. */
static t10_move move_for(const t10_question *question, const t10_swap *swap) {
    if (t10_must_discard(&question->position))
        return t10_move_of(T10_DISCARD, T10_NONE, swap->discard);
    if (question->offered != T10_NONE)
        return t10_move_of(swap->take == swap->discard ? T10_PASS : T10_SNATCH, T10_NONE, T10_NONE);
    if (swap->take == T10_FRESH_CARDS) return t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    int slot = question->view ? 0 : T10_NONE;
    while (question->view && question->view->middle[slot] != swap->take) slot++;
    return t10_move_of(T10_TAKE, slot, T10_NONE);
}

t10_status t10_rank(const t10_question *question, t10_swap swaps[T10_MAX_SWAPS], int *count) {
    *count = 0;
    t10_status status = question->position.rules.traits & T10_STANDARD
                            ? t10_rank_by_network(question, swaps, count)
                            : t10_rank_by_measures(question, swaps, count);
    for (t10_swap *swap = swaps; swap < swaps + *count; swap++) {
        swap->move = move_for(question, swap);
        if (swap->move.kind == T10_DISCARD && !question->view) swap->take = T10_NONE;
    }
    return status;
}

/* Best first, and otherwise in the order given. */
static void sort_by_score(t10_swap *swaps, int count) {
    for (int i = 1; i < count; i++) {
        t10_swap swap = swaps[i];
        int place = i;
        for (; place > 0 && swaps[place - 1].score < swap.score; place--)
            swaps[place] = swaps[place - 1];
        swaps[place] = swap;
    }
}

t10_status t10_rank_table(const t10_position *position, int offered, int turns,
                          const t10_cancel *cancel, t10_swap swaps[T10_MAX_SWAPS], int *count) {
    t10_question question = {*position, .offered = offered, .taken = T10_NONE, .cancel = cancel};
    *count = 0;
    if (!t10_must_discard(position) && t10_wins(&position->rules, &position->hand)) return T10_OK;
    t10_status status = t10_rank(&question, swaps, count);

    /* Each sort keeps the order of equals, so a tie goes to the sooner win, then by that rank. */
    for (int horizon = 1; horizon <= turns && status == T10_OK; horizon++) {
        uint64_t ways[T10_MAX_SWAPS];
        status = t10_swap_ways(position, swaps, *count, horizon, cancel, ways);
        for (int i = 0; i < *count; i++)
            swaps[i].score = (double)ways[i] / (double)t10_all_ways(position, horizon);
        sort_by_score(swaps, *count);
    }
    return status;
}
