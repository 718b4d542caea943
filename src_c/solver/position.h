/* All that advice depends on, checked and packed. */
#ifndef T10_SOLVER_POSITION_H
#define T10_SOLVER_POSITION_H

#include "base/holding.h"
#include "base/rules.h"

/* The cards that are gone are those in none of the three piles. */
typedef struct t10_position {
    t10_sums sums;
    int decks;   /* 1 to 3. */
    int players; /* 0 if not stated. */
    int face_down;
    t10_pile hand, face_up, unseen;
} t10_position;

/* For `middle_size` where the middle plays no part. */
#define T10_NO_MIDDLE 0

/* Checks that the cards can all exist, and settles the decks. */
t10_status t10_make_position(const t10_pile *hand, int middle_size, t10_rules rules,
                             const t10_table *table, t10_position *position);

/* The same for `hand_size` card codes. */
t10_status t10_read_position(const t10_card *hand, size_t hand_count, size_t hand_size,
                             int middle_size, t10_rules rules, const t10_table *table,
                             t10_position *position);

/* The cards of a suit that are not gone. */
static inline t10_holding t10_supply(const t10_position *position, int suit) {
    return position->hand.suits[suit] + position->face_up.suits[suit] +
           position->unseen.suits[suit];
}

static inline void t10_take_face_up(t10_position *position, int card) {
    t10_pile_remove(&position->face_up, card);
    t10_pile_add(&position->hand, card);
}

static inline void t10_take_face_down(t10_position *position, int card) {
    t10_pile_remove(&position->unseen, card);
    t10_pile_add(&position->hand, card);
    position->face_down--;
}

static inline void t10_lay(t10_position *position, int card) {
    t10_pile_remove(&position->hand, card);
    t10_pile_add(&position->face_up, card);
}

/* Lists each card of a pile once, by suit and then rank, and returns their number. */
static inline int t10_distinct_cards(const t10_pile *pile, t10_card *cards) {
    t10_pile firsts;
    for (int suit = 0; suit < T10_SUITS; suit++)
        firsts.suits[suit] = (pile->suits[suit] | pile->suits[suit] >> 1) & T10_LOW_BITS;
    return t10_pile_cards(&firsts, cards);
}

#endif
