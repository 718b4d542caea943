/* The choices of one decision, ranked: by what is known exactly, and then by the evaluator. */
#ifndef T10_ADVICE_RANKING_H
#define T10_ADVICE_RANKING_H

#include "advice/evaluator.h"

typedef struct t10_question {
    t10_situation situation;
    const t10_network *network;
    /* The card that is on offer or has been picked up; T10_NONE if one is still to be taken. */
    int card;
    t10_source source;
    bool snatched; /* It may not go back. */
    bool may_refresh;
    bool alone; /* No other players were stated, so no card but the seat's own will move. */
} t10_question;

/* For a table given as cards. Of eleven cards one is to be laid. With ten, `offered` is a face-up
 * card to snatch, or T10_NONE for a turn. `play` is as in t10_rank_swaps. */
void t10_ask_of_table(const t10_position *position, int offered, unsigned play,
                      t10_question *question);

/* For the seat of a valid view under standard rules, as if it were to act. With `remembers` false,
 * the history only tells where the card just taken lay. False if it cannot have led to the view. */
bool t10_ask_of_view(const t10_view *view, const t10_event *history, size_t history_count,
                     bool remembers, t10_question *question);

/* Every distinct choice, best first; returns their number. Of equals, keeping the hand is first. */
int t10_rank(const t10_question *question, t10_choice choices[T10_MAX_SWAPS]);

/* What a forecast of 0, 10%, 20% and so on comes to at a table of experts. By variant, by players
 * from two on, and by whether all is face up. */
#define T10_CORRECTION_STEPS 10
extern const int32_t t10_corrections[T10_ALL + 1][T10_MAX_PLAYERS - 1][2][T10_CORRECTION_STEPS + 1];

/* Fills in all of each option but its move, from choices that t10_rank has put in order. */
void t10_describe(const t10_question *question, const t10_choice *choices, int count,
                  t10_option *options);

#endif
