/* How every seat plays in a roll-out of Chinese Ten: the play that gains or promises most. It is
 * the coach's reckoning, made rough enough to look up. A seat uses nothing that it could not know.
 */
#ifndef T10_BOTS_CT_INSTINCT_H
#define T10_BOTS_CT_INSTINCT_H

#include "games/chinese_ten.h"

/* A card's partners share a rank, so any set of them is four bits, and what the card does to each
 * such set is worked out once. */
typedef struct t10_ct_instinct {
    struct t10_effect {
        int shift;          /* The code of the first card of the partners' rank. */
        int8_t capture[16]; /* The richest, when these partners are on the table. */
        int gain[16];       /* Its points. */
        int urge[16];   /* What capturing now adds, for a point, when these rivals are unseen. */
        int lay[2][16]; /* What laying it is worth, holding a partner or not, with these unseen. */
    } effects[T10_FULL_DECK];
} t10_ct_instinct;

void t10_ct_start_instinct(t10_ct_instinct *instinct, const t10_ct_options *options);

/* The actor's move. */
t10_move t10_ct_instinctive_move(const t10_ct_instinct *instinct, const t10_ct_game *game);

#endif
