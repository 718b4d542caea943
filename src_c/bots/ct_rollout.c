#include "bots/ct_rollout.h"

#include <stdlib.h>

#include "bots/ct_instinct.h"
#include "bots/ct_sample.h"
#include "bots/race.h"

#define TRIFLE 0.1
#define EXPERTS_TRIALS 3000

typedef struct setting {
    t10_race race;
    t10_ct_sampler sampler;
    t10_ct_instinct instinct;
} setting;

_Static_assert(sizeof(setting) <= sizeof((t10_rollout *)0)->opaque, "t10_rollout has no room left");

static t10_outcome play_out(t10_ct_game game, t10_move move, const t10_ct_instinct *instinct) {
    const int seat = game.open.actor;
    for (t10_events unread;; move = t10_ct_instinctive_move(instinct, &game)) {
        unread.count = 0;
        t10_ct_game_apply(&game, &move, &unread);
        if (game.open.actor == T10_NONE) break;
    }
    return (t10_outcome){(int16_t)game.open.scores[seat], game.open.winners >> seat & 1, false};
}

static void trial(const t10_race *race, uint64_t seed, t10_outcome *outcomes) {
    const setting *set = (const setting *)race;
    t10_ct_game game;
    t10_ct_sample(&set->sampler, seed, &game);
    for (int move = 0; move < race->count; move++)
        if (race->running >> move & 1)
            outcomes[move] = play_out(game, race->runners[move].swap.move, &set->instinct);
}

static t10_status begin(t10_rollout *rollout, const t10_ct_view *view, const t10_event *history,
                        size_t history_count, int trials, uint64_t seed) {
    setting *set = t10_new_race(rollout);
    t10_start_race(&set->race, trial, trials, seed, TRIFLE);
    const t10_status status = t10_ct_prepare_sampler(&set->sampler, view, history, history_count);
    if (status != T10_OK) return status;
    t10_ct_start_instinct(&set->instinct, &view->options);
    return view->seat == view->actor ? T10_OK : T10_ERR_MOVE;
}

static void enter(t10_rollout *rollout, t10_move move) {
    t10_enter(t10_race_of(rollout), &(t10_swap){move, .take = T10_NONE, .discard = T10_NONE});
}

t10_status t10_ct_rollout_begin(t10_rollout *rollout, const t10_ct_view *view,
                                const t10_event *history, size_t history_count, int trials,
                                uint64_t seed) {
    t10_move moves[T10_MAX_MOVES];
    if (!rollout || trials < 1 || trials > T10_MAX_SAMPLES) return T10_ERR_ARGUMENT;
    const t10_status status = begin(rollout, view, history, history_count, trials, seed);
    if (status != T10_OK) return status == T10_ERR_MOVE ? T10_OK : status;
    for (int i = 0, count = t10_ct_plays(view, moves); i < count; i++) enter(rollout, moves[i]);
    return T10_OK;
}

static int points_of(const t10_ct_options *options, int card) {
    return card == T10_NONE ? T10_NONE : t10_ct_points(options, T10_BIT(card));
}

static bool are_alike(const t10_ct_options *options, const t10_move *a, const t10_move *b) {
    return T10_RANK(a->card) == T10_RANK(b->card) &&
           points_of(options, a->card) == points_of(options, b->card) &&
           points_of(options, a->capture) == points_of(options, b->capture);
}

t10_status t10_ct_race_of_choices(t10_rollout *rollout, const t10_decision *decision,
                                  const t10_ct_view *view, int trials, uint64_t seed) {
    const t10_move *moves = decision->moves;
    const t10_status status =
        begin(rollout, view, decision->history, decision->history_count, trials, seed);
    for (int i = 0; status == T10_OK && i < decision->move_count; i++) {
        int earlier = 0;
        while (!are_alike(&view->options, &moves[earlier], &moves[i])) earlier++;
        if (earlier == i) enter(rollout, moves[i]);
    }
    return status;
}

t10_status t10_ct_rolled_out_move(const t10_decision *decision, const t10_ct_view *view,
                                  t10_move *move) {
    t10_bot *bot = decision->bot;
    t10_rollout *rollout = malloc(sizeof *rollout);
    if (!rollout) return T10_ERR_MEMORY;
    const int trials = bot->samples ? bot->samples : EXPERTS_TRIALS;
    const t10_status status =
        t10_ct_race_of_choices(rollout, decision, view, trials, t10_random_next(&bot->generator));
    if (status == T10_OK) *move = t10_pick_winner(t10_race_of(rollout), 0).move;
    free(rollout);
    return status;
}
