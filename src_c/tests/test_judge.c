#include "check.h"

/* The last verdict's sum if it was right, and otherwise its message. */
static char said[sizeof(t10_message) + 1];

static t10_verdict note(t10_verdict verdict, const t10_expression *sum, const t10_message *why) {
    size_t count;
    if (verdict == T10_RIGHT)
        OK(t10_format_expression(sum, true, said, sizeof said, &count));
    else
        snprintf(said, sizeof said, "%s %s", why->code, why->params);
    return verdict;
}

static t10_verdict judge(const char *text, const char *group, t10_rules rules) {
    t10_verdict verdict;
    t10_expression sum;
    t10_message why;
    OK(t10_check_sum(text, strlen(text), CARDS(group), rules, &verdict, &sum, &why));
    return note(verdict, &sum, &why);
}

static t10_verdict judge_numbers(const char *text, t10_puzzle puzzle) {
    t10_verdict verdict;
    t10_expression sum;
    t10_message why;
    OK(t10_check_numbers(text, strlen(text), &puzzle, &verdict, &sum, &why));
    return note(verdict, &sum, &why);
}

static bool says(const char *start) { return !strncmp(said, start, strlen(start)); }

static void test_a_keypads_sum_is_right(void) {
    const char *const sums[][3] = {
        {"8 ÷ (A − A ÷ 5) = 10", "Ah Ah 5h 8h", "8 / (1 - 1 / 5)"},
        {"8:4x5=", "8d 4d 5d", "8 / 4 * 5"},
        {"[4d + a]2", "4d Ad 2d", "(4 + 1) * 2"},
        {"-3+9+4 = 20/2", "3s 9s 4s", "9 - 3 + 4"},
        {"-(3-8)×2", "3s 8s 2s", "(8 - 3) * 2"},
    };
    for (size_t at = 0; at < LENGTH(sums); at++)
        CHECK(judge(sums[at][0], sums[at][1], ALL) == T10_RIGHT && !strcmp(said, sums[at][2]));
}

static void test_a_wrong_sum_comes_with_its_facts(void) {
    CHECK(judge("3*7/2", "3h 7h 2h", ALL) == T10_WRONG);
    CHECK(says("sum.wrong_value {\"sum\":\"3 * 7 / 2\",\"value\":\"21/2\",\"target\":\"10\"}"));
    CHECK(judge("2*5", "2h 5h 5h", ALL) == T10_WRONG);
    CHECK(says("sum.cards_unused {\"cards\":[\"5h\"]}"));
    CHECK(judge("5+5", "5h", PLUS) == T10_WRONG);
    CHECK(says("sum.card_reused {\"card\":\"5h\",\"used\":2,\"held\":1}"));
    CHECK(judge("9+4-3", "9h 4h 3h", PLUS) == T10_WRONG && says("sum.not_in_variant"));
    CHECK(judge("7+3", "7h 3s", PLUS) == T10_WRONG && says("sum.mixed_suits"));
    CHECK(judge("7s+3", "7h 3h", PLUS) == T10_WRONG && says("sum.card_not_held"));
    CHECK(judge("12-2", "Ah 2h 2h", MINUS) == T10_WRONG && says("sum.joined"));
    CHECK(judge("4294967303+3", "7h 3h", PLUS) == T10_WRONG && says("sum.joined"));
    CHECK(judge("18446744073709551623+3", "7h 3h", PLUS) == T10_WRONG && says("sum.long_number"));
    CHECK(judge("7+3=18446744073709551626", "7h 3h", PLUS) == T10_WRONG && says("sum.wrong_total"));
    CHECK(judge("5/(2-2)", "5h 2h 2h", ALL) == T10_WRONG && says("sum.by_zero"));
    CHECK(judge("5/4*8", "5h 4h 8h", WHOLE) == T10_WRONG && says("sum.not_whole"));
}

static void test_text_that_is_no_sum_is_neither_right_nor_wrong(void) {
    const char *const texts[] = {"",         "7 3",   "7+",      "*7+3",     "(7+3",
                                 "(7+3]",    "7+3)",  "07+3",    "7+\"",     "9--1",
                                 "8/2(1+1)", "2.5*4", "7,3", "7+3=10, 1*"};
    for (size_t at = 0; at < LENGTH(texts); at++)
        CHECK(judge(texts[at], "7h 3h", ALL) == T10_UNREADABLE);
    CHECK(judge("7 × ?", "7h 3h", ALL) == T10_UNREADABLE);
    CHECK(says("sum.unknown_character {\"place\":5}"));
}

static void test_steps_amount_to_one_sum(void) {
    const char *const texts[] = {"8/4=2, 2*5=10", "8 ÷ 4 = 2 × 5 = 10", "- 8/4=2\n- 2*5=10",
                                 "10 = 2*5 = 8/4*5", "8/4=2.0 & *5"};
    for (size_t at = 0; at < LENGTH(texts); at++)
        CHECK(judge(texts[at], "4d 5d 8d", ALL) == T10_RIGHT && !strcmp(said, "8 / 4 * 5"));
    CHECK(judge("8/4=3, 3*5=10", "4d 5d 8d", ALL) == T10_WRONG);
    CHECK(says("sum.wrong_step {\"step\":1,\"value\":\"2\",\"sum\":\"8 / 4\",\"claimed\":\"3\"}"));
    CHECK(judge("2+3=5, 5+5=10", "2h 3h", PLUS) == T10_WRONG && says("sum.result_reused"));
}

static void test_a_callers_sums_find_their_groups(void) {
    const t10_said own[] = {{"1+9", 3, T10_NONE}, {"4+6", 3, T10_DIAMONDS}, {"1+2+3", 5, T10_NONE}};
    const char *const won = "Ah 2h 3h 4h 9s As 6d 4d 6c 4c";
    const char *const lost = "Ah 2h 3h 4h 9s 2s 6d 4d 6c 4c";
    t10_expression sums[T10_MAX_HAND];
    t10_verdict verdict;
    t10_message why;
    size_t count;
    OK(t10_check_call(CARDS(won), PLUS, own, 2, &verdict, sums, &count, NULL));
    CHECK(verdict == T10_RIGHT && count == 4);
    CHECK(sums[0].steps[0] == 6 && sums[1].steps[0] == 4 && sums[3].steps[0] == 1);
    OK(t10_check_call(CARDS(won), PLUS, own, 3, &verdict, sums, &count, &why));
    CHECK(note(verdict, sums, &why) == T10_WRONG && says("sum.in_group {\"suit\":\"h\""));
    OK(t10_check_call(CARDS(lost), PLUS, own, 3, &verdict, sums, &count, &why));
    CHECK(verdict == T10_RIGHT && count == 0);
    CHECK(t10_check_call(CARDS(won), PLUS, NULL, 1, &verdict, sums, &count, &why) ==
          T10_ERR_ARGUMENT);
}

static void test_a_sum_is_exact_past_64_bits(void) {
    t10_puzzle puzzle = {{256, 256, 256, 256, 256, 256, 256, 256, 24}, 9, 24, 0, 15, 0, 1};
    CHECK(judge_numbers("256*256*256*256*256*256*256*256+24", puzzle) == T10_WRONG);
    CHECK(strstr(said, "\"18446744073709551640\""));
    CHECK(judge_numbers("24*256*256*256*256/256/256/256/256", puzzle) == T10_RIGHT);
    CHECK(judge_numbers("24", puzzle) == T10_WRONG && says("sum.numbers_unused"));
    puzzle.use_all = false;
    CHECK(judge_numbers("24", puzzle) == T10_RIGHT);
}

static void test_bad_arguments_are_no_fault_of_the_players(void) {
    static const char long_text[T10_MAX_TEXT + 1] = "7+3";
    const t10_rules rules = {.decks = 1}, broken = {.variant = 99};
    t10_verdict verdict;
    OK(t10_check_sum("7+3", 3, CARDS("7h 3h"), rules, &verdict, NULL, NULL));
    OK(t10_read_sum(NULL, 0, &verdict, NULL, NULL));
    CHECK(verdict == T10_UNREADABLE);
    CHECK(t10_check_sum("5", 1, CARDS("5h 5h"), rules, &verdict, NULL, NULL) == T10_ERR_COPIES);
    CHECK(t10_check_sum("5", 1, CARDS("Kh"), rules, &verdict, NULL, NULL) == T10_ERR_RANK);
    CHECK(t10_check_sum("5", 1, CARDS(""), rules, &verdict, NULL, NULL) == T10_ERR_SIZE);
    CHECK(t10_check_sum("5", 1, CARDS("5h"), broken, &verdict, NULL, NULL) == T10_ERR_RULES);
    CHECK(t10_check_sum("5", 1, CARDS("5h"), rules, NULL, NULL, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_read_sum(long_text, sizeof long_text, &verdict, NULL, NULL) == T10_ERR_LIMIT);
    CHECK(t10_check_numbers("5", 1, NULL, &verdict, NULL, NULL) == T10_ERR_ARGUMENT);
}

static void test_the_nearest_value_is_found_where_the_target_is_not(void) {
    t10_puzzle puzzle = {{1, 1, 2, 2, 3, 3}, 6, 100, 0, T10_ALLOW_ALL, false, true};
    t10_expression sum;
    CHECK(t10_puzzle_solve(&puzzle, NULL, &sum) == T10_NOT_FOUND);
    OK(t10_puzzle_nearest(&puzzle, NULL, &sum));
    note(T10_RIGHT, &sum, NULL);
    puzzle.target = 81;
    CHECK(judge_numbers(said, puzzle) == T10_RIGHT);
}

static void test_eight_numbers_are_searched_and_nine_are_refused(void) {
    t10_puzzle puzzle = {{1, 1, 1, 1, 1, 1, 1, 1}, 8, 18, 0, T10_ALLOW_ALL, false, true};
    t10_expression sum;
    OK(t10_puzzle_solve(&puzzle, NULL, &sum));
    note(T10_RIGHT, &sum, NULL);
    CHECK(judge_numbers(said, puzzle) == T10_RIGHT);
    puzzle.target = 19;
    CHECK(t10_puzzle_solve(&puzzle, NULL, &sum) == T10_NOT_FOUND);
    CHECK(t10_puzzle_solve(&puzzle, NULL, NULL) == T10_ERR_ARGUMENT);
    puzzle.count = T10_MAX_SOLVED + 1;
    CHECK(t10_puzzle_nearest(&puzzle, NULL, &sum) == T10_ERR_LIMIT);
}

static void test_a_search_of_eight_numbers_can_be_stopped(void) {
    const t10_puzzle puzzle = {{3, 7, 11, 25, 50, 75, 100, 997}, 8, -1, 99991, 15, 0, 1};
    int polls = 0;
    const t10_cancel cancel = {stop_at_once, &polls};
    t10_expression sum;
    CHECK(t10_puzzle_nearest(&puzzle, &cancel, &sum) == T10_ERR_CANCELLED && polls == 1);
}

int main(void) {
    test_a_keypads_sum_is_right();
    test_a_wrong_sum_comes_with_its_facts();
    test_text_that_is_no_sum_is_neither_right_nor_wrong();
    test_steps_amount_to_one_sum();
    test_a_callers_sums_find_their_groups();
    test_a_sum_is_exact_past_64_bits();
    test_bad_arguments_are_no_fault_of_the_players();
    test_the_nearest_value_is_found_where_the_target_is_not();
    test_eight_numbers_are_searched_and_nine_are_refused();
    test_a_search_of_eight_numbers_can_be_stopped();
    return 0;
}
