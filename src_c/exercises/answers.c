#include "exercises/answers.h"

#include <stdlib.h>

#include "base/hand.h"
#include "solver/pools.h"
#include "solver/solver.h"
#include "sums/expression.h"
#include "sums/judge.h"

#define MOST_PARTITIONS 1024

/* An effort starts with the answer's level. */
#define LEVEL_SHIFT 60

/* False if there are `most` already. Of two answers as easy, the earlier stays first. */
static bool add_answer(t10_key *key, const t10_answer *answer, uint64_t effort, int most) {
    if (key->count == most) return false;
    int at = key->count++;
    for (; at && key->efforts[at - 1] > effort; at--) {
        key->answers[at] = key->answers[at - 1];
        key->efforts[at] = key->efforts[at - 1];
    }
    key->answers[at] = *answer;
    key->efforts[at] = effort;
    return true;
}

int t10_groups_of(const t10_partition *partition, t10_cards groups[T10_MAX_HAND]) {
    int count = 0, place = 0;
    for (int at = 0; at < T10_MAX_HAND; at++) {
        if (!partition->group_sizes[at]) continue;
        t10_cards *group = groups + count++;
        *group = (t10_cards){0};
        while (group->count < partition->group_sizes[at])
            t10_hand_add(group, partition->cards[place++]);
    }
    return count;
}

t10_cards t10_after_swap(const t10_cards *hand, int take, int discard) {
    t10_cards after = t10_hand_without(*hand, discard);
    t10_hand_add(&after, take);
    return after;
}

/* ---- Groups and swaps ---- */

/* Such an answer is long, and a teacher has to read them all. Mixed suits seldom allow so few. */
static int most_answers(const t10_course *course) {
    return course->rules.groups == T10_ANY_SUIT ? T10_MAX_ANSWERS : T10_MAX_ANSWERS / 2;
}

/* Without the tables, the solver's time goes by the parts that each pool has. */
static void count_solving(t10_course *course, const t10_cards *hand, int per_part) {
    const t10_rules *rules = &course->rules;
    course->work += 4;
    if (t10_table_decks(rules)) return;
    t10_pools pools = t10_pools_of(rules, hand->cards, hand->count);
    for (int pool = 0; pool < T10_POOLS; pool++)
        course->work += (int64_t)per_part
                        << t10_bag_size(pools.bags[pool] + pools.bags[T10_JOKERS_APART]);
}

static t10_listing *list_partitions(t10_course *course, const t10_cards *hand) {
    static const int per_part[] = {4, 50, 200};
    const int per_partition = t10_table_decks(&course->rules) ? 8 : 12 + 60 * course->rules.variant;
    count_solving(course, hand, per_part[course->rules.variant]);
    t10_listing *listing = t10_solver(&course->rules)->list(&course->rules, hand);
    size_t count = listing ? listing->count : 0;
    course->work += per_partition * (int64_t)(count < MOST_PARTITIONS ? count : MOST_PARTITIONS);
    return listing;
}

static int count_groups(const t10_split *split) {
    int count = 0;
    for (int at = 0; at < T10_MAX_HAND; at++) count += split->groups[at] != 0;
    return count;
}

/* By its hardest group, then by all of them, then by its cards. Every hand that wins by adding has
 * a long group, so in a swap under T10_PLUS only the group with `take` sets the level. */
static uint64_t effort_of(const t10_course *course, const t10_partition *partition, int take) {
    t10_cards groups[T10_MAX_HAND];
    int hardest = 0, mended = T10_TOO_HARD, levels = 0, cards = 0;
    for (int at = t10_groups_of(partition, groups); at--;) {
        int level = t10_level_of_group(course, t10_bag_of(groups[at].cards, groups[at].count));
        if (level > hardest) hardest = level;
        if (level < mended && t10_holds(groups + at, take)) mended = level;
        levels += level;
        cards += groups[at].count;
    }
    if (take != T10_NONE && course->rules.variant == T10_PLUS) hardest = mended;
    return (uint64_t)hardest << LEVEL_SHIFT | (uint64_t)(levels << 8 | cards);
}

static t10_status find_groups(t10_course *course, const t10_cards *hand, t10_key *key) {
    t10_listing *listing = list_partitions(course, hand);
    if (!listing) return T10_ERR_MEMORY;
    bool fits = false;
    for (size_t at = 0; at < listing->count && listing->count <= MOST_PARTITIONS; at++) {
        t10_split split;
        listing->read(listing, at, &split, 1);
        int groups = count_groups(&split);
        if (!groups || groups < key->groups) continue;
        if (groups > key->groups) key->count = 0;
        key->groups = groups;
        t10_answer answer = {.partition = t10_partition_of(&course->rules, hand, &split)};
        fits = add_answer(key, &answer, effort_of(course, &answer.partition, T10_NONE),
                          most_answers(course));
    }
    free(listing);
    return fits ? T10_OK : T10_NOT_FOUND;
}

/* For a swap that wins, with the easiest of its ways to do so. */
static t10_status add_swap(t10_course *course, const t10_cards *after, t10_answer answer,
                           t10_key *key) {
    t10_listing *listing = list_partitions(course, after);
    if (!listing) return T10_ERR_MEMORY;
    uint64_t least = UINT64_MAX;
    for (size_t at = 0; at < listing->count && listing->count <= MOST_PARTITIONS; at++) {
        t10_split split;
        listing->read(listing, at, &split, 1);
        t10_partition partition = t10_partition_of(&course->rules, after, &split);
        if (partition.penalty) break;
        uint64_t effort = partition.is_win ? effort_of(course, &partition, answer.take) : least;
        if (effort >= least) continue;
        least = effort;
        answer.partition = partition;
    }
    free(listing);
    bool fits = least != UINT64_MAX && add_answer(key, &answer, least, most_answers(course));
    return fits ? T10_OK : T10_NOT_FOUND;
}

static bool wins(t10_course *course, const t10_cards *hand) {
    if (course->rules.variant == T10_PLUS)
        course->work += 10;
    else
        count_solving(course, hand, 1);
    return t10_wins(&course->rules, hand);
}

static t10_status find_swaps(t10_course *course, const t10_exercise *exercise, t10_key *key) {
    const t10_cards *hand = &exercise->cards, *face_up = &exercise->face_up;
    t10_status status = wins(course, hand) ? T10_NOT_FOUND : T10_OK;
    for (int up = 0; up < face_up->count; up++)
        for (int held = 0; held < hand->count && !status; held++) {
            if (!t10_first_copy(face_up, up) || !t10_first_copy(hand, held)) continue;
            t10_answer answer = {.take = face_up->cards[up], .discard = hand->cards[held]};
            t10_cards after = t10_after_swap(hand, answer.take, answer.discard);
            if (wins(course, &after)) status = add_swap(course, &after, answer, key);
        }
    return status;
}

/* ---- Sums ---- */

/* 0 for adding alone, 1 with −, and 2 with × or ÷. */
static uint64_t signs_in(const t10_expression *sum) {
    uint64_t signs = 0;
    for (int at = 0; at < sum->length; at++) {
        if (sum->steps[at] < T10_SUBTRACT) return 2;
        signs |= sum->steps[at] == T10_SUBTRACT;
    }
    return signs;
}

static t10_status add_sums(t10_course *course, t10_bag ranks, t10_key *key) {
    t10_puzzle puzzle = t10_rules_puzzle(&course->rules);
    t10_expression sums[T10_MAX_ANSWERS];
    size_t count;
    const uint64_t level = (uint64_t)t10_level_of_group(course, ranks);
    for (; ranks; ranks -= t10_bag_one(t10_bag_lowest(ranks)))
        puzzle.numbers[puzzle.count++] = t10_bag_lowest(ranks);
    static const int per_puzzle[T10_LONGEST_SUM + 1] = {0, 4, 16, 64, 256, 4096};
    course->work += (1 + course->rules.variant) * per_puzzle[puzzle.count];
    t10_status status = t10_puzzle_solutions(&puzzle, NULL, sums, T10_MAX_ANSWERS, &count);
    if (status) return status == T10_ERR_CAPACITY ? T10_NOT_FOUND : status;
    for (const t10_expression *sum = sums; sum < sums + count; sum++) {
        /* Difficulties use the top bits too, and lose only their last here. */
        uint64_t effort = level << LEVEL_SHIFT | signs_in(sum) << 58 | t10_difficulty_of(sum) >> 6;
        if (!add_answer(key, &(t10_answer){.sum = *sum}, effort, T10_MAX_ANSWERS))
            return T10_NOT_FOUND;
    }
    return T10_OK;
}

static bool share_a_rank(t10_bag some, t10_bag others) {
    for (; some; some -= t10_bag_one(t10_bag_lowest(some)))
        if (t10_bag_copies(others, t10_bag_lowest(some))) return true;
    return false;
}

/* A joker never stands for a card that is there to be used, or that sum would come twice. */
static t10_status find_sums(t10_course *course, const t10_exercise *exercise, t10_key *key) {
    const t10_rules *rules = &course->rules;
    const t10_bag all = t10_bag_of(exercise->cards.cards, exercise->cards.count);
    t10_status status = T10_OK;
    for (t10_bag part = all; part && !status; part = t10_bag_next(part, all)) {
        if (t10_bag_size(part) != exercise->size || !t10_bag_real(part)) continue;
        t10_bag stand_ins = t10_first_stand_ins(rules, t10_bag_jokers(part));
        do {
            const t10_bag ranks = t10_bag_real(part) + stand_ins;
            course->work += rules->variant == T10_ALL ? 40 : 4;
            if (!share_a_rank(stand_ins, all - part) && t10_is_group(rules, ranks))
                status = add_sums(course, ranks, key);
        } while (!status && (stand_ins = t10_next_stand_ins(rules, stand_ins)));
    }
    return status;
}

/* ---- Any kind ---- */

t10_status t10_find_answers(t10_course *course, const t10_exercise *exercise, t10_key *key) {
    key->count = key->groups = 0;
    t10_status status = exercise->kind == T10_FIND_SUM ? find_sums(course, exercise, key)
                        : exercise->kind == T10_FIND_SWAP
                            ? find_swaps(course, exercise, key)
                            : find_groups(course, &exercise->cards, key);
    if (status || !key->count) return status ? status : T10_NOT_FOUND;
    key->level = (int)(key->efforts[0] >> LEVEL_SHIFT);
    return T10_OK;
}

static bool is_well_formed(const t10_exercise *exercise, const t10_rules *rules) {
    const t10_cards *cards = &exercise->cards;
    if (exercise->face_up.count > (exercise->kind == T10_FIND_SWAP ? T10_MIDDLE_SIZE : 0))
        return false;
    if (exercise->kind == T10_FIND_GROUPS || exercise->kind == T10_FIND_SWAP)
        return cards->count == rules->hand_size;
    if (exercise->kind != T10_FIND_SUM || cards->count > T10_MAX_HAND) return false;
    return t10_shared_pool(rules, cards->cards, cards->count) != T10_NONE &&
           exercise->size <= T10_LONGEST_SUM;
}

t10_status t10_read_exercise(const t10_exercise *given, const t10_rules *rules, t10_course *course,
                             t10_exercise *exercise, t10_key *key) {
    if (!given) return T10_ERR_ARGUMENT;
    const t10_exercise own = *given;
    if (t10_begin_course(course, rules, NULL)) return T10_ERR_RULES;
    if (!is_well_formed(&own, &course->rules)) return T10_ERR_ARGUMENT;
    t10_card seen[T10_MAX_HAND + T10_MIDDLE_SIZE];
    size_t count = 0;
    *exercise = (t10_exercise){.kind = own.kind, .size = own.size};
    for (int at = 0; at < own.cards.count; at++)
        t10_hand_add(&exercise->cards, seen[count++] = own.cards.cards[at]);
    for (int at = 0; at < own.face_up.count; at++)
        t10_hand_add(&exercise->face_up, seen[count++] = own.face_up.cards[at]);
    t10_status status = t10_check_cards(count ? seen : NULL, count, *rules, T10_AS_ALL_SEEN, NULL);
    if (!status) status = t10_find_answers(course, exercise, key);
    if (!status && own.kind != T10_FIND_SUM && own.size != key->groups) return T10_ERR_ARGUMENT;
    return status == T10_NOT_FOUND ? T10_ERR_ARGUMENT : status;
}

t10_status t10_exercise_answers(const t10_exercise *given, t10_rules rules,
                                t10_answer answers[T10_MAX_ANSWERS], size_t *count) {
    t10_course course;
    t10_exercise exercise;
    t10_key key;
    if (!answers || !count) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_exercise(given, &rules, &course, &exercise, &key);
    *count = status ? 0 : (size_t)key.count;
    for (size_t at = 0; at < *count; at++) answers[at] = key.answers[at];
    return status;
}
