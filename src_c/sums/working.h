/* From steps, as in "8/4 = 2, 2*5 = 10", to the single sum that they amount to. */
#ifndef T10_SUMS_WORKING_H
#define T10_SUMS_WORKING_H

#include "sums/reader.h"

/* Text may be meant in several ways. In "7+3 = 10*1" the right side restates the left, or is a new
 * step; a dash that starts a line is a minus, or a bullet. Reading 0 is the likeliest. */
#define T10_READINGS 4

/* T10_RIGHT if the text, of at most T10_MAX_TEXT bytes, is a sum or steps that hold together. */
t10_verdict t10_read_working(const char *text, size_t length, int reading, t10_typed_sum *typed,
                             t10_message *why);

#endif
