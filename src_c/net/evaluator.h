/* What the table is worth to a seat that has just laid a card or let one pass. */
#ifndef T10_NET_EVALUATOR_H
#define T10_NET_EVALUATOR_H

#include "net/network.h"

/* Chances and points count in 1/65536. */
#define T10_CERTAIN 65536
#define T10_WINNING_POINTS (T10_WIN_POINTS * T10_CERTAIN)

typedef struct t10_prospect {
    int32_t win, points;
} t10_prospect;

typedef struct t10_value {
    t10_prospect mixed;   /* Among players of all kinds. */
    t10_prospect experts; /* At a table of experts. */
} t10_value;

typedef struct t10_choice {
    int take, discard; /* Equal if the card goes back. */
    t10_hand_facts after;
    t10_value value;
    /* Once every card is face up, the faintest hope would pay for swapping to and fro until the
     * turns run out. And nobody could follow a snatch that is made for a hair's breadth. So if
     * such a swap gets no further, it must gain these points to be chosen. The ranking adds tolls
     * of its own. */
    int32_t toll;
} t10_choice;

static inline int32_t t10_merit(const t10_choice *choice) {
    return choice->value.mixed.points - choice->toll;
}

typedef struct t10_appraised_suit {
    t10_layer mixed;
    t10_suit_summary summary;
} t10_appraised_suit;

/* The work that the choices of one decision share. */
typedef struct t10_appraisal {
    const t10_network *network;
    const t10_arithmetic *arithmetic;
    const t10_situation *situation;
    t10_layer table, active[T10_SUITS];
    t10_appraised_suit suits[T10_SUITS], without[T10_HAND_SIZE];
    t10_suit_prices prices[T10_SUITS];
    t10_choice kept; /* The hand as it is, with no card on offer. */
    int held_count, held[T10_HAND_SIZE];
    unsigned appraised_without; /* A bit for each of `without` that is filled in. */
} t10_appraisal;

/* `situation` must outlive the appraisal, and stay as it is. */
void t10_appraise(const t10_network *network, const t10_situation *situation,
                  t10_appraisal *appraisal);

/* That of `kept`, without room for an appraisal in the caller's frame. */
t10_value t10_value_of_keeping(const t10_network *network, const t10_situation *situation);

/* Where a card is taken from. For T10_UNSEEN, `face_down` must already be one less. */
typedef enum t10_source { T10_FACE_UP, T10_UNSEEN } t10_source;

#define T10_MAX_DISCARDS (T10_HAND_SIZE + 1)

/* Lists laying `take` back, and then each other held card from the highest rank down, and returns
 * their number. `hasty` skips those that raise the distance and do not lower the penalty. */
int t10_weigh_take(t10_appraisal *appraisal, t10_source source, int take, bool hasty,
                   t10_choice choices[T10_MAX_DISCARDS]);

/* The value of a face-down take at a glance, without going through the cards that it may be. */
t10_value t10_glance_at_draw(const t10_appraisal *appraisal);

/* By card code, in proportion to the chance that a face-down card is that one. */
void t10_face_down_odds(const t10_appraisal *appraisal, int32_t odds[T10_CARDS]);

/* The cards of `suit` after a swap, and the card that it leaves on offer or else T10_NONE. Either
 * card of the swap may be T10_NONE. */
t10_suit_cards t10_suit_after(t10_suit_cards cards, int suit, t10_source source, int take,
                              int discard);
int t10_fresh_card(const t10_situation *situation, t10_source source, int take, int discard);

#endif
