/* What the tests share. They know the library through total10.h alone. */
#ifndef T10_CHECK_H
#define T10_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <total10.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == T10_OK)
#define LENGTH(array) (sizeof(array) / sizeof *(array))

static inline void check(bool holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

#define PLUS ((t10_rules){T10_PLUS, 0, false})
#define MINUS ((t10_rules){T10_MINUS, 0, false})
#define ALL ((t10_rules){T10_ALL, 0, false})
#define WHOLE ((t10_rules){T10_ALL, 0, true})

#define WINNING "Ah 2h 3h 4h 9s As 7d 3d 6c 4c"
#define ONE_AWAY "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"

typedef struct cards {
    t10_card codes[40];
    size_t count;
} cards;

static inline cards parsed(const char *text) {
    cards result = {{0}, 0};
    OK(t10_parse_cards(text, strlen(text), result.codes, LENGTH(result.codes), &result.count));
    return result;
}

/* The two arguments that stand for some cards. */
#define CARDS(text) parsed(text).codes, parsed(text).count

/* For a t10_cancel whose context is an int that counts the polls. */
static inline bool stop_at_once(void *polls) { return ++*(int *)polls > 0; }

/* Which evaluation of a row: of t10_batch_is_win, t10_batch_penalty or t10_batch_distance. */
enum { ASK_WIN, ASK_PENALTY, ASK_DISTANCE, QUESTIONS };

static inline t10_status ask_batch(int question, const t10_card *hands, size_t count,
                                   t10_rules rules, uint8_t *results, size_t *bad_row) {
    if (question == ASK_WIN) return t10_batch_is_win(hands, count, rules, results, bad_row);
    if (question == ASK_PENALTY) return t10_batch_penalty(hands, count, rules, results, bad_row);
    return t10_batch_distance(hands, count, rules, results, bad_row);
}

static inline t10_status ask_one(int question, const t10_card *hand, t10_rules rules, int *answer) {
    if (question == ASK_PENALTY) return t10_penalty(hand, T10_HAND_SIZE, rules, answer);
    if (question == ASK_DISTANCE) return t10_distance(hand, T10_HAND_SIZE, rules, NULL, answer);
    bool is_win = false;
    const t10_status status = t10_is_win(hand, T10_HAND_SIZE, rules, &is_win);
    *answer = is_win;
    return status;
}

/* A batch must say just what the one-hand calls say, up to and including the first bad row. */
static inline t10_status check_batch(int question, const t10_card *hands, size_t count,
                                     t10_rules rules) {
    uint8_t *results = malloc(count ? count : 1); /* Exact, so that a sanitizer sees a step past. */
    size_t bad_row = count;
    const t10_status status = ask_batch(question, hands, count, rules, results, &bad_row);
    CHECK((status == T10_OK) == (bad_row == count));
    for (size_t row = 0; row < count && row <= bad_row; row++) {
        int answer = -1;
        const t10_status alone = ask_one(question, hands + row * T10_HAND_SIZE, rules, &answer);
        CHECK(alone == (row == bad_row ? status : T10_OK));
        if (status == T10_OK) CHECK(results[row] == answer);
    }
    free(results);
    return status;
}

/* The buffers are exactly as long as they need to be, so that a sanitizer sees any overshoot. */
static inline void check_partitions(const t10_card *hands, size_t rows, t10_rules rules) {
    t10_ruleset ruleset;
    t10_card *sorted = malloc(rows * T10_HAND_SIZE);
    uint64_t *counts = malloc(rows * sizeof *counts);
    size_t good = rows, total = 0, count;
    OK(t10_ruleset_init(&ruleset, rules));
    const t10_status status =
        t10_batch_count_partitions(hands, rows, &ruleset, sorted, counts, &good);
    if (status != T10_OK)
        CHECK(t10_partitions(hands + good * T10_HAND_SIZE, T10_HAND_SIZE, rules, NULL, 0, &count) !=
              T10_ERR_CAPACITY);
    for (size_t row = 0; row < good; row++) total += counts[row];
    uint16_t *grouped = malloc(total * sizeof *grouped);
    uint8_t *penalties = malloc(total);
    t10_partition *listed = malloc(T10_MAX_PARTITIONS * sizeof *listed);
    OK(t10_batch_partitions(hands, good, &ruleset, grouped, penalties, NULL, total, NULL));
    for (size_t row = 0, place = 0; row < good; row++) {
        OK(t10_partitions(sorted + row * T10_HAND_SIZE, T10_HAND_SIZE, rules, listed,
                          T10_MAX_PARTITIONS, &count));
        CHECK(count == counts[row]);
        for (size_t i = 0; i < count; i++, place++) {
            const t10_card *next = listed[i].cards;
            CHECK(penalties[place] == listed[i].penalty);
            for (int card = 0; card < T10_HAND_SIZE; card++)
                if (grouped[place] >> card & 1)
                    CHECK(sorted[row * T10_HAND_SIZE + card] == *next++);
            CHECK(next - listed[i].cards == T10_HAND_SIZE - listed[i].penalty);
        }
    }
    free(listed);
    free(sorted);
    free(counts);
    free(grouped);
    free(penalties);
}

#endif
