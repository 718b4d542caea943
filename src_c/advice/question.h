/* One decision of one seat. */
#ifndef T10_ADVICE_QUESTION_H
#define T10_ADVICE_QUESTION_H

#include "base/position.h"

typedef struct t10_question {
    t10_position position; /* With a card too many, one is to be laid. */
    int offered;           /* A face-up card to snatch or let lie, or T10_NONE. */
    int taken;             /* The card too many, or T10_NONE if it is not known which. */
    bool snatched;         /* It may not go back. */
    bool may_refresh;
    bool best_only; /* Only the first choice is wanted, and for a draw no discard. */
    /* Null for a table that is given as cards. */
    const t10_view *view;
    const t10_event *history;
    size_t history_count;
    bool remembers; /* If not, the history only tells where the card just taken lay. */
    const t10_cancel *cancel;
} t10_question;

#endif
