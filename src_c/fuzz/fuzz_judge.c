/* t10_read_sum, t10_check_sum, t10_check_numbers, and the calls that solve a t10_long_puzzle. */
#include "input.h"

/* The rest of the input as text, mostly from the pieces of sums, in a block of just its size. */
static char *next_text(input *in, size_t *length) {
    static const char *const pieces[] = {"1", "2", "3", "5", "7", "0", "A", "K", "h", "+", "-", "*",
                                         "/", "(", ")", "[", "]", "=", " ", "×", "÷", "−", "32767"};
    char text[T10_MAX_TEXT + 8];
    for (*length = 0; in->size && *length < T10_MAX_TEXT - 8;) {
        const char raw[] = {(char)next_byte(in), 0};
        const char *piece = (uint8_t)*raw < 128 ? pieces[(uint8_t)*raw % LENGTH(pieces)] : raw;
        memcpy(text + *length, piece, strlen(piece));
        *length += strlen(piece);
    }
    return memcpy(malloc(*length ? *length : 1), text, *length);
}

static t10_long_puzzle next_puzzle(input *in, int most) {
    t10_long_puzzle puzzle = {.count = next_int(in, 1, most)};
    for (int place = 0; place < most; place++)
        puzzle.numbers[place] =
            next_byte(in) & 1 ? next_int(in, 900, T10_MAX_NUMBER) : next_int(in, 0, 13);
    puzzle.target = (int64_t)next_bytes(in, next_byte(in) & 1 ? 8 : 1);
    puzzle.target_denominator = (int64_t)next_bytes(in, next_byte(in) % 4 ? 0 : 8);
    puzzle.operations = (unsigned)next_int(in, 1, T10_ALLOW_ALL);
    puzzle.whole_numbers = next_byte(in) & 1;
    puzzle.use_all = next_byte(in) & 1;
    return puzzle;
}

static t10_verdict verdict_on(const t10_sum *sum, const t10_long_puzzle *puzzle, t10_message *why) {
    char text[256];
    size_t count;
    t10_verdict verdict;
    OK(t10_format_sum(sum, false, text, sizeof text, &count));
    OK(puzzle ? t10_check_numbers(text, count - 1, puzzle, &verdict, NULL, why)
              : t10_read_sum(text, count - 1, &verdict, NULL, why));
    return verdict;
}

/* Every judge reads alike, and a sum that is right stays so in print. */
static void fuzz_text(input *in) {
    const t10_long_puzzle puzzle = next_puzzle(in, next_byte(in) & 1 ? 16 : 3);
    const t10_rules rules = next_rules(in);
    size_t count, length;
    t10_card *group = next_cards(in, 1, T10_MAX_HAND, &count);
    char *text = next_text(in, &length);
    t10_ruleset ruleset;
    t10_verdict read, verdict;
    t10_sum sum;
    t10_message why;
    OK(t10_read_sum(text, length, &read, &sum, &why));
    CHECK(read == T10_RIGHT ? verdict_on(&sum, NULL, NULL) == T10_RIGHT : why.params[0] == '{');
    if (!t10_check_numbers(text, length, &puzzle, &verdict, &sum, &why)) {
        CHECK((verdict == T10_UNREADABLE) == (read == T10_UNREADABLE));
        if (verdict == T10_RIGHT) CHECK(read == T10_RIGHT);
    }
    if (!t10_ruleset_init(&ruleset, rules) &&
        !t10_check_sum(text, length, group, count, &ruleset, &verdict, &sum, &why)) {
        CHECK((verdict == T10_UNREADABLE) == (read == T10_UNREADABLE));
        if (verdict == T10_RIGHT) CHECK((size_t)sum.length == 2 * count - 1);
    }
    free(text);
    free(group);
}

/* The nearest sum keeps every rule but the target, and meets that just if a solution does. */
static void fuzz_search(input *in) {
    const t10_long_puzzle puzzle = next_puzzle(in, T10_MAX_SOLVED);
    int polls = 1;
    const t10_cancel cancel = {out_of_polls, &polls};
    t10_sum sum;
    t10_message why;
    const t10_status solved = t10_long_puzzle_solve(&puzzle, &cancel, &sum);
    if (solved == T10_OK) CHECK(verdict_on(&sum, &puzzle, NULL) == T10_RIGHT);
    polls = 1;
    if (t10_long_puzzle_nearest(&puzzle, &cancel, &sum) != T10_OK) return;
    const bool exact = verdict_on(&sum, &puzzle, &why) == T10_RIGHT;
    CHECK(exact || !strcmp(why.code, "sum.wrong_value"));
    CHECK(solved == T10_ERR_CANCELLED || exact == (solved == T10_OK));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    if (next_byte(&in) % 16 == 1)
        fuzz_search(&in);
    else
        fuzz_text(&in);
    return 0;
}
