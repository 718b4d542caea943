#include "bots/rollout.h"

#include <stdlib.h>

#include "advice/ranking.h"
#include "bots/instinct.h"
#include "bots/race.h"
#include "bots/sample.h"
#include "solver/solver.h"

#define TRIFLE 0.05

/* A trial takes about as long for each rival. */
#define EXPERTS_TRIALS 480
#define FEWEST_TRIALS 100
#define SAFER 0.08

/* The part of its margin by which a move must be ahead, for the expert to prefer it to the coach's.
 */
#define CAUTION 0.3

typedef struct setting {
    t10_race race;
    t10_sampler sampler;
    int seat;
} setting;

_Static_assert(sizeof(setting) <= sizeof((t10_rollout *)0)->opaque, "t10_rollout has no room left");

/* ---- Trials ---- */

static void apply(t10_game *game, int seat, t10_move move) {
    t10_events unread;
    unread.count = 0;
    t10_game_apply(game, seat, &move, &unread);
}

/* After a face-down card, the seat lays what it would then choose. */
static void make_swap(t10_game *game, int seat, const t10_swap *swap, t10_instinct *instinct) {
    apply(game, seat, swap->move);
    if (game->table.phase == T10_TAKING && swap->move.kind == T10_REFRESH)
        apply(game, seat, t10_instinctive_move(instinct, game));
    if (game->table.phase != T10_DISCARDING) return;
    const t10_move planned = t10_move_of(T10_DISCARD, T10_NONE, swap->discard);
    apply(game, seat, swap->take < 0 ? t10_instinctive_move(instinct, game) : planned);
}

static t10_outcome play_out(t10_game game, int seat, const t10_swap *swap, t10_instinct *instinct) {
    const t10_view *table = &game.table;
    int watched = swap->move.kind == T10_TAKE ? swap->move.slot : table->slot;
    bool taken = false;
    make_swap(&game, seat, swap, instinct);
    if (swap->move.kind == T10_REFRESH) watched = 0;
    while (table->phase != T10_OVER) {
        const t10_move move = t10_instinctive_move(instinct, &game);
        const int slot = move.kind == T10_SNATCH ? table->slot : move.slot;
        if (move.kind == T10_REFRESH || (table->phase == T10_TAKING && table->actor == seat))
            watched = T10_NONE;
        if (slot == watched && slot != T10_NONE) {
            taken = table->actor != seat;
            watched = T10_NONE;
        }
        apply(&game, table->actor, move);
    }
    return (t10_outcome){(int16_t)table->scores[seat], table->winner == seat, taken};
}

static void trial(const t10_race *race, uint64_t seed, t10_outcome *outcomes) {
    const setting *set = (const setting *)race;
    t10_instinct instinct;
    t10_game game;
    t10_sample(&set->sampler, seed, &game);
    t10_start_instinct(&instinct);
    for (int move = 0; move < race->count; move++)
        if (race->running >> move & 1)
            outcomes[move] = play_out(game, set->seat, &race->runners[move].swap, &instinct);
}

/* ---- The moves ---- */

static int penalty_after(const t10_position *position, const t10_swap *swap) {
    const t10_position after = t10_after(position, swap->take, swap->discard);
    return t10_penalty_of(&after.rules, &after.hand);
}

/* Of the swaps from `first` on that begin with its move, the earliest with the lowest penalty. */
static t10_swap *with_lowest_penalty(const t10_position *position, t10_swap *first,
                                     const t10_swap *end) {
    t10_swap *found = first;
    int lowest = penalty_after(position, first);
    for (t10_swap *swap = first + 1; swap < end; swap++) {
        if (!t10_same_move(&swap->move, &first->move)) continue;
        const int penalty = penalty_after(position, swap);
        if (penalty < lowest) found = swap;
        lowest = t10_min(lowest, penalty);
    }
    return found;
}

/* Likewise the one that lays the safest card, of those that leave the hand as near. */
static t10_swap *with_safest_card(const t10_position *position, t10_swap *first,
                                  const t10_swap *end) {
    t10_swap *found = first;
    double safest = first->risk - SAFER;
    for (t10_swap *swap = first + 1; swap < end; swap++) {
        if (!t10_same_move(&swap->move, &first->move) || swap->risk >= safest) continue;
        t10_measure_swaps(position, swap, 1);
        if (swap->distance != first->distance) continue;
        found = swap;
        safest = swap->risk;
    }
    return found;
}

/* Each move with the discard that the advice gives it, in the advice's order. A move must not be
 * judged by that discard alone. So it runs again with one that leaves a lower penalty, and, if it
 * brings a win nearer, with one that is safer to lay. */
static void enter_every_move(t10_race *race, const t10_position *position, t10_swap *ranked,
                             int count) {
    const int now = t10_position_distance(position, NULL);
    const t10_swap *end = ranked + count;
    bool runs[T10_MAX_SWAPS] = {false};
    for (t10_swap *swap = ranked; swap < end; swap++) {
        const t10_swap *first = ranked;
        while (!t10_same_move(&first->move, &swap->move)) first++;
        if (first != swap && !runs[swap - ranked]) continue;
        t10_measure_swaps(position, swap, 1);
        t10_enter(race, swap);
        if (first != swap) continue;
        runs[with_lowest_penalty(position, swap, end) - ranked] = true;
        if (swap->distance < now) runs[with_safest_card(position, swap, end) - ranked] = true;
    }
}

/* The advice minds only the way to a win. So the expert tries its first swap against a draw, and
 * against each later one that leaves a lower penalty, or as near a hand and a safer card. */
static void enter_rivals_of_the_first(t10_race *race, const t10_position *position,
                                      t10_swap *ranked, int count) {
    int lowest = T10_MAX_HAND + 1;
    double safest = 1;
    t10_measure_swaps(position, ranked, (size_t)count);
    for (const t10_swap *swap = ranked; swap < ranked + count; swap++) {
        const bool draws = swap->take < 0 && swap->move.kind != T10_DISCARD;
        const int penalty = draws ? lowest : penalty_after(position, swap);
        const bool lays = !draws && swap->move.kind != T10_PASS;
        const bool is_safer =
            lays && swap->distance == ranked->distance && swap->risk < safest - SAFER;
        if (swap > ranked && !draws && penalty >= lowest && !is_safer) continue;
        t10_enter(race, swap);
        if (t10_swap_wins(swap)) return;
        lowest = t10_min(lowest, penalty);
        if (swap->distance == ranked->distance && (swap == ranked || is_safer))
            safest = lays ? swap->risk : 0;
    }
}

typedef void entries(t10_race *race, const t10_position *position, t10_swap *ranked, int count);

static void begin(t10_rollout *rollout, const t10_question *question, const t10_event *history,
                  size_t history_count, const t10_memory *memory, int trials, uint64_t seed,
                  entries *enter) {
    t10_swap ranked[T10_MAX_SWAPS];
    const t10_view *view = question->view;
    setting *set = t10_new_race(rollout);
    t10_start_race(&set->race, trial, trials, seed, TRIFLE);
    if (!t10_has_a_move(view)) return;
    enter(&set->race, &question->position, ranked, t10_rank(question, ranked));
    t10_prepare_sampler(&set->sampler, view, history, history_count, memory);
    set->seat = view->seat;

    /* As in the network's forecast, a false call so far does not count. And every round must end.
     */
    t10_view *table = &set->sampler.known.table;
    const int most = view->turns / view->options.players + T10_USUAL_MAX_TURNS;
    table->scores[view->seat] = 0;
    if (view->options.max_turns == T10_NO_LIMIT || view->options.max_turns > most)
        table->options.max_turns = most;
}

t10_status t10_rollout_begin(t10_rollout *rollout, const t10_view *view, const t10_event *history,
                             size_t history_count, int trials, uint64_t seed) {
    t10_memory memory;
    if (!rollout || trials < 1 || trials > T10_MAX_SAMPLES || (history_count && !history) ||
        !t10_view_valid(view) || !t10_can_sample(view) ||
        !t10_recollect(&memory, view, history, history_count))
        return T10_ERR_ARGUMENT;
    const t10_question question = t10_question_of_view(view, history_count ? &memory : NULL, true);
    begin(rollout, &question, history, history_count, &memory, trials, seed, enter_every_move);
    return T10_OK;
}

t10_status t10_rolled_out_swap(const t10_decision *decision, const t10_question *question,
                               const t10_memory *memory, t10_swap *best) {
    /* The generator is left as it is, so that it picks the face-down cards that the coach would. */
    const t10_bot *bot = decision->bot;
    const int usual = t10_max(EXPERTS_TRIALS / (question->position.players - 1), FEWEST_TRIALS);
    if (!t10_can_sample(question->view)) return T10_ERR_ARGUMENT;
    t10_rollout *rollout = malloc(sizeof *rollout);
    if (!rollout) return T10_ERR_MEMORY;
    begin(rollout, question, decision->history, decision->history_count, memory,
          bot->samples ? bot->samples : usual, bot->generator + decision->history_count,
          enter_rivals_of_the_first);
    t10_race *race = t10_race_of(rollout);
    const t10_status status = race->count ? T10_OK : T10_ERR_MOVE;
    if (status == T10_OK) *best = t10_pick_winner(race, CAUTION);
    free(rollout);
    return status;
}
