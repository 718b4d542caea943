/* t10_explain, the calls on a t10_expression, and those that solve a t10_puzzle or a t10_items. */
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
    t10_step steps[T10_MAX_STEPS / 2];
    size_t count;
    if (t10_expression_steps(&sum, steps, LENGTH(steps), &count) == T10_OK)
        CHECK(count == (size_t)sum.length / 2);
}

static void fuzz_group(input *in) {
    const t10_rules rules = next_rules(in);
    size_t count;
    t10_card *group = next_cards(in, 1, hand_size(rules), &count);
    t10_expression sum;
    if (next_byte(in) < 200)
        for (size_t place = 0; place < count; place++) group[place] |= T10_SPADES;
    if (t10_explain(group, count, rules, &sum) == T10_OK) {
        CHECK((size_t)sum.length == 2 * count - 1);
        OK(format(&sum, 200));
    }
    free(group);
}

/* The nearest sum keeps every rule but the target, and meets that just if a solution does. */
static void fuzz_puzzle(input *in) {
    const t10_puzzle puzzle = next_puzzle(in, next_byte(in) % 4 ? T10_MAX_NUMBERS : T10_MAX_SOLVED);
    int polls = 1;
    const t10_cancel cancel = {out_of_polls, &polls};
    t10_expression sum, sums[2];
    size_t count;
    t10_message why;
    const t10_status solved = t10_puzzle_solve(&puzzle, &cancel, &sum);
    if (solved == T10_OK) CHECK(verdict_on(&sum, &puzzle, NULL) == T10_RIGHT);
    polls = 1;
    const t10_status listed = t10_puzzle_solutions(&puzzle, &cancel, sums, LENGTH(sums), &count);
    if (solved != T10_ERR_CANCELLED && (listed == T10_OK || listed == T10_ERR_CAPACITY))
        CHECK((solved == T10_OK) == (count > 0));
    polls = 1;
    if (t10_puzzle_nearest(&puzzle, &cancel, &sum) != T10_OK) return;
    const bool exact = verdict_on(&sum, &puzzle, &why) == T10_RIGHT;
    CHECK(exact || !strcmp(why.code, "sum.wrong_value"));
    CHECK(solved == T10_ERR_CANCELLED || exact == (solved == T10_OK));
}

static void check_subset(const t10_items *items, const t10_subset *subset) {
    t10_puzzle puzzle = {.target = items->target, .operations = items->operations, .use_all = true};
    puzzle.whole_numbers = items->whole_numbers;
    if (!subset->sum.length) return;
    for (int at = 0; at < items->count; at++)
        if (subset->items >> at & 1) puzzle.numbers[puzzle.count++] = items->numbers[at];
    CHECK(!items->sizes || items->sizes >> puzzle.count & 1);
    CHECK(verdict_on(&subset->sum, &puzzle, NULL) == T10_RIGHT);
}

/* Each subset has a right sum, and a split has some just if there are any. */
static void fuzz_items(input *in) {
    static const unsigned usual[] = {T10_ALLOW(T10_ADD), 3, T10_ALLOW_ALL};
    t10_items items = {.count = next_int(in, 0, next_byte(in) % 8 ? 10 : T10_MAX_ITEMS)};
    items.operations = next_byte(in) % 4 ? usual[next_byte(in) % 3] : (unsigned)next_int(in, 1, 15);
    items.target = next_int(in, -5, 120);
    items.whole_numbers = next_byte(in) & 1;
    items.sizes = next_bytes(in, next_byte(in) % 2);
    for (int at = 0; at < items.count && at < T10_MAX_ITEMS; at++) {
        items.numbers[at] = next_int(in, 0, 14);
        items.kinds[at] = next_byte(in) & 1;
    }
    t10_subset found[T10_MAX_SPLIT];
    size_t listed, parts;
    t10_subsets(&items, next_bytes(in, 8), NULL, found, 3, &listed, NULL);
    if (t10_subsets(&items, 0, NULL, found, LENGTH(found), &listed, NULL)) return;
    for (size_t at = 0; at < listed; at++) check_subset(&items, found + at);
    if (t10_split_items(&items, NULL, found, &parts, NULL)) return;
    CHECK(!parts == !listed);
    for (uint64_t used = 0; parts--; used |= found[parts].items) {
        CHECK(!(used & found[parts].items));
        check_subset(&items, found + parts);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    void (*const targets[])(input *) = {fuzz_steps, fuzz_group, fuzz_puzzle, fuzz_items};
    input in = {.data = data, .size = size};
    targets[next_byte(&in) % LENGTH(targets)](&in);
    return 0;
}
