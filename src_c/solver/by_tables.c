/* The back end for the standard game: a hand is four holdings, and each is an index into tables. */
#include <limits.h>
#include <stdlib.h>

#include "base/hand.h"
#include "solver/backend.h"
#include "solver/distance.h"
#include "solver/partitions.h"

static bool wins(const t10_rules *rules, const t10_cards *hand) {
    t10_pile pile = t10_pile_of(hand);
    return t10_hand_wins(t10_group_table(t10_sums_of(rules)), &pile);
}

static int penalty(const t10_rules *rules, const t10_cards *hand) {
    t10_pile pile = t10_pile_of(hand);
    const int lacking = T10_HAND_SIZE - hand->count;
    return t10_hand_penalty(t10_group_table(t10_sums_of(rules)), &pile) - lacking;
}

static int distance(const t10_rules *rules, const t10_cards *hand, const uint8_t *supply,
                    uint64_t *outs) {
    const t10_pile pile = t10_pile_of(hand);
    const int decks = t10_supply_of(rules, 0);
    if (supply) {
        const t10_pile left = t10_pile_of_copies(supply);
        return t10_hand_distance_within(t10_sums_of(rules), decks, &pile, &left, outs);
    }
    const uint8_t *overlaps = t10_overlap_table(t10_sums_of(rules), decks);
    if (outs) *outs = t10_hand_outs(overlaps, &pile);
    return t10_hand_distance(overlaps, &pile);
}

static void discards(const t10_rules *rules, const t10_cards *held, int *distances) {
    const uint8_t *overlaps = t10_overlap_table(t10_sums_of(rules), t10_supply_of(rules, 0));
    t10_pile pile = t10_pile_of(held);
    for (int place = 0; place < held->count; place++) {
        t10_pile_remove(&pile, held->cards[place]);
        distances[place] = t10_hand_distance(overlaps, &pile);
        t10_pile_add(&pile, held->cards[place]);
    }
}

/* ---- Partitions ---- */

typedef struct listing {
    t10_listing head;
    uint16_t suits[T10_SUITS]; /* The places of each. */
    t10_pick grouped[];
} listing;

static size_t read_listing(const t10_listing *head, size_t first, t10_split *splits,
                           size_t capacity) {
    const listing *all = (const listing *)head;
    size_t read = 0;
    for (; read < capacity && first + read < head->count; read++) {
        splits[read] = (t10_split){{0}};
        for (int suit = 0; suit < T10_SUITS; suit++)
            splits[read].groups[suit] = all->grouped[first + read] & all->suits[suit];
    }
    return read;
}

static t10_listing *list(const t10_rules *rules, const t10_cards *hand) {
    const t10_pile pile = t10_pile_of(hand);
    t10_pick grouped[T10_MAX_PARTITIONS];
    size_t count = (size_t)t10_list_partitions(t10_sums_of(rules), &pile, grouped);
    listing *all = malloc(sizeof *all + count * sizeof *grouped);
    if (!all) return NULL;
    all->head = (t10_listing){count, read_listing};
    for (int suit = 0, start = 0; suit < T10_SUITS; suit++) {
        int end = start + t10_holding_size(pile.suits[suit]);
        all->suits[suit] = (uint16_t)((1u << end) - (1u << start));
        start = end;
    }
    for (size_t i = 0; i < count; i++) all->grouped[i] = grouped[i];
    return &all->head;
}

/* ---- A goal: each suit's cheapest group of each size, and then the best shape ---- */

/* Costs, of which each outweighs any sum of those below it. */
enum {
    PRICE_SWAP = 1 << 16,
    PRICE_KEPT = 1 << 14,
    PRICE_UNSEEN = 1 << 9
};
#define NO_PRICE (INT_MAX / 8)

typedef struct shopper {
    t10_pile hand;
    const t10_stock *stock;
    bool low_cards_are_scarce; /* Under `plus` every winning hand needs them. */
    int kept;
} shopper;

static int price_of(const shopper *shopper, t10_holding group, int suit) {
    int price = 0;
    for (int rank = 1; rank <= T10_RANKS; rank++) {
        int card = T10_CARD(rank, suit), held = t10_pile_copies(&shopper->hand, card);
        int wanted = t10_copies(group, rank), supply = shopper->stock->supply[card];
        if (wanted > supply) return NO_PRICE;
        if (card == shopper->kept && wanted < held) price += PRICE_KEPT;
        for (int copy = held; copy < wanted; copy++) {
            price += PRICE_SWAP;
            if (copy < shopper->stock->in_view[card]) continue;
            price += PRICE_UNSEEN + 8 * (T10_MAX_COPIES - supply + copy);
            if (shopper->low_cards_are_scarce) price += 2 * (T10_RANKS - rank);
        }
    }
    return price;
}

static void goal(const t10_rules *rules, const t10_cards *hand, const t10_stock *stock, int kept,
                 t10_cards *goal) {
    const t10_group_list *groups = t10_winning_groups(t10_sums_of(rules));
    const shopper shopper = {t10_pile_of(hand), stock, rules->variant == T10_PLUS, kept};
    int prices[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1];
    t10_holding cheapest[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1] = {{0}};
    for (int suit = 0; suit < T10_SUITS; suit++)
        for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
            prices[suit][size] = NO_PRICE;
            for (int i = groups->first[size]; i < groups->first[size + 1]; i++) {
                int price = price_of(&shopper, groups->holdings[i], suit);
                if (price >= prices[suit][size]) continue;
                prices[suit][size] = price;
                cheapest[suit][size] = groups->holdings[i];
            }
        }
    int lowest = NO_PRICE;
    t10_pile best = {{0}};
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        const uint8_t *sizes = t10_shapes[shape];
        int price = 0;
        for (int suit = 0; suit < T10_SUITS; suit++) price += prices[suit][sizes[suit]];
        if (price >= lowest) continue;
        lowest = price;
        for (int suit = 0; suit < T10_SUITS; suit++) best.suits[suit] = cheapest[suit][sizes[suit]];
    }
    *goal = (t10_cards){0};
    goal->count = (uint8_t)t10_pile_cards(&best, goal->cards);
}

/* The suits are alike, so their entries are put in order. */
static void likeness(const t10_rules *rules, const t10_cards *cards, int first, int last,
                     bool of_distance, t10_likeness *likeness) {
    const t10_pile pile = t10_pile_of(cards);
    const t10_sums sums = t10_sums_of(rules);
    const uint8_t *table =
        of_distance ? t10_overlap_table(sums, t10_supply_of(rules, 0)) : t10_group_table(sums);
    for (int suit = first; suit <= last; suit++) {
        const int8_t entry = (int8_t)table[pile.suits[suit]];
        int8_t *place = likeness->bytes + suit - first;
        for (; place > likeness->bytes && place[-1] > entry; place--) *place = place[-1];
        *place = entry;
    }
}

const t10_backend t10_by_tables = {wins, penalty, distance, discards, list, goal, likeness};
