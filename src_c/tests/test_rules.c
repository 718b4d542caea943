#include "check.h"

static void refused(t10_rules rules, const char *code) {
    t10_message why;
    CHECK(t10_check_rules(&rules, 0, &why) == T10_ERR_RULES);
    CHECK(!strcmp(why.code, code));
}

static void test_rules_that_cannot_be_played_are_refused(void) {
    refused((t10_rules){.target = 101}, "rules.range");
    refused((t10_rules){.hand_size = 1}, "rules.range");
    refused((t10_rules){.groups = T10_ONE_PER_SUIT + 1}, "rules.range");
    refused((t10_rules){.deck = {9}}, "rules.range");
    refused((t10_rules){.decks = 2, .deck = {1}}, "rules.deck_and_decks");
    refused((t10_rules){.hand_size = 7}, "rules.no_win");
    refused((t10_rules){.variant = T10_MINUS, .target = 100, .groups = T10_ANY_SUIT},
            "rules.no_win");
}

static void test_a_table_needs_enough_cards_and_then_states_the_decks(void) {
    t10_message why;
    t10_rules rules = {.hand_size = 13};
    CHECK(t10_check_rules(&rules, 2, &why) == T10_ERR_RULES);
    CHECK(!strcmp(why.params, "{\"players\":2,\"needed\":38,\"supply\":36}"));
    OK(t10_check_rules(&rules, 3, NULL));
    CHECK(rules.decks == 2 && rules.target == 10);
    CHECK(t10_check_rules(&rules, 7, NULL) == T10_ERR_RULES);
}

static void test_standard_decks_stay_standard_at_any_table(void) {
    t10_rules rules = with_deck(PLUS, 9, 3);
    OK(t10_check_rules(&rules, 2, NULL));
    CHECK(t10_is_standard(rules) && !rules.decks && rules.deck[35] == 3);
    CHECK(!t10_is_standard(with_deck(PLUS, 9, 4)));
}

static void test_rules_may_be_changed_after_they_were_checked(void) {
    t10_rules rules = PLUS;
    int penalty;
    OK(t10_check_rules(&rules, 0, NULL));
    rules.groups = T10_SAME_SUIT;
    OK(t10_penalty(CARDS("7h 3h 6h 4h 9s As 7d 3d 6c 4c"), rules, &penalty));
    CHECK(!t10_is_standard(rules) && penalty == 0);
}

int main(void) {
    test_rules_that_cannot_be_played_are_refused();
    test_a_table_needs_enough_cards_and_then_states_the_decks();
    test_standard_decks_stay_standard_at_any_table();
    test_rules_may_be_changed_after_they_were_checked();
    return 0;
}
