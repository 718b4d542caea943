/* The right answers to an exercise. */
#ifndef T10_EXERCISES_ANSWERS_H
#define T10_EXERCISES_ANSWERS_H

#include "exercises/levels.h"

/* The most cards in a sum to find. More have too many solutions to list quickly. */
#define T10_LONGEST_SUM 5

typedef struct t10_key {
    int count;
    int level;  /* Of the first answer. */
    int groups; /* In each answer, where groups are to be found. */
    t10_answer answers[T10_MAX_ANSWERS];
    uint64_t efforts[T10_MAX_ANSWERS]; /* Ascending. */
} t10_key;

/* For cards that are checked and in hand order. T10_NOT_FOUND if they are no exercise, for want of
 * an answer or for too many. */
t10_status t10_find_answers(t10_course *course, const t10_exercise *exercise, t10_key *key);

/* Checks what a caller gave, puts its cards in order and finds its answers. */
t10_status t10_read_exercise(const t10_exercise *given, const t10_rules *rules, t10_course *course,
                             t10_exercise *exercise, t10_key *key);

/* Returns how many there are. */
int t10_groups_of(const t10_partition *partition, t10_cards groups[T10_MAX_HAND]);

/* For a hand that holds `discard`. */
t10_cards t10_after_swap(const t10_cards *hand, int take, int discard);

#endif
