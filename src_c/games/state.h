/* All that a round of Total 10 holds. */
#ifndef T10_GAMES_STATE_H
#define T10_GAMES_STATE_H

#include "total10.h"

typedef struct t10_game {
    t10_view table; /* What a spectator sees. */
    t10_secrets secrets;
    int taken;                       /* The card last taken or snatched. */
    int still_since;                 /* The first turn after the last that changed a hand. */
    int8_t waiting[T10_MAX_PLAYERS]; /* The order in which the snatchers are asked. */
    uint64_t chain[T10_MAX_PLAYERS]; /* The cards that each seat has laid in this turn. */
} t10_game;

#endif
