/* How every seat plays in a roll-out of Total 10, under any rules. The coach would take twenty
 * times as long. A seat knows only its own hand and the middle, and keeps any card that leaves the
 * hand better: nearer to a win, with more outs, or with a lower penalty. */
#ifndef T10_BOTS_INSTINCT_H
#define T10_BOTS_INSTINCT_H

#include "games/referee.h"

#define T10_HANDS_KEPT 128

/* The moves of one deal meet mostly the same hands, so what was worked out for a hand is kept. */
typedef struct t10_instinct {
    struct t10_grip {
        t10_cards hand;
        uint64_t outs;
        int worth;
        int spare;       /* The card that it does best without, or T10_NONE until that is asked. */
        uint64_t tried;  /* The cards for which `lays` and `gains` are known. */
        t10_card lays[T10_CODES];
        uint8_t gains[T10_CODES];
    } hands[T10_HANDS_KEPT];
} t10_instinct;

void t10_start_instinct(t10_instinct *instinct);

/* The actor's move. */
t10_move t10_instinctive_move(t10_instinct *instinct, const t10_game *game);

#endif
