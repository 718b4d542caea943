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

#define T10_USUAL_MAX_TURNS 30

typedef struct t10_game {
    t10_view table; /* What a spectator sees. */
    t10_secrets secrets;
    int taken;                       /* The card last taken or snatched. */
    int still_since;                 /* The first turn after the last that changed a hand. */
    int8_t waiting[T10_MAX_PLAYERS]; /* The order in which the snatchers are asked. */
    uint64_t chain[T10_MAX_PLAYERS]; /* The cards that each seat has laid in this turn. */
} t10_game;

/* The game within a round; null if no deal has made one there. */
t10_game *t10_game_of(const t10_round *round);

/* Starts play, once the rules, the options and the secrets are in place and all else is zero. */
void t10_game_begin(t10_game *game, t10_events *events);

/* Lists the cards that no hand holds, in the order of their codes, and returns their number. */
int t10_game_loose_cards(const t10_game *game, t10_card cards[T10_LARGEST_SUPPLY]);

int t10_game_moves(const t10_game *game, int seat, t10_move moves[T10_MAX_MOVES]);
bool t10_game_allows(const t10_game *game, int seat, const t10_move *move, t10_message *why);

/* Makes a move that is allowed, and adds to `events`. */
void t10_game_apply(t10_game *game, int seat, const t10_move *move, t10_events *events);

void t10_game_view(const t10_game *game, int seat, t10_view *view);

/* Whether a view from a caller is one that a bot or the advice can work from. */
bool t10_view_valid(const t10_view *view);

#endif
