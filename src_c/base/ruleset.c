#include "base/ruleset.h"

#include <string.h>

#include "base/holding.h"

_Static_assert(sizeof(t10_house) <= sizeof(t10_ruleset), "t10_ruleset has no room left");

static void supply_decks(t10_house *house, int decks) {
    house->decks = (uint8_t)decks;
    house->supplied = decks != 0;
    memset(house->copies, decks ? decks : T10_MAX_COPIES, T10_CARDS);
}

t10_status t10_ruleset_init(t10_ruleset *ruleset, t10_rules rules) {
    if (!ruleset) return T10_ERR_ARGUMENT;
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    memset(ruleset, 0, sizeof *ruleset);
    t10_house *house = (t10_house *)ruleset->opaque;
    house->variant = (uint8_t)rules.variant;
    house->whole_numbers = rules.whole_numbers;
    house->target = T10_TARGET;
    house->hand_size = T10_HAND_SIZE;
    house->standard = true;
    supply_decks(house, rules.decks);
    return T10_OK;
}

bool t10_ruleset_valid(const t10_ruleset *ruleset) {
    t10_ruleset made;
    return ruleset && t10_ruleset_init(&made, t10_base_rules(ruleset)) == T10_OK &&
           !memcmp(&made, ruleset, sizeof made);
}

bool t10_ruleset_seat(t10_ruleset *ruleset, int players) {
    t10_house *house = (t10_house *)ruleset->opaque;
    int decks = t10_decks_for_players(players), supply = 0;
    if (!decks || (house->supplied && !house->own_deck && house->decks != decks)) return false;
    if (!house->supplied) supply_decks(house, decks);
    for (int card = 0; card < T10_FULL_DECK; card++) supply += house->copies[card];
    return supply >= players * house->hand_size + T10_MIDDLE_SIZE;
}
