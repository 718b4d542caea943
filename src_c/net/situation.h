/* All that the evaluator is told: what one seat can know, and nothing else of the round. */
#ifndef T10_NET_SITUATION_H
#define T10_NET_SITUATION_H

#include "base/memory.h"
#include "net/piles.h"

/* The part of a situation that only the history tells. */
typedef struct t10_recall {
    int wait;         /* The turns between this one and the seat's next. */
    int snatchers;    /* The others that may still snatch the card on offer. */
    int circuit, circuits_left, turns_to_lock;
    int low_cards_laid;
    uint8_t laid[T10_SUITS], taken[T10_SUITS];
    /* By card, the others who have not let it go, have not done so lately, and are known to make a
     * larger group with it. */
    uint8_t never[T10_CARDS], untried[T10_CARDS], helped[T10_CARDS];
    struct t10_rival {
        int swaps, quiet, last_turn, grouped;
        uint64_t let_go, lately;
        uint8_t laid[T10_SUITS], known[T10_SUITS]; /* How many cards of each suit. */
    } rivals[T10_MAX_PLAYERS - 1]; /* In the order of their next turns. */
} t10_recall;

/* The hand has ten cards: one that has just been picked up counts as lying where it lay. */
typedef struct t10_situation {
    t10_piles position; /* With `players` stated. */
    bool own_turn, snatching, fresh_cards;
    bool is_late;   /* The round has gone on for much longer than most. */
    bool remembers; /* Whether `recall` is filled in. */
    t10_recall recall;
    uint64_t shuffled; /* As in t10_memory, as far as it is known. */
} t10_situation;

/* Fills in `recall`, from a valid view under standard rules. */
void t10_recall_round(const t10_view *view, const t10_memory *memory, t10_recall *recall);

/* The seat has asked for fresh cards, and is to take one of them. */
void t10_refresh_situation(t10_situation *situation);

/* By card code, in proportion to the copies that no hand is likely to hold, by counting alone. */
void t10_loose_odds(const t10_piles *position, uint64_t shuffled, uint16_t odds[T10_CARDS]);

#endif
