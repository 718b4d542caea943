/* The referee of Total 10. docs/rules.md has the rules and the rulings.
 *
 * A turn is a take, a discard, and then an offer to each seat that may snatch. A snatch leads back
 * to a discard, and so to new offers: that is a chain. The turn ends when an offer finds no taker.
 *
 * Searches use these calls directly, and may rearrange the cards that nobody has seen. */
#ifndef T10_GAMES_REFEREE_H
#define T10_GAMES_REFEREE_H

#include "base/rules.h"
#include "games/events.h"
#include "games/legality.h"

#define T10_USUAL_MAX_TURNS 30

/* The game within a round; null if no deal has made one there. */
t10_game *t10_game_of(const t10_round *round);
void t10_put_game(t10_round *round, const t10_game *game);

/* Starts play, once the rules, the options and the secrets are in place and all else is zero. */
void t10_game_begin(t10_game *game, t10_events *events);

/* Lists the cards that no hand holds, in the order of their codes, and returns their number. */
int t10_game_loose_cards(const t10_game *game, t10_card cards[T10_LARGEST_SUPPLY]);

/* Makes a move that is allowed, and adds to `events`. */
void t10_game_apply(t10_game *game, int seat, const t10_move *move, t10_events *events);

void t10_game_view(const t10_game *game, int seat, t10_view *view);

/* Whether a view from a caller is one that a bot or the advice can work from. */
bool t10_view_valid(const t10_view *view);

#endif
