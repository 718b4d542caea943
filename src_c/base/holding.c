#include "base/holding.h"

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
