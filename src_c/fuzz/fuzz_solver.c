/* t10_is_win, t10_penalty, t10_solve, t10_partitions and t10_explain must tell one story. */
#include "input.h"

static void check_partition(const t10_partition *partition, const t10_card *hand, t10_rules rules) {
    int copies[T10_CARDS] = {0}, used = 0;
    for (int place = 0; place < T10_HAND_SIZE; place++) {
        copies[hand[place]]++;
        copies[partition->cards[place]]--;
    }
    for (int card = 0; card < T10_CARDS; card++) CHECK(copies[card] == 0);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        const int size = partition->group_sizes[suit];
        t10_expression sum;
        if (!size) continue;
        OK(t10_explain(partition->cards + used, (size_t)size, rules, &sum));
        CHECK(T10_SUIT(partition->cards[used]) == suit && sum.length == 2 * size - 1);
        used += size;
    }
    CHECK(used + partition->penalty == T10_HAND_SIZE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    const t10_rules rules = next_rules(&in);
    const size_t capacity = next_byte(&in);
    size_t cards, count = 0;
    t10_card *hand = next_cards(&in, T10_HAND_SIZE, T10_HAND_SIZE, &cards);
    t10_partition best, *partitions = malloc(capacity * sizeof best);
    bool is_win;
    int penalty;

    const t10_status status = t10_solve(hand, cards, rules, &best);
    const t10_status listed = t10_partitions(hand, cards, rules, partitions, capacity, &count);
    CHECK(t10_is_win(hand, cards, rules, &is_win) == status);
    CHECK(t10_penalty(hand, cards, rules, &penalty) == status);
    CHECK(listed == (status == T10_OK && count > capacity ? T10_ERR_CAPACITY : status));
    if (status == T10_OK) {
        CHECK(best.is_win == is_win && best.penalty == penalty && count <= T10_MAX_PARTITIONS);
        check_partition(&best, hand, rules);
        if (count > capacity) count = capacity;
        if (count) check_partition(&partitions[count - 1], hand, rules);
    }
    free(partitions);
    free(hand);
    return 0;
}
