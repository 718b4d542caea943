/* House rules. Usage: test_house [hands], for that many random hands against the tables. */
#include "check.h"

#define KING T10_CARD(13, T10_SPADES)

static t10_ruleset made(t10_rules rules, t10_house_rules house) {
    t10_ruleset ruleset;
    OK(t10_ruleset_make(&ruleset, rules, &house, NULL));
    return ruleset;
}

static t10_house_rules with_deck(t10_house_rules house, int highest, int copies) {
    memset(house.deck, copies, (size_t)(T10_SUITS * highest));
    return house;
}

static size_t count_of_winning(const char *text, t10_ruleset ruleset) {
    size_t count;
    t10_house_partition best;
    OK(t10_house_partitions(CARDS(text), &ruleset, 0, &best, 1, &count));
    CHECK(best.is_win);
    return count;
}

static void the_worked_examples_have_their_partitions(void) {
    const char *pairs = "7h 3h 6h 4h 9s As 7d 3d 6c 4c";
    t10_house_rules boxed,
        twelve = with_deck((t10_house_rules){.target = 12, .hand_size = 7}, 13, 1);
    OK(t10_boxed_rules(&boxed));
    t10_house_rules same_suit = {.groups = T10_SAME_SUIT}, any = {.groups = T10_ANY_SUIT};
    CHECK(count_of_winning(pairs, made(PLUS, same_suit)) == 32);
    CHECK(count_of_winning(pairs, made(PLUS, any)) == 146);
    CHECK(count_of_winning("10c Ac 9c 7d 3d Ah 2h 7h 6s 4s", made(PLUS, boxed)) == 32);
    CHECK(count_of_winning("Qc 5d 7d Ah Jh 3s 9s", made(PLUS, twelve)) == 16);
    CHECK(count_of_winning("Ah 2c 3d 4s 5h 6c 7d 8s 9h 5c", made(MINUS, any)) == 2722);
}

static void any_page_is_part_of_the_whole_list(void) {
    static t10_house_partition whole[4096], page[7];
    t10_ruleset ruleset = made(MINUS, (t10_house_rules){.target = 4, .groups = T10_ANY_SUIT});
    const cards hand = parsed("2c 2c 2c 4c Ad Ad 3d 6h 6h 5s");
    size_t count, again;
    OK(t10_house_partitions(hand.codes, hand.count, &ruleset, 0, whole, LENGTH(whole), &count));
    CHECK(count > 500 && count <= LENGTH(whole));
    for (size_t first = 0; first <= count; first++) {
        size_t left = count - first < LENGTH(page) ? count - first : LENGTH(page);
        OK(t10_house_partitions(hand.codes, hand.count, &ruleset, first, page, LENGTH(page),
                                &again));
        CHECK(again == count && !memcmp(page, whole + first, left * sizeof *page));
    }
}

static void refused(t10_rules rules, t10_house_rules house, const char *code) {
    t10_ruleset ruleset;
    t10_message why;
    CHECK(t10_ruleset_make(&ruleset, rules, &house, &why) == T10_ERR_RULES);
    CHECK(!strcmp(why.code, code));
}

static void rules_that_cannot_be_played_are_refused(void) {
    refused(PLUS, (t10_house_rules){.target = 101}, "rules.range");
    refused(PLUS, (t10_house_rules){.hand_size = 1}, "rules.range");
    refused(PLUS, (t10_house_rules){.groups = 3}, "rules.range");
    refused(PLUS, (t10_house_rules){.deck = {9}}, "rules.range");
    refused((t10_rules){T10_PLUS, 2, false}, (t10_house_rules){.deck = {1}},
            "rules.deck_and_decks");
    refused(PLUS, (t10_house_rules){.hand_size = 7}, "rules.no_win");
    refused(MINUS, (t10_house_rules){.target = 100, .groups = T10_ANY_SUIT}, "rules.no_win");

    t10_message why;
    t10_ruleset ruleset = made(PLUS, (t10_house_rules){.hand_size = 13});
    CHECK(t10_ruleset_for_players(&ruleset, 2, &why) == T10_ERR_RULES);
    CHECK(!strcmp(why.params, "{\"players\":2,\"needed\":38,\"supply\":36}"));
    OK(t10_ruleset_for_players(&ruleset, 3, NULL));
    CHECK(t10_ruleset_for_players(&ruleset, 7, NULL) == T10_ERR_RULES);
    ruleset.opaque[sizeof ruleset.opaque - 1] = 1;
    CHECK(t10_check_cards(NULL, 0, &ruleset, T10_AS_ALL_SEEN, NULL) == T10_ERR_RULES);
}

static void standard_decks_stay_standard_at_any_table(void) {
    t10_ruleset ruleset = made(PLUS, with_deck((t10_house_rules){0}, 9, 3));
    t10_rules rules;
    t10_house_rules house;
    OK(t10_ruleset_for_players(&ruleset, 2, NULL));
    OK(t10_ruleset_read(&ruleset, &rules, &house));
    CHECK(t10_ruleset_is_standard(&ruleset) && !rules.decks && house.deck[35] == 3);
    ruleset = made(PLUS, with_deck((t10_house_rules){0}, 9, 4));
    CHECK(!t10_ruleset_is_standard(&ruleset));
}

static void a_fault_names_each_suit_that_is_wrong(void) {
    t10_ruleset ruleset = made(PLUS, (t10_house_rules){0});
    t10_house_partition best;
    t10_message fault;
    OK(t10_house_solve(CARDS(ONE_AWAY), &ruleset, &best));
    OK(t10_house_fault(&best, &ruleset, &fault));
    CHECK(strstr(fault.params, "\"fault.wrong_total\",\"params\":{\"sum\":\"9 + 2\",\"total\":11"));
    best.group_sizes[0]++;
    CHECK(t10_house_fault(&best, &ruleset, &fault) == T10_ERR_ARGUMENT);
    OK(t10_house_solve(CARDS(WINNING), &ruleset, &best));
    CHECK(t10_house_fault(&best, &ruleset, &fault) == T10_NOT_FOUND);
}

static void advice_goes_by_distance_and_has_no_forecast(void) {
    static t10_option options[T10_MAX_OPTIONS];
    t10_ruleset twelve =
        made(PLUS, with_deck((t10_house_rules){.target = 12, .hand_size = 7}, 13, 1));
    const char *near = "Qc 5d 7d Ah Jh 3s 8s";
    const t10_card nine = T10_CARD(9, T10_SPADES), eight = T10_CARD(8, T10_SPADES), king = KING;
    const t10_table table = {.face_up = &nine, .face_up_count = 1, .face_down = T10_REST};
    size_t count;
    t10_fraction chance;
    OK(t10_rank_swaps(CARDS(near), &twelve, &table, 0, 0, NULL, options, LENGTH(options), &count));
    CHECK(count == 9 && options->take == nine && options->discard == eight);
    CHECK(!options->distance && !options->has_forecast);
    OK(t10_rank_snatches(CARDS(near), nine, &twelve, NULL, 0, options, LENGTH(options), &count));
    CHECK(count == 8 && options->move.kind == T10_SNATCH && options->discard == eight);
    OK(t10_rank_snatches(CARDS(near), king, &twelve, NULL, 0, options, LENGTH(options), &count));
    CHECK(options->move.kind == T10_PASS);
    OK(t10_rank_discards(CARDS("Qc 5d 7d Ah Jh 3s 8s 9s"), &twelve, NULL, 0, options,
                         LENGTH(options), &count));
    CHECK(count == 8 && options->move.card == eight && options->take == T10_NONE);
    OK(t10_house_win_chance(CARDS(near), &twelve, NULL, 1, NULL, &chance));
    CHECK(chance.numerator == 2 && chance.denominator == 45);
    CHECK(t10_house_win_chance(CARDS(near), &twelve, NULL, 4, NULL, &chance) == T10_ERR_LIMIT);
    CHECK(t10_rank_snatches(CARDS(near), eight, &twelve, NULL, 0, NULL, 0, &count) ==
          T10_ERR_COPIES);
}

/* ---- The search against the tables ---- */

/* A deck with one king more is searched, and with that king gone it is the standard game. */
static t10_ruleset searched(t10_rules rules) {
    t10_house_rules house = with_deck((t10_house_rules){0}, 9, rules.decks);
    house.deck[KING] = 1;
    rules.decks = 0;
    t10_ruleset ruleset = made(rules, house);
    CHECK(!t10_ruleset_is_standard(&ruleset));
    return ruleset;
}

static void compare(const t10_card *hand, t10_rules rules, const t10_ruleset *ruleset, bool lists) {
    static t10_partition tabled[T10_MAX_PARTITIONS];
    static t10_house_partition found[T10_MAX_PARTITIONS];
    const t10_card king = KING;
    const t10_table table = {.gone = &king, .gone_count = 1};
    bool wins[2];
    int penalties[2], distances[2];
    uint8_t outs[2][T10_FULL_DECK] = {{0}};
    OK(t10_is_win(hand, 10, rules, wins) | t10_house_is_win(hand, 10, ruleset, wins + 1));
    OK(t10_penalty(hand, 10, rules, penalties) |
       t10_house_penalty(hand, 10, ruleset, penalties + 1));
    OK(t10_distance(hand, 10, rules, NULL, distances));
    OK(t10_house_distance(hand, 10, ruleset, &table, distances + 1));
    OK(t10_outs(hand, 10, rules, NULL, outs[0]) |
       t10_house_outs(hand, 10, ruleset, &table, outs[1]));
    CHECK(wins[0] == wins[1] && penalties[0] == penalties[1] && distances[0] == distances[1]);
    CHECK(!memcmp(outs[0], outs[1], sizeof *outs));
    if (!lists) return;

    size_t count, found_count;
    OK(t10_partitions(hand, 10, rules, tabled, LENGTH(tabled), &count));
    OK(t10_house_partitions(hand, 10, ruleset, 0, found, LENGTH(found), &found_count));
    CHECK(count == found_count);
    for (size_t i = 0; i < count; i++)
        CHECK(!memcmp(tabled[i].cards, found[i].cards, 10) &&
              tabled[i].penalty == found[i].penalty && tabled[i].is_win == found[i].is_win);
}

/* Each holding of clubs from `rank` up, in a hand that other suits fill. Returns their number,
 * which counts the empty one. */
static int compare_holdings(t10_card *hand, int size, int rank, t10_rules rules,
                            const t10_ruleset *ruleset, bool lists) {
    if (rank > 9) {
        memcpy(hand + size, parsed("7d 3d 6h 4h 9s As 2d 5h 8s 5s").codes, (size_t)(10 - size));
        compare(hand, rules, ruleset, lists || size < 7);
        return 1;
    }
    int count = 0;
    for (int copies = 0; copies <= 3 && size + copies <= 10; copies++) {
        memset(hand + size, T10_CARD(rank, T10_CLUBS), (size_t)copies);
        count += compare_holdings(hand, size + copies, rank + 1, rules, ruleset, lists);
    }
    return count;
}

static void the_search_equals_the_tables(long hands, bool lists) {
    const t10_rules every[] = {PLUS, MINUS, ALL, WHOLE};
    t10_card hand[T10_HAND_SIZE];
    for (size_t i = 0; i < LENGTH(every); i++) {
        t10_rules rules = every[i];
        t10_ruleset ruleset;
        for (rules.decks = 1; rules.decks <= 3; rules.decks++) {
            ruleset = searched(rules);
            for (long row = 0; row <= hands / 12; row++) {
                OK(t10_batch_deal(rules, i, (uint64_t)row, 1, hand));
                compare(hand, rules, &ruleset, true);
            }
        }
        rules.decks = 3;
        CHECK(compare_holdings(hand, 0, 1, rules, &ruleset, lists) == 1 + 49312);
    }
}

int main(int count, char **arguments) {
    the_worked_examples_have_their_partitions();
    any_page_is_part_of_the_whole_list();
    rules_that_cannot_be_played_are_refused();
    standard_decks_stay_standard_at_any_table();
    a_fault_names_each_suit_that_is_wrong();
    advice_goes_by_distance_and_has_no_forecast();
    the_search_equals_the_tables(count > 1 ? atol(arguments[1]) : 12000, count > 1);
    return 0;
}
