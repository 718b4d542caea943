#include "solver/pools.h"

/* Whether cards of `rank` or lower, and then jokers, add up to `missing` and leave of `rest` only
 * groups. */
static bool completes_group(const t10_rules *rules, t10_bag rest, int rank, int missing) {
    if (!missing) return t10_pool_wins(rules, rest);
    for (rank = rank < missing ? rank : missing; rank; rank--)
        if (t10_bag_copies(rest, rank) &&
            completes_group(rules, rest - t10_bag_one(rank), rank, missing - rank))
            return true;
    for (int jokers = 1; jokers <= t10_bag_jokers(rest) && missing < 64; jokers++)
        if (t10_joker_totals(rules, jokers) >> missing & 1 &&
            t10_pool_wins(rules, rest - t10_bag_with_jokers(0, jokers)))
            return true;
    return false;
}

/* Whether cards that are no group are several. The highest real card is in one of them. */
static bool splits(const t10_rules *rules, t10_bag ranks) {
    int highest = t10_bag_highest(t10_bag_real(ranks));
    t10_bag others = ranks - t10_bag_one(highest);
    if (rules->variant == T10_PLUS)
        return highest <= rules->target &&
               completes_group(rules, others, highest, rules->target - highest);
    /* With −, three groups are also one, as 10 + 10 − 10. So if any number will do, two will. */
    for (t10_bag part = others; part; part = t10_bag_next(part, others))
        if (t10_is_group(rules, part) && t10_is_group(rules, ranks - part)) return true;
    return false;
}

/* Whether the cards can add up to some multiple of the target. */
static bool adds_up_evenly(const t10_rules *rules, t10_bag ranks) {
    const uint64_t totals = t10_joker_totals(rules, t10_bag_jokers(ranks));
    const int over = t10_bag_total(t10_bag_real(ranks)) % rules->target;
    for (int missing = over ? rules->target - over : 0; missing < 64 && totals >> missing;
         missing += rules->target)
        if (totals >> missing & 1) return true;
    return false;
}

bool t10_pool_wins(const t10_rules *rules, t10_bag ranks) {
    if (!t10_bag_real(ranks)) return !ranks && !t10_needs_each_pool(rules);
    if (t10_one_group_a_pool(rules)) return t10_is_group(rules, ranks);
    if (rules->variant == T10_PLUS && !adds_up_evenly(rules, ranks)) return false;
    if (t10_is_group(rules, ranks)) return true;
    if (rules->variant == T10_MINUS &&
        !t10_cards_make(rules, ranks, T10_SUMS_MINUS, 2 * rules->target))
        return false;
    const t10_memo_key question = t10_pool_question(rules, ranks);
    t10_words answer = {0, 0};
    if (t10_look_up(T10_MEMO_SPLITS, question, &answer)) return answer.low;
    answer.low = splits(rules, ranks);
    t10_remember(T10_MEMO_SPLITS, question, answer);
    return answer.low;
}

bool t10_pools_win(const t10_rules *rules, const t10_pools *held) {
    const int pools = t10_pool_count(rules);
    /* Each pool that does not win alone gets a joker. The rest are spare, and must all be used. */
    int spare = t10_pools_jokers(held), given[T10_POOLS];
    if (pools == 1) return t10_pool_wins(rules, t10_bag_with_jokers(held->bags[0], spare));
    for (int pool = 0; pool < pools; pool++)
        if ((spare -= given[pool] = !t10_pool_wins(rules, held->bags[pool])) < 0) return false;
    unsigned left = 1u << spare; /* A bit for each number that the pools so far can leave. */
    for (int pool = 0; left && pool < pools; pool++) {
        const unsigned before = left;
        if (given[pool]) left = 0;
        for (int more = !given[pool]; before >> more; more++)
            if (t10_pool_wins(rules, t10_bag_with_jokers(held->bags[pool], given[pool] + more)))
                left |= before >> more;
    }
    return left & 1;
}

int t10_most_grouped(const t10_rules *rules, t10_bag ranks) {
    const t10_memo_key question = t10_pool_question(rules, ranks);
    t10_words answer = {0, 0};
    if (!t10_bag_real(ranks) || t10_look_up(T10_MEMO_COVERED, question, &answer))
        return (int)answer.low;
    int size = t10_bag_size(ranks), most = t10_pool_wins(rules, ranks) ? size : 0;
    for (int rank = t10_bag_highest(ranks); rank && most < size - 1; rank--) {
        if (!t10_bag_copies(ranks, rank)) continue;
        int without = t10_most_grouped(rules, ranks - t10_bag_one(rank));
        if (without > most) most = without;
    }
    t10_remember(T10_MEMO_COVERED, question, (t10_words){(uint64_t)most, 0});
    return most;
}

void t10_count_grouped(const t10_rules *rules, const t10_pools *held, int first, int last,
                       int jokers, int8_t grouped[T10_MAX_JOKERS + 1]) {
    /* In the pools so far: without a joker, and how many more by the jokers that they get. */
    int alone = 0, more[T10_MAX_JOKERS + 1] = {0};
    for (int pool = first; pool <= last; pool++) {
        const int own = t10_most_grouped(rules, held->bags[pool]);
        int gains[T10_MAX_JOKERS + 1];
        alone += own;
        for (int used = 1; used <= jokers; used++)
            gains[used] =
                t10_most_grouped(rules, t10_bag_with_jokers(held->bags[pool], used)) - own;
        for (int all = jokers; all; all--)
            for (int used = 1; used <= all; used++)
                more[all] = t10_max(more[all], more[all - used] + gains[used]);
    }
    for (int all = 0; all <= jokers; all++) grouped[all] = (int8_t)(alone + more[all]);
}

t10_bag t10_largest_group(const t10_rules *rules, t10_bag ranks) {
    t10_rules one_group = *rules;
    one_group.groups = T10_EACH_SUIT;
    int size = t10_most_grouped(&one_group, ranks);
    t10_bag part = size ? ranks : 0;
    while (part && (t10_bag_size(part) != size || !t10_is_group(rules, part)))
        part = t10_bag_next(part, ranks);
    return part;
}

t10_cards t10_cards_with(const t10_rules *rules, const t10_cards *among, int pool, t10_bag ranks) {
    t10_cards found = {0};
    for (const t10_card *card = among->cards; card < among->cards + among->count; card++) {
        if (t10_pool_of(rules, *card) != pool || !t10_bag_copies(ranks, T10_RANK(*card))) continue;
        ranks -= t10_bag_one(T10_RANK(*card));
        found.cards[found.count++] = *card;
    }
    return found;
}
