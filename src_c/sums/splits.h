/* The last operation of a sum splits its numbers in two, and the smaller part has at most half of
 * them. Both searches go by that. A set has a bit for each of up to eight ascending numbers. */
#ifndef T10_SUMS_SPLITS_H
#define T10_SUMS_SPLITS_H

#include "sums/term.h"

#define T10_WAYS 6

/* The ways to join a known term with the rest. */
static const struct t10_way {
    int operation;
    bool known_first;
} t10_ways[T10_WAYS] = {
    {T10_ADD, false},      {T10_SUBTRACT, false}, {T10_SUBTRACT, true},
    {T10_MULTIPLY, false}, {T10_DIVIDE, false},   {T10_DIVIDE, true},
};

static inline int t10_set_size(unsigned set) {
    set -= set >> 1 & 0x55;
    set = (set & 0x33) + (set >> 2 & 0x33);
    return (int)((set & 15) + (set >> 4));
}

/* Sorts `given` into `numbers`, and returns their repeats: those that equal the one before. */
static inline unsigned t10_sort_numbers(const int *given, int count, int *numbers) {
    unsigned repeats = 0;
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at && numbers[at - 1] > given[i]; at--) numbers[at] = numbers[at - 1];
        numbers[at] = given[i];
    }
    for (int i = 1; i < count; i++)
        if (numbers[i] == numbers[i - 1]) repeats |= 1u << i;
    return repeats;
}

/* Of the parts of `set` that hold the same numbers, one stands for all: that which takes the
 * first of any equal ones. */
static inline bool t10_takes_first_copies(unsigned repeats, unsigned part, unsigned set) {
    for (unsigned passed = set & ~part; passed;) {
        passed = passed << 1 & repeats;
        if (passed & part) return false;
    }
    return true;
}

static inline bool t10_is_smaller_part(unsigned repeats, unsigned part, unsigned set) {
    int excess = 2 * t10_set_size(part) - t10_set_size(set);
    bool has_lowest = part & set & (0u - set);
    return (excess < 0 || (excess == 0 && has_lowest)) &&
           t10_takes_first_copies(repeats, part, set);
}

/* The traits that are forbidden, or that no solution needs. */
static inline unsigned t10_needless_traits(unsigned operations, bool whole_numbers,
                                           bool negative_target) {
    unsigned traits = T10_ALLOW_ALL & ~operations;
    /* With both + and −, a sum still works when each step is replaced by its absolute value. */
    if (!(traits & (T10_ALLOW(T10_ADD) | T10_ALLOW(T10_SUBTRACT))) && !negative_target)
        traits |= T10_NEGATIVE;
    return whole_numbers ? traits | T10_FRACTION : traits;
}

#endif
