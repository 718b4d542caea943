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
} t10_house;

static inline const t10_house *t10_house_of(const t10_ruleset *ruleset) {
    return (const t10_house *)ruleset->opaque;
}

static inline t10_rules t10_base_rules(const t10_ruleset *ruleset) {
    const t10_house *house = t10_house_of(ruleset);
    return (t10_rules){house->variant, house->decks, house->whole_numbers != 0};
}

/* Whether these bytes can have come from the calls that make a ruleset. */
bool t10_ruleset_valid(const t10_ruleset *ruleset);

/* States the supply that `players` use. False if the ruleset states other decks, or if there are
 * too few cards to deal. */
bool t10_ruleset_seat(t10_ruleset *ruleset, int players);

#endif
