/* A t10_cards as a hand: in order of suit, then rank, then the jokers, and then zeros. */
#ifndef T10_BASE_HAND_H
#define T10_BASE_HAND_H

#include "base/bits.h"
#include "base/holding.h"

static inline int t10_hand_order(int card) {
    return (card == T10_JOKER ? T10_SUITS : T10_SUIT(card)) * T10_FULL_DECK + card;
}

/* The codes from 0 to T10_CODES - 1 in the order in which equal discards are laid: the higher rank
 * is of less use to others, and a joker of most. */
static inline int t10_nth_discard(int nth) {
    return nth == T10_JOKER ? nth : T10_FULL_DECK - 1 - nth;
}

static inline bool t10_holds(const t10_cards *hand, int card) {
    for (int place = 0; place < hand->count; place++)
        if (hand->cards[place] == card) return true;
    return false;
}

static inline int t10_copies_held(const t10_cards *hand, int card) {
    int copies = 0;
    for (int place = 0; place < hand->count; place++) copies += hand->cards[place] == card;
    return copies;
}

static inline void t10_hand_add(t10_cards *hand, int card) {
    int place = hand->count++;
    for (; place && t10_hand_order(hand->cards[place - 1]) > t10_hand_order(card); place--)
        hand->cards[place] = hand->cards[place - 1];
    hand->cards[place] = (t10_card)card;
}

/* Removes one copy, if there is any. */
static inline void t10_hand_remove(t10_cards *hand, int card) {
    int place = 0;
    while (place < hand->count && hand->cards[place] != card) place++;
    if (place == hand->count) return;
    for (hand->count--; place < hand->count; place++) hand->cards[place] = hand->cards[place + 1];
    hand->cards[place] = 0;
}

static inline t10_cards t10_hand_without(t10_cards hand, int card) {
    t10_hand_remove(&hand, card);
    return hand;
}

/* The cards at some places, with a bit for each. */
static inline t10_cards t10_cards_at(const t10_cards *hand, unsigned places) {
    t10_cards some = {0};
    for (; places; places &= places - 1)
        some.cards[some.count++] = hand->cards[t10_lowest_bit(places)];
    return some;
}

/* Whether the card at `place` is the first of its copies. */
static inline bool t10_first_copy(const t10_cards *hand, int place) {
    return !place || hand->cards[place] != hand->cards[place - 1];
}

/* For real cards of which none has more than T10_MAX_COPIES. */
static inline t10_pile t10_pile_of(const t10_cards *hand) {
    t10_pile pile = {{0}};
    for (int place = 0; place < hand->count; place++)
        for (int suit = 0; suit < T10_SUITS; suit++)
            pile.suits[suit] += t10_card_piles[hand->cards[place]].suits[suit];
    return pile;
}

#endif
