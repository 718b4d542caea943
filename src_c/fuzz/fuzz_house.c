/* Under any house rules, the solver's calls must tell one story. */
#include "input.h"

static double value_of(const t10_sum *sum) {
    double stack[T10_MAX_SUM_STEPS] = {0}, *top = stack;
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

static void check_partition(const t10_house_partition *partition, const t10_ruleset *ruleset,
                            int target) {
    t10_message fault;
    CHECK(t10_house_fault(partition, ruleset, &fault) ==
          (partition->is_win ? T10_NOT_FOUND : T10_OK));
    for (int i = 0, used = 0; i < partition->group_count; used += partition->group_sizes[i++]) {
        t10_sum sum;
        OK(t10_house_explain(partition->cards + used, partition->group_sizes[i], ruleset, &sum));
        CHECK(sum.length == 2 * partition->group_sizes[i] - 1);
        CHECK(value_of(&sum) > target - 1e-6 && value_of(&sum) < target + 1e-6);
    }
}

/* An out is a card that some swap makes the distance one less with. */
static void check_out(t10_card *hand, size_t size, const t10_ruleset *ruleset, int distance,
                      t10_card card, bool is_out) {
    bool lowers = false;
    for (size_t place = 0; place < size; place++) {
        const t10_card held = hand[place];
        int after;
        hand[place] = card;
        lowers |=
            t10_house_distance(hand, size, ruleset, NULL, &after) == T10_OK && after < distance;
        hand[place] = held;
    }
    CHECK(lowers == is_out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    t10_rules rules = next_rules(&in);
    t10_house_rules house = {0};
    t10_ruleset ruleset;
    t10_message why;
    house.target = next_int(&in, 1, T10_MAX_TARGET);
    house.hand_size = next_int(&in, 2, T10_MAX_HAND);
    house.groups = next_int(&in, T10_EACH_SUIT, T10_ONE_PER_SUIT);
    for (int card = 0; !rules.decks && card < T10_FULL_DECK; card += T10_SUITS)
        memset(house.deck + card, next_int(&in, 0, T10_MAX_DECK_COPIES),
               T10_SUITS - next_byte(&in) % 2);
    if (t10_ruleset_make(&ruleset, rules, &house, &why) != T10_OK) return 0;
    OK(t10_ruleset_read(&ruleset, &rules, &house));
    if (!rules.decks && t10_ruleset_for_players(&ruleset, 2, &why) != T10_OK) return 0;

    const size_t cards = (size_t)house.hand_size;
    t10_card *hand = malloc(cards);
    for (size_t place = 0; place < cards; place++)
        hand[place] = (t10_card)next_int(&in, 0, T10_FULL_DECK - 1);
    t10_house_partition best, other;
    uint8_t outs[T10_FULL_DECK];
    size_t count;
    bool is_win;
    int penalty, distance;
    const t10_status status = t10_check_cards(hand, cards, &ruleset, T10_AS_HAND, &why);
    CHECK(t10_house_is_win(hand, cards, &ruleset, &is_win) == status);
    CHECK(t10_house_penalty(hand, cards, &ruleset, &penalty) == status);
    CHECK(t10_house_distance(hand, cards, &ruleset, NULL, &distance) == status);
    CHECK(t10_house_outs(hand, cards, &ruleset, NULL, outs) == status);
    CHECK(t10_house_partitions(hand, cards, &ruleset, 0, &best, 1, &count) == status);
    if (status == T10_OK) {
        const t10_card card = next_byte(&in) % T10_FULL_DECK;
        CHECK(best.is_win == is_win && best.penalty == penalty && (distance == 0) == is_win);
        check_out(hand, cards, &ruleset, distance, card, outs[card]);
        check_partition(&best, &ruleset, house.target);
        OK(t10_house_partitions(hand, cards, &ruleset, next_bytes(&in, 4) % count, &other, 1,
                                &count));
        check_partition(&other, &ruleset, house.target);
    }
    free(hand);
    return 0;
}
