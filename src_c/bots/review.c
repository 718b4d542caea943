/* A move that was made, beside the best: by the network where there is one, and else by roll-outs.
 */
#include <stdlib.h>
#include <string.h>

#include "advice/ranking.h"
#include "bots/ct_coach.h"
#include "bots/ct_rollout.h"
#include "bots/race.h"
#include "net/weights.h"

/* The points of Chinese Ten that count as one of Total 10. */
#define CT_POINT 5

/* To find the best move, and then to measure the move made against it. */
#define TRIALS 128
#define REMATCH 320
#define CT_EFFORT 16

/* A loss under the first is rounding, and one under the second is within the evaluator's doubt. */
static t10_grade grade_of(double loss) {
    return loss < 0.01 ? T10_BEST : loss < 0.3 ? T10_GOOD : loss < 1 ? T10_MISTAKE : T10_BLUNDER;
}

static void grade(const t10_swap *made, const t10_swap *best, double loss, double point,
                  t10_review *review) {
    review->grade = grade_of(loss / point);
    if (best->move.kind != T10_PLAY && t10_swap_wins(best) && made->forecast.win < 1)
        review->grade = T10_BLUNDER;
    review->is_best = review->grade == T10_BEST;
    review->loss = review->is_best || loss < 0 ? 0 : loss;
    review->best = review->is_best ? *made : *best;
    review->forecast = made->forecast;
}

/* The leader of a race has had the luck of its deals, so the loss is measured on new ones. It
 * counts only if it is beyond its margin. `made` has a bit for each runner that begins with the
 * move. */
static void grade_by_race(t10_race *race, uint64_t made, int rematch, double point,
                          t10_review *review) {
    t10_run(race);
    const int leader = t10_leader(race);
    int own = made >> leader & 1 ? leader : t10_lowest_bit(made);
    for (; made && own != leader; made &= made - 1)
        if (t10_result_of(race, t10_lowest_bit(made)).score > t10_result_of(race, own).score)
            own = t10_lowest_bit(made);
    t10_swap ours = t10_result_of(race, own), best = ours;
    t10_lead lead = {0, 0};
    if (own != leader) {
        t10_rematch(race, leader, own, rematch);
        t10_run(race);
        best = t10_result_of(race, 0);
        ours = t10_result_of(race, 1);
        lead = t10_lead_of(race, 0, 1);
    }
    grade(&ours, &best, lead.points > lead.margin ? lead.points : 0, point, review);
}

/* ---- Total 10 ---- */

/* Takes of equal or face-down cards come to the same. */
static bool same_move(const t10_view *view, const t10_move *a, const t10_move *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == T10_TAKE) return view->middle[a->slot] == view->middle[b->slot];
    return a->kind != T10_DISCARD || a->card == b->card;
}

static t10_status grade_by_rollout(const t10_view *view, const t10_event *history,
                                   size_t history_count, const t10_move *move, t10_review *review) {
    t10_rollout *rollout = malloc(sizeof *rollout);
    if (!rollout) return T10_ERR_MEMORY;
    const t10_status status =
        t10_rollout_begin(rollout, view, history, history_count, TRIALS, history_count);
    if (status == T10_OK) {
        t10_race *race = t10_race_of(rollout);
        uint64_t made = 0;
        for (int i = 0; i < race->count; i++)
            made |= (uint64_t)same_move(view, move, &race->runners[i].swap.move) << i;
        grade_by_race(race, made, REMATCH, 1, review);
    }
    free(rollout);
    return status;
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

    bool was_asked = move->kind != T10_PASS;
    if (!was_asked && (status = t10_is_worth_asking(view, history, history_count, &was_asked)))
        return status;
    const t10_swap *made = &options[place];
    *review = (t10_review){.choices = was_asked ? (int)count : 1};
    if (review->choices == 1)
        grade(made, made, 0, 1, review);
    else if (t10_network_for(&view->rules))
        grade(made, options, options->forecast.points - made->forecast.points, 1, review);
    else if ((status = grade_by_rollout(view, history, history_count, move, review)))
        return status;
    if (review->is_best && move->kind == T10_TAKE) review->best.move.slot = move->slot;
    t10_plan plan;
    status = t10_plan_move(view, history, history_count, &review->best, &plan);
    if (status == T10_OK) review->reason = plan.reason;
    return status;
}

/* ---- Chinese Ten ---- */

t10_status t10_ct_review_move(const t10_ct_view *view, const t10_event *history,
                              size_t history_count, const t10_move *move, t10_review *review) {
    if (!move || !review || !t10_ct_view_valid(view)) return T10_ERR_ARGUMENT;
    if (!t10_ct_allows(view, move, NULL)) return T10_ERR_MOVE;
    t10_move moves[1 + T10_MAX_MOVES] = {*move};
    const t10_decision decision = {NULL, history, history_count, moves,
                                   1 + t10_ct_plays(view, moves + 1)};
    t10_rollout *rollout = malloc(sizeof *rollout);
    if (!rollout) return T10_ERR_MEMORY;
    const t10_status status =
        t10_ct_race_of_choices(rollout, &decision, view, CT_EFFORT * TRIALS, history_count);
    if (status == T10_OK) {
        t10_race *race = t10_race_of(rollout);
        *review = (t10_review){.choices = race->count};
        grade_by_race(race, 1, CT_EFFORT * REMATCH, CT_POINT, review);
        t10_ct_contrast(view, move, &review->best.move, &review->reason);
    }
    free(rollout);
    return status;
}

/* ---- What is worth telling ---- */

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
