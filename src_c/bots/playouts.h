/* The Chinese Ten expert: each move is played out over sampled deals of the unseen cards.
 * A set of cards is a mask with a bit for each code. Only integers are used, so a seed gives the
 * same answer everywhere. */
#ifndef T10_BOTS_PLAYOUTS_H
#define T10_BOTS_PLAYOUTS_H

#include <stdbool.h>
#include <stdint.h>

#define T10_CT_CARDS 52
#define T10_CT_SEATS 4
#define T10_CT_MOVES 48 /* twelve cards with four captures each */

/* The search knows no rule of capture or scoring but these tables. */
typedef struct t10_ct_rules {
    uint64_t partners[T10_CT_CARDS]; /* What each card can capture. */
    int points[T10_CT_CARDS];
    uint64_t in_threes; /* Cards that take all their partners, when all are on the table. */
} t10_ct_rules;

/* Seat 0 is to act, and the others follow in order. The stock is as large as the hands. */
typedef struct t10_ct_position {
    int players;
    uint64_t hand, table, unseen;
    int hand_sizes[T10_CT_SEATS];
    /* How likely each seat is to hold each card: 1 to T10_CT_LIKELY. */
    uint16_t likelihoods[T10_CT_SEATS][T10_CT_CARDS];
} t10_ct_position;

/* The likelihood of a card that nothing speaks against, and of any card for the stock. */
#define T10_CT_LIKELY 256

/* A card that is not in the hand is the one just turned. */
typedef struct t10_ct_move {
    int card;
    uint64_t haul; /* The table cards that it captures. */
} t10_ct_move;

/* For each move, stores the sum over the samples of seat 0's lead over each other seat, in the
 * points that are still to be won. False if there are too few unseen cards to deal, or if a
 * number is out of range. */
bool t10_ct_search(const t10_ct_rules *rules, const t10_ct_position *position,
                   const t10_ct_move *moves, int move_count, int samples, uint64_t seed,
                   int64_t *leads);

#endif
