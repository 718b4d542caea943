/* The batch calls against the one-hand calls, on dealt rows with the fuzzer's bytes laid over. */
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    const t10_rules rules = next_rules(&in);
    const int question = next_byte(&in) % QUESTIONS;
    const size_t rows = 1 + next_bytes(&in, 2) % 400, length = rows * T10_HAND_SIZE;
    const uint64_t seed = next_bytes(&in, 8), first = next_bytes(&in, 8);
    t10_card *hands = calloc(length, 1);
    uint8_t result;
    if (t10_batch_deal(rules, seed, first, rows, hands) == T10_OK) {
        for (size_t place = next_bytes(&in, 2) % length; place < length && in.size; place++)
            hands[place] = (t10_card)next_int(&in, 0, T10_CARDS - 1);
        check_batch(question, hands, rows, rules);
        check_partitions(hands, rows, rules);
    } else {
        CHECK(ask_batch(question, hands, 1, rules, &result, NULL) == T10_ERR_RULES);
    }
    free(hands);
    return 0;
}
