#include "base/rules.h"

#include <string.h>

#include "base/message.h"

#define FEWEST_CARDS 2

static const char *const groupings[T10_GROUPINGS] = {"each_suit", "same_suit", "any",
                                                     "one_per_suit"};

static const t10_rules base_game = {0};

#define EACH(copies) copies, copies, copies, copies
static const t10_rules boxed_game = {
    .groups = T10_ONE_PER_SUIT,
    .deck = {EACH(5), EACH(5), EACH(4), EACH(4), EACH(3), EACH(2), EACH(2), EACH(2), EACH(2),
             [T10_CARD(10, T10_CLUBS)] = 1, [T10_CARD(10, T10_SPADES)] = 1},
};

const char *t10_grouping_name(int groups) { return groupings[groups]; }

int t10_decks_for_players(int players) {
    if (players < 2 || players > T10_MAX_PLAYERS) return 0;
    return players == 2 ? 1 : players <= 6 ? 2 : 3;
}

static bool refuse_range(int value, int lowest, int highest, const char *name, t10_message *why) {
    t10_say(why, "rules.range");
    t10_say_text(why, "name", name);
    t10_say_number(why, "lowest", lowest);
    t10_say_number(why, "highest", highest);
    t10_say_number(why, "given", value);
    return false;
}

static inline bool within(int value, int lowest, int highest, const char *name, t10_message *why) {
    return (value >= lowest && value <= highest) || refuse_range(value, lowest, highest, name, why);
}

static bool is_standard_decks(const uint8_t deck[T10_FULL_DECK]) {
    return deck[0] <= T10_MAX_DECKS && !memcmp(deck, deck + 1, T10_CARDS - 1) &&
           !memcmp(deck + T10_CARDS, base_game.deck, T10_FULL_DECK - T10_CARDS);
}

t10_status t10_settle_rules(t10_rules *rules, t10_message *why) {
    if (!rules->target) rules->target = T10_TARGET;
    if (!rules->hand_size) rules->hand_size = T10_HAND_SIZE;
    uint8_t most_copies = 0;
    for (int card = 0; card < T10_FULL_DECK; card++)
        most_copies = rules->deck[card] > most_copies ? rules->deck[card] : most_copies;
    if (!within(rules->variant, T10_PLUS, T10_ALL, "variant", why) ||
        (rules->decks && !within(rules->decks, 1, T10_MAX_DECKS, "decks", why)) ||
        !within(rules->target, 1, T10_MAX_TARGET, "target", why) ||
        !within(rules->hand_size, FEWEST_CARDS, T10_MAX_HAND, "hand_size", why) ||
        !within(rules->groups, 0, T10_GROUPINGS - 1, "groups", why) ||
        !within(rules->jokers, 0, T10_MAX_JOKERS, "jokers", why) ||
        !within(most_copies, 0, T10_MAX_DECK_COPIES, "copies", why))
        return T10_ERR_RULES;
    if (most_copies && rules->decks) {
        t10_say(why, "rules.deck_and_decks");
        return T10_ERR_RULES;
    }
    rules->traits = most_copies ? T10_OWN_DECK : 0;
    if (rules->groups == boxed_game.groups && !memcmp(rules->deck, boxed_game.deck, T10_FULL_DECK))
        rules->traits |= T10_HAS_FIFTH_COLOUR;
    for (int card = 0; rules->jokers && card < T10_FULL_DECK; card++)
        if (t10_supply_of(rules, card))
            rules->traits |= (unsigned)T10_FIRST_RANK_TRAIT << (T10_RANK(card) - 1);
    if (rules->target == T10_TARGET && rules->hand_size == T10_HAND_SIZE && !rules->jokers &&
        rules->groups == T10_EACH_SUIT && (!most_copies || is_standard_decks(rules->deck)))
        rules->traits |= T10_STANDARD;
    return T10_OK;
}

bool t10_is_standard(t10_rules rules) {
    return t10_settle_rules(&rules, NULL) == T10_OK && rules.traits & T10_STANDARD;
}

t10_status t10_boxed_rules(t10_rules *rules) {
    if (!rules) return T10_ERR_ARGUMENT;
    *rules = boxed_game;
    return t10_settle_rules(rules, NULL);
}

void t10_count_supply(const t10_rules *rules, uint8_t copies[T10_CODES]) {
    memcpy(copies, rules->deck, T10_FULL_DECK);
    copies[T10_JOKER] = (uint8_t)rules->jokers;
    if (!(rules->traits & T10_OWN_DECK)) memset(copies, t10_supply_of(rules, 0), T10_CARDS);
}

int t10_list_supply(const t10_rules *rules, t10_card cards[T10_LARGEST_SUPPLY]) {
    uint8_t copies[T10_CODES];
    int count = 0;
    t10_count_supply(rules, copies);
    for (int deck = 0, before = -1; before < count; deck++) {
        before = count;
        for (int card = 0; card < T10_FULL_DECK; card++)
            if (copies[card] > deck) cards[count++] = (t10_card)card;
    }
    for (int joker = 0; joker < rules->jokers; joker++) cards[count++] = T10_JOKER;
    return count;
}

int t10_shared_pool(const t10_rules *rules, const t10_card *cards, int count) {
    int pool = T10_NONE;
    for (const t10_card *card = cards; card < cards + count; card++) {
        if (*card == T10_JOKER) continue;
        if (pool != T10_NONE && pool != t10_pool_of(rules, *card)) return T10_NONE;
        pool = t10_pool_of(rules, *card);
    }
    return pool;
}

bool t10_seat_players(t10_rules *rules, int players, t10_message *why) {
    int decks = t10_decks_for_players(players), supply = 0;
    if (!decks) return within(players, 2, T10_MAX_PLAYERS, "players", why);
    if (!t10_states_supply(rules)) rules->decks = decks;
    if (rules->decks && rules->decks != decks) {
        t10_say(why, "rules.other_decks");
        t10_say_number(why, "players", players);
        t10_say_number(why, "decks", decks);
        t10_say_number(why, "stated", rules->decks);
        return false;
    }
    int needed = players * rules->hand_size + T10_MIDDLE_SIZE;
    for (int card = 0; card < T10_FULL_DECK; card++) supply += rules->deck[card];
    supply += rules->decks * T10_CARDS + rules->jokers;
    if (supply >= needed) return true;
    t10_say(why, "rules.too_few_cards");
    t10_say_number(why, "players", players);
    t10_say_number(why, "needed", needed);
    t10_say_number(why, "supply", supply);
    return false;
}
