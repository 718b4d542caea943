#include "base/checks.h"

#include <string.h>

#include "base/hand.h"
#include "base/message.h"

static t10_status check_ranks(const size_t copies[T10_CODES], const t10_rules *rules,
                              t10_message *why) {
    t10_card missing[T10_CODES];
    int count = 0;
    for (int suit = 0; suit < T10_SUITS; suit++)
        for (int card = suit; card < T10_FULL_DECK; card += T10_SUITS)
            if (copies[card] && !t10_supply_of(rules, card)) missing[count++] = (t10_card)card;
    if (!count && copies[T10_JOKER] && !rules->jokers) {
        t10_say(why, "hand.no_jokers");
        return T10_ERR_RANK;
    }
    if (!count) return T10_OK;
    const char *usual = rules->traits & T10_STANDARD ? "hand.high_cards" : "hand.needs_a_deck";
    t10_say(why, rules->traits & T10_OWN_DECK ? "hand.not_in_deck" : usual);
    t10_say_cards(why, "cards", missing, count);
    return T10_ERR_RANK;
}

static t10_status check_size(size_t count, const t10_rules *rules, int purpose, t10_message *why) {
    static const char *const codes[] = {"hand.size", "hand.size_with_taken", "hand.group_size",
                                        [T10_AS_SOLVED] = "hand.size_to_solve"};
    const bool is_free = rules->any_size && (purpose == T10_AS_SOLVED || purpose == T10_AS_GROUP);
    const size_t size = (size_t)rules->hand_size + (is_free || purpose == T10_AS_HAND_AND_TAKEN);
    if (purpose == T10_AS_ALL_SEEN || count == size) return T10_OK;
    if (count < size && (purpose == T10_AS_GROUP ? count > 0 : is_free)) return T10_OK;
    t10_say(why, is_free && purpose == T10_AS_SOLVED ? "hand.any_size" : codes[purpose]);
    t10_say_number(why, "size", (int64_t)size);
    t10_say_number(why, "given", (int64_t)count);
    if (purpose == T10_AS_SOLVED && !is_free) {
        t10_say_text(why, "option", "any_size");
        t10_say_number(why, "most", (int64_t)size + 1);
    }
    return T10_ERR_SIZE;
}

static t10_status check_copies(const size_t copies[T10_CODES], const t10_rules *rules,
                               int purpose, t10_message *why) {
    for (int card = 0; card < T10_CODES; card++) {
        if (copies[card] <= (size_t)t10_supply_of(rules, card)) continue;
        const char *real = rules->traits & T10_OWN_DECK ? "hand.copies_in_deck" : "hand.copies";
        t10_say(why, card == T10_JOKER ? "hand.many_jokers" : real);
        t10_say_card(why, "card", card);
        t10_say_number(why, "copies", (int64_t)copies[card]);
        t10_say_number(why, "most", t10_supply_of(rules, card));
        t10_say_text(why, "among", purpose == T10_AS_ALL_SEEN ? "all" : "hand");
        return T10_ERR_COPIES;
    }
    return T10_OK;
}

t10_status t10_check_cards(const t10_card *cards, size_t count, t10_rules rules, int purpose,
                           t10_message *why) {
    size_t copies[T10_CODES] = {0};
    if ((count && !cards) || purpose < T10_AS_HAND || purpose > T10_AS_SOLVED)
        return T10_ERR_ARGUMENT;
    if (t10_settle_rules(&rules, why)) return T10_ERR_RULES;
    for (size_t place = 0; place < count; place++) {
        if (cards[place] >= T10_CODES) return T10_ERR_CARD;
        copies[cards[place]]++;
    }
    t10_status status = check_ranks(copies, &rules, why);
    if (!status) status = check_size(count, &rules, purpose, why);
    return status ? status : check_copies(copies, &rules, purpose, why);
}

t10_status t10_read_cards(const t10_card *cards, size_t count, t10_rules *rules,
                          t10_purpose purpose, t10_cards *hand) {
    if (count && !cards) return T10_ERR_ARGUMENT;
    if (t10_settle_rules(rules, NULL)) return T10_ERR_RULES;
    if (check_size(count, rules, (int)purpose, NULL))
        return t10_check_cards(cards, count, *rules, (int)purpose, NULL);

    /* A card's place is the number of those before it, which no branch has to find. */
    t10_card own[sizeof hand->cards];
    uint8_t left[T10_CODES];
    int16_t keys[sizeof hand->cards + 1];
    if (count) memcpy(own, cards, count);
    t10_count_supply(rules, left);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) keys[i] = INT16_MAX;
    for (size_t i = 0; i < count; i++) {
        if (own[i] >= T10_CODES || !left[own[i]]--)
            return t10_check_cards(own, count, *rules, (int)purpose, NULL);
        keys[i] = (int16_t)(t10_hand_order(own[i]) << 4 | (int)i);
    }
    *hand = (t10_cards){.count = (uint8_t)count};
    for (size_t i = 0; i < count; i++) {
        int16_t place = 0;
        for (size_t other = 0; other < sizeof keys / sizeof *keys; other++)
            place += keys[other] < keys[i];
        hand->cards[place] = own[i];
    }
    return T10_OK;
}
