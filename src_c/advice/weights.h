/* The weights behind the default advice and the expert. They were tuned on tournaments. */
#ifndef T10_ADVICE_WEIGHTS_H
#define T10_ADVICE_WEIGHTS_H

#include "solver/position.h"

/* A player's estimate of the table, by card code. worth.h says how it values a hand. */
typedef struct t10_weights {
    float face_up[T10_CARDS];   /* The weight of a copy that lies face up. */
    float unseen[T10_CARDS];    /* The weight of a card with one unseen copy. */
    float face_down[T10_CARDS]; /* In proportion to the chance that an unseen copy is drawn. */
    float keep[T10_CARDS];      /* The factor for holding a copy, and so keeping it from others. */
    float more_copies;          /* What each further unseen copy adds, as a share of the first. */
    float even_promise;         /* The root of the promise that is worth one half. */
    float draw_bonus;           /* The factor on the odds of a face-down take. */
    float penalty_cost;         /* What each point of penalty takes off the worth. */
    float distance_cost;        /* What each swap of distance takes off a swap's score. */
} t10_weights;

/* The tables that call for different play. Under `plus` low cards are scarce: every winning hand
 * needs them, so other players keep them. With more operations all ranks are about alike. */
typedef enum t10_setting {
    T10_PLUS_FOR_TWO,
    T10_PLUS_FOR_MORE,
    T10_FREER_SUMS,
    T10_SETTINGS
} t10_setting;

static inline t10_setting t10_setting_of(const t10_position *position) {
    if (position->sums != T10_SUMS_PLUS) return T10_FREER_SUMS;
    return position->decks == 1 ? T10_PLUS_FOR_TWO : T10_PLUS_FOR_MORE;
}

/* Weights in few numbers. Weights are by rank, for a middle that is all face down; they
 * shrink in step with the face-down cards, to their `late` share when none is left. */
typedef struct t10_style {
    float face_up[T10_RANKS], late_face_up;
    float unseen[T10_RANKS], late_unseen;
    float more_copies, even_promise, draw_bonus;
} t10_style;

void t10_styled_weights(const t10_position *position, const t10_style *style, t10_weights *weights);

/* The weights of someone who knows the position and nothing of how it came about. It ranks by
 * distance first. */
void t10_plain_weights(const t10_position *position, t10_weights *weights);

#endif
