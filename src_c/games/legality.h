/* What a seat may do in Total 10, and why it may not do the rest. */
#ifndef T10_GAMES_LEGALITY_H
#define T10_GAMES_LEGALITY_H

#include "games/state.h"

int t10_game_moves(const t10_game *game, int seat, t10_move moves[T10_MAX_MOVES]);
bool t10_game_allows(const t10_game *game, int seat, const t10_move *move, t10_message *why);

#endif
