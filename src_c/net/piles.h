/* A position of the standard game, packed as the network reads it. */
#ifndef T10_NET_PILES_H
#define T10_NET_PILES_H

#include "base/position.h"

typedef struct t10_piles {
    t10_sums sums;
    int decks, players, face_down;
    t10_pile hand, face_up, unseen;
} t10_piles;

static inline t10_piles t10_piles_of(const t10_position *position) {
    return (t10_piles){t10_sums_of(&position->rules),
                       t10_supply_of(&position->rules, 0),
                       position->players,
                       position->face_down,
                       t10_pile_of(&position->hand),
                       t10_pile_of_copies(position->face_up),
                       t10_pile_of_copies(position->unseen)};
}

#endif
