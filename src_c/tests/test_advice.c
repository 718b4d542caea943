#include "check.h"

#define ACE T10_CARD(1, T10_SPADES)
#define TWO T10_CARD(2, T10_SPADES)
#define EIGHT T10_CARD(8, T10_SPADES)

static t10_swap swaps[T10_MAX_SWAPS];

static t10_table table_of(const cards *face_up, int face_down, const cards *gone, int players) {
    return (t10_table){.face_up = face_up->codes,
                       .face_up_count = face_up->count,
                       .face_down = face_down,
                       .gone = gone->codes,
                       .gone_count = gone->count,
                       .players = players};
}

static void test_outs_count_the_copies_that_are_left(void) {
    const t10_card gone[] = {ACE};
    const t10_table table = {.face_down = T10_REST, .gone = gone, .gone_count = 1};
    uint8_t outs[T10_CODES], expected[T10_CODES] = {[ACE] = 2, [EIGHT] = 2};
    int distance;
    OK(t10_outs(CARDS(ONE_AWAY), PLUS, NULL, outs, &distance));
    CHECK(memcmp(outs, expected, sizeof outs) == 0 && distance == 1);
    expected[ACE] = 1;
    OK(t10_outs(CARDS(ONE_AWAY), PLUS, &table, outs, NULL));
    CHECK(memcmp(outs, expected, sizeof outs) == 0);
}

static void test_without_a_suit_no_win_can_be_reached(void) {
    const cards none = parsed(""), gone = parsed("Ac 2c 3c 4c 5c 6c 7c 8c 9c");
    const t10_table table = table_of(&none, 0, &gone, 2);
    int distance = 0;
    OK(t10_distance(CARDS("Ah 2h 3h 4h 9s 2s 7d 3d 6d 4d"), PLUS, &table, &distance));
    CHECK(distance == T10_UNREACHABLE);
}

static void test_a_face_up_win_is_taken(void) {
    const cards face_up = parsed("5c As"), none = parsed("");
    const t10_table table = table_of(&face_up, T10_REST, &none, 3);
    size_t count, all;
    for (int turns = 0; turns <= 2; turns++) {
        OK(t10_suggest(CARDS(ONE_AWAY), PLUS, &table, turns, NULL, swaps, LENGTH(swaps), &all));
        CHECK(swaps[0].take == ACE && swaps[0].discard == TWO && swaps[0].distance == 0);
        for (size_t index = 1; index < all; index++)
            CHECK(swaps[index].score <= swaps[index - 1].score);
    }
    CHECK(t10_suggest(CARDS(ONE_AWAY), PLUS, &table, 2, NULL, NULL, 0, &count) == T10_ERR_CAPACITY);
    CHECK(count == all);
}

static void test_a_winning_hand_needs_no_swap(void) {
    size_t count = 1;
    OK(t10_suggest(CARDS(WINNING), PLUS, NULL, 0, NULL, swaps, LENGTH(swaps), &count));
    CHECK(count == 0);
}

static void test_discards_and_snatches_complete_the_hand(void) {
    const t10_card useless = T10_CARD(9, T10_HEARTS);
    size_t count;
    OK(t10_rank_discards(CARDS(ONE_AWAY " As"), PLUS, NULL, swaps, LENGTH(swaps), &count));
    CHECK(swaps[0].discard == TWO);
    OK(t10_rank_snatches(CARDS(ONE_AWAY), ACE, PLUS, NULL, swaps, LENGTH(swaps), &count));
    CHECK(swaps[0].take == ACE && swaps[0].discard == TWO);
    OK(t10_rank_snatches(CARDS(ONE_AWAY), useless, PLUS, NULL, swaps, LENGTH(swaps), &count));
    CHECK(swaps[0].move.kind == T10_PASS);
}

static void test_known_chances(void) {
    const t10_fraction expected[] = {{0, 1}, {2, 31}, {238, 1891}};
    for (int turns = 0; turns <= 2; turns++) {
        t10_fraction chance;
        OK(t10_win_chance(CARDS(ONE_AWAY), PLUS, NULL, turns, NULL, &chance));
        CHECK(chance.numerator == expected[turns].numerator);
        CHECK(chance.denominator == expected[turns].denominator);
    }
}

static void all_refuse(t10_table table, t10_rules rules, t10_status fault) {
    t10_fraction chance;
    size_t count;
    CHECK(t10_suggest(CARDS(ONE_AWAY), rules, &table, 0, NULL, swaps, LENGTH(swaps), &count) ==
          fault);
    CHECK(t10_rank_discards(CARDS(ONE_AWAY " As"), rules, &table, swaps, 1, &count) == fault);
    CHECK(t10_rank_snatches(CARDS(ONE_AWAY), ACE, rules, &table, swaps, 1, &count) == fault);
    CHECK(t10_win_chance(CARDS(ONE_AWAY), rules, &table, 1, NULL, &chance) == fault);
}

static void test_a_table_that_cannot_exist_is_refused(void) {
    const cards none = parsed(""), aces = parsed("Ah Ah"), king = parsed("Kh");
    const cards thirteen = parsed("Ac 2c 3c 5c 7c 8c 9c Ad 2d 4d 5d 6d 8d");
    all_refuse(table_of(&thirteen, T10_REST, &none, 0), PLUS, T10_ERR_MIDDLE);
    all_refuse(table_of(&aces, 11, &none, 0), PLUS, T10_ERR_MIDDLE);
    all_refuse(table_of(&none, -2, &none, 0), PLUS, T10_ERR_MIDDLE);
    all_refuse(table_of(&aces, T10_REST, &none, 3), PLUS, T10_ERR_COPIES);
    all_refuse(table_of(&aces, T10_REST, &aces, 0), PLUS, T10_ERR_COPIES);
    all_refuse(table_of(&none, T10_REST, &king, 0), PLUS, T10_ERR_RANK);
    all_refuse(table_of(&none, T10_REST, &none, 9), PLUS, T10_ERR_RULES);
    all_refuse(table_of(&none, T10_REST, &none, 2), (t10_rules){.decks = 2}, T10_ERR_RULES);
    all_refuse((t10_table){.face_up_count = 1}, PLUS, T10_ERR_ARGUMENT);
    all_refuse((t10_table){.gone_count = 1}, PLUS, T10_ERR_ARGUMENT);
}

static void test_bad_arguments_are_refused(void) {
    const cards hand = parsed(ONE_AWAY);
    t10_fraction chance;
    size_t count;
    CHECK(t10_distance(hand.codes, 10, PLUS, NULL, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_outs(hand.codes, 10, PLUS, NULL, NULL, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_suggest(hand.codes, 10, PLUS, NULL, 0, NULL, NULL, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_suggest(hand.codes, 10, PLUS, NULL, 0, NULL, swaps, 1, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_rank_discards(CARDS(ONE_AWAY " As"), PLUS, NULL, NULL, 1, &count) ==
          T10_ERR_ARGUMENT);
    CHECK(t10_rank_discards(hand.codes, 10, PLUS, NULL, swaps, 1, &count) == T10_ERR_SIZE);
    CHECK(t10_rank_snatches(hand.codes, 10, ACE, PLUS, NULL, NULL, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_rank_snatches(hand.codes, 10, 200, PLUS, NULL, swaps, 1, &count) == T10_ERR_CARD);
    CHECK(t10_win_chance(hand.codes, 10, PLUS, NULL, 1, NULL, NULL) == T10_ERR_ARGUMENT);
    for (int turns = -1; turns <= T10_MAX_TURNS + 1; turns += T10_MAX_TURNS + 2) {
        const t10_status fault = t10_win_chance(hand.codes, 10, PLUS, NULL, turns, NULL, &chance);
        CHECK(fault == T10_ERR_ARGUMENT || fault == T10_ERR_LIMIT);
        CHECK(t10_suggest(hand.codes, 10, PLUS, NULL, turns, NULL, swaps, 1, &count) == fault);
    }
}

static void test_under_house_rules_advice_goes_by_distance_and_has_no_forecast(void) {
    const char *near = "Qc 5d 7d Ah Jh 3s 8s";
    const t10_card nine = T10_CARD(9, T10_SPADES), king = T10_CARD(13, T10_SPADES);
    const t10_table table = {.face_up = &nine, .face_up_count = 1, .face_down = T10_REST};
    size_t count;
    t10_fraction chance;
    OK(t10_suggest(CARDS(near), TWELVE, &table, 0, NULL, swaps, LENGTH(swaps), &count));
    CHECK(count == 9 && swaps->take == nine && swaps->discard == EIGHT);
    CHECK(!swaps->distance && !swaps->has_forecast);
    OK(t10_rank_snatches(CARDS(near), nine, TWELVE, NULL, swaps, LENGTH(swaps), &count));
    CHECK(count == 8 && swaps->move.kind == T10_SNATCH && swaps->discard == EIGHT);
    OK(t10_rank_snatches(CARDS(near), king, TWELVE, NULL, swaps, LENGTH(swaps), &count));
    CHECK(swaps->move.kind == T10_PASS);
    OK(t10_rank_discards(CARDS("Qc 5d 7d Ah Jh 3s 8s 9s"), TWELVE, NULL, swaps, LENGTH(swaps),
                         &count));
    CHECK(count == 8 && swaps->move.card == EIGHT && swaps->take == T10_NONE);
    OK(t10_win_chance(CARDS(near), TWELVE, NULL, 1, NULL, &chance));
    CHECK(chance.numerator == 2 && chance.denominator == 45);
    CHECK(t10_win_chance(CARDS(near), TWELVE, NULL, 4, NULL, &chance) == T10_ERR_LIMIT);
    CHECK(t10_rank_snatches(CARDS(near), EIGHT, TWELVE, NULL, NULL, 0, &count) == T10_ERR_COPIES);
}

int main(void) {
    test_outs_count_the_copies_that_are_left();
    test_without_a_suit_no_win_can_be_reached();
    test_a_face_up_win_is_taken();
    test_a_winning_hand_needs_no_swap();
    test_discards_and_snatches_complete_the_hand();
    test_known_chances();
    test_a_table_that_cannot_exist_is_refused();
    test_bad_arguments_are_refused();
    test_under_house_rules_advice_goes_by_distance_and_has_no_forecast();
    return 0;
}
