/* What the built-in bots are given. Each sees a checked view, and nothing else of the round. */
#ifndef T10_BOTS_DECISION_H
#define T10_BOTS_DECISION_H

#include "base/random.h"
#include "games/captures.h"
#include "games/referee.h"

/* What is asked of a bot, beside its view. */
typedef struct t10_decision {
    t10_bot *bot;
    const t10_event *history;
    size_t history_count;
    const t10_move *moves;
    int move_count;
} t10_decision;

/* 0 to count - 1, each as likely as another. */
static inline int t10_bot_picks(t10_bot *bot, int count) {
    return (int)t10_random_below(&bot->generator, (uint32_t)count);
}

static inline bool t10_may_refresh(const t10_decision *decision) {
    for (int i = 0; i < decision->move_count; i++)
        if (decision->moves[i].kind == T10_REFRESH) return true;
    return false;
}

/* Takes `card` from its first slot; for T10_NONE, any face-down card. There must be one. */
static inline t10_move t10_bot_takes(t10_bot *bot, const t10_view *view, int card) {
    int slot = 0, skipped = card == T10_NONE ? t10_bot_picks(bot, t10_face_down_count(view)) : 0;
    while (view->middle[slot] != card || skipped--) slot++;
    return t10_move_of(T10_TAKE, slot, T10_NONE);
}

#endif
