/* The search against the tables. Usage: test_back_ends [hands], for that many random ones. */
#include "check.h"

#define KING T10_CARD(13, T10_SPADES)

/* A deck with one king more is searched, and with that king gone it is the standard game. */
static t10_rules searched(t10_rules rules) {
    rules = with_deck(rules, 9, rules.decks);
    rules.deck[KING] = 1;
    rules.decks = 0;
    CHECK(!t10_is_standard(rules));
    return rules;
}

static void compare(const t10_card *hand, t10_rules tabled, bool lists) {
    static t10_partition partitions[2][1 << T10_HAND_SIZE];
    const t10_card king = KING;
    const t10_table no_king = {.gone = &king, .gone_count = 1};
    bool wins[2];
    int penalties[2], distances[2];
    uint8_t outs[2][T10_CODES];
    size_t counts[2] = {0};
    for (int way = 0; way < 2; way++) {
        const t10_rules rules = way ? searched(tabled) : tabled;
        const t10_table *table = way ? &no_king : NULL;
        OK(t10_is_win(hand, 10, rules, wins + way));
        OK(t10_penalty(hand, 10, rules, penalties + way));
        OK(t10_distance(hand, 10, rules, table, distances + way));
        OK(t10_outs(hand, 10, rules, table, outs[way], NULL));
        if (lists)
            OK(t10_partitions(hand, 10, rules, 0, partitions[way], LENGTH(*partitions),
                              counts + way));
    }
    CHECK(wins[0] == wins[1] && penalties[0] == penalties[1] && distances[0] == distances[1]);
    CHECK(!memcmp(outs[0], outs[1], sizeof *outs) && counts[0] == counts[1]);
    CHECK(!memcmp(partitions[0], partitions[1], *counts * sizeof **partitions));
}

/* Each holding of clubs from `rank` up, in a hand that other suits fill. Returns their number,
 * which counts the empty one. */
static int compare_holdings(t10_card *hand, int size, int rank, t10_rules rules, bool lists) {
    if (rank > 9) {
        memcpy(hand + size, parsed("7d 3d 6h 4h 9s As 2d 5h 8s 5s").codes, (size_t)(10 - size));
        compare(hand, rules, lists || size < 7);
        return 1;
    }
    int count = 0;
    for (int copies = 0; copies <= 3 && size + copies <= 10; copies++) {
        memset(hand + size, T10_CARD(rank, T10_CLUBS), (size_t)copies);
        count += compare_holdings(hand, size + copies, rank + 1, rules, lists);
    }
    return count;
}

static void test_the_search_equals_the_tables(long hands, bool lists) {
    const t10_rules every[] = {PLUS, MINUS, ALL, WHOLE};
    t10_card hand[T10_HAND_SIZE];
    for (size_t i = 0; i < LENGTH(every); i++) {
        t10_rules rules = every[i];
        for (rules.decks = 1; rules.decks <= 3; rules.decks++) {
            for (long row = 0; row <= hands / 12; row++) {
                OK(t10_batch_deal(rules, i, (uint64_t)row, 1, hand));
                compare(hand, rules, true);
            }
        }
        rules.decks = 3;
        CHECK(compare_holdings(hand, 0, 1, rules, lists) == 1 + 49312);
    }
}

int main(int count, char **arguments) {
    test_the_search_equals_the_tables(count > 1 ? atol(arguments[1]) : 12000, count > 1);
    return 0;
}
