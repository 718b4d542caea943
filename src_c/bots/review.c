/* A move that was made, beside the one that the advice puts first. */
#include <string.h>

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

static bool is_worse(const t10_review *a, const t10_review *b) {
    const bool is_blunder = a->grade == T10_BLUNDER;
    return is_blunder != (b->grade == T10_BLUNDER) ? is_blunder : a->loss > b->loss;
}

static bool same_reason(const t10_message *a, const t10_message *b) {
    return !strncmp(a->code, b->code, sizeof a->code) &&
           !strncmp(a->params, b->params, sizeof a->params);
}

t10_status t10_pick_lapses(const t10_review *reviews, size_t review_count,
                           size_t places[T10_MAX_LAPSES], size_t *count) {
    if (!places || !count || (review_count && !reviews)) return T10_ERR_ARGUMENT;
    for (*count = 0; *count < T10_MAX_LAPSES; ++*count) {
        const t10_review *worst = NULL;
        for (size_t at = 0; at < review_count; at++) {
            bool is_news = !reviews[at].is_best;
            for (size_t told = 0; told < *count; told++)
                is_news &= !same_reason(&reviews[at].reason, &reviews[places[told]].reason);
            if (is_news && (!worst || is_worse(reviews + at, worst))) worst = reviews + at;
        }
        if (!worst) break;
        places[*count] = (size_t)(worst - reviews);
    }
    return T10_OK;
}
