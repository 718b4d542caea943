#include "check.h"

static void test_the_linked_version_is_the_headers(void) {
    CHECK(strcmp(t10_version(), T10_VERSION) == 0);
}

static void test_each_status_has_a_message_of_its_own(void) {
    const int unknown = T10_ERR_CANCELLED - 1;
    for (int status = unknown; status <= T10_NOT_FOUND; status++) {
        const char *message = t10_status_message((t10_status)status);
        CHECK(message && *message);
        for (int other = unknown; other < status; other++)
            CHECK(strcmp(message, t10_status_message((t10_status)other)) != 0);
    }
}

static void test_every_name_reads_back(void) {
    for (int code = 0; code < 256; code++) {
        for (int ascii = 0; ascii < 2; ascii++) {
            const char *name = t10_card_name((t10_card)code, ascii);
            CHECK((name != NULL) == (code <= 52));
            if (name) CHECK(parsed(name).count == 1 && parsed(name).codes[0] == code);
        }
    }
    CHECK(strcmp(t10_card_name(25, false), "7♦") == 0);
    CHECK(strcmp(t10_card_name(T10_CARD(10, T10_HEARTS), true), "10h") == 0);
}

static void test_case_symbols_and_separators_do_not_matter(void) {
    const t10_card expected[] = {2, 25, 39};
    const char *texts[] = {"Ah 7d 10s", "1H,7D,TS", "a♥7♦10♠", "  Ah , 7d  ts "};
    for (size_t index = 0; index < LENGTH(texts); index++) {
        const cards found = parsed(texts[index]);
        CHECK(found.count == 3 && memcmp(found.codes, expected, 3) == 0);
    }
}

static void test_a_fault_comes_with_the_cards_before_it(void) {
    const char *texts[] = {"Ah 2h 0h", "Ah 2h 7", "Ah 2h 7x", "Ah 2h 11h", "Ah 2h 7\xE2\x99"};
    for (size_t index = 0; index < LENGTH(texts); index++) {
        t10_card codes[4];
        size_t count = 0;
        CHECK(t10_parse_cards(texts[index], strlen(texts[index]), codes, 4, &count) ==
              T10_ERR_CARD);
        CHECK(count == 2);
    }
}

static void test_a_short_list_gets_what_fits_and_the_full_length(void) {
    t10_card codes[3] = {99, 99, 99};
    size_t count = 0;
    CHECK(t10_parse_cards("Ac 2c 3c", 8, codes, 2, &count) == T10_ERR_CAPACITY);
    CHECK(count == 3 && codes[1] == 4 && codes[2] == 99);
    CHECK(t10_parse_cards("Ac 2c 3c", 5, NULL, 0, &count) == T10_ERR_CAPACITY && count == 2);
}

static void test_bad_arguments_are_refused(void) {
    static char spaces[T10_MAX_TEXT + 1];
    t10_card card;
    size_t count;
    memset(spaces, ' ', sizeof spaces);
    OK(t10_parse_cards(spaces, T10_MAX_TEXT, &card, 1, &count));
    CHECK(t10_parse_cards(spaces, sizeof spaces, &card, 1, &count) == T10_ERR_LIMIT);
    CHECK(t10_parse_cards(NULL, 2, &card, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_parse_cards("Ah", 2, NULL, 1, &count) == T10_ERR_ARGUMENT);
    CHECK(t10_parse_cards("Ah", 2, &card, 1, NULL) == T10_ERR_ARGUMENT);
}

static void test_the_table_size_sets_the_decks(void) {
    const int decks[] = {0, 0, 1, 2, 2, 2, 2, 3, 3, 0};
    for (int players = 0; players < 10; players++)
        CHECK(t10_decks_for_players(players) == decks[players]);
    CHECK(t10_decks_for_players(-1) == 0);
}

int main(void) {
    test_the_linked_version_is_the_headers();
    test_each_status_has_a_message_of_its_own();
    test_every_name_reads_back();
    test_case_symbols_and_separators_do_not_matter();
    test_a_fault_comes_with_the_cards_before_it();
    test_a_short_list_gets_what_fits_and_the_full_length();
    test_bad_arguments_are_refused();
    test_the_table_size_sets_the_decks();
    return 0;
}
