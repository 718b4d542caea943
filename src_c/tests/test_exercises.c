/* Exercises and the worksheet. */
#include "check.h"

static t10_verdict verdict_on(const char *text, const t10_exercise *exercise, t10_rules rules) {
    t10_verdict verdict;
    OK(t10_check_answer(text, strlen(text), exercise, rules, &verdict, NULL));
    return verdict;
}

static void test_every_answer_is_right(int kind, int level, t10_rules rules) {
    t10_exercise made[20];
    t10_answer answers[T10_MAX_ANSWERS];
    char text[256];
    size_t count;
    OK(t10_make_exercises(kind, level, rules, 1, NULL, made, LENGTH(made), NULL));
    for (const t10_exercise *exercise = made; exercise < made + LENGTH(made); exercise++) {
        OK(t10_exercise_answers(exercise, rules, answers, &count));
        CHECK(count > 0);
        while (count--) {
            write_answer(exercise, answers + count, text);
            CHECK(verdict_on(text, exercise, rules) == T10_RIGHT);
        }
        CHECK(verdict_on("?", exercise, rules) == T10_UNREADABLE);
    }
}

static void test_a_swap_by_hand(void) {
    t10_exercise swap = {.kind = T10_FIND_SWAP, .cards.count = 10, .face_up.count = 2};
    t10_message question;
    memcpy(swap.cards.cards, parsed(ONE_AWAY).codes, 10);
    memcpy(swap.face_up.cards, parsed("8s 5c").codes, 2);
    CHECK(verdict_on("8s 9s", &swap, PLUS) == T10_RIGHT);
    CHECK(verdict_on("8s 2s", &swap, PLUS) == T10_WRONG);
    OK(t10_exercise_question(&swap, PLUS, &question));
    CHECK(strstr(question.params, "exercise.ace") != NULL);
    swap.face_up.count = 0;
    CHECK(t10_exercise_question(&swap, PLUS, &question) == T10_ERR_ARGUMENT);
}

static void test_refusals(void) {
    static t10_exercise made[T10_MAX_EXERCISES];
    const t10_rules one_deck = {.decks = 1};
    int polls = 0;
    const t10_cancel cancel = {stop_at_once, &polls};
    t10_message why;
    CHECK(t10_make_exercises(T10_FIND_SUM, 3, one_deck, 1, NULL, made, 99, &why) == T10_ERR_RULES);
    CHECK(!strcmp(why.code, "exercise.too_few"));
    CHECK(t10_make_exercises(T10_FIND_SUM, 3, one_deck, 1, &cancel, made, 99, NULL) ==
          T10_ERR_CANCELLED);
    CHECK(t10_make_exercises(3, 1, PLUS, 1, NULL, made, 1, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_make_exercises(0, 1, PLUS, 1, NULL, made, LENGTH(made) + 1, NULL) == T10_ERR_LIMIT);
}

static void test_a_worksheet_tells_its_length(void) {
    static char page[T10_MAX_WORKSHEET];
    size_t needed, count;
    CHECK(t10_worksheet(3, ALL, 1, NULL, NULL, 0, &needed, NULL) == T10_ERR_CAPACITY);
    OK(t10_worksheet(3, ALL, 1, NULL, page, needed, &count, NULL));
    CHECK(count == needed && strlen(page) + 1 == count && strstr(page, "</html>"));
}

int main(void) {
    const t10_rules every[] = {PLUS, MINUS, ALL, boxed()};
    for (size_t at = 0; at < LENGTH(every); at++)
        for (int kind = T10_FIND_GROUPS; kind <= T10_FIND_SWAP; kind++)
            for (int level = 1; level <= T10_LEVELS; level++)
                test_every_answer_is_right(kind, level, every[at]);
    test_a_swap_by_hand();
    test_refusals();
    test_a_worksheet_tells_its_length();
    return 0;
}
