/* All that the evaluator is told: what one seat can know, and nothing else of the round. */
#ifndef T10_NET_SITUATION_H
#define T10_NET_SITUATION_H

#include "net/piles.h"

#define T10_HIGHEST_LOW_RANK 3

typedef enum t10_last_turn { T10_NO_TURN_YET, T10_DREW, T10_SWAPPED, T10_KEPT } t10_last_turn;

/* What a seat has been seen to do. Nobody sees whether a face-down card is kept, so only cards
 * taken face up or snatched count as swaps. */
typedef struct t10_conduct {
    uint64_t let_go;  /* The cards that it has laid, passed or left lying. */
    uint64_t lately;  /* The same, since its cards of that suit may last have changed. */
    int swaps, quiet; /* `quiet` counts its turns since the last swap. */
    int last_turn;    /* A t10_last_turn. */
    int low_cards_laid;
    int laid[T10_SUITS];
} t10_conduct;

/* The public events of a round, boiled down. Suits keep their order, so relabelling is free. */
typedef struct t10_memory {
    t10_conduct seats[T10_MAX_PLAYERS];
    int8_t middle[T10_MIDDLE_SIZE];
    int taken; /* The card last picked up; T10_NONE if it lay face down. */
    bool snatched;
    int idle_turns; /* Begun since a hand may last have changed. */
} t10_memory;

void t10_forget(t10_memory *memory);

/* False, and nothing is remembered, for an event that no round of standard cards has. */
bool t10_witness(t10_memory *memory, const t10_event *event);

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
    } rivals[T10_MAX_PLAYERS - 1]; /* In the order of their next turns. */
} t10_recall;

typedef enum t10_moment {
    T10_OWN_TURN,
    T10_OTHERS_TURN,
    T10_ABOUT_TO_DRAW /* The seat's turn, with a face-down take decided on. */
} t10_moment;

/* The hand has ten cards: one that has just been picked up counts as lying where it lay. */
typedef struct t10_situation {
    t10_piles position; /* With `players` stated. */
    t10_moment moment;
    bool snatching, fresh_cards;
    bool remembers; /* Whether `recall` is filled in. */
    t10_recall recall;
} t10_situation;

/* From a valid view under standard rules. With a null `memory` it is the table alone. A seat that
 * is to discard gets its card back face up, or else among the unseen ones if it `drew` it. */
void t10_situation_of(const t10_view *view, const t10_memory *memory, bool drew,
                      t10_situation *situation);

/* The seat has asked for fresh cards, and is to take one of them. */
void t10_refresh_situation(t10_situation *situation);

#endif
