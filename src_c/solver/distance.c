#include "solver/distance.h"

const uint8_t t10_shapes[T10_SHAPES][T10_SUITS] = {
    {3, 3, 2, 2}, {3, 2, 3, 2}, {3, 2, 2, 3}, {2, 3, 3, 2}, {2, 3, 2, 3},
    {2, 2, 3, 3}, {4, 2, 2, 2}, {2, 4, 2, 2}, {2, 2, 4, 2}, {2, 2, 2, 4},
};

/* A card is an out if it raises its suit's overlap at a size that some nearest shape has there. */
uint64_t t10_hand_outs(const uint8_t *overlaps, const t10_pile *hand) {
    int entries[T10_SUITS], three[T10_SUITS], four[T10_SUITS], best = T10_HAND_SIZE;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        int entry = entries[suit] = overlaps[hand->suits[suit]];
        three[suit] = T10_OVERLAP_3(entry) - T10_OVERLAP_2(entry);
        four[suit] = T10_OVERLAP_4(entry) - T10_OVERLAP_2(entry);
        best -= T10_OVERLAP_2(entry);
    }
    best -= t10_hand_distance(overlaps, hand); /* Now the gain over four pairs. */
    uint64_t outs = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        int a = (suit + 1) % T10_SUITS, b = (suit + 2) % T10_SUITS, c = (suit + 3) % T10_SUITS;
        int one_three = t10_max(three[a], t10_max(three[b], three[c]));
        int two_threes = t10_max(three[a] + t10_max(three[b], three[c]), three[b] + three[c]);
        int as_pair = t10_max(two_threes, t10_max(four[a], t10_max(four[b], four[c])));
        int sizes = (as_pair == best) | (three[suit] + one_three == best) << 2 |
                    (four[suit] == best) << 4;
        t10_holding held = hand->suits[suit], room = ~(held & held >> 1);
        /* A suit that shares all of each such group lacks nothing. */
        int entry = entries[suit];
        sizes &= (T10_OVERLAP_2(entry) < 2) | (T10_OVERLAP_3(entry) < 3) << 2 |
                 (T10_OVERLAP_4(entry) < 4) << 4;
        if (!sizes) continue;
        uint64_t ranks = 0;
        for (int rank = 1; rank <= T10_RANKS; rank++) {
            int gain = overlaps[held + (t10_one(rank) & room)] - entry;
            ranks |= (uint64_t)((gain & sizes) != 0) << T10_CARD(rank, 0);
        }
        outs |= ranks << suit;
    }
    return outs;
}

#define NO_GROUP (-100)

/* Of at most four. */
static inline int count_few_bits(uint64_t bits) {
    int count = 0;
    for (int i = 0; i < T10_LARGEST_WINNING_GROUP; i++, bits &= bits - 1) count += bits != 0;
    return count;
}

/* The nearest groups of each size that can be had in one suit. */
typedef struct suit_fit {
    int overlap[T10_LARGEST_WINNING_GROUP + 1];      /* NO_GROUP if there is none. */
    uint64_t lacking[T10_LARGEST_WINNING_GROUP + 1]; /* Their copy bits that are not held. */
} suit_fit;

/* No group shares more than `entry` of the overlap table says. Unless `every` such group is wanted,
 * the search ends at the first that does. */
static suit_fit search_fit(const t10_group_list *groups, t10_holding held, t10_holding supply,
                           int entry, bool every) {
    const int most[] = {0, 0, T10_OVERLAP_2(entry), T10_OVERLAP_3(entry), T10_OVERLAP_4(entry)};
    uint64_t held_bits = t10_copy_bits(held), out_of_reach = ~t10_copy_bits(supply);
    suit_fit fit = {{0}, {0}};
    for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
        uint64_t lacking[T10_LARGEST_WINNING_GROUP + 1] = {0};
        int best = NO_GROUP;
        for (int i = groups->first[size]; i < groups->first[size + 1]; i++) {
            uint64_t bits = groups->copy_bits[i];
            if (bits & out_of_reach) continue;
            int overlap = count_few_bits(bits & held_bits);
            lacking[overlap] |= bits & ~held_bits;
            best = t10_max(best, overlap);
            if (best == most[size] && !every) break;
        }
        fit.overlap[size] = best;
        fit.lacking[size] = best == NO_GROUP ? 0 : lacking[best];
    }
    return fit;
}

/* Where no card of the suit is gone, the table has done that search. */
static suit_fit look_up_fit(const uint8_t *overlaps, t10_holding held, bool with_lacking) {
    int entry = overlaps[held];
    suit_fit fit = {{0, 0, T10_OVERLAP_2(entry), T10_OVERLAP_3(entry), T10_OVERLAP_4(entry)}, {0}};
    for (int rank = 1; with_lacking && rank <= T10_RANKS; rank++) {
        if (t10_copies(held, rank) == T10_MAX_COPIES) continue;
        int gain = overlaps[held + t10_one(rank)] - entry;
        fit.lacking[2] |= T10_OVERLAP_2(gain) * t10_one(rank);
        fit.lacking[3] |= T10_OVERLAP_3(gain) * t10_one(rank);
        fit.lacking[4] |= T10_OVERLAP_4(gain) * t10_one(rank);
    }
    return fit;
}

/* Two bits a rank become the four that its cards have among the codes. */
static uint64_t codes_of(uint64_t ranks) {
    ranks = (ranks | ranks << 16) & UINT64_C(0x0000FFFF0000FFFF);
    ranks = (ranks | ranks << 8) & UINT64_C(0x00FF00FF00FF00FF);
    ranks = (ranks | ranks << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (ranks | ranks << 2) & UINT64_C(0x1111111111111111);
}

int t10_hand_distance_within(t10_sums sums, int decks, const t10_pile *hand, const t10_pile *supply,
                             uint64_t *outs) {
    suit_fit fits[T10_SUITS];
    const uint8_t *table = t10_overlap_table(sums, decks);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const t10_holding held = hand->suits[suit], left = supply->suits[suit];
        fits[suit] = left == t10_full_suit(decks)
                         ? look_up_fit(table, held, outs)
                         : search_fit(t10_winning_groups(sums), held, left, table[held], outs);
    }
    int overlaps[T10_SHAPES], best = NO_GROUP;
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        overlaps[shape] = 0;
        for (int suit = 0; suit < T10_SUITS; suit++)
            overlaps[shape] += fits[suit].overlap[t10_shapes[shape][suit]];
        best = t10_max(best, overlaps[shape]);
    }
    if (outs) *outs = 0;
    for (int suit = 0; outs && suit < T10_SUITS; suit++) {
        uint64_t lacking = 0;
        for (int shape = 0; shape < T10_SHAPES && best >= 0; shape++)
            if (overlaps[shape] == best) lacking |= fits[suit].lacking[t10_shapes[shape][suit]];
        *outs |= codes_of((lacking | lacking >> 1 | lacking >> 32) & T10_LOW_BITS) << suit;
    }
    return best < 0 ? T10_UNREACHABLE : T10_HAND_SIZE - best;
}
