/* Reading a plain sum: what it says, whether or not that is true. */
#ifndef T10_SUMS_READER_H
#define T10_SUMS_READER_H

#include "sums/expression.h"
#include "sums/ratio.h"

/* Stands for any number of more than ten digits. */
#define T10_LONG_NUMBER INT64_C(10000000000)

#define T10_NO_SUIT (-1)

typedef struct t10_operand {
    int64_t number;
    int suit;
    int step; /* The step with this result, if a later one has used that up; or 0. */
} t10_operand;

typedef struct t10_typed_sum {
    int count; /* Of numbers. Past T10_SUM_NUMBERS, the rest are not kept and `sum` is empty. */
    t10_operand operands[T10_SUM_NUMBERS];
    /* With each leading minus worked in, so that −3 + 9 is 9 − 3. It is good only if every number
     * fits a step. */
    t10_expression sum;
    bool negated;        /* The text is minus `sum`, as in −3 − 7: no other order will do. */
    unsigned operations; /* The T10_ALLOW bits of both the text and `sum`. */
    bool has_total, total_too_long;
    t10_ratio total;
} t10_typed_sum;

/* Each of these three returns false, with the reason, for text that will not do. */

/* Rewrites text in ASCII, with no spaces and a ";" between steps. A dash and a space that start a
 * line are read in the likelier way, as a bullet or a minus, or else in the `other`. */
bool t10_cut_steps(const char *text, size_t length, bool other, char steps[2 * T10_MAX_TEXT + 1],
                   t10_message *why);

/* One sum, with no "=". */
bool t10_parse_sum(const char *text, t10_typed_sum *typed, t10_message *why);

bool t10_work_out(const t10_typed_sum *typed, bool whole_numbers, t10_ratio *value,
                  t10_message *why);

/* Whether the text is a number alone, such as "-6" or "0.8", of up to 36 digits. */
bool t10_read_number(const char *text, size_t size, t10_ratio *number);

/* How many numbers two sums have in common. */
int t10_shared_numbers(const t10_typed_sum *a, const t10_typed_sum *b);

/* Says that a sum is too large, and returns false. */
bool t10_refuse_size(t10_message *why);

void t10_say_ratio(t10_message *why, const char *name, const t10_ratio *ratio);

/* "+", "-", "*" or "/". */
const char *t10_sign_of(int operation);

#endif
