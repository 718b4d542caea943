/* The referee of Chinese Ten, for searches that arrange the cards themselves. */
#ifndef T10_GAMES_CHINESE_TEN_H
#define T10_GAMES_CHINESE_TEN_H

#include "games/captures.h"

typedef struct t10_ct_game {
    t10_ct_view open; /* What a spectator sees. */
    uint64_t hands[T10_CT_MAX_PLAYERS];
    t10_card stock[T10_CT_STOCK_SIZE]; /* Turn n turns card n. */
} t10_ct_game;

void t10_ct_put_game(t10_ct_round *round, const t10_ct_game *game);

/* Makes a move that the actor is allowed, and adds to `events`. */
void t10_ct_game_apply(t10_ct_game *game, const t10_move *move, t10_events *events);

#endif
