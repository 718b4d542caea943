/* Makes every call of the release, and prints each answer that may never change.
 * Include it after total10.h or total10_api.h. */
#include <stdio.h>
#include <string.h>

#define NEAR "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
#define WIN "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"

/* Starts a line with a call's text and its status. */
#define CALL(call) printf("\n%s: %d", #call, (int)(call))

static const t10_rules plus = {T10_PLUS, 0, false};
static const t10_rules minus = {T10_MINUS, 3, false};
static const t10_rules all = {T10_ALL, 2, false};
static const t10_rules whole = {T10_ALL, 2, true};

static size_t parse(const char *text, t10_card *cards) {
    size_t count = 0;
    t10_parse_cards(text, strlen(text), cards, 11, &count);
    return count;
}

static void print_bytes(const uint8_t *bytes, size_t count) {
    for (size_t at = 0; at < count; at++) printf(" %d", bytes[at]);
}

static void print_sum(const t10_expression *sum) {
    char text[128] = "";
    size_t count = 0;
    t10_status status = t10_format_expression(sum, true, text, sizeof text, &count);
    printf(" [%s] %d %zu", text, status, count);
    for (int step = 0; step < sum->length; step++) printf(" %d", sum->steps[step]);
}

static void print_partition(const t10_partition *partition) {
    print_bytes(partition->cards, T10_HAND_SIZE);
    print_bytes(partition->group_sizes, T10_SUITS);
    printf(" %d %d", partition->penalty, partition->is_win);
}

static bool stop(void *polls) {
    ++*(int *)polls;
    return true;
}

static void print_cards(void) {
    t10_card cards[3];
    size_t count;
    CALL(t10_version()[0] != 0);
    for (int status = T10_ERR_CANCELLED; status <= T10_NOT_FOUND; status++)
        printf(" %d", t10_status_message((t10_status)status)[0] != 0);
    CALL(t10_parse_cards("Ah, 10S kd", 10, cards, 3, &count));
    print_bytes(cards, count);
    CALL(t10_parse_cards("7d 3d", 5, NULL, 0, &count));
    printf(" %zu", count);
    CALL(t10_parse_cards("7d 3x", 5, cards, 3, &count));
    printf(" %zu", count);
    CALL(t10_card_name(52, true) == NULL);
    printf(" %s", t10_card_name(T10_CARD(7, T10_DIAMONDS), true));
    print_bytes((const uint8_t *)t10_card_name(25, false), 5);
    printf(" %d %d", T10_RANK(25), T10_SUIT(25));
    for (int players = 1; players <= 9; players++) printf(" %d", t10_decks_for_players(players));
}

static void print_sums(void) {
    t10_card group[11], fraction[11];
    t10_expression sums[32];
    size_t count;
    int polls = 0;
    t10_cancel cancel = {stop, &polls};
    t10_puzzle hard = {{3, 3, 8, 8}, 4, 24, 0, T10_ALLOW_ALL, false, true};
    unsigned two_signs = T10_ALLOW(T10_DIVIDE) | T10_ALLOW(T10_ADD);
    t10_puzzle half = {{1, 2, 3}, 3, 1, 2, two_signs, false, false};
    t10_puzzle slow = {{25, 50, 75, 100, 3, 6}, 6, 952, 0, T10_ALLOW_ALL, false, true};
    parse("8d 4d 5d", group);
    parse("Ac Ac 5c 8c", fraction);

    CALL(t10_explain(group, 3, all, sums));
    print_sum(sums);
    CALL(t10_format_expression(sums, false, NULL, 0, &count));
    printf(" %zu", count);
    CALL(t10_explain(group, 3, plus, sums));
    CALL(t10_explain(fraction, 4, all, sums));
    CALL(t10_explain(fraction, 4, whole, sums));
    CALL(t10_puzzle_solve(&hard, NULL, sums));
    print_sum(sums);
    hard.whole_numbers = true;
    CALL(t10_puzzle_solve(&hard, NULL, sums));
    CALL(t10_puzzle_solutions(&half, NULL, sums, 32, &count));
    for (size_t at = 0; at < count; at++) print_sum(&sums[at]);
    CALL(t10_puzzle_solutions(&slow, &cancel, NULL, 0, &count));
    printf(" %d", polls);
}

static void print_solver(void) {
    static t10_partition partitions[T10_MAX_PARTITIONS];
    const t10_rules one_deck = {T10_PLUS, 1, false}, unknown = {99, 0, false};
    t10_card near[11], win[11], twins[11], king[11];
    size_t count;
    bool is_win;
    int penalty;
    parse(NEAR, near);
    parse(WIN, win);
    parse("5h 5h 3h 4h 9s 2s 7d 3d 6c 4c", twins);
    parse("Kh 2h 3h 4h 9s 2s 7d 3d 6c 4c", king);

    CALL(t10_is_win(win, 10, plus, &is_win));
    printf(" %d", is_win);
    CALL(t10_is_win(near, 10, plus, &is_win));
    printf(" %d", is_win);
    CALL(t10_penalty(near, 10, plus, &penalty));
    printf(" %d", penalty);
    CALL(t10_solve(twins, 10, all, partitions));
    print_partition(partitions);
    CALL(t10_partitions(near, 10, minus, partitions, T10_MAX_PARTITIONS, &count));
    for (size_t at = 0; at < count; at++) print_partition(&partitions[at]);
    CALL(t10_partitions(near, 10, plus, NULL, 0, &count));
    printf(" %zu", count);
    CALL(t10_penalty(near, 10, plus, NULL));
    CALL(t10_penalty(near, 10, unknown, &penalty));
    CALL(t10_penalty(near, 9, plus, &penalty));
    CALL(t10_penalty(king, 10, plus, &penalty));
    CALL(t10_penalty(twins, 10, one_deck, &penalty));
}

/* Advice is printed only where a card wins at once, or the score is an exact chance. */
static void print_advice(void) {
    t10_card near[11], eleven[11], face_up[11], gone[11], discard;
    t10_table table = {face_up, parse("As 5c", face_up), 3, gone, parse("8s", gone), 4};
    t10_table closed = {NULL, 0, T10_REST, gone, 1, 0}, crowded = {face_up, 2, 12, NULL, 0, 0};
    t10_swap swaps[T10_MAX_SWAPS];
    t10_fraction chance;
    uint8_t copies[T10_CARDS];
    size_t count;
    int distance;
    parse(NEAR, near);
    parse(WIN " 9d", eleven);

    CALL(t10_distance(near, 10, plus, NULL, &distance));
    printf(" %d", distance);
    CALL(t10_outs(near, 10, minus, &closed, copies));
    print_bytes(copies, T10_CARDS);
    CALL(t10_suggest(near, 10, plus, &table, 0, NULL, swaps, T10_MAX_SWAPS, &count));
    printf(" %zu %d %d %d", count, swaps->take, swaps->discard, swaps->distance);
    CALL(t10_suggest(near, 10, plus, &closed, 2, NULL, swaps, T10_MAX_SWAPS, &count));
    printf(" %zu %d %d %.9f", count, swaps->take, swaps->distance, swaps->score);
    CALL(t10_suggest(near, 10, plus, &crowded, 0, NULL, swaps, T10_MAX_SWAPS, &count));
    CALL(t10_best_discard(eleven, 11, plus, NULL, &discard));
    printf(" %d", discard);
    CALL(t10_suggest_snatch(near, 10, T10_CARD(1, T10_SPADES), plus, &closed, swaps));
    printf(" %d %d %d", swaps->take, swaps->discard, swaps->distance);
    CALL(t10_win_chance(near, 10, plus, &closed, 2, NULL, &chance));
    printf(" %llu/%llu", (unsigned long long)chance.numerator,
           (unsigned long long)chance.denominator);
}

static void print_batches(void) {
    t10_card hands[4 * T10_HAND_SIZE + 1];
    uint8_t results[4];
    size_t bad_row = 0;
    CALL(t10_batch_kernel() != NULL);
    CALL(t10_batch_deal(minus, 7, 1000, 3, hands));
    print_bytes(hands, 30);
    parse(WIN, hands + 30);
    CALL(t10_batch_is_win(hands, 4, minus, results, NULL));
    print_bytes(results, 4);
    CALL(t10_batch_penalty(hands, 4, minus, results, NULL));
    print_bytes(results, 4);
    CALL(t10_batch_distance(hands, 4, minus, results, NULL));
    print_bytes(results, 4);
    hands[25] = 200;
    CALL(t10_batch_penalty(hands, 4, minus, results, &bad_row));
    printf(" %zu", bad_row);
}

static void print_calls(void) {
    printf("Each line is a call, its status and its answer.");
    print_cards();
    print_sums();
    print_solver();
    print_advice();
    print_batches();
    printf("\n");
    fflush(stdout);
}
