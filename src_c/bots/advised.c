#include "bots/advised.h"

#include "advice/ranking.h"
#include "bots/rollout.h"
#include "net/weights.h"

t10_status t10_rank_moves(const t10_view *view, const t10_event *history, size_t history_count,
                          t10_swap *options, size_t capacity, size_t *count) {
    if (!count || (capacity && !options) || (history_count && !history)) return T10_ERR_ARGUMENT;
    *count = 0;
    if (!t10_view_valid(view)) return T10_ERR_ARGUMENT;
    if (!t10_has_a_move(view)) return T10_OK;

    t10_swap ranked[T10_MAX_SWAPS];
    t10_memory memory;
    if (!t10_recollect(&memory, view, history, history_count)) return T10_ERR_ARGUMENT;
    t10_question question = t10_question_of_view(view, history_count ? &memory : NULL, true);
    const int found = t10_rank(&question, ranked);
    const t10_status status = t10_best_of_each_move(ranked, found, options, capacity, count);
    t10_measure_swaps(&question.position, options, status == T10_OK ? *count : capacity);
    return status;
}

t10_status t10_plan_move(const t10_view *view, const t10_event *history, size_t history_count,
                         const t10_swap *swap, t10_plan *plan) {
    t10_memory memory;
    if (!swap || !plan || (history_count && !history) || !t10_view_valid(view) ||
        !t10_recollect(&memory, view, history, history_count))
        return T10_ERR_ARGUMENT;
    if (!t10_has_a_move(view)) return T10_ERR_MOVE;
    const t10_question question = t10_question_of_view(view, history_count ? &memory : NULL, true);
    return t10_plan_for(&question, history, history_count, swap, plan);
}

t10_status t10_advised_move(const t10_decision *decision, const t10_view *view,
                            const t10_memory *memory, t10_move *move) {
    const bool is_expert = decision->bot->kind == T10_BOT_EXPERT;
    const bool rolls_out = is_expert && !t10_network_for(&view->rules);
    t10_question question = t10_question_of_view(view, memory, is_expert);
    t10_swap best[T10_MAX_SWAPS];
    question.may_refresh &= t10_may_refresh(decision);
    question.best_only = question.moves_only = !rolls_out;
    if (rolls_out) {
        const t10_status status = t10_rolled_out_swap(decision, &question, memory, best);
        if (status != T10_OK) return status;
    } else {
        t10_rank(&question, best);
    }
    *move =
        best->move.kind == T10_TAKE ? t10_bot_takes(decision->bot, view, best->take) : best->move;
    return T10_OK;
}
