/* All that a seat knows of the cards: what the solver's and the advice's questions are about. */
#ifndef T10_BASE_POSITION_H
#define T10_BASE_POSITION_H

#include "base/hand.h"
#include "base/rules.h"

typedef struct t10_position {
    t10_rules rules; /* With the supply stated. */
    int players;     /* 0 if not stated. */
    int face_down;
    bool no_snatching, fresh_cards;
    t10_cards hand; /* With a card too many, a slot is open. */
    /* Copies by card code. The cards that are gone are those in none of the three. */
    uint8_t face_up[T10_CODES], unseen[T10_CODES];
} t10_position;

/* What the seat of a valid view can see. */
void t10_position_of_view(const t10_view *view, t10_position *position);

static inline int t10_copies_in_all(const uint8_t copies[T10_CODES]) {
    int count = 0;
    for (int card = 0; card < T10_CODES; card++) count += copies[card];
    return count;
}

/* The cards that are not gone. No move changes them. */
static inline void t10_position_supply(const t10_position *position,
                                       uint8_t supply[T10_CODES]) {
    const t10_cards *hand = &position->hand;
    for (int card = 0; card < T10_CODES; card++)
        supply[card] = (uint8_t)(position->face_up[card] + position->unseen[card]);
    for (int place = 0; place < hand->count; place++) supply[hand->cards[place]]++;
}

/* Where they are not stated: 2, 4 or 7 for one, two or three decks. For a deck of one's own, as
 * near to 4 as it can deal. */
int t10_players_assumed(const t10_position *position);

static inline bool t10_must_discard(const t10_position *position) {
    return position->hand.count > position->rules.hand_size;
}

static inline void t10_take(t10_position *position, int card) {
    position->face_up[card]--;
    t10_hand_add(&position->hand, card);
}

static inline void t10_draw(t10_position *position, int card) {
    position->unseen[card]--;
    position->face_down--;
    t10_hand_add(&position->hand, card);
}

static inline void t10_lay(t10_position *position, int card) {
    t10_hand_remove(&position->hand, card);
    position->face_up[card]++;
}

/* After the discard of a card too many, or a face-up swap. Any other take changes nothing yet. */
static inline t10_position t10_after(const t10_position *position, int take, int discard) {
    t10_position after = *position;
    if (!t10_must_discard(&after) && take >= 0) t10_take(&after, take);
    if (t10_must_discard(&after)) t10_lay(&after, discard);
    return after;
}

#endif
