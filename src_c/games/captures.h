/* Chinese Ten: what captures what, and what it scores. The referee and the bots all ask here. */
#ifndef T10_GAMES_CAPTURES_H
#define T10_GAMES_CAPTURES_H

#include "base/bits.h"
#include "games/events.h"


/* The cards that `card` can capture. They share a rank. */
static inline uint64_t t10_ct_partners(int card) {
    int rank = T10_RANK(card);
    return UINT64_C(15) << T10_CARD(rank >= 10 ? rank : 10 - rank, 0) & ~T10_BIT(card);
}

/* The table cards that a move of `card` may name. */
uint64_t t10_ct_choices(int scoring, int card, uint64_t table);

/* The table cards that `card` takes when it names `capture`, one of its choices or T10_NONE. */
uint64_t t10_ct_haul(int scoring, int card, int capture, uint64_t table);

int t10_ct_points(const t10_ct_options *options, uint64_t cards);

/* What `card` scores with its haul; nothing if it stays on the table. */
static inline int t10_ct_gain(const t10_ct_options *options, int card, uint64_t haul) {
    return haul ? t10_ct_points(options, haul | T10_BIT(card)) : 0;
}

/* Lists a set by suit and then rank, as hands are shown, and returns the number of cards. */
int t10_ct_list(uint64_t set, t10_card cards[T10_FULL_DECK]);

/* Lists a few cards in the order of their codes. */
t10_cards t10_ct_few(uint64_t set);

/* What the view's seat would play from if it were to act: its hand, or the card it has turned. */
uint64_t t10_ct_playable(const t10_ct_view *view);

/* Every way to play one of those. */
int t10_ct_plays(const t10_ct_view *view, t10_move moves[T10_MAX_MOVES]);

/* Whether `move` is one of those ways. */
bool t10_ct_allows(const t10_ct_view *view, const t10_move *move, t10_message *why);

bool t10_ct_options_valid(const t10_ct_options *options);
bool t10_ct_view_valid(const t10_ct_view *view);

#endif
