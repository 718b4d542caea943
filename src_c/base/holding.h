/* Cards as counts. Suits never interact, so everything here works on one suit at a time. */
#ifndef T10_BASE_HOLDING_H
#define T10_BASE_HOLDING_H

#include "base/bits.h"
#include "base/numbers.h"
#include "total10.h"

/* The cards of one suit, with the ace in the lowest bits.
 * Two bits a rank: three decks hold at most three copies, so counts never carry. */
typedef uint32_t t10_holding;

#define T10_RANKS 9
#define T10_MAX_COPIES 3
#define T10_HOLDINGS (1u << (2 * T10_RANKS))
#define T10_LOW_BITS 0x55555555u

/* Any cards, by suit. */
typedef struct t10_pile {
    t10_holding suits[T10_SUITS];
} t10_pile;

/* Each card alone. A sum of these stays in a register, where t10_pile_add goes through memory. */
extern const t10_pile t10_card_piles[T10_FULL_DECK];

static inline t10_holding t10_one(int rank) { return (t10_holding)1 << (2 * (rank - 1)); }

static inline int t10_copies(t10_holding holding, int rank) {
    return (int)(holding >> (2 * (rank - 1)) & 3);
}

static inline int t10_holding_size(t10_holding holding) {
    uint32_t nibbles = (holding & 0x33333333u) + (holding >> 2 & 0x33333333u);
    return (int)(((nibbles + (nibbles >> 4)) & 0x0F0F0F0Fu) * 0x01010101u >> 24);
}

/* The most copies that any rank has. */
static inline int t10_most_copies(t10_holding holding) {
    if (holding & holding >> 1 & T10_LOW_BITS) return 3;
    return holding & ~T10_LOW_BITS ? 2 : holding != 0;
}

/* One bit for each copy, so that `&` keeps the cards two holdings share and `& ~` those that one
 * lacks: bit 2r for a first copy of rank r + 1, 2r + 1 for a second, 32 + 2r for a third. */
static inline uint64_t t10_copy_bits(t10_holding holding) {
    uint32_t low = holding & T10_LOW_BITS, high = holding >> 1 & T10_LOW_BITS;
    return (uint64_t)(low & high) << 32 | high << 1 | low | high;
}

/* Of a holding that is not empty. */
static inline int t10_lowest_rank(t10_holding holding) { return t10_lowest_bit(holding) / 2 + 1; }
static inline int t10_highest_rank(t10_holding holding) { return t10_highest_bit(holding) / 2 + 1; }

/* Steps through the holdings within `whole`, from `whole` itself down to 0. Of two that have the
 * same size, that with the lower ranks comes first. */
static inline t10_holding t10_next_part(t10_holding part, t10_holding whole) {
    t10_holding one = t10_one(t10_highest_rank(part));
    return part - one + (whole & (0u - 4 * one));
}

/* Every card of a suit that `decks` hold. */
static inline t10_holding t10_full_suit(int decks) {
    return (T10_LOW_BITS & (T10_HOLDINGS - 1)) * (t10_holding)decks;
}

static inline int t10_pile_copies(const t10_pile *pile, int card) {
    return t10_copies(pile->suits[T10_SUIT(card)], T10_RANK(card));
}

static inline void t10_pile_add(t10_pile *pile, int card) {
    pile->suits[T10_SUIT(card)] += t10_one(T10_RANK(card));
}

static inline void t10_pile_remove(t10_pile *pile, int card) {
    pile->suits[T10_SUIT(card)] -= t10_one(T10_RANK(card));
}

static inline int t10_pile_size(const t10_pile *pile) {
    return t10_holding_size(pile->suits[0]) + t10_holding_size(pile->suits[1]) +
           t10_holding_size(pile->suits[2]) + t10_holding_size(pile->suits[3]);
}

static inline int t10_pile_most_copies(const t10_pile *pile) {
    int most = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        int copies = t10_most_copies(pile->suits[suit]);
        if (copies > most) most = copies;
    }
    return most;
}

static inline bool t10_pile_within(const t10_pile *part, const t10_pile *whole) {
    uint32_t over = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const uint32_t more = part->suits[suit] & ~whole->suits[suit];
        const uint32_t fewer = whole->suits[suit] & ~part->suits[suit];
        over |= more & ~(fewer >> 1 & T10_LOW_BITS);
    }
    return !over;
}

/* From the copies of each of the 36 cards, of which none has more than T10_MAX_COPIES. */
static inline t10_pile t10_pile_of_copies(const uint8_t *copies) {
    t10_pile pile = {{0}};
    for (int rank = T10_RANKS; rank; rank--)
        for (int suit = 0; suit < T10_SUITS; suit++)
            pile.suits[suit] = pile.suits[suit] << 2 | copies[T10_CARD(rank, suit)];
    return pile;
}

/* Lists a pile by suit and then rank, and returns the number of cards. */
int t10_pile_cards(const t10_pile *pile, t10_card *cards);

#endif
