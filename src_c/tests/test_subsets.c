/* t10_subsets, t10_split_items and t10_expression_steps. */
#include "check.h"

static t10_items one_to(int count, int target, unsigned operations) {
    t10_items items = {.count = count, .target = target, .operations = operations};
    for (int at = 0; at < count && at < T10_MAX_ITEMS; at++) items.numbers[at] = at + 1;
    return items;
}

static int total_of(const t10_items *items, uint64_t set) {
    int total = 0;
    for (int at = 0; at < items->count; at++) total += set >> at & 1 ? items->numbers[at] : 0;
    return total;
}

static void test_pages_list_each_subset_once(void) {
    const t10_items items = one_to(12, 30, T10_ALLOW(T10_ADD));
    bool listed[1 << 12] = {false};
    t10_subset page[7];
    size_t count = LENGTH(page);
    for (uint64_t after = 0; count == LENGTH(page); after = page[LENGTH(page) - 1].items) {
        OK(t10_subsets(&items, after, NULL, page, LENGTH(page), &count, NULL));
        for (size_t at = 0; at < count; at++) {
            CHECK(!listed[page[at].items]);
            listed[page[at].items] = true;
        }
    }
    for (uint64_t set = 0; set < LENGTH(listed); set++)
        CHECK(listed[set] == (total_of(&items, set) == 30));
}

static void test_a_split_uses_every_item_that_it_can(void) {
    const t10_items items = one_to(20, 21, T10_ALLOW(T10_ADD));
    t10_subset found[T10_MAX_SPLIT];
    size_t count;
    OK(t10_split_items(&items, NULL, found, &count, NULL));
    CHECK(count == 10);
    for (size_t at = 0; at < count; at++) CHECK(found[at].items == (1u << at | 1u << (19 - at)));
}

static void test_limits_and_cancelling(void) {
    t10_subset found[200];
    t10_message why;
    size_t count;
    int polls = 0;
    const t10_cancel cancel = {stop_at_once, &polls};
    t10_items items = one_to(T10_MAX_ITEMS + 1, 10, T10_ALLOW(T10_ADD));
    CHECK(t10_subsets(&items, 0, NULL, NULL, 0, &count, &why) == T10_ERR_LIMIT);
    CHECK(!strcmp(why.params, "{\"most\":60}"));
    items.count = T10_MAX_SPLIT;
    CHECK(t10_split_items(&items, &cancel, found, &count, NULL) == T10_ERR_CANCELLED);
    items = one_to(13, 10, T10_ALLOW_ALL);
    CHECK(t10_subsets(&items, 0, &cancel, found, LENGTH(found), &count, NULL) == T10_ERR_CANCELLED);
    items.operations = 0;
    CHECK(t10_subsets(&items, 0, NULL, found, 1, &count, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_split_items(NULL, NULL, found, &count, NULL) == T10_ERR_ARGUMENT);
}

static void test_steps(void) {
    const t10_expression sum = {7, {8, 3, 8, 3, T10_DIVIDE, T10_SUBTRACT, T10_DIVIDE}};
    t10_step steps[3];
    size_t count;
    CHECK(t10_expression_steps(&sum, NULL, 0, &count) == T10_ERR_CAPACITY && count == 3);
    OK(t10_expression_steps(&sum, steps, LENGTH(steps), &count));
    CHECK(!strcmp(steps[1].left, "3") && !strcmp(steps[1].sign, "-"));
    CHECK(!strcmp(steps[1].right, "8/3") && !strcmp(steps[2].value, "24"));
    const t10_expression by_zero = {3, {1, 0, T10_DIVIDE}};
    CHECK(t10_expression_steps(&by_zero, steps, LENGTH(steps), &count) == T10_ERR_ARGUMENT);
}

int main(void) {
    test_pages_list_each_subset_once();
    test_a_split_uses_every_item_that_it_can();
    test_limits_and_cancelling();
    test_steps();
    return 0;
}
