#include "check.h"

enum { WIN = -1 };

/* Found by brute force. By variant: the penalty or WIN, the partitions, the distance. */
static const struct {
    const char *text;
    int answers[3][3];
} known[] = {
    {WINNING, {{WIN, 16, 0}, {WIN, 16, 0}, {WIN, 32, 0}}},
    {ONE_AWAY, {{2, 8, 1}, {2, 8, 1}, {2, 16, 1}}},
    {"7h 3h 6h 4h 9s As 7d 3d 6c 4c", {{2, 24, 2}, {1, 32, 1}, {WIN, 40, 0}}},
    {"Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d", {{0, 8, 3}, {0, 8, 3}, {0, 24, 2}}},
    {"9d 4d 3d 2c 8c 6s 4s Ah 2h 7h", {{3, 8, 1}, {WIN, 16, 0}, {WIN, 16, 0}}},
    {"2c 5c 8s 4s 5s 3h 3h Ah 7d 3d", {{8, 2, 3}, {8, 2, 3}, {WIN, 16, 0}}},
    {"Ah 2h 3h 4h 5h 6h 7h 8h 9h 9h", {{6, 10, 6}, {0, 309, 6}, {0, 671, 6}}},
    {"6h 6h 6h 7h 7h As Ad Ac 9s 9d", {{6, 4, 4}, {6, 4, 2}, {6, 4, 2}}},
    {"Ac Ac 5c 8c 9s As 7d 3d 6h 4h", {{1, 16, 1}, {1, 16, 1}, {WIN, 32, 0}}},
};

static t10_partition partitions[4096];

static void test_known_hands(void) {
    for (size_t index = 0; index < LENGTH(known); index++) {
        for (int variant = T10_PLUS; variant <= T10_ALL; variant++) {
            const cards hand = parsed(known[index].text);
            const int *expected = known[index].answers[variant];
            const t10_rules rules = {.variant = variant};
            t10_partition best;
            bool is_win;
            int penalty, distance;
            size_t count;
            OK(t10_is_win(hand.codes, hand.count, rules, &is_win));
            OK(t10_penalty(hand.codes, hand.count, rules, &penalty));
            OK(t10_distance(hand.codes, hand.count, rules, NULL, &distance));
            OK(t10_solve(hand.codes, hand.count, rules, &best));
            OK(t10_partitions(hand.codes, hand.count, rules, 0, partitions, LENGTH(partitions),
                              &count));
            CHECK((is_win ? WIN : penalty) == expected[0]);
            CHECK((int)count == expected[1] && distance == expected[2]);
            CHECK(best.is_win == is_win && best.penalty == penalty);
            CHECK(memcmp(&best, partitions, sizeof best) == 0);
            CHECK(partitions[count - 1].penalty == T10_HAND_SIZE);
        }
    }
}

static void test_groups_come_in_suit_order_and_the_leftover_last(void) {
    const uint8_t sizes[T10_MAX_HAND] = {2, 2, 4, 0};
    t10_partition best;
    OK(t10_solve(CARDS(ONE_AWAY), PLUS, &best));
    CHECK(memcmp(best.cards, parsed("4c 6c 3d 7d Ah 2h 3h 4h 2s 9s").codes, 10) == 0);
    CHECK(memcmp(best.group_sizes, sizes, sizeof sizes) == 0);
}

static void test_a_short_list_gets_the_best_partitions(void) {
    t10_partition three[3];
    size_t count = 0;
    OK(t10_partitions(CARDS(WINNING), PLUS, 0, NULL, 0, &count));
    OK(t10_partitions(CARDS(WINNING), PLUS, 0, partitions, count, &count));
    OK(t10_partitions(CARDS(WINNING), PLUS, 0, three, 3, &count));
    CHECK(count == 16 && memcmp(three, partitions, sizeof three) == 0);
}

static void all_refuse(const t10_card *hand, size_t size, t10_rules rules, t10_status fault) {
    t10_swap swaps[T10_MAX_SWAPS];
    t10_fraction chance;
    uint8_t outs[T10_CODES];
    bool is_win;
    int number;
    size_t count;
    CHECK(t10_is_win(hand, size, rules, &is_win) == fault);
    CHECK(t10_penalty(hand, size, rules, &number) == fault);
    CHECK(t10_solve(hand, size, rules, partitions) == fault);
    CHECK(t10_partitions(hand, size, rules, 0, partitions, LENGTH(partitions), &count) == fault);
    CHECK(t10_distance(hand, size, rules, NULL, &number) == fault);
    CHECK(t10_outs(hand, size, rules, NULL, outs, NULL) == fault);
    CHECK(t10_suggest(hand, size, rules, NULL, 0, NULL, swaps, LENGTH(swaps), &count) == fault);
    CHECK(t10_rank_snatches(hand, size, T10_CARD(8, T10_CLUBS), rules, NULL, swaps, LENGTH(swaps),
                            &count) == fault);
    CHECK(t10_win_chance(hand, size, rules, NULL, 1, NULL, &chance) == fault);
}

static void test_every_call_refuses_a_bad_hand_alike(void) {
    const t10_card no_card[T10_HAND_SIZE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 53};
    all_refuse(NULL, T10_HAND_SIZE, PLUS, T10_ERR_ARGUMENT);
    all_refuse(no_card, T10_HAND_SIZE, PLUS, T10_ERR_CARD);
    all_refuse(CARDS("Ah 2h"), PLUS, T10_ERR_SIZE);
    all_refuse(CARDS(WINNING " 5c"), PLUS, T10_ERR_SIZE);
    all_refuse(CARDS("Ah 2h 3h 4h 9s As 7d 3d 6c 10c"), PLUS, T10_ERR_RANK);
    all_refuse(CARDS("9s 9s 9s 9s Ah As 7d 3d 6c 4c"), PLUS, T10_ERR_COPIES);
    all_refuse(CARDS("5h 5h 5h 4h 9s As 7d 3d 6c 4c"), (t10_rules){.decks = 2}, T10_ERR_COPIES);
    all_refuse(CARDS("5h 5h 3h 4h 9s As 7d 3d 6c 4c"), (t10_rules){.decks = 1}, T10_ERR_COPIES);
    all_refuse(CARDS(WINNING), TWELVE, T10_ERR_SIZE);
    all_refuse(CARDS("Qc Qc 7d Ah Jh 3s 9s"), TWELVE, T10_ERR_COPIES);
    all_refuse(CARDS("Ah 2h 3h 4h 9s As 7d 3d 6c 10h"), boxed(), T10_ERR_RANK);
    all_refuse(CARDS(WINNING), (t10_rules){.variant = 3}, T10_ERR_RULES);
    all_refuse(CARDS(WINNING), (t10_rules){.variant = -1}, T10_ERR_RULES);
    all_refuse(CARDS(WINNING), (t10_rules){.decks = 4}, T10_ERR_RULES);
    all_refuse(CARDS(WINNING), (t10_rules){.decks = -1}, T10_ERR_RULES);
}

static void test_a_null_result_is_refused(void) {
    size_t count;
    CHECK(t10_is_win(CARDS(WINNING), PLUS, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_penalty(CARDS(WINNING), PLUS, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_solve(CARDS(WINNING), PLUS, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_partitions(CARDS(WINNING), PLUS, 0, NULL, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_partitions(CARDS(WINNING), PLUS, 0, partitions, 1, NULL) == T10_ERR_ARGUMENT);
}

static void test_the_odds_are_those_of_a_brute_force_count(void) {
    t10_odds odds;
    uint64_t deals = 0;
    OK(t10_count_odds(MINUS, &odds));
    for (int penalty = 0; penalty <= T10_HAND_SIZE; penalty++)
        deals += odds.deals_by_penalty[penalty];
    CHECK(odds.decks == 2 && odds.winning_hands == 181600 && odds.winning_deals == 74504200);
    CHECK(deals == UINT64_C(536211932256) && odds.deals_by_distance[0] == odds.winning_deals);
    CHECK(t10_count_odds((t10_rules){.decks = 4}, &odds) == T10_ERR_RULES);
}

static size_t count_of_winning(const char *text, t10_rules rules) {
    size_t count;
    OK(t10_partitions(CARDS(text), rules, 0, partitions, 1, &count));
    CHECK(partitions->is_win);
    return count;
}

static void test_the_worked_examples_have_their_partitions(void) {
    const char *pairs = "7h 3h 6h 4h 9s As 7d 3d 6c 4c";
    const t10_rules any_minus = {.variant = T10_MINUS, .groups = T10_ANY_SUIT};
    CHECK(count_of_winning(pairs, (t10_rules){.groups = T10_SAME_SUIT}) == 32);
    CHECK(count_of_winning(pairs, (t10_rules){.groups = T10_ANY_SUIT}) == 146);
    CHECK(count_of_winning("Ah 2h 3h 4h 2s 3s 5s Ad 2d 7d", boxed()) == 8);
    CHECK(count_of_winning("10c Ac 9c 7d 3d Ah 2h 7h 6s 4s", boxed()) == 32);
    CHECK(count_of_winning("Qc 5d 7d Ah Jh 3s 9s", TWELVE) == 16);
    CHECK(count_of_winning("Ah 2c 3d 4s 5h 6c 7d 8s 9h 5c", any_minus) == 2722);
}

static void test_the_box_allows_each_colour_once(void) {
    int penalty;
    OK(t10_penalty(CARDS("7h 3h 6h 4h 9s As 8s 2s 5d 5d"), boxed(), &penalty));
    CHECK(penalty == 4);
    OK(t10_penalty(CARDS("10c 10s 6c 4c 7d 3d 8h 2h 6s 4s"), boxed(), &penalty));
    CHECK(penalty == 1);
}

static void test_any_page_is_part_of_the_whole_list(void) {
    static t10_partition whole[4096], page[7];
    const t10_rules rules = {.variant = T10_MINUS, .target = 4, .groups = T10_ANY_SUIT};
    const cards hand = parsed("2c 2c 2c 4c Ad Ad 3d 6h 6h 5s");
    size_t count, again;
    OK(t10_partitions(hand.codes, hand.count, rules, 0, whole, LENGTH(whole), &count));
    CHECK(count > 500 && count <= LENGTH(whole));
    for (size_t first = 0; first <= count; first++) {
        size_t left = count - first < LENGTH(page) ? count - first : LENGTH(page);
        OK(t10_partitions(hand.codes, hand.count, rules, first, page, LENGTH(page), &again));
        CHECK(again == count && !memcmp(page, whole + first, left * sizeof *page));
    }
}

static void test_a_fault_names_each_suit_that_is_wrong(void) {
    t10_partition best;
    t10_message fault;
    OK(t10_solve(CARDS(ONE_AWAY), PLUS, &best));
    OK(t10_partition_fault(&best, PLUS, &fault));
    CHECK(strstr(fault.params, "\"fault.wrong_total\",\"params\":{\"sum\":\"9 + 2\",\"total\":11"));
    best.group_sizes[0]++;
    CHECK(t10_partition_fault(&best, PLUS, &fault) == T10_ERR_ARGUMENT);
    OK(t10_solve(CARDS(WINNING), PLUS, &best));
    CHECK(t10_partition_fault(&best, PLUS, &fault) == T10_NOT_FOUND);
}

static void test_a_joker_stands_for_a_rank(void) {
    const t10_rules rules = {.jokers = 2};
    t10_expression sum;
    uint8_t outs[T10_CODES];
    int ranks[T10_MAX_JOKERS];
    size_t count;
    bool is_win;
    OK(t10_is_win(CARDS("Ah 2h 3h 4h 9s Joker 7d 3d 6c 4c"), rules, &is_win));
    CHECK(is_win);
    OK(t10_outs(CARDS(ONE_AWAY), rules, NULL, outs, NULL));
    CHECK(outs[T10_JOKER] == 2);
    OK(t10_explain(CARDS("joker 3s 5s"), rules, &sum));
    OK(t10_joker_ranks(CARDS("joker 3s 5s"), &sum, ranks, &count));
    CHECK(count == 1 && ranks[0] == 2);
    CHECK(t10_joker_ranks(CARDS("joker 4s 5s"), &sum, ranks, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_explain(CARDS("joker joker"), rules, &sum) == T10_NOT_FOUND);
    CHECK(t10_explain(CARDS("9s joker"), PLUS, &sum) == T10_ERR_RANK);
}

static void test_any_size_takes_from_no_card_to_one_too_many(void) {
    const t10_rules rules = {.any_size = true};
    t10_partition best;
    int distance;
    OK(t10_solve(CARDS(WINNING " 8d"), rules, &best));
    CHECK(best.penalty == 1 && !best.is_win && best.cards[10] == T10_CARD(8, T10_DIAMONDS));
    OK(t10_distance(NULL, 0, rules, NULL, &distance));
    CHECK(distance == 10);
    CHECK(t10_solve(CARDS(WINNING " 8d 8c"), rules, &best) == T10_ERR_SIZE);
    CHECK(t10_solve(CARDS(WINNING " 8d"), PLUS, &best) == T10_ERR_SIZE);
}

int main(void) {
    test_a_joker_stands_for_a_rank();
    test_any_size_takes_from_no_card_to_one_too_many();
    test_the_odds_are_those_of_a_brute_force_count();
    test_known_hands();
    test_groups_come_in_suit_order_and_the_leftover_last();
    test_a_short_list_gets_the_best_partitions();
    test_every_call_refuses_a_bad_hand_alike();
    test_a_null_result_is_refused();
    test_the_worked_examples_have_their_partitions();
    test_the_box_allows_each_colour_once();
    test_any_page_is_part_of_the_whole_list();
    test_a_fault_names_each_suit_that_is_wrong();
    return 0;
}
