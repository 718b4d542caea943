/* A sum, one operation at a time. */
#include <string.h>

#include "sums/reader.h"

static void write_number(const t10_ratio *number, char *to) {
    char text[T10_RATIO_TEXT];
    t10_ratio_text(number, text);
    strcpy(to, text);
}

t10_status t10_expression_steps(const t10_expression *expression, t10_step *steps, size_t capacity,
                                size_t *count) {
    char text[T10_SUM_TEXT];
    size_t size;
    t10_verdict verdict;
    t10_expression sum;
    if (!count || (!steps && capacity)) return T10_ERR_ARGUMENT;
    /* 1 + (2 + 3) is printed without its brackets, so the order is that of the text, read again. */
    t10_status status = t10_format_expression(expression, true, text, sizeof text, &size);
    if (!status) status = t10_read_sum(text, size - 1, &verdict, &sum, NULL);
    if (status || verdict != T10_RIGHT) return T10_ERR_ARGUMENT;

    t10_ratio open[T10_SUM_NUMBERS], *end = open;
    *count = 0;
    for (const int16_t *step = sum.steps; step < sum.steps + sum.length; step++) {
        if (*step >= 0) {
            *end++ = t10_ratio_of(*step, 1);
            continue;
        }
        t10_step unlisted, *worked = *count < capacity ? steps + *count : &unlisted;
        t10_ratio *right = --end, *left = end - 1;
        write_number(left, worked->left);
        strcpy(worked->sign, t10_sign_of(*step));
        write_number(right, worked->right);
        t10_ratio_join(left, left, *step, right);
        write_number(left, worked->value);
        ++*count;
    }
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}
