/* t10_read_sum, t10_check_sum, t10_check_numbers and t10_check_call. */
#include "input.h"

/* The rest of the input as text, mostly from the pieces of sums, in a block of just its size. */
static char *next_text(input *in, size_t *length) {
    static const char *const pieces[] = {"1", "2", "3",  "5", "7",   "0",  "A",     "K",
                                         "h", "+", "-",  "*", "/",   "(",  ")",     "[",
                                         "]", "=", " ",  "×", "÷",   "−",  "32767", ",",
                                         ";", "&", "\n", ".", "=10", "- ", "0.5",   "1+1=2,"};
    char text[T10_MAX_TEXT + 8];
    for (*length = 0; in->size && *length < T10_MAX_TEXT - 8;) {
        const char raw[] = {(char)next_byte(in), 0};
        const char *piece = (uint8_t)*raw < 128 ? pieces[(uint8_t)*raw % LENGTH(pieces)] : raw;
        memcpy(text + *length, piece, strlen(piece));
        *length += strlen(piece);
    }
    return memcpy(malloc(*length ? *length : 1), text, *length);
}

/* Some of the solver's sums for a hand, or pieces of the text: any that pass use every card. */
static void fuzz_call(input *in, t10_rules rules) {
    t10_expression sums[T10_MAX_HAND];
    t10_said said[T10_MAX_HAND + 2];
    char own[T10_MAX_HAND + 2][256];
    t10_verdict verdict;
    t10_message why;
    size_t size = rules.hand_size ? (size_t)rules.hand_size % 16 : T10_HAND_SIZE, groups, length;
    t10_card *hand = next_cards(in, size, size, &size);
    if (!t10_check_call(hand, size, rules, NULL, 0, &verdict, sums, &groups, NULL)) {
        const size_t count = next_byte(in) % LENGTH(said);
        bool all_own = count <= groups;
        for (size_t i = 0; i < count; i++) {
            input piece = {.data = in->data, .size = next_byte(in) % 16 % (in->size + 1)};
            char *text = next_text(&piece, &length);
            said[i] = (t10_said){memcpy(own[i], text, length), length, next_int(in, T10_NONE, 3)};
            free(text);
            if (i < groups && next_byte(in) % 4 == 0) {
                OK(t10_format_expression(sums + groups - 1 - i, false, own[i], 256, &length));
                said[i] = (t10_said){own[i], length - 1, T10_NONE};
            } else {
                all_own = false;
            }
        }
        if (!t10_check_call(hand, size, rules, said, count, &verdict, sums, &groups, &why)) {
            CHECK(verdict == T10_RIGHT || (!all_own && why.params[0] == '{'));
            for (size_t i = 0; i < groups; i++) size -= (size_t)(sums[i].length + 1) / 2;
            CHECK(!groups || !size);
        }
    }
    free(hand);
}

/* Every judge reads alike, and a sum that is right stays so in print. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input bytes = {.data = data, .size = size}, *in = &bytes;
    const t10_puzzle puzzle = next_puzzle(in, next_byte(in) & 1 ? 16 : 3);
    const t10_rules rules = next_rules(in);
    if (next_byte(in) % 4 == 1) return fuzz_call(in, rules), 0;
    size_t count, length;
    t10_card *group = next_cards(in, 1, T10_MAX_HAND, &count);
    char *text = next_text(in, &length);
    t10_verdict read, verdict;
    t10_expression sum;
    t10_message why;
    OK(t10_read_sum(text, length, &read, &sum, &why));
    CHECK(read == T10_RIGHT ? verdict_on(&sum, NULL, NULL) == T10_RIGHT : why.params[0] == '{');
    if (!t10_check_numbers(text, length, &puzzle, &verdict, &sum, &why)) {
        CHECK(verdict == T10_UNREADABLE || read != T10_UNREADABLE);
        if (verdict == T10_RIGHT) CHECK(read == T10_RIGHT);
    }
    if (!t10_check_sum(text, length, group, count, rules, &verdict, &sum, &why)) {
        CHECK(verdict == T10_UNREADABLE || read != T10_UNREADABLE);
        if (verdict == T10_RIGHT) CHECK((size_t)sum.length == 2 * count - 1);
    }
    free(text);
    free(group);
    return 0;
}
