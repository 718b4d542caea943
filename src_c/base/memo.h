/* Answers that were costly to find, shared by all threads and all rules. Its size is fixed, so a
 * new answer pushes an old one out, and any may have to be found again. */
#ifndef T10_BASE_MEMO_H
#define T10_BASE_MEMO_H

#include <stdbool.h>
#include <stdint.h>

/* Each has a shelf of its own, so that the steps of a search never push out its results. */
typedef enum t10_topic {
    T10_MEMO_SMALL_VALUES,
    T10_MEMO_MAKES,
    T10_MEMO_WILD,
    T10_MEMO_SPLITS,
    T10_MEMO_COVERED,
    T10_MEMO_OVERLAPS,
    T10_MEMO_LACKING,
    T10_MEMO_TOPICS
} t10_topic;

typedef struct t10_words {
    uint64_t low, high;
} t10_words;

/* No question is all zeros. */
typedef struct t10_memo_key {
    uint64_t words[3];
} t10_memo_key;

bool t10_look_up(t10_topic topic, t10_memo_key question, t10_words *answer);
void t10_remember(t10_topic topic, t10_memo_key question, t10_words answer);

#endif
