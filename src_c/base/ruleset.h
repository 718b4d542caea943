/* What a t10_ruleset holds. */
#ifndef T10_BASE_RULESET_H
#define T10_BASE_RULESET_H

#include "base/rules.h"

/* All bytes, so that it can lie over `opaque` and be compared with memcmp. */
typedef struct t10_house {
    uint8_t variant, whole_numbers;
    uint8_t decks; /* 1 to 3 if the supply is that many standard decks, else 0. */
    uint8_t target, hand_size;
    uint8_t standard;              /* Whether the tables and the evaluator answer for it. */
    uint8_t supplied;              /* Whether the supply is stated. */
    uint8_t own_deck;              /* Whether that supply holds for any number of players. */
    uint8_t copies[T10_FULL_DECK]; /* The supply; while that is not stated, the most accepted. */
    uint8_t groups;                /* A t10_grouping. */
    uint8_t fifth_colour;          /* Whether the 10s are a pool of their own. */
} t10_house;

/* A pool is the cards that may share a group: a suit, the fifth colour, or under T10_ANY_SUIT all
 * of them. Pools never interact, and only their ranks matter. */
#define T10_FIFTH_COLOUR T10_SUITS
#define T10_POOLS (T10_SUITS + 1)

static inline int t10_pool_count(const t10_house *house) {
    return house->groups == T10_ANY_SUIT ? 1 : T10_SUITS + house->fifth_colour;
}

static inline int t10_pool_of(const t10_house *house, int card) {
    if (house->groups == T10_ANY_SUIT) return 0;
    return house->fifth_colour && T10_RANK(card) == 10 ? T10_FIFTH_COLOUR : T10_SUIT(card);
}

/* The suit that a pool is; T10_NONE if it is none. */
static inline int t10_suit_of_pool(const t10_house *house, int pool) {
    return house->groups == T10_ANY_SUIT || pool == T10_FIFTH_COLOUR ? T10_NONE : pool;
}

static inline bool t10_one_group_a_pool(const t10_house *house) {
    return house->groups == T10_EACH_SUIT || house->groups == T10_ONE_PER_SUIT;
}

static inline const t10_house *t10_house_of(const t10_ruleset *ruleset) {
    return (const t10_house *)ruleset->opaque;
}

static inline t10_rules t10_base_rules(const t10_ruleset *ruleset) {
    const t10_house *house = t10_house_of(ruleset);
    return (t10_rules){house->variant, house->decks, house->whole_numbers != 0};
}

static inline t10_sums t10_house_sums(const t10_house *house) {
    return t10_sums_of((t10_rules){house->variant, 0, house->whole_numbers != 0});
}

/* As t10_ruleset_make, but it does not ask whether any hand can win. */
t10_status t10_ruleset_fill(t10_ruleset *ruleset, t10_rules rules, const t10_house_rules *house,
                            t10_message *why);

/* Whether these bytes can have come from that call. */
bool t10_ruleset_valid(const t10_ruleset *ruleset);

/* States the supply as 1 to 3 standard decks, unless it is stated already. */
void t10_ruleset_supply(t10_ruleset *ruleset, int decks);

/* Lists a stated supply, one deck after another and each in the order of its codes, and returns its
 * size. Seeds depend on that order. */
#define T10_LARGEST_SUPPLY (T10_MAX_DECK_COPIES * T10_FULL_DECK)
int t10_list_supply(const t10_ruleset *ruleset, t10_card cards[T10_LARGEST_SUPPLY]);

/* As t10_ruleset_for_players, but it does not ask whether any hand can win. */
bool t10_ruleset_seat(t10_ruleset *ruleset, int players, t10_message *why);

/* Checks cards as t10_check_cards does, and puts them in hand order. */
t10_status t10_read_cards(const t10_card *cards, size_t count, const t10_ruleset *ruleset,
                          t10_purpose purpose, t10_cards *hand);

#endif
