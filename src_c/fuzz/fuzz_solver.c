/* Under any rules, the solver's calls must tell one story. */
#include "input.h"

static double value_of(const t10_expression *sum) {
    double stack[T10_MAX_STEPS] = {0}, *top = stack;
    for (int at = 0; at < sum->length; at++) {
        const int step = sum->steps[at];
        if (step >= 0) {
            *top++ = step;
            continue;
        }
        const double right = *--top, left = top[-1];
        top[-1] = step == T10_ADD        ? left + right
                  : step == T10_SUBTRACT ? left - right
                  : step == T10_MULTIPLY ? left * right
                                         : left / right;
    }
    return stack[0];
}

static void check_partition(const t10_partition *partition, const t10_card *hand, size_t count,
                            t10_rules rules) {
    const int target = rules.target ? rules.target : 10;
    int copies[T10_CODES] = {0};
    size_t used = 0;
    t10_message fault;
    for (size_t place = 0; place < count; place++) {
        copies[hand[place]]++;
        copies[partition->cards[place]]--;
    }
    for (int card = 0; card < T10_CODES; card++) CHECK(copies[card] == 0);
    for (int group = 0; group < T10_MAX_HELD; used += partition->group_sizes[group++]) {
        const int size = partition->group_sizes[group];
        t10_expression sum;
        if (!size) continue;
        OK(t10_explain(partition->cards + used, (size_t)size, rules, &sum));
        CHECK(sum.length == 2 * size - 1);
        CHECK(value_of(&sum) > target - 1e-6 && value_of(&sum) < target + 1e-6);
        if (rules.groups == T10_EACH_SUIT) CHECK(T10_SUIT(partition->cards[used]) == group);
    }
    CHECK(used + partition->penalty == count);
    CHECK(t10_partition_fault(partition, rules, &fault) ==
          (partition->is_win ? T10_NOT_FOUND : T10_OK));
}

/* An out is a card that some swap makes the distance one less with. */
static void check_out(t10_card *hand, size_t size, t10_rules rules, int distance, t10_card card,
                     bool is_out) {
    bool lowers = false;
    for (size_t place = 0; place < size; place++) {
        const t10_card held = hand[place];
        int after;
        hand[place] = card;
        lowers |= t10_distance(hand, size, rules, NULL, &after) == T10_OK && after < distance;
        hand[place] = held;
    }
    CHECK(lowers == is_out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {.data = data, .size = size};
    t10_rules rules = next_rules(&in);
    rules.any_size = next_byte(&in) % 4 == 1;
    const size_t capacity = next_byte(&in), first = next_bytes(&in, next_byte(&in) % 4);
    size_t cards, count;
    const size_t whole = hand_size(rules);
    t10_card *hand = next_cards(&in, rules.any_size ? 0 : whole, whole + rules.any_size, &cards);
    t10_partition best, *page = malloc(capacity * sizeof *page);
    t10_message why;
    uint8_t outs[T10_CODES];
    bool is_win = false;
    int penalty, distance, again;

    const t10_status status = t10_check_cards(hand, cards, rules, T10_AS_SOLVED, &why);
    CHECK(t10_is_win(hand, cards, rules, &is_win) ==
          t10_check_cards(hand, cards, rules, T10_AS_HAND, NULL));
    CHECK(t10_penalty(hand, cards, rules, &penalty) == status);
    CHECK(t10_solve(hand, cards, rules, &best) == status);
    CHECK(t10_partitions(hand, cards, rules, first, page, capacity, &count) == status);
    CHECK(t10_distance(hand, cards, rules, NULL, &distance) == status);
    CHECK(t10_outs(hand, cards, rules, NULL, outs, &again) == status);
    if (status == T10_OK) {
        const t10_card card = next_byte(&in) % T10_CODES;
        CHECK(best.is_win == is_win && best.penalty == penalty);
        CHECK((cards != whole || (distance == 0) == is_win) && again == distance);
        /* Where the supply is not stated, a swap may change the decks that are assumed. */
        if (cards == whole && (rules.decks || memcmp(rules.deck, PLUS.deck, T10_FULL_DECK)))
            check_out(hand, cards, rules, distance, card, outs[card]);
        check_partition(&best, hand, cards, rules);
        const size_t left = first < count ? count - first : 0;
        const size_t listed = left < capacity ? left : capacity;
        if (listed) check_partition(&page[listed - 1], hand, cards, rules);
    }
    free(page);
    free(hand);
    return 0;
}
