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

#define PLUS ((t10_rules){.variant = T10_PLUS})
#define MINUS ((t10_rules){.variant = T10_MINUS})
#define ALL ((t10_rules){.variant = T10_ALL})
#define WHOLE ((t10_rules){.variant = T10_ALL, .whole_numbers = true})
#define TWELVE with_deck((t10_rules){.target = 12, .hand_size = 7}, 13, 1)

static inline t10_rules with_deck(t10_rules rules, int highest, int copies) {
    memset(rules.deck, copies, (size_t)(T10_SUITS * highest));
    return rules;
}

static inline t10_rules boxed(void) {
    t10_rules rules;
    OK(t10_boxed_rules(&rules));
    return rules;
}

/* For rules with a size out of range, any size will do. */
static inline size_t hand_size(t10_rules rules) {
    const bool stated = rules.hand_size > 0 && rules.hand_size <= T10_MAX_HAND;
    return stated ? (size_t)rules.hand_size : T10_HAND_SIZE;
}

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

/* An answer as t10_check_answer reads it. */
static inline void write_answer(const t10_exercise *exercise, const t10_answer *answer,
                                char text[256]) {
    size_t count;
    *text = 0;
    if (exercise->kind == T10_FIND_SUM)
        OK(t10_format_expression(&answer->sum, true, text, 256, &count));
    if (exercise->kind == T10_FIND_SWAP)
        strcat(strcat(text, t10_card_name(answer->take, true)),
               t10_card_name(answer->discard, true));
    const t10_card *card = answer->partition.cards;
    for (int group = 0; exercise->kind == T10_FIND_GROUPS && group < T10_MAX_HAND; group++) {
        for (int left = answer->partition.group_sizes[group]; left; left--)
            strcat(strcat(text, t10_card_name(*card++, true)), " ");
        strcat(text, ",");
    }
}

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
    const size_t size = hand_size(rules);
    if (question == ASK_PENALTY) return t10_penalty(hand, size, rules, answer);
    if (question == ASK_DISTANCE) return t10_distance(hand, size, rules, NULL, answer);
    bool is_win = false;
    const t10_status status = t10_is_win(hand, size, rules, &is_win);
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
        const t10_status alone = ask_one(question, hands + row * hand_size(rules), rules, &answer);
        CHECK(alone == (row == bad_row ? status : T10_OK));
        if (status == T10_OK) CHECK(results[row] == (uint8_t)answer);
    }
    free(results);
    return status;
}

/* A batch's partition, as bits and group numbers over a sorted row, is the one that is listed. */
static inline void check_same_partition(const t10_partition *listed, const t10_card *row,
                                        size_t size, unsigned grouped, const uint8_t *numbers) {
    const t10_card *next = listed->cards;
    for (int group = 0, number = 0; group < T10_MAX_HAND; group++) {
        if (!listed->group_sizes[group]) continue;
        const t10_card *end = next + listed->group_sizes[group];
        number++;
        for (size_t place = 0; place < size; place++)
            if (numbers[place] == number) CHECK(next < end && row[place] == *next++);
        CHECK(next == end);
    }
    for (size_t place = 0; place < size; place++) {
        CHECK((grouped >> place & 1) == (numbers[place] != 0));
        if (!numbers[place]) CHECK(row[place] == *next++);
    }
    CHECK(next == listed->cards + size);
}

/* The buffers are exactly as long as they need to be, so that a sanitizer sees any overshoot.
 * One hand may have millions of partitions, so the rows are listed up to the `most` in all. */
static inline void check_partitions(const t10_card *hands, size_t rows, t10_rules rules,
                                    size_t most) {
    const size_t size = hand_size(rules);
    t10_card *sorted = malloc(rows * size);
    uint64_t *counts = malloc(rows * sizeof *counts);
    size_t good = rows, few = 0, total = 0, count;
    const t10_status status = t10_batch_count_partitions(hands, rows, rules, sorted, counts, &good);
    if (status != T10_OK)
        CHECK(t10_partitions(hands + good * size, size, rules, 0, NULL, 0, &count) == status);
    while (few < good && counts[few] <= most - total) total += counts[few++];
    uint16_t *grouped = malloc(total * sizeof *grouped), *alone = malloc(total * sizeof *alone);
    uint8_t *penalties = malloc(total), *numbers = malloc(total * size);
    OK(t10_batch_partitions(hands, few, rules, grouped, penalties, numbers, total, NULL));
    OK(t10_batch_partitions(hands, few, rules, alone, penalties, NULL, total, NULL));
    for (size_t row = 0, place = 0; row < few; row++) {
        t10_partition *listed = malloc(counts[row] * sizeof *listed);
        OK(t10_partitions(hands + row * size, size, rules, 0, listed, counts[row], &count));
        CHECK(count == counts[row]);
        for (size_t i = 0; i < count; i++, place++) {
            CHECK(penalties[place] == listed[i].penalty && alone[place] == grouped[place]);
            check_same_partition(listed + i, sorted + row * size, size, grouped[place],
                                 numbers + place * size);
        }
        free(listed);
    }
    free(sorted);
    free(counts);
    free(grouped);
    free(alone);
    free(penalties);
    free(numbers);
}

#endif
