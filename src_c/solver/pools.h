/* Wins and penalties by search, pool by pool. */
#ifndef T10_SOLVER_POOLS_H
#define T10_SOLVER_POOLS_H

#include "base/holding.h"
#include "base/memo.h"
#include "sums/jokers.h"

typedef struct t10_pools {
    t10_bag bags[T10_POOLS + 1]; /* The last is T10_JOKERS_APART. */
} t10_pools;

static inline t10_pools t10_pools_of(const t10_rules *rules, const t10_card *cards, int count) {
    t10_pools pools = {{0}};
    for (int place = 0; place < count; place++)
        pools.bags[t10_pool_of(rules, cards[place])] += t10_bag_one(T10_RANK(cards[place]));
    return pools;
}

/* The same without a loop over the cards. A joker lies in the pile where its code puts it. */
static inline t10_pools t10_pools_of_pile(const t10_rules *rules, const t10_pile *pile) {
    const t10_bag tens = t10_pool_count(rules) == T10_POOLS ? 15 * t10_bag_one(10) : 0;
    t10_bag suits[T10_SUITS], all = 0;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const t10_bag bag = t10_bag_of_holding(pile->suits[suit]);
        suits[suit] = t10_bag_real(bag) & ~tens;
        all += bag;
    }
    const t10_bag real = t10_bag_real(all), jokers = all - real;
    if (t10_pool_count(rules) == 1) return (t10_pools){{real, 0, 0, 0, 0, jokers}};
    return (t10_pools){{suits[0], suits[1], suits[2], suits[3], all & tens, jokers}};
}

static inline int t10_pools_jokers(const t10_pools *pools) {
    return t10_bag_jokers(pools->bags[T10_JOKERS_APART]);
}

/* Whether a whole hand wins. */
bool t10_pools_win(const t10_rules *rules, const t10_pools *held);

/* The most cards that groups can hold in the pools from `first` to `last`, by the jokers that those
 * get, up to `jokers`. */
void t10_count_grouped(const t10_rules *rules, const t10_pools *held, int first, int last,
                       int jokers, int8_t grouped[T10_MAX_JOKERS + 1]);

/* The same in all the pools, with all the jokers. */
static inline int t10_pools_grouped(const t10_rules *rules, const t10_pools *held) {
    int8_t grouped[T10_MAX_JOKERS + 1];
    t10_count_grouped(rules, held, 0, t10_pool_count(rules) - 1, t10_pools_jokers(held), grouped);
    return grouped[t10_pools_jokers(held)];
}

/* Below, `ranks` are cards of one pool, with any jokers that join them. */

/* A question for the memo about `ranks`, with all of the rules that say what a group is. */
static inline t10_memo_key t10_pool_question(const t10_rules *rules, t10_bag ranks) {
    uint64_t game = (uint64_t)(rules->target << 5 | t10_sums_of(rules) << 3 | rules->groups);
    const unsigned wild = t10_bag_jokers(ranks) ? t10_wild_ranks(rules) : 0;
    return (t10_memo_key){{ranks, 0, game << 16 | wild}};
}

/* Whether up to T10_MAX_HELD cards can be all that a winning hand has of a pool. */
bool t10_pool_wins(const t10_rules *rules, t10_bag ranks);

/* The most cards that groups can hold. */
int t10_most_grouped(const t10_rules *rules, t10_bag ranks);

/* The largest group within `ranks`, and of several that with the lowest ranks; 0 if none. */
t10_bag t10_largest_group(const t10_rules *rules, t10_bag ranks);

/* The first cards of `among` that are of `pool` and have `ranks`. */
t10_cards t10_cards_with(const t10_rules *rules, const t10_cards *among, int pool, t10_bag ranks);

#endif
