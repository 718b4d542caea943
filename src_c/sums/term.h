/* A sum as a tree, with its exact value and what makes it hard to say. */
#ifndef T10_SUMS_TERM_H
#define T10_SUMS_TERM_H

#include "total10.h"

/* Bits of t10_term.traits, above the T10_ALLOW bits of the operations that it uses. */
#define T10_NEGATIVE 16u /* Some step is below zero. */
#define T10_FRACTION 32u /* Some step is not a whole number. */

/* No operation overflows: |numerator| + denominator is at most the product of (number + 1) over
 * the term's numbers, so at most 1001^6 for a puzzle and 10^10 for a group. */
typedef struct t10_term {
    int64_t numerator;
    int64_t denominator; /* Positive, and 1 for a whole number; otherwise not in lowest terms. */
    const struct t10_term *left, *right;
    int16_t step; /* The number, or the t10_operation that joins `left` and `right`. */
    uint8_t traits;
    uint8_t brackets; /* Pairs of them in print. */
} t10_term;

static inline bool t10_is_additive(int step) { return step == T10_ADD || step == T10_SUBTRACT; }

static inline bool t10_commutes(int operation) {
    return operation == T10_ADD || operation == T10_MULTIPLY;
}

/* Whether two steps are both of + and −, or both of × and ÷. */
static inline bool t10_same_level(int step, int operation) {
    return step < 0 && t10_is_additive(step) == t10_is_additive(operation);
}

/* Whether an operand that ends in `step` needs brackets to keep its value under `operation`. */
static inline bool t10_needs_brackets(int step, int operation, bool on_right) {
    if (t10_same_level(step, operation)) return on_right && !t10_commutes(operation);
    return t10_is_additive(step);
}

static inline t10_term t10_number(int number) {
    return (t10_term){.numerator = number, .denominator = 1, .step = (int16_t)number};
}

/* The sum `left operation right`, whose value is known to be `top` over `bottom`. */
static inline t10_term t10_joined(const t10_term *left, int operation, const t10_term *right,
                                  int64_t top, int64_t bottom) {
    return (t10_term){
        .numerator = top,
        .denominator = bottom,
        .left = left,
        .right = right,
        .step = (int16_t)operation,
        .traits = (uint8_t)(left->traits | right->traits | T10_ALLOW(operation) |
                            (top < 0 ? T10_NEGATIVE : 0) | (bottom != 1 ? T10_FRACTION : 0)),
        .brackets = (uint8_t)(left->brackets + t10_needs_brackets(left->step, operation, false) +
                              right->brackets + t10_needs_brackets(right->step, operation, true)),
    };
}

/* Makes `term` the sum `left operation right`. False for a division by zero. */
static inline bool t10_join(t10_term *term, const t10_term *left, int operation,
                            const t10_term *right) {
    int64_t top, bottom = left->denominator * right->denominator;
    if (operation == T10_MULTIPLY) {
        top = left->numerator * right->numerator;
    } else if (operation == T10_DIVIDE) {
        if (!right->numerator) return false;
        int64_t sign = right->numerator < 0 ? -1 : 1;
        top = sign * left->numerator * right->denominator;
        bottom = sign * left->denominator * right->numerator;
    } else {
        int64_t second = right->numerator * left->denominator;
        top = left->numerator * right->denominator + (operation == T10_ADD ? second : -second);
    }
    if (bottom != 1 && top % bottom == 0) {
        top /= bottom;
        bottom = 1;
    }
    *term = t10_joined(left, operation, right, top, bottom);
    return true;
}

#endif
