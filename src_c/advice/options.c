#include "advice/options.h"

#include "advice/chance.h"
#include "advice/house_chance.h"
#include "advice/house_ranking.h"
#include "solver/measure.h"
#include "solver/partitions.h"

static t10_move move_in(t10_phase phase, int take, int discard) {
    if (phase == T10_DISCARDING) return t10_move_of(T10_DISCARD, T10_NONE, discard);
    if (phase == T10_OFFERING)
        return t10_move_of(take == discard ? T10_PASS : T10_SNATCH, T10_NONE, T10_NONE);
    return t10_move_of(take == T10_FRESH_CARDS ? T10_REFRESH : T10_TAKE, T10_NONE, T10_NONE);
}

t10_move t10_move_for(const t10_view *view, int take, int discard) {
    t10_move move = move_in((t10_phase)view->phase, take, discard);
    for (int slot = T10_MIDDLE_SIZE - 1; slot >= 0 && move.kind == T10_TAKE; slot--)
        if (view->middle[slot] == take) move.slot = slot;
    return move;
}

/* Best first, and otherwise in the order given. */
static void sort_by_score(t10_option *options, int count) {
    for (int i = 1; i < count; i++) {
        t10_option option = options[i];
        int place = i;
        for (; place > 0 && options[place - 1].score < option.score; place--)
            options[place] = options[place - 1];
        options[place] = option;
    }
}

static void name_moves(t10_option *options, int count, bool discards, int offered) {
    t10_phase phase = discards ? T10_DISCARDING : offered == T10_NONE ? T10_TAKING : T10_OFFERING;
    for (t10_option *option = options; option < options + count; option++) {
        option->move = move_in(phase, option->take, option->discard);
        if (discards) option->take = T10_NONE;
    }
}

t10_status t10_table_options(const t10_position *position, int offered, unsigned play, int turns,
                             const t10_cancel *cancel, t10_option options[T10_MAX_SWAPS],
                             int *count) {
    bool discards = t10_pile_size(&position->hand) > T10_HAND_SIZE;
    *count = 0;
    if (!discards && t10_hand_wins(t10_group_table(position->sums), &position->hand)) return T10_OK;

    t10_question question;
    t10_choice choices[T10_MAX_SWAPS];
    t10_ask_of_table(position, offered, play, &question);
    *count = t10_rank(&question, choices);
    t10_describe(&question, choices, *count, options);
    name_moves(options, *count, discards, offered);

    /* Each sort keeps the order of equals, so a tie goes to the sooner win, then by forecast. */
    for (int horizon = 1; horizon <= turns; horizon++) {
        for (t10_option *option = options; option < options + *count; option++) {
            if (t10_cancelled(cancel)) return T10_ERR_CANCELLED;
            uint64_t ways = t10_swap_ways(position, option->take, option->discard, horizon);
            option->score = (double)ways / (double)t10_all_ways(position, horizon);
        }
        sort_by_score(options, *count);
    }
    return T10_OK;
}

t10_status t10_scene_options(const t10_scene *scene, int offered, unsigned play, int turns,
                             const t10_cancel *cancel, t10_option options[T10_MAX_OPTIONS],
                             int *count) {
    if (t10_house_of(&scene->rules)->standard) {
        t10_position position = t10_position_of_scene(scene);
        return t10_table_options(&position, offered, play, turns, cancel, options, count);
    }
    bool discards = t10_scene_discards(scene);
    *count = 0;
    if (!discards && t10_measure_win(&scene->rules, &scene->hand)) return T10_OK;

    t10_house_question question = {*scene, offered, T10_NONE, false, false, cancel};
    t10_status status = t10_house_rank(&question, options, count);
    name_moves(options, *count, discards, offered);
    for (int horizon = 1; horizon <= turns && status == T10_OK; horizon++) {
        uint64_t ways[T10_MAX_OPTIONS];
        status = t10_scene_swap_ways(scene, options, *count, horizon, cancel, ways);
        for (int i = 0; i < *count; i++)
            options[i].score = (double)ways[i] / (double)t10_scene_all_ways(scene, horizon);
        sort_by_score(options, *count);
    }
    return status;
}
