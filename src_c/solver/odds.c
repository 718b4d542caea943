/* Exact counts over every deal of ten cards. */
#include <stdlib.h>

#include "solver/distance.h"
#include "solver/partitions.h"
#include "solver/solver.h"

/* Holdings of one size with equal entries in both tables act alike in every hand, so one of them
 * stands for all. A size has at most 12 group entries and 24 overlap entries. */
typedef struct kind {
    t10_holding example;
    uint64_t holdings, deals;
} kind;

typedef struct census {
    const uint8_t *groups, *overlaps;
    int counts[T10_HAND_SIZE + 1];
    kind kinds[T10_HAND_SIZE + 1][12 * 24];
} census;

static void count_holding(census *census, t10_holding holding, int decks) {
    static const uint8_t choose[4][4] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}};
    int size = t10_holding_size(holding);
    if (size > T10_HAND_SIZE) return;
    uint64_t deals = 1;
    for (int rank = 1; rank <= T10_RANKS; rank++) deals *= choose[decks][t10_copies(holding, rank)];

    kind *same = census->kinds[size], *end = same + census->counts[size];
    while (same < end && (census->groups[same->example] != census->groups[holding] ||
                          census->overlaps[same->example] != census->overlaps[holding]))
        same++;
    if (same == end) {
        *same = (kind){holding, 0, 0};
        census->counts[size]++;
    }
    same->holdings++;
    same->deals += deals;
}

/* Fills `suit` and the suits after it with `cards` cards in every way. */
static void combine(const census *census, t10_pile *hand, int suit, int cards, uint64_t hands,
                    uint64_t deals, t10_odds *odds) {
    if (suit == T10_SUITS) {
        odds->deals_by_penalty[t10_hand_penalty(census->groups, hand)] += deals;
        odds->deals_by_distance[t10_hand_distance(census->overlaps, hand)] += deals;
        if (!t10_hand_wins(census->groups, hand)) return;
        odds->winning_hands += hands;
        odds->winning_deals += deals;
        return;
    }
    for (int size = suit == T10_SUITS - 1 ? cards : 0; size <= cards; size++)
        for (int i = 0; i < census->counts[size]; i++) {
            const kind *kind = &census->kinds[size][i];
            hand->suits[suit] = kind->example;
            combine(census, hand, suit + 1, cards - size, hands * kind->holdings,
                    deals * kind->deals, odds);
        }
}

t10_status t10_count_odds(t10_rules rules, t10_odds *odds) {
    if (!odds) return T10_ERR_ARGUMENT;
    if (t10_settle_rules(&rules, NULL) || !t10_table_decks(&rules)) return T10_ERR_RULES;
    census *census = calloc(1, sizeof *census); /* Too large for the stack of a small thread. */
    if (!census) return T10_ERR_MEMORY;
    t10_assume_supply(&rules, false);
    int decks = t10_table_decks(&rules);
    census->groups = t10_group_table(t10_sums_of(&rules));
    census->overlaps = t10_overlap_table(t10_sums_of(&rules), decks);
    t10_holding full = t10_full_suit(decks);
    for (t10_holding holding = full; holding; holding = t10_next_part(holding, full))
        count_holding(census, holding, decks);
    count_holding(census, 0, decks);

    t10_pile hand;
    *odds = (t10_odds){.decks = decks};
    combine(census, &hand, 0, T10_HAND_SIZE, 1, 1, odds);
    free(census);
    return T10_OK;
}
