/* What everyone at the table has seen each seat do. */
#ifndef T10_BASE_MEMORY_H
#define T10_BASE_MEMORY_H

#include "total10.h"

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
    int idle_turns;    /* Begun since a hand may last have changed. */
    uint64_t shuffled; /* The cards that went back for fresh ones, and were not seen taken since. */
} t10_memory;

void t10_forget(t10_memory *memory);

/* False, and nothing is remembered, for an event that no round has. */
bool t10_witness(t10_memory *memory, const t10_event *event);

/* From a whole history. False if it cannot have led to the view. */
bool t10_recollect(t10_memory *memory, const t10_view *view, const t10_event *history,
                   size_t count);

#endif
