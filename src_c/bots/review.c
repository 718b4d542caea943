/* A move that was made, beside the one that the advice puts first. */
#include "total10.h"

/* A loss under the first is rounding, and one under the second is within the evaluator's doubt. */
static t10_grade grade_of(double loss) {
    return loss < 0.01 ? T10_BEST : loss < 0.3 ? T10_GOOD : loss < 1 ? T10_MISTAKE : T10_BLUNDER;
}

/* Takes of equal or face-down cards come to the same. */
static bool same_move(const t10_view *view, const t10_move *a, const t10_move *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == T10_TAKE) return view->middle[a->slot] == view->middle[b->slot];
    return a->kind != T10_DISCARD || a->card == b->card;
}

t10_status t10_review_move(const t10_view *view, const t10_event *history, size_t history_count,
                           const t10_move *move, t10_review *review) {
    t10_swap options[T10_MAX_MOVES];
    size_t count, place = 0;
    if (!move || !review) return T10_ERR_ARGUMENT;
    t10_status status =
        t10_rank_moves(view, history, history_count, options, T10_MAX_MOVES, &count);
    if (status != T10_OK) return status;
    if (move->kind == T10_TAKE && (move->slot < 0 || move->slot >= T10_MIDDLE_SIZE))
        return T10_ERR_MOVE;
    while (place < count && !same_move(view, move, &options[place].move)) place++;
    if (place == count) return T10_ERR_MOVE;

    const t10_swap *made = &options[place];
    *review = (t10_review){.best = options[0], .choices = (int)count};
    review->is_best = made->score >= options->score;
    if (made->has_forecast) {
        double loss = options->forecast.points - made->forecast.points;
        review->grade = grade_of(loss);
        if (options->forecast.win == 1 && made->forecast.win < 1) review->grade = T10_BLUNDER;
        review->is_best = review->grade == T10_BEST;
        review->loss = review->is_best ? 0 : loss;
    }
    if (review->is_best) {
        review->best = *made;
        review->best.move.slot = move->kind == T10_TAKE ? move->slot : made->move.slot;
    }
    t10_plan plan;
    status = t10_plan_move(view, history, history_count, &review->best, &plan);
    if (status == T10_OK) review->reason = plan.reason;
    return status;
}
