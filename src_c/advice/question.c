#include "advice/question.h"

#include "base/view.h"

t10_question t10_question_of_table(const t10_position *position, int offered) {
    return (t10_question){*position, .offered = offered, .taken = T10_NONE,
                          .may_lock = !position->face_down && !position->fresh_cards};
}

t10_question t10_question_of_view(const t10_view *view, const t10_memory *memory, bool remembers) {
    bool discards = view->phase == T10_DISCARDING, own_turn = view->seat == view->turn_seat;
    /* Without a history, a card that everyone knows the seat to hold probably lay face up. */
    bool was_seen =
        memory ? memory->taken != T10_NONE : t10_holds(&view->known[view->seat], view->taken);
    /* Before the seat's first card has left it, a history has next to nothing to add. */
    bool has_history = memory && memory->seats[view->seat].let_go;
    int circuit = view->turns / view->options.players + 1;
    t10_question question = {
        .offered = view->phase == T10_OFFERING ? view->middle[view->slot] : T10_NONE,
        .taken = discards ? view->taken : T10_NONE,
        .drew = discards && own_turn && !was_seen,
        .snatched = discards && !own_turn,
        .may_refresh = t10_can_refresh(view),
        .circuit = circuit,
        .stalled = view->options.fresh_cards ? t10_max(circuit - T10_CIRCUITS_TO_STALL, 0) : 0,
        .view = view,
        .memory = remembers && has_history ? memory : NULL,
    };
    t10_position_of_view(view, &question.position);
    question.may_lock = !view->options.fresh_cards && view->options.max_turns != T10_NO_LIMIT &&
                        !question.position.face_down && !question.drew;
    question.locks_soon = question.may_lock && question.memory && own_turn &&
                          question.offered == T10_NONE &&
                          memory->idle_turns >= (T10_IDLE_CIRCUITS - 1) * view->options.players;
    return question;
}

bool t10_can_swap(const t10_question *question, int take, int discard) {
    const t10_position *position = &question->position;
    const bool holds = t10_holds(&position->hand, discard);
    if (t10_must_discard(position)) return holds;
    if (question->offered != T10_NONE && take != question->offered) return false;
    if (take == T10_FACE_DOWN || take == T10_FRESH_CARDS) return holds || discard == T10_NONE;
    return take >= 0 && take < T10_CODES && position->face_up[take] &&
           (holds || take == discard);
}

t10_move t10_move_for(const t10_question *question, int take, int discard) {
    if (t10_must_discard(&question->position)) return t10_move_of(T10_DISCARD, T10_NONE, discard);
    if (question->offered != T10_NONE)
        return t10_move_of(take == discard ? T10_PASS : T10_SNATCH, T10_NONE, T10_NONE);
    if (take == T10_FRESH_CARDS) return t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    int slot = question->view ? 0 : T10_NONE;
    while (question->view && question->view->middle[slot] != take) slot++;
    return t10_move_of(T10_TAKE, slot, T10_NONE);
}
