/* Making exercises: groups are drawn first and hidden among other cards. That only makes a good
 * exercise likely. Its answers, found afresh, decide whether it is one of the level.
 * Printed sheets depend on every draw here. */
#include <string.h>

#include "base/cancel.h"
#include "base/hand.h"
#include "base/message.h"
#include "base/random.h"
#include "exercises/answers.h"
#include "exercises/question.h"
#include "solver/pools.h"
#include "solver/solver.h"

#define MOST_WORK 10000000
/* Beside that. A joker makes a group easier, so at a high level deals with one may all be in vain.
 */
#define MOST_JOKER_WORK 4000000
#define WORK_PER_POLL 100000
#define DRAWS_FOR_A_GROUP 400

/* After so many sums in a row that will not do, the next get one more card to spare. */
#define PATIENCE 300
#define MOST_SPARE 4

typedef struct dealer {
    t10_course course;
    int level;
    uint64_t generator;
    int supply_size;
    t10_card supply[T10_LARGEST_SUPPLY];
    uint8_t copy[T10_LARGEST_SUPPLY]; /* Which copy of its card each is, from 0. */
    int first[T10_POOLS + 1];         /* Where each pool starts in `supply`. */
    uint8_t drawn[T10_CODES];
    bool tried_joker;   /* In this deal. */
    int64_t joker_work; /* Of such deals. */
    int spare; /* The cards beside those of a sum. */
} dealer;

/* ---- Drawing ---- */

static void lay_out_supply(dealer *d) {
    t10_rules rules = d->course.rules;
    t10_assume_supply(&rules, false);
    for (int pool = 0; pool < T10_POOLS; pool++) {
        for (int card = 0; card < T10_FULL_DECK; card++)
            for (int copy = 0;
                 t10_pool_of(&rules, card) == pool && copy < t10_supply_of(&rules, card); copy++) {
                d->copy[d->supply_size] = (uint8_t)copy;
                d->supply[d->supply_size++] = (t10_card)card;
            }
        d->first[pool + 1] = d->supply_size;
    }
}

static int between(dealer *d, int least, int most) {
    return least + (int)t10_random_below(&d->generator, (uint32_t)(most - least + 1));
}

/* Adds `count` cards of a pool, or of any for T10_NONE. False if it seems to have run out. */
static bool draw(dealer *d, int pool, int count, t10_cards *cards) {
    int first = pool == T10_NONE ? 0 : d->first[pool];
    int end = pool == T10_NONE ? d->supply_size : d->first[pool + 1];
    for (int tries = 8 * count; count && tries; tries--, d->course.work++) {
        int at = between(d, first, end - 1);
        if (d->copy[at] < d->drawn[d->supply[at]]) continue;
        d->drawn[d->supply[at]]++;
        t10_hand_add(cards, d->supply[at]);
        count--;
    }
    return !count;
}

static int pool_of(const dealer *d, int card) { return t10_pool_of(&d->course.rules, card); }

/* Whether the other cards are a group, so that an ace need only be a × 1. */
static bool has_idle_ace(const dealer *d, t10_bag ranks) {
    const t10_rules *rules = &d->course.rules;
    return rules->variant == T10_ALL && t10_bag_copies(ranks, 1) &&
           t10_cards_make(rules, ranks - t10_bag_one(1), T10_SUMS_WHOLE, rules->target);
}

/* Now and then a joker takes the place of one card of a group. */
static void slip_in_joker(dealer *d, t10_cards *group) {
    if (d->drawn[T10_JOKER] == d->course.rules.jokers || d->joker_work > MOST_JOKER_WORK ||
        group->count < 2 || between(d, 0, 1))
        return;
    const int card = group->cards[between(d, 0, group->count - 1)];
    d->tried_joker = true;
    d->drawn[card]--;
    d->drawn[T10_JOKER]++;
    *group = t10_after_swap(group, T10_JOKER, card);
}

/* A group of a level in that range and of a size in that range, in no pool among `closed`. */
static bool draw_group(dealer *d, int easiest, int hardest, int fewest, int most, unsigned closed,
                       t10_cards *group) {
    const t10_rules *rules = &d->course.rules;
    for (int tries = 0; tries < DRAWS_FOR_A_GROUP && fewest <= most; tries++, d->course.work++) {
        int pool = pool_of(d, d->supply[between(d, 0, d->supply_size - 1)]);
        if (closed >> pool & 1) continue;
        *group = (t10_cards){0};
        if (draw(d, pool, between(d, fewest, most), group)) {
            t10_bag ranks = t10_bag_of(group->cards, group->count);
            /* Under T10_ALL, the lower levels need no costly search. */
            t10_sums sums = rules->variant == T10_ALL && hardest < 3 ? T10_SUMS_MINUS
                                                                     : t10_sums_of(rules);
            if (sums >= T10_SUMS_ALL) d->course.work += (int64_t)2 << 3 * group->count / 2;
            if (t10_makes(ranks, sums, rules->target)) {
                slip_in_joker(d, group);
                ranks = t10_bag_of(group->cards, group->count);
                int level = t10_level_of_group(&d->course, ranks);
                bool is_idle = easiest == T10_LEVELS && has_idle_ace(d, ranks);
                if (level >= easiest && level <= hardest && !is_idle) return true;
            }
        }
        for (int at = 0; at < group->count; at++) d->drawn[group->cards[at]]--;
    }
    return false;
}

/* ---- The three kinds ---- */

typedef struct layout {
    t10_cards hand, first_group;
    int groups;
    unsigned closed; /* The pools that can have no more groups. */
} layout;

static int smallest_group(const dealer *d) {
    return d->course.rules.target <= d->course.highest_rank ? 1 : 2;
}

/* The first group is of the level, and the others no harder than `hardest`. */
static bool add_group(dealer *d, layout *made, int hardest, int fewest, int most) {
    const t10_rules *rules = &d->course.rules;
    int longest = d->course.pair + 2;
    if (rules->variant == T10_ALL && hardest == 3 && longest > T10_LONGEST_SUM)
        longest = T10_LONGEST_SUM;
    t10_cards group;
    if (!draw_group(d, made->groups ? 1 : d->level, made->groups ? hardest : d->level, fewest,
                    most < longest ? most : longest, made->closed, &group))
        return false;
    if (!made->groups++) made->first_group = group;
    if (t10_one_group_a_pool(rules)) made->closed |= 1u << pool_of(d, group.cards[0]);
    for (int at = 0; at < group.count; at++) t10_hand_add(&made->hand, group.cards[at]);
    return true;
}

static int fewest_groups(const dealer *d) {
    return d->course.rules.hand_size >= 2 * d->course.pair + 3 ? 2 : 1;
}

static bool deal_groups(dealer *d, t10_exercise *exercise) {
    const int size = d->course.rules.hand_size, wanted = fewest_groups(d) + between(d, 0, 1);
    layout made = {0};
    while (made.groups < wanted &&
           add_group(d, &made, d->level, smallest_group(d), size - 1 - made.hand.count)) {}
    exercise->cards = made.hand;
    return made.groups && draw(d, T10_NONE, size - made.hand.count, &exercise->cards);
}

static bool deal_swap(dealer *d, t10_exercise *exercise) {
    const t10_rules *rules = &d->course.rules;
    const int hardest = rules->variant == T10_PLUS ? T10_LEVELS : d->level;
    layout made = {0};
    for (int room; (room = rules->hand_size - made.hand.count);) {
        int later = t10_needs_each_pool(rules) ? t10_pool_count(rules) - 1 - made.groups : 0;
        bool is_last = t10_one_group_a_pool(rules) && made.groups == T10_SUITS - 1;
        int fewest = is_last ? room : smallest_group(d);
        if (!add_group(d, &made, hardest, fewest, room - later * smallest_group(d))) return false;
    }
    const int take = made.first_group.cards[between(d, 0, made.first_group.count - 1)];
    exercise->cards = t10_hand_without(made.hand, take);
    t10_hand_add(&exercise->face_up, take);
    if (!draw(d, T10_NONE, 1, &exercise->cards) ||
        !draw(d, T10_NONE, 2 + d->level, &exercise->face_up))
        return false;
    for (int at = 0; at < exercise->face_up.count; at++)
        if (!t10_first_copy(&exercise->face_up, at)) return false;
    return true;
}

static bool deal_sum(dealer *d, t10_exercise *exercise) {
    /* By variant and level, the cards in the sum beyond a pair: the fewest, and the most. */
    static const int over[3][T10_LEVELS][2] = {
        {{0, 0}, {1, 1}, {2, 2}}, {{1, 1}, {1, 1}, {2, 2}}, {{1, 1}, {1, 2}, {1, 2}}};
    const int variant = d->course.rules.variant, *range = over[variant][d->level - 1];
    const int pair = variant == T10_ALL && d->level == 3 ? 2 : d->course.pair;
    const int size = pair + between(d, range[0], range[1]);
    if (size > T10_LONGEST_SUM ||
        !draw_group(d, d->level, d->level, size, size, 0, &exercise->cards))
        return false;
    exercise->size = size;
    return draw(d, pool_of(d, exercise->cards.cards[0]), d->spare, &exercise->cards);
}

/* ---- A set of them ---- */

/* The same for hands that differ only in which suit is which. */
static uint64_t numbers_of(const dealer *d, const t10_exercise *exercise) {
    t10_pools pools = t10_pools_of(&d->course.rules, exercise->cards.cards, exercise->cards.count);
    uint64_t hash = 0;
    for (int pool = 0; pool <= T10_POOLS; pool++) hash += t10_random_next(pools.bags + pool);
    return hash;
}

/* A guess should seldom be right, and the card taken should join a group of the level. */
static bool are_worthy_swaps(const dealer *d, const t10_key *key) {
    for (const t10_answer *answer = key->answers; answer < key->answers + key->count; answer++) {
        t10_cards groups[T10_MAX_HAND], *group = groups;
        t10_groups_of(&answer->partition, groups);
        while (!t10_holds(group, answer->take)) group++;
        if (t10_level_of_group(&d->course, t10_bag_of(group->cards, group->count)) < d->level)
            return false;
    }
    return key->count <= 2 || d->course.rules.groups == T10_ANY_SUIT;
}

/* T10_NOT_FOUND if this deal will not do. `seen` holds the numbers of `count` earlier exercises,
 * and gets this one's. */
static t10_status try_deal(dealer *d, int kind, t10_exercise *exercise, uint64_t *seen,
                           size_t count) {
    static bool (*const deal[])(dealer *, t10_exercise *) = {deal_groups, deal_sum, deal_swap};
    t10_key key;
    memset(d->drawn, 0, sizeof d->drawn);
    *exercise = (t10_exercise){.kind = kind};
    d->course.work += 10 + (int64_t)count / 32;
    if (!deal[kind](d, exercise)) return T10_NOT_FOUND;
    seen[count] = numbers_of(d, exercise);
    for (size_t at = 0; at < count; at++)
        if (seen[at] == seen[count]) return T10_NOT_FOUND;
    t10_status status = t10_find_answers(&d->course, exercise, &key);
    if (status) return status;
    if (kind == T10_FIND_GROUPS) {
        exercise->size = key.groups;
        if (key.groups < fewest_groups(d) || !key.answers[0].partition.penalty)
            return T10_NOT_FOUND;
    }
    if (kind == T10_FIND_SWAP && !are_worthy_swaps(d, &key)) return T10_NOT_FOUND;
    return key.level == d->level ? T10_OK : T10_NOT_FOUND;
}

t10_status t10_make_exercises(int kind, int level, t10_rules rules, uint64_t seed,
                              const t10_cancel *cancel, t10_exercise *exercises, size_t count,
                              t10_message *why) {
    if (kind < T10_FIND_GROUPS || kind > T10_FIND_SWAP || level < 1 || level > T10_LEVELS ||
        (count && !exercises))
        return T10_ERR_ARGUMENT;
    if (count > T10_MAX_EXERCISES) return T10_ERR_LIMIT;
    dealer d = {.level = level, .generator = seed};
    t10_status status = t10_check_rules(&rules, 0, why);
    if (!status) status = t10_begin_course(&d.course, &rules, why);
    if (status) return status;
    lay_out_supply(&d);
    /* One seed gives each kind and level cards of its own. */
    d.generator = t10_random_next(&d.generator) + (uint64_t)(kind * T10_LEVELS + level);
    /* To add up all the cards would be no exercise. */
    d.spare = rules.variant == T10_PLUS || level == 1 ? 2 : 0;

    uint64_t seen[T10_MAX_EXERCISES];
    size_t found = 0;
    int64_t polled = 0;
    for (int misses = 0; found < count && d.course.work - d.joker_work < MOST_WORK;) {
        if (d.course.work - polled > WORK_PER_POLL) {
            if (t10_cancelled(cancel)) return T10_ERR_CANCELLED;
            polled = d.course.work;
        }
        const int64_t before = d.course.work;
        d.tried_joker = false;
        status = try_deal(&d, kind, exercises + found, seen, found);
        if (d.tried_joker) d.joker_work += d.course.work - before;
        if (status < T10_OK) return status;
        found += status == T10_OK;
        misses = status == T10_OK ? 0 : (misses + 1) % PATIENCE;
        if (status && !misses && d.spare < MOST_SPARE) d.spare++;
    }
    if (found == count) return T10_OK;
    t10_say(why, "exercise.too_few");
    t10_say_text(why, "kind", t10_exercise_kind_name(kind));
    t10_say_number(why, "level", level);
    t10_say_number(why, "found", (int64_t)found);
    t10_say_number(why, "count", (int64_t)count);
    return T10_ERR_RULES;
}
