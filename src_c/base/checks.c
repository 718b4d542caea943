/* Whether a ruleset allows some cards, and if not, the facts that say why. */
#include "base/hand.h"
#include "base/message.h"
#include "base/ruleset.h"

static t10_status check_ranks(const size_t copies[T10_FULL_DECK], const t10_house *house,
                              t10_message *why) {
    t10_card missing[T10_FULL_DECK];
    int count = 0;
    for (int suit = 0; suit < T10_SUITS; suit++)
        for (int card = suit; card < T10_FULL_DECK; card += T10_SUITS)
            if (copies[card] && !house->copies[card]) missing[count++] = (t10_card)card;
    if (!count) return T10_OK;
    const char *usual = house->standard ? "hand.high_cards" : "hand.needs_a_deck";
    t10_say(why, house->own_deck ? "hand.not_in_deck" : usual);
    t10_say_cards(why, "cards", missing, count);
    return T10_ERR_RANK;
}

static t10_status check_size(size_t count, const t10_house *house, int purpose, t10_message *why) {
    static const char *const codes[] = {"hand.size", "hand.size_with_taken", "hand.group_size"};
    size_t size = house->hand_size + (size_t)(purpose == T10_AS_HAND_AND_TAKEN);
    if (purpose == T10_AS_ALL_SEEN || count == size) return T10_OK;
    if (purpose == T10_AS_GROUP && count && count < size) return T10_OK;
    t10_say(why, codes[purpose]);
    t10_say_number(why, "size", (int64_t)size);
    t10_say_number(why, "given", (int64_t)count);
    return T10_ERR_SIZE;
}

static t10_status check_copies(const size_t copies[T10_FULL_DECK], const t10_house *house,
                               int purpose, t10_message *why) {
    for (int card = 0; card < T10_FULL_DECK; card++) {
        if (copies[card] <= house->copies[card]) continue;
        t10_say(why, house->own_deck ? "hand.copies_in_deck" : "hand.copies");
        t10_say_card(why, "card", card);
        t10_say_number(why, "copies", (int64_t)copies[card]);
        t10_say_number(why, "most", house->copies[card]);
        t10_say_text(why, "among", purpose == T10_AS_ALL_SEEN ? "all" : "hand");
        return T10_ERR_COPIES;
    }
    return T10_OK;
}

t10_status t10_check_cards(const t10_card *cards, size_t count, const t10_ruleset *ruleset,
                           int purpose, t10_message *why) {
    size_t copies[T10_FULL_DECK] = {0};
    if ((count && !cards) || !ruleset || purpose < T10_AS_HAND || purpose > T10_AS_ALL_SEEN)
        return T10_ERR_ARGUMENT;
    if (!t10_ruleset_valid(ruleset)) return T10_ERR_RULES;
    for (size_t place = 0; place < count; place++) {
        if (cards[place] >= T10_FULL_DECK) return T10_ERR_CARD;
        copies[cards[place]]++;
    }
    const t10_house *house = t10_house_of(ruleset);
    t10_status status = check_ranks(copies, house, why);
    if (!status) status = check_size(count, house, purpose, why);
    return status ? status : check_copies(copies, house, purpose, why);
}

t10_status t10_read_cards(const t10_card *cards, size_t count, const t10_ruleset *ruleset,
                          t10_purpose purpose, t10_cards *hand) {
    t10_status status = t10_check_cards(cards, count, ruleset, (int)purpose, NULL);
    *hand = (t10_cards){0};
    for (size_t place = 0; !status && place < count; place++) t10_hand_add(hand, cards[place]);
    return status;
}
