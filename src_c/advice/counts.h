/* What a player can count for themselves after a move, and the move that comes first to mind. */
#ifndef T10_ADVICE_COUNTS_H
#define T10_ADVICE_COUNTS_H

#include "advice/question.h"

typedef struct t10_counts {
    int take, discard; /* As in t10_swap. They are equal if the hand stays as it is. */
    t10_position after;
    int distance;   /* Or T10_FAR_OFF. */
    int open_swaps; /* The same with the cards that lie face up. */
    int penalty;
    uint64_t outs;
    int helping;    /* The copies of those that are left. */
    int open, high; /* Of those, how many lie face up, and how many are above the low ranks. */
    int low;        /* The cards of a low rank in the hand. */
} t10_counts;

t10_counts t10_count_after(const t10_position *position, int take, int discard);

/* The copies left of the cards that would lower the penalty. It takes some hundred penalties. */
int t10_count_grouping(const t10_counts *counts);

/* A child puts as many cards in groups as one move can, and lays the highest of those that will do.
 * False if that is to draw, or to let a card lie. */
bool t10_obvious_swap(const t10_question *question, int *take, int *discard);

/* For a card taken: the discard that leaves the hand nearest, with most cards to help it. */
int t10_nearest_discard(const t10_question *question, int take);

#endif
