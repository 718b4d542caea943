/* Dealing the cards that a seat has not seen, in either game. */
#ifndef T10_BOTS_UNSEEN_H
#define T10_BOTS_UNSEEN_H

#include "base/rules.h"

/* The cards in a row: those that each seat hides, and then all that no hand holds. */
typedef struct t10_unseen {
    int count;
    int starts[T10_MAX_PLAYERS + 1]; /* By seat; that after the last seat's begins the rest. */
    int players;
    t10_card cards[T10_LARGEST_SUPPLY];
} t10_unseen;

/* How much speaks against `seat` hiding these cards. Each point makes it a quarter less likely. */
#define T10_RULED_OUT 1000
typedef int t10_doubt(const void *evidence, int seat, const t10_card *cards, int count);

/* Shuffles the cards, and then gives each hidden one so many `tries` to change places. The more
 * tries, the nearer a deal comes to being as likely as its doubts say. */
void t10_deal_unseen(t10_unseen *unseen, t10_doubt *doubt, const void *evidence, int tries,
                     uint64_t *random);

#endif
