#include "net/reach.h"

#include <string.h>

#include "base/once.h"
#include "solver/distance.h"

/* Two copies that no card is: one fills a small group, and the other a vector. */
#define FREE_COPY T10_SUIT_COPIES
#define GONE_COPY (T10_SUIT_COPIES + 1)

#define USUAL_RARITY 52
#define GONE_PRICE (T10_PRICE_GONE + (400u << T10_RARITY_SHIFT))

static struct {
    t10_once once;
    t10_group_lanes lanes;
} variants[T10_SUMS_KINDS];

static void build_lanes(int sums) {
    const t10_group_list *list = t10_winning_groups((t10_sums)sums);
    t10_group_lanes *lanes = &variants[sums].lanes;
    int count = 0;
    memset(lanes, 0, sizeof *lanes);
    memset(lanes->copies, FREE_COPY, sizeof lanes->copies);
    for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
        bool fits = count + list->first[size + 1] - list->first[size] <= T10_MOST_GROUPS;
        for (int i = list->first[size]; fits && i < list->first[size + 1]; i++, count++)
            for (int place = 0; place < size; place++) {
                lanes->copies[count][place] = list->copies[i][place];
                lanes->copy_bits[count] |= 1u << list->copies[i][place];
            }
        while (count % T10_LANES) memset(lanes->copies[count++], GONE_COPY, sizeof *lanes->copies);
        lanes->first[size - T10_SMALLEST_WINNING_GROUP + 1] = count;
    }
}

static const t10_group_lanes *lanes_of(t10_sums sums) {
    t10_call_once(&variants[sums].once, build_lanes, (int)sums);
    return &variants[sums].lanes;
}

/* The rarities need only be roughly right, since the network learns what to make of their sums.
 * Under `plus` every winning hand needs low cards, so the others keep them. */
static inline uint32_t price(const t10_piles *position, t10_suit_cards cards, int rank,
                             int earlier) {
    static const int saved_by_copies[] = {0, 0, 7, 11};
    int lacking = earlier - t10_copies(cards.held, rank);
    int hidden = lacking - t10_copies(cards.face_up, rank);
    int left = t10_copies(cards.unseen, rank) - hidden;
    int rarity = position->sums == T10_SUMS_PLUS ? 77 - 5 * rank : USUAL_RARITY;
    rarity += T10_MIDDLE_SIZE - position->face_down - saved_by_copies[left & 3];
    /* By where the copy is, which no branch could foresee: held, face up, unseen or gone. */
    const uint32_t prices[] = {
        0, T10_PRICE_SWAP + (20u << T10_RARITY_SHIFT),
        T10_PRICE_SWAP + T10_PRICE_UNSEEN + ((uint32_t)rarity << T10_RARITY_SHIFT), GONE_PRICE};
    return prices[(lacking >= 0) + (hidden >= 0) + (left <= 0)];
}

void t10_price_suit(const t10_piles *position, int suit, t10_scan *scan, t10_suit_prices *prices) {
    prices->scan = scan;
    const t10_group_lanes *lanes = lanes_of(position->sums);
    uint32_t each[GONE_COPY + 1] = {[GONE_COPY] = GONE_PRICE};
    prices->cards = (t10_suit_cards){position->hand.suits[suit], position->face_up.suits[suit],
                                     position->unseen.suits[suit]};
    for (int rank = 1; rank <= T10_RANKS; rank++)
        for (int earlier = 0; earlier < T10_MAX_COPIES; earlier++)
            each[T10_COPY(rank, earlier)] = price(position, prices->cards, rank, earlier);
    for (int i = 0; i < lanes->first[T10_SIZES]; i++) {
        const uint8_t *copies = lanes->copies[i];
        prices->groups[i] = each[copies[0]] + each[copies[1]] + each[copies[2]] + each[copies[3]];
    }
}

static t10_reach reach_of_four(const t10_piles *position, t10_suit_cards cards) {
    const uint8_t *overlaps = t10_overlap_table(position->sums, position->decks);
    const int shared = T10_OVERLAP_4(overlaps[cards.held]);
    uint32_t swaps = (uint32_t)(T10_LARGEST_WINNING_GROUP - shared), outs = 0, sum = 0;
    if (!swaps) return (t10_reach){0};
    for (int rank = 1; rank <= T10_RANKS; rank++) {
        int held = t10_copies(cards.held, rank);
        if (!t10_copies(cards.face_up + cards.unseen, rank)) continue;
        if (T10_OVERLAP_4(overlaps[cards.held + t10_one(rank)]) == shared) continue;
        outs |= 1u << T10_COPY(rank, held);
        sum += t10_likelihood(price(position, cards, rank, held) >> T10_RARITY_SHIFT);
    }
    swaps += !outs;
    uint32_t unseen = (uint32_t)(T10_LARGEST_WINNING_GROUP -
                                 T10_OVERLAP_4(overlaps[cards.held + cards.face_up]));
    uint32_t first = outs ? 10 * T10_HALVING - t10_rarity_saved(sum << 10) : USUAL_RARITY;
    return (t10_reach){swaps, swaps + (unseen + !outs) * T10_PRICE_UNSEEN,
                       first + (swaps - 1) * (USUAL_RARITY - 2 * T10_HALVING), outs};
}

void t10_suit_reach(const t10_piles *position, const t10_suit_prices *prices,
                    t10_suit_cards cards, t10_reach reach[T10_SIZES]) {
    t10_suit_cards before = prices->cards;
    t10_holding changed = (cards.held ^ before.held) | (cards.face_up ^ before.face_up);
    t10_repricing repricing;
    repricing.count = 0;
    while (changed) {
        int rank = t10_lowest_rank(changed);
        changed &= ~(3 * t10_one(rank));
        for (int earlier = 0; earlier < position->decks; earlier++) {
            uint32_t rise =
                price(position, cards, rank, earlier) - price(position, before, rank, earlier);
            repricing.bits[repricing.count] = 1u << T10_COPY(rank, earlier);
            repricing.rises[repricing.count] = rise;
            repricing.count += rise != 0;
        }
    }
    const t10_group_lanes *lanes = lanes_of(position->sums);
    prices->scan(lanes, prices->groups, &repricing, reach);
    if (lanes->first[T10_SIZES - 1] == lanes->first[T10_SIZES])
        reach[T10_SIZES - 1] = reach_of_four(position, cards);

    uint32_t held = 0;
    for (int rank = 1; rank <= T10_RANKS; rank++)
        held |= ((1u << t10_copies(cards.held, rank)) - 1) << T10_COPY(rank, 0);
    for (int size = 0; size < T10_SIZES; size++) reach[size].outs &= ~held;
}
