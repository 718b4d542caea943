#include "check.h"

static bool reads(const t10_expression *expression, bool ascii, const char *expected) {
    char text[200];
    size_t count;
    OK(t10_format_expression(expression, ascii, text, sizeof text, &count));
    return count == strlen(expected) + 1 && strcmp(text, expected) == 0;
}

static t10_puzzle four_numbers(int a, int b, int c, int d, int target) {
    return (t10_puzzle){.numbers = {a, b, c, d},
                        .count = 4,
                        .target = target,
                        .operations = T10_ALLOW_ALL,
                        .use_all = true};
}

static void test_a_group_is_explained_by_the_variants_operations(void) {
    t10_expression sum;
    CHECK(t10_explain(CARDS("9d 4d 3d"), PLUS, &sum) == T10_NOT_FOUND);
    OK(t10_explain(CARDS("9d 4d 3d"), MINUS, &sum));
    CHECK(reads(&sum, true, "9 + 4 - 3"));
    OK(t10_explain(CARDS("Ah Ah 5h 8h"), ALL, &sum));
    CHECK(reads(&sum, false, "8 ÷ (1 − 1 ÷ 5)"));
    CHECK(t10_explain(CARDS("Ah Ah 5h 8h"), WHOLE, &sum) == T10_NOT_FOUND);
    CHECK(t10_explain(CARDS("6h 6h 6h 7h 7h"), ALL, &sum) == T10_NOT_FOUND);
    CHECK(t10_explain(CARDS("7d 3s"), PLUS, &sum) == T10_NOT_FOUND);
    OK(t10_explain(CARDS("Ah 2h 3h 4h 5h 6h 7h 8h 9h 9h"), ALL, &sum));
    CHECK(sum.length == 19);
}

static void test_explain_refuses_bad_arguments(void) {
    t10_expression sum;
    CHECK(t10_explain(CARDS(""), PLUS, &sum) == T10_ERR_SIZE);
    CHECK(t10_explain(CARDS(WINNING " 5c"), PLUS, &sum) == T10_ERR_SIZE);
    CHECK(t10_explain(CARDS("10h"), PLUS, &sum) == T10_ERR_RANK);
    CHECK(t10_explain(CARDS("5h 5h"), (t10_rules){.decks = 1}, &sum) == T10_ERR_COPIES);
    CHECK(t10_explain(CARDS("5h 5h"), (t10_rules){.variant = 7}, &sum) == T10_ERR_RULES);
    CHECK(t10_explain(CARDS("5h 5h"), PLUS, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_explain(NULL, 2, PLUS, &sum) == T10_ERR_ARGUMENT);
}

static void test_formatting_keeps_to_the_buffer(void) {
    const t10_expression sum = {5, {8, 4, T10_DIVIDE, 5, T10_MULTIPLY}};
    char text[4];
    size_t count = 0;
    CHECK(reads(&sum, false, "8 ÷ 4 × 5"));
    CHECK(t10_format_expression(&sum, true, NULL, 0, &count) == T10_ERR_CAPACITY && count == 10);
    CHECK(t10_format_expression(&sum, true, text, sizeof text, &count) == T10_ERR_CAPACITY);
    CHECK(t10_format_expression(&sum, true, NULL, 4, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_format_expression(&sum, true, text, 4, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_format_expression(NULL, true, text, 4, &count) == T10_ERR_ARGUMENT);
}

static void test_a_sum_holds_sixteen_numbers(void) {
    t10_expression sum = {T10_MAX_STEPS, {0}};
    for (int at = 0; at < sum.length; at++) sum.steps[at] = at < 16 ? INT16_MAX : T10_SUBTRACT;
    char text[256];
    size_t count;
    OK(t10_format_expression(&sum, false, text, sizeof text, &count));
    CHECK(count == 16 * strlen("32767") + 15 * strlen(" − ") + 14 * strlen("()") + 1);
}

static void test_steps_that_are_no_sum_are_refused(void) {
    const t10_expression broken[] = {{0, {0}},    {-1, {0}},         {T10_MAX_STEPS + 1, {0}},
                                     {2, {1, 2}}, {2, {1, T10_ADD}}, {3, {1, 2, -5}}};
    char text[200];
    size_t count;
    for (size_t index = 0; index < LENGTH(broken); index++)
        CHECK(t10_format_expression(&broken[index], true, text, sizeof text, &count) ==
              T10_ERR_ARGUMENT);
}

static void test_the_ten_puzzle_has_its_published_count(void) {
    int solved = 0;
    for (int a = 0; a <= 9; a++)
        for (int b = a; b <= 9; b++)
            for (int c = b; c <= 9; c++)
                for (int d = c; d <= 9; d++) {
                    const t10_puzzle puzzle = four_numbers(a, b, c, d, 10);
                    t10_expression sum;
                    solved += t10_puzzle_solve(&puzzle, NULL, &sum) == T10_OK;
                }
    CHECK(solved == 552);
}

static void test_a_puzzle_with_one_solution_lists_it(void) {
    const t10_puzzle puzzle = four_numbers(3, 3, 8, 8, 24);
    t10_expression sum;
    size_t count = 0;
    CHECK(t10_puzzle_solutions(&puzzle, NULL, NULL, 0, &count) == T10_ERR_CAPACITY && count == 1);
    OK(t10_puzzle_solutions(&puzzle, NULL, &sum, 1, &count));
    CHECK(reads(&sum, true, "8 / (3 - 8 / 3)"));
    CHECK(t10_puzzle_solutions(&puzzle, NULL, NULL, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_puzzle_solutions(&puzzle, NULL, &sum, 1, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_puzzle_solve(&puzzle, NULL, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_puzzle_solve(NULL, NULL, &sum) == T10_ERR_ARGUMENT);
}

static void test_a_puzzle_out_of_range_is_refused(void) {
    t10_puzzle puzzles[4] = {four_numbers(-1, 1, 1, 1, 1),
                             four_numbers(T10_MAX_NUMBER + 1, 1, 1, 1, 1)};
    puzzles[2] = puzzles[3] = four_numbers(1, 1, 1, 1, 1);
    puzzles[2].count = 0;
    puzzles[3].count = T10_MAX_SOLVED + 1;
    for (size_t index = 0; index < LENGTH(puzzles); index++) {
        t10_expression sum;
        size_t count;
        const t10_status fault = t10_puzzle_solve(&puzzles[index], NULL, &sum);
        CHECK(fault == T10_ERR_ARGUMENT || fault == T10_ERR_LIMIT);
        CHECK(t10_puzzle_solutions(&puzzles[index], NULL, &sum, 1, &count) == fault);
    }
    puzzles[3].count = T10_MAX_NUMBERS + 1;
    CHECK(t10_puzzle_solutions(&puzzles[3], NULL, NULL, 0, &(size_t){0}) == T10_ERR_LIMIT);
}

static void test_a_long_search_can_be_stopped(void) {
    const t10_puzzle puzzle = {{3, 7, 25, 50, 75, 100}, 6, 0, 0, T10_ALLOW_ALL, false, false};
    int polls = 0;
    const t10_cancel cancel = {stop_at_once, &polls};
    size_t count;
    CHECK(t10_puzzle_solutions(&puzzle, &cancel, NULL, 0, &count) == T10_ERR_CANCELLED);
    CHECK(polls == 1);
}

int main(void) {
    test_a_group_is_explained_by_the_variants_operations();
    test_explain_refuses_bad_arguments();
    test_formatting_keeps_to_the_buffer();
    test_a_sum_holds_sixteen_numbers();
    test_steps_that_are_no_sum_are_refused();
    test_the_ten_puzzle_has_its_published_count();
    test_a_puzzle_with_one_solution_lists_it();
    test_a_puzzle_out_of_range_is_refused();
    test_a_long_search_can_be_stopped();
    return 0;
}
