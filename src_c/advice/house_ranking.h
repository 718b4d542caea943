/* Advice where the evaluator was not trained: by the way to a win that lies face up if nothing is
 * left to draw, then by distance, and then by the chance of the outs. */
#ifndef T10_ADVICE_HOUSE_RANKING_H
#define T10_ADVICE_HOUSE_RANKING_H

#include "advice/scene.h"

typedef struct t10_house_question {
    t10_scene scene; /* With a card too many, one is to be laid. */
    int offered;     /* A face-up card to snatch or let lie, or T10_NONE. */
    int taken;       /* The card too many, or T10_NONE if it is not known which. */
    bool snatched;   /* It may not go back. */
    bool may_refresh;
    const t10_cancel *cancel;
} t10_house_question;

/* For the seat of a valid view, as if it were to act. */
void t10_house_ask_of_view(const t10_view *view, t10_house_question *question);

/* Every distinct choice, best first, with all of each option but its move. */
t10_status t10_house_rank(const t10_house_question *question, t10_option options[T10_MAX_OPTIONS],
                          int *count);

/* The same for the seat of a valid view. */
t10_status t10_house_rank_view(const t10_view *view, t10_option options[T10_MAX_OPTIONS],
                               int *count);

/* The first of them, for less work. A take that is not face up gets no discard. */
t10_option t10_house_best(const t10_house_question *question);

#endif
