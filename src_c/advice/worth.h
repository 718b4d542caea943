/* What a hand is worth at a real table.
 *
 * Each card that a hand lacks has a weight for how likely it is to be had. The hand's promise is
 * a sum over every winning hand of the product of the weights of the cards it lacks for it. That
 * sum factors by suit, and a swap changes two suits at most, so one pass over the groups of each
 * suit prices every swap of a turn.
 *
 * Only +, -, *, / and sqrt are used: IEEE 754 fixes their results on every platform. */
#ifndef T10_ADVICE_WORTH_H
#define T10_ADVICE_WORTH_H

#include "advice/weights.h"
#include "solver/tables.h"

/* Where a card that is taken comes from. */
typedef enum t10_source { T10_FROM_FACE_UP, T10_FROM_FACE_DOWN } t10_source;

#define T10_NO_CARD (-1)

/* A suit can take nothing or one of nine ranks from either source, and lay nothing, one of
 * nine ranks or the card just taken. */
#define T10_SUIT_TAKES (1 + 2 * T10_RANKS)
#define T10_SUIT_SWAPS ((T10_SUIT_TAKES * (2 + T10_RANKS) + 7) / 8 * 8)

typedef struct t10_appraisal {
    const uint8_t *group_table;
    t10_pile hand;
    const t10_weights *weights;
    struct t10_suit_appraisal {
        /* A swap's column is the sum of its take's entry and its discard's; rank 0 is none. */
        uint8_t take_column[2][1 + T10_RANKS], discard_column[1 + T10_RANKS];
        uint8_t back_column; /* The entry for laying back the card just taken. */
        float promise[3][T10_SUIT_SWAPS]; /* By groups of two, three and four cards. */
    } suits[T10_SUITS];
} t10_appraisal;

/* Prices the discards, alone and after taking a card of `takes[source]`. */
void t10_appraise(const t10_position *position, const t10_weights *weights,
                  const t10_pile takes[2], t10_appraisal *appraisal);

/* The worth of the ten cards that a swap leaves: 1 for a win, between 0 and 1 while a win can be
 * reached, and else below 0 by the penalty. Either card may be T10_NO_CARD.
 *
 * While the other cards stay as they are, it depends on those ten cards only and not on the swap
 * that led there. So a swap that raises it is never worth undoing. */
double t10_worth(const t10_appraisal *appraisal, t10_source source, int take, int discard);

/* Of the nearest winning hands, the likeliest to come; false if none can be reached. */
bool t10_target(const t10_position *position, const t10_weights *weights, t10_pile *target);

#endif
