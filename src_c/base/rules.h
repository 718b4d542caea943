/* The rules, and what follows from them. All but t10_settle_rules take rules that it has settled.
 */
#ifndef T10_BASE_RULES_H
#define T10_BASE_RULES_H

#include "total10.h"

#define T10_TARGET 10
#define T10_MAX_DECKS 3

/* The bits of t10_rules.traits. */
enum {
    T10_OWN_DECK = 1,
    T10_HAS_FIFTH_COLOUR = 2,
    T10_STANDARD = 4, /* Total 10 itself, in any variant, with one to three standard decks. */
    T10_TWO_DECKS_DO = 8, /* No supply is stated, and t10_check_rules found a win in two decks. */
    T10_FIRST_RANK_TRAIT = 16 /* From this bit on, one for each rank that a joker can stand for. */
};

/* Checks each value, spells out the defaults and notes the traits. It does not ask whether any hand
 * can win. */
t10_status t10_settle_rules(t10_rules *rules, t10_message *why);

/* States the decks that `players` use; false if the rules state others, or cannot deal to them. */
bool t10_seat_players(t10_rules *rules, int players, t10_message *why);

/* ---- The supply ---- */

static inline bool t10_states_supply(const t10_rules *rules) {
    return rules->decks || rules->traits & T10_OWN_DECK;
}

/* The copies of a card; while the supply is not stated, the most that are accepted. */
static inline int t10_supply_of(const t10_rules *rules, int card) {
    if (card == T10_JOKER) return rules->jokers;
    if (rules->traits & T10_OWN_DECK) return rules->deck[card];
    return card >= T10_CARDS ? 0 : rules->decks ? rules->decks : T10_MAX_DECKS;
}

/* The same for every card. */
void t10_count_supply(const t10_rules *rules, uint8_t copies[T10_CODES]);

/* Lists a stated supply, one deck after another and each in the order of its codes, and then the
 * jokers. It returns the size. Seeds depend on that order. */
#define T10_LARGEST_SUPPLY (T10_MAX_DECK_COPIES * T10_FULL_DECK + T10_MAX_JOKERS)
int t10_list_supply(const t10_rules *rules, t10_card cards[T10_LARGEST_SUPPLY]);

/* Bit n is set if a joker can stand for rank n; 0 without jokers. */
static inline unsigned t10_wild_ranks(const t10_rules *rules) {
    return rules->traits / T10_FIRST_RANK_TRAIT << 1;
}

/* ---- Sums ---- */

/* The sums that make a group: a variant, with `whole_numbers` where it matters. */
typedef enum t10_sums { T10_SUMS_PLUS, T10_SUMS_MINUS, T10_SUMS_ALL, T10_SUMS_WHOLE } t10_sums;

enum { T10_SUMS_KINDS = T10_SUMS_WHOLE + 1 };

static inline t10_sums t10_sums_of(const t10_rules *rules) {
    return rules->variant == T10_ALL && rules->whole_numbers ? T10_SUMS_WHOLE
                                                             : (t10_sums)rules->variant;
}

/* As T10_ALLOW bits. */
static inline unsigned t10_operations_of(t10_sums sums) {
    if (sums == T10_SUMS_PLUS) return T10_ALLOW(T10_ADD);
    return sums == T10_SUMS_MINUS ? T10_ALLOW(T10_ADD) | T10_ALLOW(T10_SUBTRACT) : T10_ALLOW_ALL;
}

/* ---- Groupings ----
 *
 * A pool is the cards that may share a group: a suit, the fifth colour, or under T10_ANY_SUIT all
 * of them. Only their ranks matter, and pools share nothing but the jokers, which lie apart and may
 * join any. A grouping says what the pools are, and how many groups a winning hand has in each. */

#define T10_FIFTH_COLOUR T10_SUITS
#define T10_POOLS (T10_SUITS + 1)
#define T10_JOKERS_APART T10_POOLS

enum { T10_GROUPINGS = T10_ONE_PER_SUIT + 1 };

/* As the catalogues and the hosts spell it. */
const char *t10_grouping_name(int groups);

static inline int t10_pool_count(const t10_rules *rules) {
    if (rules->groups == T10_ANY_SUIT) return 1;
    return rules->traits & T10_HAS_FIFTH_COLOUR ? T10_POOLS : T10_SUITS;
}

static inline int t10_pool_of(const t10_rules *rules, int card) {
    if (card == T10_JOKER) return T10_JOKERS_APART;
    if (rules->groups == T10_ANY_SUIT) return 0;
    return rules->traits & T10_HAS_FIFTH_COLOUR && T10_RANK(card) == 10 ? T10_FIFTH_COLOUR
                                                                        : T10_SUIT(card);
}

/* The pool of all the real cards; T10_NONE if they are of several, or if there is none. */
int t10_shared_pool(const t10_rules *rules, const t10_card *cards, int count);

/* The suit that a pool is; T10_NONE if it is none. */
static inline int t10_suit_of_pool(const t10_rules *rules, int pool) {
    return rules->groups == T10_ANY_SUIT || pool >= T10_SUITS ? T10_NONE : pool;
}

static inline bool t10_one_group_a_pool(const t10_rules *rules) {
    return rules->groups == T10_EACH_SUIT || rules->groups == T10_ONE_PER_SUIT;
}

static inline bool t10_needs_each_pool(const t10_rules *rules) {
    return rules->groups == T10_EACH_SUIT;
}

#endif
