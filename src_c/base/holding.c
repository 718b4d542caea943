#include "base/holding.h"

#include "base/bits.h"

#define RANK(n) {{1 << 2 * n}}, {{0, 1 << 2 * n}}, {{0, 0, 1 << 2 * n}}, {{0, 0, 0, 1 << 2 * n}}

const t10_pile t10_card_piles[T10_FULL_DECK] = {RANK(0),  RANK(1),  RANK(2), RANK(3), RANK(4),
                                                RANK(5),  RANK(6),  RANK(7), RANK(8), RANK(9),
                                                RANK(10), RANK(11), RANK(12)};

/* Two suits at a time, since the end of each loop is mispredicted. */
int t10_pile_cards(const t10_pile *pile, t10_card *cards) {
    int count = 0;
    for (int suit = 0; suit < T10_SUITS; suit += 2)
        for (uint64_t left = (uint64_t)pile->suits[suit + 1] << 32 | pile->suits[suit]; left;) {
            unsigned bit = (unsigned)t10_lowest_bit(left) & ~1u;
            cards[count++] = T10_CARD(bit % 32 / 2 + 1, (unsigned)suit + bit / 32);
            left -= T10_BIT(bit);
        }
    return count;
}
