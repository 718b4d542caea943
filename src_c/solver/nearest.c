/* For each pool and each number of cards that a winning hand might have in it, a search finds the
 * most that can be kept. The best way to share the hand's size among the pools gives the distance.
 *
 * The search tries every candidate, those with the fewest new cards first. That stays short: a
 * rich supply soon gives a winning one, and a poor supply gives few. */
#include "solver/nearest.h"

#include "base/numbers.h"

#define SIZES (T10_MAX_HAND + 1)
#define NO_WAY (-100)

/* Cards in rising order, as the total of the first so many. */
typedef struct ladder {
    int below[T10_KING + 2]; /* By rank, the cards below it. */
    int16_t totals[T10_KING * SIZES + 1];
} ladder;

typedef struct search {
    const t10_rules *rules;
    t10_bag held, spare;
    ladder kept, fresh; /* Of `held` and of `spare`. */
    int needed;         /* A rank that must be among the new cards, or 0. */
    t10_bag found;
} search;

static void climb(ladder *steps, t10_bag ranks) {
    int count = 0;
    steps->totals[0] = 0;
    for (int rank = 1; rank <= T10_KING; rank++) {
        steps->below[rank] = count;
        for (int copy = t10_bag_copies(ranks, rank); copy; copy--, count++)
            steps->totals[count + 1] = (int16_t)(steps->totals[count] + rank);
    }
    steps->below[T10_KING + 1] = count;
}

static void prepare(search *s, const t10_rules *rules, t10_bag held, t10_bag supply) {
    bool adds_only = rules->variant == T10_PLUS && rules->target < T10_KING;
    t10_bag usable = adds_only ? t10_bag_one(rules->target + 1) - 1 : ~(t10_bag)0;
    s->rules = rules;
    s->held = held & usable;
    s->spare = (supply - held) & usable;
    s->needed = 0;
    climb(&s->kept, s->held);
    climb(&s->fresh, s->spare);
}

static int highest_total(const ladder *steps, int rank, int count) {
    int end = steps->below[rank + 1];
    return steps->totals[end] - steps->totals[end - count];
}

/* Whether so many more cards of `rank` or lower exist, and can bring `total` to one that wins. */
static bool may_win(const search *s, int rank, int kept, int fresh, int total) {
    if (kept > s->kept.below[rank + 1] || fresh > s->fresh.below[rank + 1]) return false;
    if (s->rules->variant == T10_ALL) return true;
    int target = s->rules->target;
    int lowest = total + s->kept.totals[kept] + s->fresh.totals[fresh];
    int highest =
        total + highest_total(&s->kept, rank, kept) + highest_total(&s->fresh, rank, fresh);
    if (highest < target || s->rules->variant == T10_MINUS) return highest >= target;
    return lowest <= (t10_one_group_a_pool(s->rules) ? target : highest - highest % target);
}

/* Adds to `chosen` so many held cards and so many new ones, of `rank` or lower. */
static bool complete(search *s, t10_bag chosen, int total, int rank, int kept, int fresh) {
    if (rank >= s->needed && s->needed && !fresh) return false;
    if (!kept && !fresh) return t10_pool_wins(s->rules, s->found = chosen);
    if (!may_win(s, rank, kept, fresh, total)) return false;
    int held = t10_bag_copies(s->held, rank), spare = t10_bag_copies(s->spare, rank);
    int most = held > kept ? kept : held + (spare < fresh ? spare : fresh);
    for (int copies = rank == s->needed ? held + 1 : 0; copies <= most; copies++) {
        int added = copies > held ? copies - held : 0;
        if (complete(s, chosen + (t10_bag)copies * t10_bag_one(rank), total + copies * rank,
                     rank - 1, kept - (copies - added), fresh - added))
            return true;
    }
    return false;
}

static bool keeps(search *s, int size, int kept) {
    return complete(s, 0, 0, T10_KING, kept, size - kept);
}

static t10_words question_of(const t10_rules *rules, t10_bag held, t10_bag supply, int size) {
    return (t10_words){t10_pool_question(rules, held).low, (uint64_t)size << T10_BAG_BITS | supply};
}

/* Four bits for each size: one more than the most cards that can be kept, or 0 if no winning hand
 * can have so many of the pool. */
static uint64_t overlaps_of(const t10_rules *rules, t10_bag held, t10_bag supply) {
    t10_words question = question_of(rules, held, supply, rules->hand_size), answer = {0, 0};
    if (t10_look_up(T10_MEMO_OVERLAPS, question, &answer)) return answer.low;
    search s;
    prepare(&s, rules, held, supply);
    /* A size that cannot be had is the longest search, and does not depend on the hand. */
    uint64_t possible = held ? overlaps_of(rules, 0, supply) : ~(uint64_t)0;
    int largest = rules->hand_size - (t10_needs_each_pool(rules) ? T10_SUITS - 1 : 0);
    for (int size = t10_pool_count(rules) == 1 ? largest : 0; size <= largest; size++) {
        int kept = possible >> 4 * size & 15 ? size : -1;
        while (kept >= 0 && !keeps(&s, size, kept)) kept--;
        answer.low |= (uint64_t)(kept + 1) << 4 * size;
    }
    t10_remember(T10_MEMO_OVERLAPS, question, answer);
    return answer.low;
}

/* One of each rank that is new in some winning `size` cards which keep as many as any: `kept`. */
static t10_bag lacking(const t10_rules *rules, t10_bag held, t10_bag supply, int size, int kept) {
    t10_words question = question_of(rules, held, supply, size), answer = {0, 0};
    if (kept == size || t10_look_up(T10_MEMO_LACKING, question, &answer)) return answer.low;
    search s;
    prepare(&s, rules, held, supply);
    for (s.needed = T10_KING; s.needed; s.needed--) {
        if (!t10_bag_copies(s.spare & ~(15 * answer.low), s.needed) || !keeps(&s, size, kept))
            continue;
        for (int rank = 1; rank <= T10_KING; rank++)
            if (t10_bag_copies(s.found, rank) > t10_bag_copies(held, rank))
                answer.low |= t10_bag_one(rank);
    }
    t10_remember(T10_MEMO_LACKING, question, answer);
    return answer.low;
}

t10_pools t10_supply_pools(const t10_rules *rules, const uint8_t copies[T10_FULL_DECK]) {
    t10_pools supply = {{0}};
    for (int rank = 1; rank <= T10_KING; rank++) {
        const uint8_t *suits = copies + T10_CARD(rank, 0);
        const int pool = t10_pool_of(rules, T10_CARD(rank, 0));
        const int all = t10_min(suits[0] + suits[1] + suits[2] + suits[3], SIZES);
        if (t10_suit_of_pool(rules, pool) == T10_NONE)
            supply.bags[pool] += (t10_bag)all * t10_bag_one(rank);
        else
            for (int suit = 0; suit < T10_SUITS; suit++)
                supply.bags[suit] += suits[suit] * t10_bag_one(rank);
    }
    return supply;
}

/* The most cards that can be kept, by the size that a winning hand has. */
typedef struct shares {
    int in_pool[T10_POOLS][SIZES];
    int before[T10_POOLS + 1][SIZES]; /* In the pools before each, together. */
} shares;

/* Returns the most that the whole hand can keep; below 0 if no hand wins. */
static int share(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                 shares *most) {
    int hand_size = rules->hand_size, pools = t10_pool_count(rules);
    for (int size = 0; size <= hand_size; size++) most->before[0][size] = size ? NO_WAY : 0;
    for (int pool = 0; pool < pools; pool++) {
        uint64_t overlaps = overlaps_of(rules, hand->bags[pool], supply->bags[pool]);
        const int *before = most->before[pool];
        int *after = most->before[pool + 1];
        for (int size = 0; size < SIZES; size++) after[size] = most->in_pool[pool][size] = NO_WAY;
        for (int own = 0; overlaps; own++, overlaps >>= 4) {
            if (!(overlaps & 15)) continue;
            const int kept = most->in_pool[pool][own] = (int)(overlaps & 15) - 1;
            for (int size = own; size <= hand_size; size++)
                after[size] = t10_max(after[size], before[size - own] + kept);
        }
    }
    return most->before[pools][hand_size];
}

/* Whether the best use of `size` cards in `pool` and those before it can have `own` in `pool`. */
static bool is_best_share(const shares *most, int pool, int size, int own) {
    return most->before[pool][size - own] + most->in_pool[pool][own] ==
           most->before[pool + 1][size];
}

int t10_pools_distance(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                       t10_pools *outs) {
    shares most;
    int kept = share(rules, hand, supply, &most);
    if (outs) *outs = (t10_pools){{0}};
    if (kept < 0) return T10_UNREACHABLE;
    /* The sizes that a nearest hand can have in the pools that are still to come. */
    uint64_t sizes = T10_BIT(rules->hand_size);
    for (int pool = t10_pool_count(rules) - 1; outs && pool >= 0; pool--) {
        uint64_t owns = 0, rests = 0;
        for (; sizes; sizes &= sizes - 1)
            for (int size = t10_lowest_bit(sizes), own = 0; own <= size; own++) {
                if (!is_best_share(&most, pool, size, own)) continue;
                owns |= T10_BIT(own);
                rests |= T10_BIT(size - own);
            }
        for (sizes = rests; owns; owns &= owns - 1) {
            int own = t10_lowest_bit(owns);
            outs->bags[pool] |=
                lacking(rules, hand->bags[pool], supply->bags[pool], own, most.in_pool[pool][own]);
        }
    }
    return rules->hand_size - kept;
}

bool t10_pools_target(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                      t10_pools *target) {
    shares most;
    search s;
    *target = (t10_pools){{0}};
    if (share(rules, hand, supply, &most) < 0) return false;
    for (int pool = t10_pool_count(rules) - 1, size = rules->hand_size; pool >= 0; pool--) {
        int own = 0;
        while (!is_best_share(&most, pool, size, own)) own++;
        prepare(&s, rules, hand->bags[pool], supply->bags[pool]);
        keeps(&s, own, most.in_pool[pool][own]);
        target->bags[pool] = s.found;
        size -= own;
    }
    return true;
}
