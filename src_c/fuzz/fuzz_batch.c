/* The batch calls against the one-hand calls, on dealt rows with the fuzzer's bytes laid over. */
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {.data = data, .size = size};
    const t10_rules rules = next_rules(&in);
    const int question = next_byte(&in) % QUESTIONS;
    /* Only the standard game has kernels that work on blocks of rows. */
    const size_t rows = 1 + next_bytes(&in, 2) % (t10_is_standard(rules) ? 400 : 8);
    const size_t length = rows * hand_size(rules);
    const uint64_t seed = next_bytes(&in, 8), first = next_bytes(&in, 8);
    t10_card *hands = calloc(length, 1);
    uint8_t result;
    if (t10_batch_deal(rules, seed, first, rows, hands) == T10_OK) {
        for (size_t place = next_bytes(&in, 2) % length; place < length && in.size; place++)
            hands[place] = next_card(&in);
        check_batch(question, hands, rows, rules);
        check_partitions(hands, rows, rules, 20000);
    } else {
        t10_rules refused = rules;
        CHECK(t10_check_rules(&refused, 0, NULL) == T10_ERR_RULES);
        CHECK(ask_batch(question, hands, 1, rules, &result, NULL) != T10_OK);
    }
    free(hands);
    return 0;
}
