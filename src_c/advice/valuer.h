/* What the chooser asks of whatever puts a worth on a swap. A valuer is made for one question. */
#ifndef T10_ADVICE_VALUER_H
#define T10_ADVICE_VALUER_H

#include "advice/question.h"
#include "net/evaluator.h"

typedef struct t10_choice {
    int take, discard; /* As in t10_swap. They are equal if the card goes back. */
    /* Afterwards, as the valuer sees them; for a draw, now. A distance of 0 is always exact. */
    int distance, outs, penalty;
    t10_prospect worth;   /* Its points rank the choice. */
    t10_prospect learned; /* In training: what a network says for the company at the table. */
    int32_t risk;         /* Of the discard, if the valuer forecasts. */
} t10_choice;

typedef struct t10_valuer t10_valuer;

struct t10_valuer {
    /* Fills in a choice that has its cards. With T10_NONE to take, it tells how well the hand does
     * without the discard. It may give up, and return false, on a choice worse than `bar`. */
    bool (*weigh)(t10_valuer *valuer, t10_choice *choice, const t10_choice *bar);

    /* The same for T10_FACE_DOWN or T10_FRESH_CARDS. */
    void (*weigh_draw)(t10_valuer *valuer, t10_choice *choice);

    /* Whether a face-up card adds anything to the hand. */
    bool (*has_use_for)(t10_valuer *valuer, int card);

    /* Whether it would rather keep the hand that a swap leaves than the present one. */
    bool (*gains_by)(t10_valuer *valuer, const t10_choice *choice);

    /* Whether a worth is a forecast of the round, and so allows for the other seats. */
    bool forecasts;
    int32_t doubt; /* It cannot tell apart choices that are within these points. */
};

#endif
