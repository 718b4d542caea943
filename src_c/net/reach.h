/* How near one suit is to a group of two, of three and of four cards.
 *
 * Each copy of a card has a price: nothing if it is held, and more as it is harder to come by. A
 * group's price is the sum over its copies, so a swap changes the prices of all groups by a few
 * vector additions. The price is several sums side by side in one number. */
#ifndef T10_NET_REACH_H
#define T10_NET_REACH_H

#include "net/piles.h"
#include "solver/tables.h"

#define T10_PRICE_SWAP 0x001u   /* For each copy that is not held. */
#define T10_PRICE_UNSEEN 0x020u /* For each that is not face up either. */
#define T10_PRICE_GONE 0x400u   /* For each that cannot be had. */
#define T10_PRICE_COUNTS 0x7FFFu
#define T10_PRICE_SWAPS (T10_PRICE_COUNTS & ~(T10_PRICE_GONE - T10_PRICE_UNSEEN))

/* Above those is the rarity: how unlikely the copies are to come, in eighths of a halving. */
#define T10_RARITY_SHIFT 16
#define T10_HALVING 8

#define T10_SIZES 3
#define T10_LANES 8
#define T10_MOST_GROUPS 80

/* The groups of one variant. Each size is filled up to whole vectors with groups that are gone.
 * Groups of four are left out where there are hundreds: see t10_suit_reach. */
typedef struct t10_group_lanes {
    int first[T10_SIZES + 1];
    uint32_t copy_bits[T10_MOST_GROUPS]; /* A bit for each T10_COPY. */
    uint8_t copies[T10_MOST_GROUPS][T10_LARGEST_WINNING_GROUP];
} t10_group_lanes;

/* For the groups of one size. */
typedef struct t10_reach {
    uint32_t nearest; /* The least T10_PRICE_SWAPS. */
    uint32_t surest;  /* The least T10_PRICE_COUNTS: the fewest unseen cards, then swaps. */
    uint32_t rarity;  /* Of getting any of them. */
    uint32_t outs;    /* The copy bits that the nearest lack. */
} t10_reach;

typedef struct t10_suit_cards {
    t10_holding held, face_up, unseen;
} t10_suit_cards;

typedef struct t10_repricing {
    int count;
    uint32_t bits[T10_SUIT_COPIES], rises[T10_SUIT_COPIES];
} t10_repricing;

/* Finds the reach of each size among the groups at their new prices. */
typedef void t10_scan(const t10_group_lanes *lanes, const uint32_t *prices,
                      const t10_repricing *repricing, t10_reach reach[T10_SIZES]);

typedef struct t10_suit_prices {
    t10_scan *scan;
    t10_suit_cards cards;
    uint32_t groups[T10_MOST_GROUPS];
} t10_suit_prices;

/* About 2^20 halved `rarity` / T10_HALVING times, and back. */
static inline uint32_t t10_likelihood(uint32_t rarity) {
    uint32_t halvings = rarity / T10_HALVING;
    return (2 * T10_HALVING - rarity % T10_HALVING) << 16 >> (halvings < 31 ? halvings : 31);
}

/* What a sum of likelihoods, of which the largest is t10_likelihood(0), takes off a rarity. */
static inline uint32_t t10_rarity_saved(uint32_t sum) {
    const uint32_t halvings = (uint32_t)t10_highest_bit(sum >> 20 | 1);
    return T10_HALVING * halvings + (sum >> (17 + halvings)) % T10_HALVING;
}

void t10_price_suit(const t10_piles *position, int suit, t10_scan *scan, t10_suit_prices *prices);

/* For `cards` that differ little from those that were priced. Where groups of four are not listed,
 * only the first card on the way to one is priced, and any others are taken to be as dear as usual.
 * So many groups will do that this is nearly right. */
void t10_suit_reach(const t10_piles *position, const t10_suit_prices *prices,
                    t10_suit_cards cards, t10_reach reach[T10_SIZES]);

#endif
