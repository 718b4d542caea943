/* What the table is worth to a seat that has just laid a card or let one pass. */
#ifndef T10_NET_EVALUATOR_H
#define T10_NET_EVALUATOR_H

#include "net/network.h"

/* Chances and points count in 1/65536. */
#define T10_CERTAIN 65536

typedef struct t10_prospect {
    int32_t win, points;
} t10_prospect;

typedef struct t10_estimate {
    t10_hand_facts after;
    int32_t outputs[T10_OUTPUTS]; /* Zeros for a hand that wins. */
} t10_estimate;

/* Where a card is taken from. For T10_UNSEEN, `face_down` must already be one less. */
typedef enum t10_source { T10_FACE_UP, T10_UNSEEN } t10_source;

typedef struct t10_appraised_suit {
    t10_layer mixed;
    t10_suit_summary summary;
} t10_appraised_suit;

/* The work that the swaps of one decision share. */
typedef struct t10_appraisal {
    t10_layer table, active[T10_SUITS];
    t10_layer lasting[T10_SUITS]; /* The sums of t10_suit_inputs. */
    t10_appraised_suit suits[T10_SUITS];
    /* A suit with the card last taken, and without each of the cards that have been laid so far. */
    t10_appraised_suit with, without[T10_HAND_SIZE];
    int taken, laid_count, laid[T10_HAND_SIZE];
    const t10_network *network;
    const t10_arithmetic *arithmetic;
    t10_situation situation;
    t10_source source;
    t10_suit_prices prices[T10_SUITS];
    t10_estimate kept; /* The hand as it is, with no card on offer. */
} t10_appraisal;

void t10_appraise(const t10_network *network, const t10_situation *situation, t10_source source,
                  t10_appraisal *appraisal);

/* After a swap. With T10_NONE to take, it tells how well the hand does without the discard. */
t10_estimate t10_estimate_swap(t10_appraisal *appraisal, int take, int discard);

/* After a swap whose discard nobody wanted, and so as the seat would find it on its next turn. */
t10_estimate t10_estimate_keeping(const t10_appraisal *appraisal, int take, int discard);

/* The facts of the eleven cards. */
t10_hand_facts t10_facts_with(t10_appraisal *appraisal, int take);

/* The inputs behind t10_estimate_swap, for the trainer. It returns the rarity. */
int t10_swap_inputs(const t10_appraisal *appraisal, int take, int discard,
                    t10_rows suits[T10_SUITS], t10_rows *table);

/* By card code, in proportion to the chance that a face-down card is that one. */
void t10_face_down_odds(const t10_appraisal *appraisal, int32_t odds[T10_CARDS]);

/* Its place in t10_network.calibrations. */
int t10_table_kind(const t10_situation *situation);

/* What it comes to. With the network's own calibrations, that is for a table of experts. */
t10_prospect t10_calibrated(t10_calibration calibration, const t10_estimate *estimate);

/* The chance that another seat takes the discard before this seat's next turn. */
int32_t t10_risk_of(const t10_estimate *estimate);

#endif
