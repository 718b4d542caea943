/* What the evaluator makes of a seat's view: the advice for it, and the bots that follow it. */
#include "advice/house_ranking.h"
#include "advice/options.h"
#include "base/ruleset.h"
#include "bots/bots.h"

static t10_status ask(const t10_view *view, const t10_event *history, size_t history_count,
                      bool remembers, t10_question *question) {
    bool fits = t10_ask_of_view(view, history, history_count, remembers, question);
    return fits ? T10_OK : T10_ERR_ARGUMENT;
}

static bool has_a_move(const t10_view *view) {
    if (view->phase == T10_OFFERING && view->snatchers >> view->seat & 1) return true;
    return view->phase != T10_OVER && view->seat == view->actor;
}

static bool is_listed(const t10_move *move, const t10_option *options, size_t count) {
    for (const t10_option *option = options; option < options + count; option++)
        if (option->move.kind == move->kind && option->move.slot == move->slot &&
            option->move.card == move->card)
            return true;
    return false;
}

static t10_status rank_standard(const t10_view *view, const t10_event *history,
                                size_t history_count, t10_option *ranked, int *found) {
    t10_question question;
    t10_choice choices[T10_MAX_SWAPS];
    t10_status status = ask(view, history, history_count, true, &question);
    if (status != T10_OK) return status;
    *found = t10_rank(&question, choices);
    t10_describe(&question, choices, *found, ranked);
    return T10_OK;
}

t10_status t10_rank_moves(const t10_view *view, const t10_event *history, size_t history_count,
                          t10_option *options, size_t capacity, size_t *count) {
    if (!count || (capacity && !options) || (history_count && !history)) return T10_ERR_ARGUMENT;
    *count = 0;
    if (!t10_view_valid(view)) return T10_ERR_ARGUMENT;
    if (!has_a_move(view)) return T10_OK;

    t10_option ranked[T10_MAX_OPTIONS];
    int found = 0;
    t10_status status = t10_house_of(&view->rules)->standard
                            ? rank_standard(view, history, history_count, ranked, &found)
                            : t10_house_rank_view(view, ranked, &found);
    if (status != T10_OK) return status;

    /* A move is as good as the best choice that begins with it. */
    for (int i = 0; i < found; i++) {
        ranked[i].move = t10_move_for(view, ranked[i].take, ranked[i].discard);
        if (!is_listed(&ranked[i].move, ranked, *count)) ranked[(*count)++] = ranked[i];
    }
    for (size_t i = 0; i < *count && i < capacity; i++) options[i] = ranked[i];
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_learned_move(const t10_decision *decision, const t10_view *view, t10_move *move) {
    t10_question question;
    t10_choice choices[T10_MAX_SWAPS];
    bool is_expert = decision->bot->kind == T10_BOT_EXPERT;
    t10_status status = ask(view, decision->history, decision->history_count, is_expert, &question);
    if (status != T10_OK) return status;
    question.may_refresh &= t10_may_refresh(decision);
    t10_rank(&question, choices);
    *move = t10_move_for(view, choices->take, choices->discard);
    if (move->kind == T10_TAKE) *move = t10_bot_takes(decision->bot, view, choices->take);
    return T10_OK;
}
