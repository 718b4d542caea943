/* Deals are far too many to visit. But the cards of a pool act on a hand only through their
 * likeness, so one example can stand for all that are alike. The same holds for two pools together,
 * and so the pools are joined one by one. */
#include "solver/odds.h"

#include <stdlib.h>
#include <string.h>

#include "base/bag.h"
#include "base/cancel.h"
#include "solver/solver.h"

#define MOST_DEALS 4e18 /* With room in 64 bits. */
#define MOST_WORK 1e7

typedef struct kind {
    t10_likeness likeness;
    t10_cards example;
    uint64_t hands, deals;
} kind;

/* A hash table that has its kinds in a row. */
typedef struct census {
    kind *kinds;
    uint32_t *places; /* From 1; twice as many as there is room for kinds. */
    size_t count, room;
} census;

typedef struct counter {
    const t10_rules *rules;
    const t10_cancel *cancel;
    bool of_distance;
    unsigned steps;
    t10_status status;
} counter;

static void clear(census *census) {
    free(census->kinds);
    free(census->places);
    *census = (struct census){0};
}

static uint32_t *place_of(const census *census, const kind *sought) {
    uint32_t hash = sought->example.count;
    for (size_t i = 0; i < sizeof sought->likeness; i++)
        hash = (hash ^ (uint8_t)sought->likeness.bytes[i]) * 16777619u;
    for (;; hash++) {
        uint32_t *place = &census->places[hash % (2 * census->room)];
        const kind *there = *place ? &census->kinds[*place - 1] : sought;
        if (there->example.count == sought->example.count &&
            !memcmp(&there->likeness, &sought->likeness, sizeof sought->likeness))
            return place;
    }
}

static bool grow(census *old) {
    census grown = {.count = old->count, .room = 2 * old->room + 255};
    grown.kinds = malloc(grown.room * sizeof *grown.kinds);
    grown.places = calloc(2 * grown.room, sizeof *grown.places);
    const bool has_room = grown.kinds && grown.places;
    for (size_t i = 0; has_room && i < old->count; i++) {
        grown.kinds[i] = old->kinds[i];
        *place_of(&grown, &old->kinds[i]) = (uint32_t)i + 1;
    }
    clear(old);
    *old = grown;
    return has_room;
}

static bool goes_on(counter *c) {
    if (++c->steps % 256 == 0 && !c->status && t10_cancelled(c->cancel))
        c->status = T10_ERR_CANCELLED;
    return c->status == T10_OK;
}

static void add(counter *c, census *census, kind more, int first, int last) {
    if (census->count == census->room && !grow(census)) c->status = T10_ERR_MEMORY;
    if (!goes_on(c)) return;
    more.likeness = (t10_likeness){{0}};
    t10_solver(c->rules)->likeness(c->rules, &more.example, first, last, c->of_distance,
                                   &more.likeness);
    uint32_t *place = place_of(census, &more);
    if (*place) {
        census->kinds[*place - 1].hands += more.hands;
        census->kinds[*place - 1].deals += more.deals;
    } else {
        census->kinds[census->count++] = more;
        *place = (uint32_t)census->count;
    }
}

/* ---- One pool ---- */

/* The ways to hold so many cards of one rank, in a pool that may have it in several suits. */
typedef struct rank_ways {
    int copies;
    t10_card cards[T10_SUITS * T10_MAX_DECK_COPIES];
    uint64_t hands[T10_MAX_HAND + 1], deals[T10_MAX_HAND + 1];
} rank_ways;

static rank_ways ways_of(const t10_rules *rules, int pool, int rank) {
    rank_ways ways = {.hands = {1}, .deals = {1}};
    for (int card = T10_CARD(rank, 0); card < T10_CODES && T10_RANK(card) == rank; card++) {
        const int copies = t10_pool_of(rules, card) == pool ? t10_supply_of(rules, card) : 0;
        for (int held = T10_MAX_HAND; held; held--)
            for (int own = 1; own <= t10_min(copies, held); own++)
                ways.hands[held] += ways.hands[held - own];
        for (int copy = 0; copy < copies; copy++) {
            ways.cards[ways.copies++] = (t10_card)card;
            for (int held = T10_MAX_HAND; held; held--) ways.deals[held] += ways.deals[held - 1];
        }
    }
    return ways;
}

/* A hand of one pool has all its real cards there. */
static int fewest_in_a_pool(const t10_rules *rules) {
    return t10_pool_count(rules) == 1 ? rules->hand_size - rules->jokers : 0;
}

static void add_ranks(counter *c, census *census, int pool, const rank_ways *ways, int ranks,
                      kind so_far) {
    if (!ranks) {
        if (so_far.example.count >= fewest_in_a_pool(c->rules)) add(c, census, so_far, pool, pool);
        return;
    }
    kind more = so_far;
    for (int held = 0; c->status == T10_OK; held++) {
        more.hands = so_far.hands * ways->hands[held];
        more.deals = so_far.deals * ways->deals[held];
        add_ranks(c, census, pool, ways + 1, ranks - 1, more);
        if (held == ways->copies || more.example.count == c->rules->hand_size) break;
        t10_hand_add(&more.example, ways->cards[held]);
    }
}

static bool are_twins(const t10_rules *rules, int pool, int other) {
    if (t10_suit_of_pool(rules, pool) == T10_NONE || other < 0) return false;
    for (int rank = 1; rank <= T10_KING; rank++)
        if (ways_of(rules, pool, rank).copies != ways_of(rules, other, rank).copies) return false;
    return true;
}

/* `census` is that of the pool before, which will do for a suit that has the same cards. */
static void count_pool(counter *c, census *census, int pool) {
    if (are_twins(c->rules, pool, pool - 1)) {
        for (kind *kind = census->kinds; kind < census->kinds + census->count; kind++)
            for (int place = 0; place < kind->example.count; place++) kind->example.cards[place]++;
        return;
    }
    rank_ways ways[T10_KING];
    for (int rank = 1; rank <= T10_KING; rank++) ways[rank - 1] = ways_of(c->rules, pool, rank);
    clear(census);
    add_ranks(c, census, pool, ways, T10_KING, (kind){.hands = 1, .deals = 1});
}

/* ---- Whole hands ---- */

static kind joined(kind a, const kind *b) {
    for (int place = 0; place < b->example.count; place++)
        t10_hand_add(&a.example, b->example.cards[place]);
    a.hands *= b->hands;
    a.deals *= b->deals;
    return a;
}

/* Jokers make up the rest of the hand. */
static void count_hands(counter *c, kind real, t10_odds *odds) {
    const t10_rules *rules = c->rules;
    for (int held = 0; real.example.count < rules->hand_size; held++) {
        t10_hand_add(&real.example, T10_JOKER);
        real.deals = real.deals * (uint64_t)(rules->jokers - held) / (uint64_t)(held + 1);
    }
    if (!goes_on(c)) return;
    if (!c->of_distance) {
        odds->deals_by_penalty[t10_penalty_of(rules, &real.example)] += real.deals;
        return;
    }
    const int distance = t10_distance_within(rules, &real.example, NULL, NULL);
    odds->deals_by_distance[distance] += real.deals;
    odds->winning_hands += distance ? 0 : real.hands;
}

static void count_deals(counter *c, t10_odds *odds) {
    const int size = c->rules->hand_size, last = t10_pool_count(c->rules) - 1;
    const kind no_cards = {.hands = 1, .deals = 1};
    census before = {0}, own = {0};
    for (int pool = 0; pool <= last && c->status == T10_OK; pool++) {
        census both = {0};
        const kind *start = pool ? before.kinds : &no_cards;
        count_pool(c, &own, pool);
        for (const kind *a = start; a < start + (pool ? before.count : 1) && !c->status; a++)
            for (const kind *b = own.kinds; b < own.kinds + own.count; b++) {
                const int lacking = size - a->example.count - b->example.count;
                if (lacking < 0) continue;
                if (pool < last)
                    add(c, &both, joined(*a, b), 0, pool);
                else if (lacking <= c->rules->jokers)
                    count_hands(c, joined(*a, b), odds);
            }
        clear(&before);
        before = both;
    }
    clear(&before);
    clear(&own);
}

/* ---- What can be counted ---- */

/* The sets of ranks that must be searched, in all the pools that differ. */
static double bags_of(const t10_rules *rules) {
    double all = 0;
    for (int pool = 0; pool < t10_pool_count(rules); pool++) {
        double bags[T10_MAX_HAND + 1] = {!are_twins(rules, pool, pool - 1)};
        for (int rank = 1; rank <= T10_KING; rank++)
            for (int held = rules->hand_size, copies = ways_of(rules, pool, rank).copies; held;
                 held--)
                for (int own = 1; own <= t10_min(copies, held); own++)
                    bags[held] += bags[held - own];
        for (int held = t10_max(fewest_in_a_pool(rules), 0); held <= rules->hand_size; held++)
            all += bags[held];
    }
    return all;
}

/* Roughly in microseconds, as measured. With × and ÷ a winning pool is soon found. */
static int work_for_a_bag(const t10_rules *rules) {
    const int search = rules->variant == T10_ALL ? 6 : rules->groups == T10_SAME_SUIT ? 25 : 12;
    return search * (1 + 2 * rules->jokers) * (rules->hand_size > T10_HAND_SIZE ? 3 : 1);
}

static bool can_be_counted(const t10_rules *rules) {
    t10_card cards[T10_LARGEST_SUPPLY];
    double deals = 1;
    for (int size = t10_list_supply(rules, cards), held = 0; held < rules->hand_size; held++)
        deals = deals * (size - held) / (held + 1);
    return deals < MOST_DEALS && bags_of(rules) * work_for_a_bag(rules) < MOST_WORK;
}

t10_status t10_odds_of(t10_rules rules, const t10_cancel *cancel, t10_odds *odds) {
    if (!odds) return T10_ERR_ARGUMENT;
    if (t10_check_rules(&rules, 0, NULL)) return T10_ERR_RULES;
    t10_assume_supply(&rules, false);
    if (!can_be_counted(&rules)) return T10_ERR_LIMIT;
    counter c = {&rules, cancel, false, 0, T10_OK};
    *odds = (t10_odds){.decks = rules.decks};
    count_deals(&c, odds);
    c.of_distance = true;
    count_deals(&c, odds);
    odds->winning_deals = odds->deals_by_distance[0];
    return c.status;
}

t10_status t10_count_odds(t10_rules rules, t10_odds *odds) {
    return t10_odds_of(rules, NULL, odds);
}
