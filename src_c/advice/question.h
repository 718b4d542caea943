/* One decision of one seat. */
#ifndef T10_ADVICE_QUESTION_H
#define T10_ADVICE_QUESTION_H

#include "base/memory.h"
#include "base/position.h"

/* By then the cards that a seat waits for are more likely in a rival's hand than still to come. */
#define T10_CIRCUITS_TO_STALL 9

typedef struct t10_question {
    t10_position position; /* With a card too many, one is to be laid. */
    int offered;           /* A face-up card to snatch or let lie, or T10_NONE. */
    int taken;             /* The card too many, or T10_NONE if it is not known which. */
    bool drew;             /* It lay face down. */
    bool snatched;         /* It may not go back. */
    bool may_refresh;
    int circuit; /* From 1; 0 if it is not known. */
    int stalled; /* The circuits since a round that fresh cards keep going has stalled, from 1. */
    bool may_lock;   /* Nothing is left to draw, so the round goes on only while hands change. */
    bool locks_soon; /* If no hand changes, the round ends before the seat's next turn. */
    bool best_only;  /* Only the first choice is wanted. */
    bool moves_only; /* A draw needs no discard. */
    const t10_view *view;     /* Null for a table that is given as cards. */
    const t10_memory *memory; /* Null where only the table counts. */
    const t10_cancel *cancel;
} t10_question;

/* For a table given as cards. `offered` is among those face up, or T10_NONE. */
t10_question t10_question_of_table(const t10_position *position, int offered);

/* For the seat of a valid view, as if it were to act. `memory` may be null. Unless the seat
 * `remembers`, it only tells where the card just taken lay. */
t10_question t10_question_of_view(const t10_view *view, const t10_memory *memory, bool remembers);

/* The card that was taken; any card of the hand, if that is not known. */
static inline int t10_card_too_many(const t10_question *question) {
    const t10_cards *hand = &question->position.hand;
    return question->taken == T10_NONE ? hand->cards[hand->count - 1] : question->taken;
}

/* Whether a swap's cards, as in t10_swap, can be played. */
bool t10_can_swap(const t10_question *question, int take, int discard);

/* The move with which a swap begins. A take is of the first slot that will do. */
t10_move t10_move_for(const t10_question *question, int take, int discard);

#endif
