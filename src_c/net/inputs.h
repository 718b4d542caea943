/* The network's inputs. Each fact names one row of weights, and the rows named are added up.
 * Any change here needs new weights: see training/README.md. */
#ifndef T10_NET_INPUTS_H
#define T10_NET_INPUTS_H

#include "net/reach.h"
#include "net/situation.h"

/* Each kind of fact has up to three parts, with this many values each. */
#define T10_SUIT_FACTS(X)                                                                        \
    X(SUIT_TABLE, 7, 3, 1) X(SUIT_FACE_DOWN, 13, 2, 1) X(SUIT_RULES, 4, 2, 2)                    \
    X(COPIES, 9, 20, 1) X(HOLDING, 220, 1, 1) X(GROUPED, 8, 8, 1) X(NEAREST, 3, 6, 6)            \
    X(SUIT_RARITY, 3, 24, 1) X(OUT, 9, 7, 3) X(GAIN, 4, 3, 1) X(FRESH, 9, 5, 1)                  \
    X(REFUSED, 9, 3, 12) X(HELPS, 9, 3, 1) X(SUIT_LAID, 8, 1, 1) X(SUIT_TAKEN, 8, 1, 1)

#define T10_TABLE_FACTS(X)                                                                       \
    X(TABLE, 7, 3, 1) X(FACE_DOWN, 13, 4, 1) X(RULES, 4, 2, 2) X(MOMENT, 2, 9, 1)                \
    X(GONE, 12, 1, 1) X(CIRCUIT, 12, 1, 1) X(CIRCUITS_LEFT, 6, 1, 1) X(LOW_LAID, 8, 5, 1)        \
    X(RIVAL_SWAPS, 3, 8, 1) X(RIVAL_QUIET, 4, 4, 1) X(RIVAL_LAST, 3, 4, 2)                       \
    X(RIVAL_GROUPED, 11, 1, 1) X(DISTANCE, 8, 5, 1) X(DISTANCE_TABLE, 5, 4, 2)                   \
    X(SUREST, 5, 7, 1) X(SURE_WAIT, 4, 7, 1) X(OUTS, 3, 20, 1) X(LOW_OUTS, 3, 6, 1)              \
    X(FREE_OUTS, 3, 8, 1) X(OPEN_OUTS, 4, 4, 1) X(PENALTY, 11, 5, 1) X(THREAT, 4, 3, 27)        \
    X(PENALTY_DISTANCE, 11, 4, 1) X(PENALTY_GAIN, 4, 8, 1) X(LAID, 9, 5, 1)                      \
    X(LAID_RISK, 2, 4, 3) X(CHANGE, 2, 2, 5) X(LOCK, 8, 1, 1) X(RARITY, T10_RARITY_KNOTS, 1, 1)

/* The hand's rarity lies between two knots, and their rows are blended. */
#define T10_RARITY_KNOTS 16
#define T10_KNOT_STEP 32

#define T10_ROWS_OF(name, a, b, c) T10_IN_##name, T10_LAST_##name = T10_IN_##name + a * b * c - 1,
enum { T10_SUIT_FACTS(T10_ROWS_OF) T10_SUIT_ROWS };
enum { T10_TABLE_FACTS(T10_ROWS_OF) T10_TABLE_ROWS };

#define T10_MOST_ROWS 70

typedef struct t10_rows {
    int count; /* Of another type than the rows, so that it can stay in a register. */
    uint16_t rows[T10_MOST_ROWS];
} t10_rows;

/* What the facts of the whole hand are worked out from. */
typedef struct t10_suit_summary {
    uint64_t reach[T10_SIZES]; /* `nearest`, `surest` and `rarity`, in 16 bits each. */
    uint32_t outs[1 << T10_SIZES]; /* For each set of sizes, four counts in a byte each. */
    int grouped, open_gain, unseen_gains;
} t10_suit_summary;

/* A suit's inputs are those of t10_suit_inputs and of t10_holding_inputs. Each of these three adds
 * to `rows`. A swap changes the first only in those of t10_rank_inputs, for its two ranks. */
void t10_suit_inputs(const t10_situation *situation, int suit, t10_suit_cards cards,
                     t10_rows *rows);
void t10_rank_inputs(const t10_situation *situation, int suit, t10_suit_cards cards, int rank,
                     t10_rows *rows);

/* `fresh` is the rank that has just been laid in this suit, or 0. */
void t10_holding_inputs(const t10_situation *situation, const t10_suit_prices *prices, int suit,
                        t10_suit_cards cards, int fresh, t10_suit_summary *summary,
                        t10_rows *rows);

/* The facts that no swap changes. */
void t10_table_inputs(const t10_situation *situation, t10_rows *rows);

typedef struct t10_hand_facts {
    int distance; /* Or T10_UNREACHABLE. It is exact if it is 0, or no card is gone. */
    int penalty;
    int outs;   /* The unseen ones. */
    int rarity; /* Below the last knot. */
} t10_hand_facts;

/* `fresh` is the card that has just been laid, or T10_NONE. */
t10_hand_facts t10_hand_inputs(const t10_situation *situation,
                               const t10_suit_summary *const suits[T10_SUITS], int fresh,
                               bool changed, t10_rows *rows);

#endif
