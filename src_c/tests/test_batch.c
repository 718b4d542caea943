/* Run once for each kernel, with its name in TOTAL10_KERNEL and as the argument. */
#include "check.h"

enum { SKIPPED = 77, ROWS = 4000, BLOCKS_AND_A_TAIL = 256 + 64 + 35 };

/* Random hands seldom win, so a quarter of the rows are made into wins and near wins. */
static t10_card *dealt(size_t count, int decks, uint64_t seed) {
    static const int ranks[][10] = {{1, 9, 2, 8, 1, 2, 7, 2, 3, 5}, {4, 6, 3, 7, 1, 4, 5, 1, 3, 6},
                                    {2, 5, 1, 9, 9, 4, 3, 8, 4, 5}, {1, 9, 2, 8, 1, 2, 7, 2, 3, 6}};
    static const int suits[10] = {0, 0, 1, 1, 2, 2, 2, 3, 3, 3};
    t10_card *hands = malloc(count ? count * T10_HAND_SIZE : 1);
    OK(t10_batch_deal((t10_rules){.decks = decks}, seed, 0, count, hands));
    for (size_t row = 0; row < count; row++) {
        t10_card *hand = hands + row * T10_HAND_SIZE;
        const int kind = hand[1] % 4, turn = hand[2], shift = hand[3];
        if (hand[0] % 4) continue;
        for (int place = 0; place < T10_HAND_SIZE; place++)
            hand[(place + shift) % 10] = T10_CARD(ranks[kind][place], (suits[place] + turn) % 4);
    }
    return hands;
}

static void test_a_batch_agrees_with_the_one_hand_calls_in_every_variant(void) {
    for (int decks = 0; decks <= 3; decks++) {
        t10_card *hands = dealt(ROWS, decks ? decks : 3, 1);
        for (int sums = 0; sums < 4; sums++) {
            const t10_rules rules = {
                .variant = sums < 3 ? sums : T10_ALL, .decks = decks, .whole_numbers = sums == 3};
            for (int question = 0; question < QUESTIONS; question++)
                OK(check_batch(question, hands, ROWS, rules));
            check_partitions(hands, ROWS, rules, SIZE_MAX);
        }
        free(hands);
    }
}

static void test_every_tail_length(void) {
    for (size_t count = 0; count <= BLOCKS_AND_A_TAIL; count++) {
        t10_card *hands = dealt(count, 3, count);
        OK(check_batch(ASK_WIN, hands, count, PLUS));
        OK(check_batch((int)count % QUESTIONS, hands, count, ALL));
        free(hands);
    }
}

static void test_a_bad_row_is_found_at_every_position(void) {
    t10_card *hands = dealt(BLOCKS_AND_A_TAIL, 1, 2);
    for (size_t row = 0; row < BLOCKS_AND_A_TAIL; row++) {
        t10_card *hand = hands + row * T10_HAND_SIZE, good[T10_HAND_SIZE];
        const t10_rules rules = {.variant = (int)row % 3, .decks = (int)row % 4};
        const int question = (int)row / 12 % QUESTIONS, code = T10_CARDS + (int)row % 220;
        memcpy(good, hand, sizeof good);
        hand[row % 10] = (t10_card)code;
        CHECK(check_batch(question, hands, BLOCKS_AND_A_TAIL, rules) ==
              (code <= 52 ? T10_ERR_RANK : T10_ERR_CARD));
        memcpy(hand, good, sizeof good);
        memset(hand + row % 7, (int)row % T10_CARDS, rules.decks ? (size_t)rules.decks + 1 : 4);
        CHECK(check_batch(question, hands, BLOCKS_AND_A_TAIL, rules) == T10_ERR_COPIES);
        memcpy(hand, good, sizeof good);
    }
    free(hands);
}

static void test_any_range_of_rows_can_be_dealt_alone(void) {
    t10_card whole[100 * T10_HAND_SIZE], part[30 * T10_HAND_SIZE];
    OK(t10_batch_deal(PLUS, 7, 0, 100, whole));
    OK(t10_batch_deal(PLUS, 7, 41, 30, part));
    CHECK(memcmp(whole + 41 * T10_HAND_SIZE, part, sizeof part) == 0);
    OK(t10_batch_deal(PLUS, 8, 41, 30, part));
    CHECK(memcmp(whole + 41 * T10_HAND_SIZE, part, sizeof part) != 0);
}

static void test_bad_arguments_are_refused(void) {
    const t10_rules unknown = {.variant = 3};
    t10_card hand[T10_HAND_SIZE] = {0};
    uint8_t result;
    for (int question = 0; question < QUESTIONS; question++) {
        OK(ask_batch(question, NULL, 0, PLUS, NULL, NULL));
        CHECK(ask_batch(question, hand, 1, PLUS, &result, NULL) == T10_ERR_COPIES);
        CHECK(ask_batch(question, NULL, 1, PLUS, &result, NULL) == T10_ERR_ARGUMENT);
        CHECK(ask_batch(question, hand, 1, PLUS, NULL, NULL) == T10_ERR_ARGUMENT);
        CHECK(ask_batch(question, hand, SIZE_MAX, PLUS, &result, NULL) == T10_ERR_ARGUMENT);
        CHECK(ask_batch(question, hand, 1, unknown, &result, NULL) == T10_ERR_RULES);
    }
    CHECK(t10_batch_deal(PLUS, 0, 0, 1, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_batch_deal(PLUS, 0, 0, SIZE_MAX, hand) == T10_ERR_ARGUMENT);
    CHECK(t10_batch_deal(unknown, 0, 0, 1, hand) == T10_ERR_RULES);
}

static void test_a_batch_follows_house_rules(void) {
    enum { FEW = 100 };
    const t10_rules every[] = {boxed(), TWELVE, {.groups = T10_SAME_SUIT},
                               {.groups = T10_ANY_SUIT}, {.groups = T10_ONE_PER_SUIT}};
    t10_card hands[FEW * T10_MAX_HAND];
    for (size_t i = 0; i < LENGTH(every); i++) {
        OK(t10_batch_deal(every[i], i, 0, FEW, hands));
        for (int question = 0; question < QUESTIONS; question++)
            OK(check_batch(question, hands, FEW, every[i]));
        check_partitions(hands, FEW, every[i], SIZE_MAX);
    }
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    if (!t10_batch_kernel()) {
        uint8_t result;
        CHECK(strcmp(argv[1], "portable") != 0);
        CHECK(t10_batch_is_win(parsed(WINNING).codes, 1, PLUS, &result, NULL) == T10_ERR_ARGUMENT);
        return strcmp(argv[1], "none") == 0 ? 0 : SKIPPED;
    }
    CHECK(strcmp(t10_batch_kernel(), argv[1]) == 0);
    test_a_batch_agrees_with_the_one_hand_calls_in_every_variant();
    test_every_tail_length();
    test_a_bad_row_is_found_at_every_position();
    test_any_range_of_rows_can_be_dealt_alone();
    test_bad_arguments_are_refused();
    test_a_batch_follows_house_rules();
    return 0;
}
