/* t10_explain, t10_format_expression, t10_puzzle_solve and t10_puzzle_solutions. */
#include "input.h"

static t10_status format(const t10_expression *sum, size_t capacity) {
    char *text = malloc(capacity);
    size_t count = 0;
    const t10_status status = t10_format_expression(sum, capacity & 1, text, capacity, &count);
    if (status == T10_OK) CHECK(count <= capacity && strlen(text) + 1 == count);
    if (status == T10_ERR_CAPACITY) CHECK(count > capacity);
    free(text);
    return status;
}

static void fuzz_steps(input *in) {
    t10_expression sum = {(int16_t)next_int(in, 1, T10_MAX_STEPS), {0}};
    for (int step = 0; step < T10_MAX_STEPS; step++)
        sum.steps[step] = (int16_t)next_int(in, T10_DIVIDE, 4);
    format(&sum, next_byte(in));
}

static void fuzz_group(input *in) {
    const t10_rules rules = next_rules(in);
    size_t count;
    t10_card *group = next_cards(in, 1, T10_HAND_SIZE, &count);
    t10_expression sum;
    if (next_byte(in) < 200)
        for (size_t place = 0; place < count; place++) group[place] |= T10_SPADES;
    if (t10_explain(group, count, rules, &sum) == T10_OK) {
        CHECK((size_t)sum.length == 2 * count - 1);
        OK(format(&sum, 200));
    }
    free(group);
}

static void fuzz_puzzle(input *in) {
    t10_puzzle puzzle;
    t10_expression sum, sums[2];
    int polls = 1;
    const t10_cancel cancel = {out_of_polls, &polls};
    size_t count = 0;
    puzzle.count = next_int(in, 1, T10_MAX_NUMBERS);
    for (int place = 0; place < T10_MAX_NUMBERS; place++)
        puzzle.numbers[place] =
            next_byte(in) & 1 ? next_int(in, 900, T10_MAX_NUMBER) : next_int(in, 0, 13);
    puzzle.target = (int64_t)next_bytes(in, next_byte(in) & 1 ? 8 : 1);
    puzzle.target_denominator = (int64_t)next_bytes(in, next_byte(in) % 4 ? 0 : 8);
    puzzle.operations = (unsigned)next_int(in, 1, T10_ALLOW_ALL);
    puzzle.whole_numbers = next_byte(in) & 1;
    puzzle.use_all = next_byte(in) & 1;

    const t10_status solved = t10_puzzle_solve(&puzzle, &cancel, &sum);
    polls = 1;
    const t10_status listed = t10_puzzle_solutions(&puzzle, &cancel, sums, LENGTH(sums), &count);
    if (solved == T10_OK) OK(format(&sum, 200));
    if (solved != T10_ERR_CANCELLED && (listed == T10_OK || listed == T10_ERR_CAPACITY))
        CHECK((solved == T10_OK) == (count > 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    void (*const targets[])(input *) = {fuzz_steps, fuzz_group, fuzz_puzzle};
    input in = {data, size};
    targets[next_byte(&in) % LENGTH(targets)](&in);
    return 0;
}
