#include "bots/advised.h"

#include "advice/ranking.h"

static bool has_a_move(const t10_view *view) {
    if (view->phase == T10_OFFERING && view->snatchers >> view->seat & 1) return true;
    return view->phase != T10_OVER && view->seat == view->actor;
}

static bool is_listed(const t10_move *move, const t10_swap *options, size_t count) {
    for (const t10_swap *option = options; option < options + count; option++)
        if (option->move.kind == move->kind && option->move.slot == move->slot &&
            option->move.card == move->card)
            return true;
    return false;
}

t10_status t10_rank_moves(const t10_view *view, const t10_event *history, size_t history_count,
                          t10_swap *options, size_t capacity, size_t *count) {
    if (!count || (capacity && !options) || (history_count && !history)) return T10_ERR_ARGUMENT;
    *count = 0;
    if (!t10_view_valid(view)) return T10_ERR_ARGUMENT;
    if (!has_a_move(view)) return T10_OK;

    t10_swap ranked[T10_MAX_SWAPS];
    t10_memory memory;
    if (!t10_recollect(&memory, view, history, history_count)) return T10_ERR_ARGUMENT;
    t10_question question = t10_question_of_view(view, history_count ? &memory : NULL, true);
    int found = t10_rank(&question, ranked);

    /* A move is as good as the best choice that begins with it. */
    for (int i = 0; i < found; i++)
        if (!is_listed(&ranked[i].move, ranked, *count)) ranked[(*count)++] = ranked[i];
    t10_measure_swaps(&question.position, ranked, *count);
    for (size_t i = 0; i < *count && i < capacity; i++) options[i] = ranked[i];
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_plan_move(const t10_view *view, const t10_event *history, size_t history_count,
                         const t10_swap *swap, t10_plan *plan) {
    t10_memory memory;
    if (!swap || !plan || (history_count && !history) || !t10_view_valid(view) ||
        !t10_recollect(&memory, view, history, history_count))
        return T10_ERR_ARGUMENT;
    if (!has_a_move(view)) return T10_ERR_MOVE;
    const t10_question question = t10_question_of_view(view, history_count ? &memory : NULL, true);
    return t10_plan_for(&question, history, history_count, swap, plan);
}

t10_move t10_advised_move(const t10_decision *decision, const t10_view *view,
                          const t10_memory *memory) {
    t10_question question =
        t10_question_of_view(view, memory, decision->bot->kind == T10_BOT_EXPERT);
    t10_swap best[T10_MAX_SWAPS];
    question.may_refresh &= t10_may_refresh(decision);
    question.best_only = question.moves_only = true;
    t10_rank(&question, best);
    return best->move.kind == T10_TAKE ? t10_bot_takes(decision->bot, view, best->take)
                                       : best->move;
}
