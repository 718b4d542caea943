/* Making exercises, their answers, and judging any text against any cards. */
#include "input.h"

static void check_answers(const t10_exercise *exercise, t10_rules rules, bool is_made) {
    t10_answer answers[T10_MAX_ANSWERS];
    t10_message question;
    t10_verdict verdict;
    char text[256];
    size_t count = 0;
    const t10_status status = t10_exercise_answers(exercise, rules, answers, &count);
    CHECK(status == t10_exercise_question(exercise, rules, &question) && !(is_made && status));
    while (count--) {
        write_answer(exercise, answers + count, text);
        OK(t10_check_answer(text, strlen(text), exercise, rules, &verdict, NULL));
        CHECK(verdict == T10_RIGHT);
    }
}

static void next_hand(input *in, int fewest, int most, t10_cards *hand) {
    hand->count = (uint8_t)next_int(in, fewest, most);
    for (size_t at = 0; at < hand->count && at < LENGTH(hand->cards); at++)
        hand->cards[at] = next_card(in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char page[T10_MAX_WORKSHEET];
    input in = {.data = data, .size = size};
    const t10_rules rules = next_rules(&in);
    const int kind = next_int(&in, T10_FIND_GROUPS, T10_FIND_SWAP), level = next_int(&in, 1, 3);
    const uint64_t seed = next_byte(&in);
    int polls = 1;
    const t10_cancel cancel = {out_of_polls, &polls};
    t10_exercise exercise = {.kind = kind};
    t10_verdict verdict;
    t10_message why;
    size_t count;
    if (seed % 16 == 0)
        CHECK(t10_worksheet(level, rules, seed, &cancel, page, sizeof page, &count, &why) !=
              T10_ERR_CAPACITY);
    if (seed % 2) {
        exercise.size = next_int(&in, 0, 5);
        next_hand(&in, kind == T10_FIND_SUM ? 1 : (int)hand_size(rules), (int)hand_size(rules),
                  &exercise.cards);
        next_hand(&in, 0, kind == T10_FIND_SWAP ? T10_MIDDLE_SIZE : 0, &exercise.face_up);
    } else if (t10_make_exercises(kind, level, rules, seed, &cancel, &exercise, 1, &why)) {
        return 0;
    }
    check_answers(&exercise, rules, seed % 2 == 0);
    t10_check_answer((const char *)in.data, in.size, &exercise, rules, &verdict, &why);
    return 0;
}
