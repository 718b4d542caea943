/* What the other players probably hold, judged by how they have played.
 *
 * The unseen cards are dealt out at random, and the deal is then stirred (the Metropolis method)
 * so that it favours hands with which a player would have taken, laid and passed as seen. */
#ifndef T10_BOTS_BELIEF_H
#define T10_BOTS_BELIEF_H

#include "solver/position.h"

typedef enum t10_deed_kind {
    T10_TOOK_FACE_DOWN,
    T10_TOOK_FACE_UP,
    T10_DEED_SNATCHED,
    T10_DEED_LAID,
    T10_DEED_PASSED
} t10_deed_kind;

/* A public event. Seats are counted from the one who is to decide, which is 0. */
typedef struct t10_deed {
    uint8_t kind, seat, card;
} t10_deed;

/* All that seat 0 knows of a round. The cards that are gone are those in `known`. */
typedef struct t10_knowledge {
    t10_position position;
    t10_pile known[T10_MAX_PLAYERS]; /* Cards that the other seats are known to hold. */
    const t10_deed *deeds;           /* Since the middle was laid out, the oldest first. */
    int deed_count;
    bool snatching;
} t10_knowledge;

/* Whether the unseen cards can fill the other hands, and the deeds can have led to the middle. */
bool t10_knowledge_fits(const t10_knowledge *knowledge);

/* Means over the sampled deals, by card code. */
typedef struct t10_belief {
    float loose[T10_CARDS];  /* The share of its unseen copies that no hand holds. */
    float spare[T10_CARDS];  /* The share that a hand holds and can do without. */
    float wanted[T10_CARDS]; /* The number of seats that would take it. */
    float nearly[T10_CARDS]; /* The number that it would bring to one swap from winning. */
    float wins[T10_CARDS];   /* The number that would win with it. */
    float ready;             /* The number of seats that are one swap from winning now. */
} t10_belief;

void t10_form_belief(const t10_knowledge *knowledge, int samples, uint64_t seed,
                     t10_belief *belief);

#endif
