#include "base/ruleset.h"

#include <string.h>

#include "base/holding.h"
#include "base/message.h"

_Static_assert(sizeof(t10_house) <= sizeof(t10_ruleset), "t10_ruleset has no room left");

#define FEWEST_CARDS 2

static const t10_house_rules standard_game = {0};

#define EACH(copies) copies, copies, copies, copies
static const t10_house_rules boxed_game = {
    .target = T10_TARGET,
    .hand_size = T10_HAND_SIZE,
    .groups = T10_ONE_PER_SUIT,
    .deck = {EACH(5), EACH(5), EACH(4), EACH(4), EACH(3), EACH(2), EACH(2), EACH(2), EACH(2),
             [T10_CARD(10, T10_CLUBS)] = 1, [T10_CARD(10, T10_SPADES)] = 1},
};

static void supply_decks(t10_house *house, int decks) {
    house->decks = (uint8_t)decks;
    house->supplied = decks != 0;
    memset(house->copies, decks ? decks : T10_MAX_COPIES, T10_CARDS);
}

/* How many standard decks `deck` is; 0 if it is not one to three of them. */
static int standard_decks(const uint8_t deck[T10_FULL_DECK]) {
    bool standard = deck[0] <= T10_MAX_COPIES && !memcmp(deck, deck + 1, T10_CARDS - 1) &&
                    !memcmp(deck + T10_CARDS, standard_game.deck, T10_FULL_DECK - T10_CARDS);
    return standard ? deck[0] : 0;
}

static bool within(int value, int lowest, int highest, const char *name, t10_message *why) {
    if (value >= lowest && value <= highest) return true;
    t10_say(why, "rules.range");
    t10_say_text(why, "name", name);
    t10_say_number(why, "lowest", lowest);
    t10_say_number(why, "highest", highest);
    t10_say_number(why, "given", value);
    return false;
}

t10_status t10_ruleset_fill(t10_ruleset *ruleset, t10_rules rules, const t10_house_rules *given,
                            t10_message *why) {
    if (!ruleset || !given ||
        memcmp(given->reserved, standard_game.reserved, sizeof given->reserved))
        return T10_ERR_ARGUMENT;
    int target = given->target ? given->target : T10_TARGET;
    int hand_size = given->hand_size ? given->hand_size : T10_HAND_SIZE;
    uint8_t most_copies = 0;
    for (int card = 0; card < T10_FULL_DECK; card++)
        most_copies = given->deck[card] > most_copies ? given->deck[card] : most_copies;
    if (!within(rules.variant, T10_PLUS, T10_ALL, "variant", why) ||
        (rules.decks && !within(rules.decks, 1, T10_MAX_COPIES, "decks", why)) ||
        !within(target, 1, T10_MAX_TARGET, "target", why) ||
        !within(hand_size, FEWEST_CARDS, T10_MAX_HAND, "hand_size", why) ||
        !within(given->groups, T10_EACH_SUIT, T10_ONE_PER_SUIT, "groups", why) ||
        !within(most_copies, 0, T10_MAX_DECK_COPIES, "copies", why))
        return T10_ERR_RULES;
    if (most_copies && rules.decks) {
        t10_say(why, "rules.deck_and_decks");
        return T10_ERR_RULES;
    }

    memset(ruleset, 0, sizeof *ruleset);
    t10_house *house = (t10_house *)ruleset->opaque;
    house->variant = (uint8_t)rules.variant;
    house->whole_numbers = rules.whole_numbers;
    house->target = (uint8_t)target;
    house->hand_size = (uint8_t)hand_size;
    house->groups = (uint8_t)given->groups;
    supply_decks(house, most_copies ? standard_decks(given->deck) : rules.decks);
    house->standard = target == T10_TARGET && hand_size == T10_HAND_SIZE &&
                      given->groups == T10_EACH_SUIT && (house->decks || !most_copies);
    if (!most_copies) return T10_OK;
    house->supplied = house->own_deck = true;
    memcpy(house->copies, given->deck, T10_FULL_DECK);
    house->fifth_colour =
        given->groups == boxed_game.groups && !memcmp(given->deck, boxed_game.deck, T10_FULL_DECK);
    return T10_OK;
}

t10_status t10_ruleset_init(t10_ruleset *ruleset, t10_rules rules) {
    return t10_ruleset_fill(ruleset, rules, &standard_game, NULL);
}

static void unpack(const t10_ruleset *ruleset, t10_rules *rules, t10_house_rules *given) {
    const t10_house *house = t10_house_of(ruleset);
    *rules = t10_base_rules(ruleset);
    *given = (t10_house_rules){house->target, house->hand_size, house->groups, {0}, {0}};
    if (!house->own_deck) return;
    rules->decks = 0;
    memcpy(given->deck, house->copies, T10_FULL_DECK);
}

bool t10_ruleset_valid(const t10_ruleset *ruleset) {
    t10_ruleset made;
    t10_rules rules;
    t10_house_rules given;
    if (!ruleset) return false;
    unpack(ruleset, &rules, &given);
    return !t10_ruleset_fill(&made, rules, &given, NULL) && !memcmp(&made, ruleset, sizeof made);
}

t10_status t10_ruleset_read(const t10_ruleset *ruleset, t10_rules *rules, t10_house_rules *house) {
    if (!ruleset || !rules || !house) return T10_ERR_ARGUMENT;
    if (!t10_ruleset_valid(ruleset)) return T10_ERR_RULES;
    unpack(ruleset, rules, house);
    return T10_OK;
}

bool t10_ruleset_is_standard(const t10_ruleset *ruleset) {
    return ruleset && t10_house_of(ruleset)->standard && t10_ruleset_valid(ruleset);
}

t10_status t10_boxed_rules(t10_house_rules *house) {
    if (!house) return T10_ERR_ARGUMENT;
    *house = boxed_game;
    return T10_OK;
}

void t10_ruleset_supply(t10_ruleset *ruleset, int decks) {
    t10_house *house = (t10_house *)ruleset->opaque;
    if (!house->supplied) supply_decks(house, decks);
}

int t10_list_supply(const t10_ruleset *ruleset, t10_card cards[T10_LARGEST_SUPPLY]) {
    int count = 0;
    for (int deck = 0, before = -1; before < count; deck++) {
        before = count;
        for (int card = 0; card < T10_FULL_DECK; card++)
            if (t10_house_of(ruleset)->copies[card] > deck) cards[count++] = (t10_card)card;
    }
    return count;
}

bool t10_ruleset_seat(t10_ruleset *ruleset, int players, t10_message *why) {
    const t10_house *house = t10_house_of(ruleset);
    int decks = t10_decks_for_players(players), supply = 0;
    if (!decks) return within(players, 2, T10_MAX_PLAYERS, "players", why);
    t10_ruleset_supply(ruleset, decks);
    if (!house->own_deck && house->decks != decks) {
        t10_say(why, "rules.other_decks");
        t10_say_number(why, "players", players);
        t10_say_number(why, "decks", decks);
        t10_say_number(why, "stated", house->decks);
        return false;
    }
    int needed = players * house->hand_size + T10_MIDDLE_SIZE;
    for (int card = 0; card < T10_FULL_DECK; card++) supply += house->copies[card];
    if (supply >= needed) return true;
    t10_say(why, "rules.too_few_cards");
    t10_say_number(why, "players", players);
    t10_say_number(why, "needed", needed);
    t10_say_number(why, "supply", supply);
    return false;
}
