/* Chinese Ten: each move is played out over sampled deals of the unseen cards. Only integers are
 * used, so a seed gives the same answer everywhere. */
#ifndef T10_BOTS_PLAYOUTS_H
#define T10_BOTS_PLAYOUTS_H

#include "games/captures.h"

/* Seat 0 is to act, and the others follow in order. The stock is as large as the hands. */
typedef struct t10_ct_position {
    t10_ct_options options;
    uint64_t hand, table, unseen;
    int hand_sizes[T10_CT_MAX_PLAYERS];
    /* How likely each seat is to hold each card: 1 to T10_CT_LIKELY. */
    uint16_t likelihoods[T10_CT_MAX_PLAYERS][T10_FULL_DECK];
} t10_ct_position;

/* The likelihood of a card that nothing speaks against, and of any card for the stock. */
#define T10_CT_LIKELY 256

/* For each legal move, stores the sum over the samples of seat 0's lead over each other seat, in
 * the points that are still to be won. False if there are too few unseen cards to deal. */
bool t10_ct_search(const t10_ct_position *position, const t10_move *moves, int move_count,
                   int samples, uint64_t seed, int64_t *leads);

#endif
