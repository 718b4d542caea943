#include "advice/ranking.h"

#include "advice/by_measures.h"
#include "advice/by_network.h"
#include "advice/chance.h"
#include "advice/chooser.h"
#include "advice/plan.h"
#include "advice/reason.h"
#include "advice/risk.h"
#include "base/view.h"
#include "net/weights.h"
#include "solver/solver.h"

int t10_rank(const t10_question *question, t10_swap swaps[T10_MAX_SWAPS]) {
    const t10_network *network = t10_network_for(&question->position.rules);
    t10_learned learned;
    t10_measures measures;
    t10_valuer *valuer = network ? t10_value_by_network(&learned, network, question)
                                 : t10_value_by_measures(&measures, question);
    t10_choice choices[T10_MAX_SWAPS];
    int count = t10_choose(question, valuer, choices);
    if (question->best_only) count = t10_min(count, 1);
    for (int i = 0; i < count; i++) {
        const t10_choice *choice = &choices[i];
        t10_swap *swap = &swaps[i];
        *swap = (t10_swap){t10_move_for(question, choice->take, choice->discard), choice->take,
                           choice->discard, .has_forecast = valuer->forecasts};
        if (swap->move.kind == T10_DISCARD && question->taken == T10_NONE) swap->take = T10_NONE;
        swap->risk = (double)choice->risk / T10_CERTAIN;
        swap->score = (double)choice->worth.points / T10_CERTAIN;
        if (valuer->forecasts)
            swap->forecast =
                (t10_forecast){(double)choice->worth.win / T10_CERTAIN, swap->score, 0};
        /* One that a rule puts after another that is worth less scores just below that. */
        if (i && swap->score > swap[-1].score) swap->score = swap[-1].score - 1.0 / T10_CERTAIN;
    }
    if (!valuer->forecasts && !question->moves_only) t10_guess_risks(question, swaps, count);
    return count;
}

void t10_measure_swaps(const t10_position *position, t10_swap *swaps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        t10_position after = t10_after(position, swaps[i].take, swaps[i].discard);
        swaps[i].distance = t10_position_distance(&after, NULL);
    }
}

t10_status t10_best_of_each_move(const t10_swap *ranked, int ranked_count, t10_swap *swaps,
                                 size_t capacity, size_t *count) {
    *count = 0;
    for (const t10_swap *swap = ranked; swap < ranked + ranked_count; swap++) {
        const t10_swap *first = ranked;
        while (!t10_same_move(&first->move, &swap->move)) first++;
        if (first == swap && (*count)++ < capacity) swaps[*count - 1] = *swap;
    }
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_plan_for(const t10_question *question, const t10_event *history,
                        size_t history_count, const t10_swap *swap, t10_plan *plan) {
    const t10_position *position = &question->position;
    if (!t10_can_swap(question, swap->take, swap->discard)) return T10_ERR_MOVE;
    const int take = t10_must_discard(position) ? question->taken : swap->take;
    const t10_position after = t10_after(position, take, swap->discard);
    plan->target = t10_target_of(position, take, swap->discard);
    t10_position_outs(&after, plan->outs);
    t10_give_reason(question, history, history_count, take, swap->discard, &plan->target,
                    &plan->reason);
    return T10_OK;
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

t10_status t10_rank_table(const t10_position *position, int offered, int turns, bool best_only,
                          const t10_cancel *cancel, t10_swap swaps[T10_MAX_SWAPS], int *count) {
    t10_question question = t10_question_of_table(position, offered);
    question.cancel = cancel;
    question.best_only = best_only && !turns;
    *count = 0;
    if (!t10_must_discard(position) && t10_wins(&position->rules, &position->hand)) return T10_OK;
    *count = t10_rank(&question, swaps);
    t10_status status = *count ? T10_OK : T10_ERR_CANCELLED;

    /* Each sort keeps the order of equals, so a tie goes to the sooner win, then by that rank. */
    for (int horizon = 1; horizon <= turns && status == T10_OK; horizon++) {
        uint64_t ways[T10_MAX_SWAPS];
        status = t10_swap_ways(position, swaps, *count, horizon, cancel, ways);
        for (int i = 0; i < *count; i++)
            swaps[i].score = (double)ways[i] / (double)t10_all_ways(position, horizon);
        sort_by_score(swaps, *count);
    }
    if (best_only) *count = t10_min(*count, 1);
    return status;
}
