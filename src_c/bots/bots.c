/* The public calls for bots: one move, or a whole round. */
#include <string.h>

#include "bots/advised.h"
#include "bots/ct_coach.h"
#include "bots/ct_rollout.h"
#include "bots/simple.h"

static bool bots_valid(const t10_bot *bots, int count) {
    for (int i = 0; bots && i < count; i++)
        if (bots[i].kind < T10_BOT_RANDOM || bots[i].kind > T10_BOT_EXPERT || bots[i].samples < 0 ||
            bots[i].samples > T10_MAX_SAMPLES)
            return false;
    return bots != NULL;
}

static t10_status ask(t10_decision *decision, t10_bot *bot, const t10_event *history,
                      size_t history_count, const t10_move *moves, size_t move_count) {
    if (!bots_valid(bot, 1) || (history_count && !history) || (move_count && !moves) ||
        move_count > T10_MAX_MOVES)
        return T10_ERR_ARGUMENT;
    *decision = (t10_decision){bot, history, history_count, moves, (int)move_count};
    return T10_OK;
}

/* Whether a public history has room for all that one more move can lead to. */
static t10_status check_room(const t10_event *history, size_t capacity, const size_t *count) {
    if (!count || *count > capacity || (capacity && !history)) return T10_ERR_ARGUMENT;
    return capacity - *count < sizeof((t10_events *)0)->events / sizeof *history ? T10_ERR_CAPACITY
                                                                                 : T10_OK;
}

static void publish(t10_events *events, t10_event *history, size_t *count) {
    t10_hide_secrets(events->events, (size_t)events->count, T10_NONE);
    memcpy(history + *count, events->events, (size_t)events->count * sizeof *history);
    *count += (size_t)events->count;
}

/* ---- Total 10 ---- */

static t10_status decide(const t10_decision *decision, const t10_view *view,
                         const t10_memory *memory, t10_move *move) {
    switch (decision->bot->kind) {
    case T10_BOT_RANDOM:
        if (!decision->move_count) return T10_ERR_MOVE;
        *move = decision->moves[t10_bot_picks(decision->bot, decision->move_count)];
        return T10_OK;
    case T10_BOT_COACH:
    case T10_BOT_EXPERT: return t10_advised_move(decision, view, memory, move);
    default: *move = t10_simple_move(decision, view); return T10_OK;
    }
}

t10_status t10_bot_move(t10_bot *bot, const t10_view *view, const t10_event *history,
                        size_t history_count, const t10_move *moves, size_t move_count,
                        t10_move *move) {
    t10_decision decision;
    if (ask(&decision, bot, history, history_count, moves, move_count) || !move ||
        !t10_view_valid(view))
        return T10_ERR_ARGUMENT;
    if (view->phase == T10_OVER || (view->phase == T10_DISCARDING && view->seat != view->actor))
        return T10_ERR_MOVE;
    t10_memory memory;
    bool recollects = history_count && bot->kind >= T10_BOT_COACH;
    if (recollects && !t10_recollect(&memory, view, history, history_count))
        return T10_ERR_ARGUMENT;
    return decide(&decision, view, recollects ? &memory : NULL, move);
}

t10_status t10_round_play_out(t10_round *round, t10_bot *bots, t10_event *history, size_t capacity,
                              size_t *count) {
    t10_game *game = t10_game_of(round);
    if (!game || !bots_valid(bots, game->table.options.players)) return T10_ERR_ARGUMENT;
    t10_memory memory;
    size_t witnessed = 0;
    t10_forget(&memory);
    for (int seat; (seat = game->table.actor) != T10_NONE;) {
        t10_move moves[T10_MAX_MOVES], move;
        t10_view view;
        t10_events events;
        t10_status status = check_room(history, capacity, count);
        if (status != T10_OK) return status;
        for (; bots[seat].kind >= T10_BOT_COACH && witnessed < *count; witnessed++)
            if (!t10_witness(&memory, &history[witnessed])) return T10_ERR_ARGUMENT;
        t10_game_view(game, seat, &view);
        int move_count = t10_game_moves(game, seat, moves);
        t10_decision asked = {&bots[seat], history, *count, moves, move_count};
        status = decide(&asked, &view, *count ? &memory : NULL, &move);
        if (status == T10_OK) status = t10_round_apply(round, seat, &move, &events, NULL);
        if (status != T10_OK) return status;
        publish(&events, history, count);
    }
    return T10_OK;
}

/* ---- Chinese Ten ---- */

/* The richest capture, else any card. A beginner overlooks every other capture, and plays one only
 * by luck then. */
static int greedy_choice(const t10_decision *decision, const t10_ct_view *view) {
    int richest[T10_MAX_MOVES], count = 0, most = 0;
    for (int i = 0; i < decision->move_count; i++) {
        t10_move move = decision->moves[i];
        if (move.capture == T10_NONE) continue;
        if (decision->bot->kind == T10_BOT_BEGINNER && t10_bot_picks(decision->bot, 2)) continue;
        uint64_t haul = t10_ct_haul(view->options.scoring, move.card, move.capture, view->table);
        int gain = t10_ct_gain(&view->options, move.card, haul);
        if (gain > most) count = 0;
        if (gain < most) continue;
        most = gain;
        richest[count++] = i;
    }
    return count ? richest[t10_bot_picks(decision->bot, count)]
                 : t10_bot_picks(decision->bot, decision->move_count);
}

t10_status t10_ct_bot_move(t10_bot *bot, const t10_ct_view *view, const t10_event *history,
                           size_t history_count, const t10_move *moves, size_t move_count,
                           t10_move *move) {
    t10_decision decision;
    if (ask(&decision, bot, history, history_count, moves, move_count) || !move ||
        !t10_ct_view_valid(view))
        return T10_ERR_ARGUMENT;
    if (!move_count) return T10_ERR_MOVE;
    for (size_t i = 0; i < move_count; i++)
        if (!t10_ct_allows(view, &moves[i], NULL)) return T10_ERR_MOVE;

    int choice = T10_NONE;
    switch (bot->kind) {
    case T10_BOT_RANDOM: choice = t10_bot_picks(bot, decision.move_count); break;
    case T10_BOT_BEGINNER:
    case T10_BOT_GREEDY: choice = greedy_choice(&decision, view); break;
    case T10_BOT_COACH: choice = t10_ct_coach_choice(&decision, view); break;
    case T10_BOT_EXPERT: return t10_ct_rolled_out_move(&decision, view, move);
    }
    if (choice == T10_NONE) return T10_ERR_ARGUMENT;
    *move = moves[choice];
    return T10_OK;
}

t10_status t10_ct_round_play_out(t10_ct_round *round, t10_bot *bots, t10_event *history,
                                 size_t capacity, size_t *count) {
    t10_ct_view view;
    if (t10_ct_round_view(round, T10_NONE, &view) || !bots_valid(bots, view.options.players))
        return T10_ERR_ARGUMENT;
    for (int seat; (seat = t10_ct_round_actor(round)) != T10_NONE;) {
        t10_move moves[T10_MAX_MOVES], move;
        t10_events events;
        t10_status status = check_room(history, capacity, count);
        if (status != T10_OK) return status;
        t10_ct_round_view(round, seat, &view);
        size_t move_count = (size_t)t10_ct_plays(&view, moves);
        status = t10_ct_bot_move(&bots[seat], &view, history, *count, moves, move_count, &move);
        if (status == T10_OK) status = t10_ct_round_apply(round, seat, &move, &events, NULL);
        if (status != T10_OK) return status;
        publish(&events, history, count);
    }
    return T10_OK;
}
