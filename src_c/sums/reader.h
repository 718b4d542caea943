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

/* False, with the reason, for text that is no sum. */
bool t10_parse_sum(const char *text, size_t length, t10_typed_sum *typed, t10_message *why);

/* "+", "-", "*" or "/". */
const char *t10_sign_of(int operation);

#endif
