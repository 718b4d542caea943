/* The batch calls against the one-hand calls, on dealt rows with the fuzzer's bytes laid over. */
#include "input.h"

/* The buffers are exactly as long as they need to be, so that a sanitizer sees any overshoot. */
static void check_partitions(const t10_card *hands, size_t rows, t10_rules rules) {
    t10_ruleset ruleset;
    t10_card *sorted = malloc(rows * T10_HAND_SIZE);
    uint64_t *counts = malloc(rows * sizeof *counts);
    size_t good = rows, total = 0, count;
    OK(t10_ruleset_init(&ruleset, rules));
    const t10_status status =
        t10_batch_count_partitions(hands, rows, &ruleset, sorted, counts, &good);
    if (status != T10_OK)
        CHECK(t10_partitions(hands + good * T10_HAND_SIZE, T10_HAND_SIZE, rules, NULL, 0, &count) !=
              T10_ERR_CAPACITY);
    for (size_t row = 0; row < good; row++) total += counts[row];
    uint16_t *grouped = malloc(total * sizeof *grouped);
    uint8_t *penalties = malloc(total);
    OK(t10_batch_partitions(hands, good, &ruleset, grouped, penalties, NULL, total, NULL));
    for (size_t row = 0, place = 0; row < good; row++) {
        static t10_partition listed[T10_MAX_PARTITIONS];
        OK(t10_partitions(sorted + row * T10_HAND_SIZE, T10_HAND_SIZE, rules, listed,
                          T10_MAX_PARTITIONS, &count));
        CHECK(count == counts[row]);
        for (size_t i = 0; i < count; i++) CHECK(penalties[place++] == listed[i].penalty);
    }
    free(sorted);
    free(counts);
    free(grouped);
    free(penalties);
}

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
