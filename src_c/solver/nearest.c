/* For each pool and each number of cards that a winning hand might have in it, a search finds the
 * most that can be kept, and so for each number of jokers beside them. The best way to share the
 * hand's size and the jokers among the pools gives the distance.
 *
 * The search tries every candidate, those with the fewest new cards first. That stays short: a
 * rich supply soon gives a winning one, and a poor supply gives few. */
#include "solver/nearest.h"

#include <string.h>

#include "base/numbers.h"

#define SIZES (T10_MAX_HAND + 1)
#define JOKERS (T10_MAX_JOKERS + 1)

/* Cards in rising order, as the total of the first so many. */
typedef struct ladder {
    int below[T10_KING + 2]; /* By rank, the cards below it. */
    int16_t totals[T10_KING * SIZES + 1];
} ladder;

typedef struct search {
    const t10_rules *rules;
    t10_bag held, spare;
    ladder kept, fresh; /* Of `held` and of `spare`. */
    int jokers, least, most; /* Beside the cards, and what they can add up to. */
    int ceiling;             /* With + alone, the most that they can add up to and win. */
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

/* The jokers of `held` are those that the pool is to have, whoever holds them now. */
static void prepare(search *s, const t10_rules *rules, t10_bag held, t10_bag supply) {
    const t10_bag first = t10_first_stand_ins(rules, s->jokers = t10_bag_jokers(held));
    s->least = t10_bag_total(first);
    s->most = 0;
    for (unsigned wild = t10_wild_ranks(rules); wild >>= 1;) s->most += s->jokers;
    held = t10_bag_real(held);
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
static bool may_win(const search *s, t10_bag chosen, int rank, int kept, int fresh, int total) {
    if (kept > s->kept.below[rank + 1] || fresh > s->fresh.below[rank + 1]) return false;
    if (s->rules->variant == T10_ALL) return true;
    int target = s->rules->target;
    int lowest = total + s->least + s->kept.totals[kept] + s->fresh.totals[fresh];
    int highest = total + s->most + highest_total(&s->kept, rank, kept) +
                  highest_total(&s->fresh, rank, fresh);
    if (highest < target || s->rules->variant == T10_MINUS) return highest >= target;
    /* No two cards over half the target share a group. */
    if (target / 2 < T10_KING)
        lowest = t10_max(lowest, target * t10_bag_size(t10_bag_real(chosen) >> 4 * (target / 2)));
    return lowest <= t10_min(s->ceiling, highest - highest % target);
}

/* Adds to `chosen` so many held cards and so many new ones, of `rank` or lower. */
static bool complete(search *s, t10_bag chosen, int total, int rank, int kept, int fresh) {
    if (rank >= s->needed && s->needed && !fresh) return false;
    if (!kept && !fresh) return t10_pool_wins(s->rules, s->found = chosen);
    if (!may_win(s, chosen, rank, kept, fresh, total)) return false;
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

/* Whether `size` cards, the jokers too, can win with `kept` real ones that are held. */
static bool keeps(search *s, int size, int kept) {
    const int real = size - s->jokers, target = s->rules->target;
    /* A group has two cards or more, unless it is a card worth the target. */
    const int singles = target > T10_KING ? 0 : t10_bag_copies(s->held + s->spare, target);
    s->ceiling = target * (t10_one_group_a_pool(s->rules) ? 1 : (size + singles) / 2);
    return kept <= real &&
           complete(s, t10_bag_with_jokers(0, s->jokers), 0, T10_KING, kept, real - kept);
}

static t10_memo_key question_of(const t10_rules *rules, t10_bag held, t10_bag supply, int size) {
    t10_memo_key question = t10_pool_question(rules, held);
    question.words[1] = (uint64_t)size << T10_BAG_BITS | supply;
    return question;
}

/* Four bits for each size: one more than the most real cards that can be kept, or 0 if no winning
 * hand can have so many of the pool. */
static uint64_t overlaps_of(const t10_rules *rules, t10_bag held, t10_bag supply) {
    const t10_memo_key question = question_of(rules, held, supply, rules->hand_size);
    t10_words answer = {0, 0};
    if (t10_look_up(T10_MEMO_OVERLAPS, question, &answer)) return answer.low;
    search s;
    prepare(&s, rules, held, supply);
    /* A size that cannot be had is the longest search, and does not depend on the hand. */
    uint64_t possible =
        s.held ? overlaps_of(rules, t10_bag_with_jokers(0, s.jokers), supply) : ~(uint64_t)0;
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
    const t10_memo_key question = question_of(rules, held, supply, size);
    t10_words answer = {0, 0};
    if (kept + t10_bag_jokers(held) == size || t10_look_up(T10_MEMO_LACKING, question, &answer))
        return answer.low;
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

t10_pools t10_supply_pools(const t10_rules *rules, const uint8_t copies[T10_CODES]) {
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
    supply.bags[T10_JOKERS_APART] = t10_bag_with_jokers(0, copies[T10_JOKER]);
    return supply;
}

/* Counts by size. Those of sizes below 0 come first, so that the compiler can move a whole row
 * along in one step. */
#define ROW 16
typedef struct row {
    uint8_t padded[2 * ROW];
} row;

#define AT(row, size) ((row).padded[ROW + (size)])

/* Is added to a count of cards. One that has not had it added stands for no way at all. */
#define POSSIBLE 64

/* The most real cards that can be kept, by the jokers and the size that a winning hand has. */
typedef struct shares {
    uint64_t in_pool[T10_POOLS][JOKERS]; /* As from overlaps_of. */
    row before[T10_POOLS + 1][JOKERS];   /* In the pools before each, together. */
    unsigned nearest; /* A bit for each number of jokers that a nearest hand can have. */
} shares;

/* So many cards of a winning hand, of which so many are jokers. */
typedef struct part {
    int jokers, size;
} part;

/* The lowest size that `overlaps` allow, and what it keeps. */
static int first_size(uint64_t overlaps) { return t10_lowest_bit(overlaps) / 4; }
static int kept_at(uint64_t overlaps, int size) { return (int)(overlaps >> 4 * size & 15) - 1; }
static uint64_t other_sizes(uint64_t overlaps) {
    return overlaps & ~(UINT64_C(15) << 4 * first_size(overlaps));
}

static void add_pool(const row *before, uint64_t overlaps, row *after) {
    uint8_t most[ROW];
    memcpy(most, &AT(*after, 0), ROW);
    for (; overlaps; overlaps = other_sizes(overlaps)) {
        const uint8_t *rest = &AT(*before, -first_size(overlaps));
        const uint8_t kept = (uint8_t)kept_at(overlaps, first_size(overlaps));
        for (int size = 0; size < ROW; size++)
            most[size] = t10_larger(most[size], (uint8_t)(rest[size] + kept));
    }
    memcpy(&AT(*after, 0), most, ROW);
}

static void add_pools(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                      int first, int last, shares *most) {
    const int all_jokers = t10_pools_jokers(supply);
    for (int pool = first; pool <= last + 1; pool++)
        for (int jokers = 0; jokers <= all_jokers; jokers++)
            most->before[pool][jokers] = (row){{0}};
    AT(most->before[first][0], 0) = POSSIBLE;
    /* All look-ups come first, so that their waits for memory overlap. */
    for (int pool = first; pool <= last; pool++)
        for (int own = 0; own <= all_jokers; own++)
            most->in_pool[pool][own] =
                overlaps_of(rules, t10_bag_with_jokers(hand->bags[pool], own), supply->bags[pool]);
    for (int pool = first; pool <= last; pool++)
        for (int own = 0; own <= all_jokers; own++)
            for (int jokers = own; jokers <= all_jokers; jokers++)
                add_pool(&most->before[pool][jokers - own], most->in_pool[pool][own],
                         &most->before[pool + 1][jokers]);
}

/* Below 0 if there is no way. */
static int kept_before(const shares *most, int pool, part all) {
    return AT(most->before[pool][all.jokers], all.size) - POSSIBLE;
}

void t10_pools_keep(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                    int first, int last, int8_t *kept) {
    shares most;
    add_pools(rules, hand, supply, first, last, &most);
    for (int jokers = 0; jokers <= t10_pools_jokers(supply); jokers++)
        for (int size = 0; size <= rules->hand_size; size++)
            *kept++ = (int8_t)t10_max(kept_before(&most, last + 1, (part){jokers, size}), -1);
}

/* Returns the most that the whole hand can keep; below 0 if no hand wins. */
static int share(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                 shares *most) {
    const int pools = t10_pool_count(rules), all_jokers = t10_pools_jokers(supply);
    add_pools(rules, hand, supply, 0, pools - 1, most);
    int best = -1;
    most->nearest = 0;
    for (int jokers = 0; jokers <= all_jokers; jokers++) {
        const int real = kept_before(most, pools, (part){jokers, rules->hand_size});
        if (real < 0) continue;
        const int kept = real + t10_min(jokers, t10_pools_jokers(hand));
        if (kept > best) best = kept, most->nearest = 0;
        if (kept == best) most->nearest |= 1u << jokers;
    }
    return best;
}

/* Whether the best use of `all` in `pool` and those before it can have `own` in `pool`. */
static bool is_best_share(const shares *most, int pool, part all, part own) {
    const int kept = kept_at(most->in_pool[pool][own.jokers], own.size);
    const part rest = {all.jokers - own.jokers, all.size - own.size};
    return kept >= 0 && kept_before(most, pool, rest) + kept == kept_before(most, pool + 1, all) &&
           kept_before(most, pool, rest) >= 0;
}

/* By jokers, a bit for each size. */
typedef struct parts {
    unsigned sizes[JOKERS];
} parts;

/* Notes each best share of `all` that `pool` can have, and what it leaves to those before it. */
static void find_shares(const shares *most, int pool, part all, parts *owns, parts *rests) {
    for (part own = {0, 0}; own.jokers <= all.jokers; own.jokers++)
        for (uint64_t left = most->in_pool[pool][own.jokers]; left; left = other_sizes(left)) {
            if ((own.size = first_size(left)) > all.size) break;
            if (!is_best_share(most, pool, all, own)) continue;
            owns->sizes[own.jokers] |= 1u << own.size;
            rests->sizes[all.jokers - own.jokers] |= 1u << (all.size - own.size);
        }
}

int t10_pools_distance(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                       t10_pools *outs) {
    shares most;
    const int kept = share(rules, hand, supply, &most);
    if (outs) *outs = (t10_pools){{0}};
    if (kept < 0) return T10_UNREACHABLE;
    if (!outs) return rules->hand_size - kept;
    if (most.nearest >> (t10_pools_jokers(hand) + 1)) outs->bags[T10_JOKERS_APART] = T10_BAG_JOKER;
    /* What a nearest hand can have in the pools that are still to come. */
    parts left = {{0}};
    for (int jokers = 0; most.nearest >> jokers; jokers++)
        left.sizes[jokers] = (most.nearest >> jokers & 1) << rules->hand_size;
    for (int pool = t10_pool_count(rules) - 1; pool >= 0; pool--) {
        parts owns = {{0}}, rests = {{0}};
        for (int jokers = 0; most.nearest >> jokers; jokers++)
            for (unsigned sizes = left.sizes[jokers]; sizes; sizes &= sizes - 1)
                find_shares(&most, pool, (part){jokers, t10_lowest_bit(sizes)}, &owns, &rests);
        for (int jokers = 0; most.nearest >> jokers; jokers++)
            for (unsigned sizes = owns.sizes[jokers]; sizes; sizes &= sizes - 1) {
                const int size = t10_lowest_bit(sizes);
                outs->bags[pool] |=
                    lacking(rules, t10_bag_with_jokers(hand->bags[pool], jokers),
                            supply->bags[pool], size, kept_at(most.in_pool[pool][jokers], size));
            }
        left = rests;
    }
    return rules->hand_size - kept;
}

bool t10_pools_target(const t10_rules *rules, const t10_pools *hand, const t10_pools *supply,
                      t10_pools *target) {
    shares most;
    search s;
    *target = (t10_pools){{0}};
    if (share(rules, hand, supply, &most) < 0) return false;
    /* Jokers are few, so the plan uses those that are held and waits for as few more as it can. */
    part all = {t10_pools_jokers(hand), rules->hand_size};
    while (!(most.nearest >> all.jokers)) all.jokers--;
    all.jokers += t10_lowest_bit(most.nearest >> all.jokers);
    target->bags[T10_JOKERS_APART] = t10_bag_with_jokers(0, all.jokers);
    for (int pool = t10_pool_count(rules) - 1; pool >= 0; pool--) {
        part own = {0, 0};
        while (!is_best_share(&most, pool, all, own))
            if (++own.size > all.size) own = (part){own.jokers + 1, 0};
        prepare(&s, rules, t10_bag_with_jokers(hand->bags[pool], own.jokers), supply->bags[pool]);
        keeps(&s, own.size, kept_at(most.in_pool[pool][own.jokers], own.size));
        target->bags[pool] = t10_bag_real(s.found);
        all = (part){all.jokers - own.jokers, all.size - own.size};
    }
    return true;
}
