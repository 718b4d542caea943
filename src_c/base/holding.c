#include "base/holding.h"

#include "base/rules.h"

t10_status t10_pile_add_cards(t10_pile *pile, const t10_card *cards, size_t count, int decks) {
    if (count && !cards) return T10_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        if (cards[i] >= T10_FULL_DECK) return T10_ERR_CARD;
        if (cards[i] >= T10_CARDS) return T10_ERR_RANK;
        if (t10_pile_copies(pile, cards[i]) >= (decks ? decks : T10_MAX_COPIES))
            return T10_ERR_COPIES;
        t10_pile_add(pile, cards[i]);
    }
    return T10_OK;
}

t10_status t10_read_hand(const t10_card *cards, size_t count, size_t size, t10_rules rules,
                         t10_pile *hand) {
    if (count && !cards) return T10_ERR_ARGUMENT;
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    if (count != size) return T10_ERR_SIZE;
    *hand = (t10_pile){{0}};
    return t10_pile_add_cards(hand, cards, count, rules.decks);
}

int t10_holding_cards(t10_holding holding, int suit, t10_card *cards) {
    int count = 0;
    while (holding) {
        int rank = t10_lowest_rank(holding);
        cards[count++] = T10_CARD(rank, suit);
        holding -= t10_one(rank);
    }
    return count;
}

int t10_pile_cards(const t10_pile *pile, t10_card *cards) {
    int count = 0;
    for (int suit = 0; suit < T10_SUITS; suit++)
        count += t10_holding_cards(pile->suits[suit], suit, cards + count);
    return count;
}
