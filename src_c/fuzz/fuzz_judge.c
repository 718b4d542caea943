/* t10_read_sum, t10_check_sum and t10_check_numbers. */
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

/* Every judge reads alike, and a sum that is right stays so in print. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input bytes = {.data = data, .size = size}, *in = &bytes;
    const t10_puzzle puzzle = next_puzzle(in, next_byte(in) & 1 ? 16 : 3);
    const t10_rules rules = next_rules(in);
    size_t count, length;
    t10_card *group = next_cards(in, 1, T10_MAX_HAND, &count);
    char *text = next_text(in, &length);
    t10_verdict read, verdict;
    t10_expression sum;
    t10_message why;
    OK(t10_read_sum(text, length, &read, &sum, &why));
    CHECK(read == T10_RIGHT ? verdict_on(&sum, NULL, NULL) == T10_RIGHT : why.params[0] == '{');
    if (!t10_check_numbers(text, length, &puzzle, &verdict, &sum, &why)) {
        CHECK((verdict == T10_UNREADABLE) == (read == T10_UNREADABLE));
        if (verdict == T10_RIGHT) CHECK(read == T10_RIGHT);
    }
    if (!t10_check_sum(text, length, group, count, rules, &verdict, &sum, &why)) {
        CHECK((verdict == T10_UNREADABLE) == (read == T10_UNREADABLE));
        if (verdict == T10_RIGHT) CHECK((size_t)sum.length == 2 * count - 1);
    }
    free(text);
    free(group);
    return 0;
}
