/* The rules, reduced to what the tables depend on. */
#ifndef T10_BASE_RULES_H
#define T10_BASE_RULES_H

#include "total10.h"

/* The sums that make a group: a variant, with `whole_numbers` where it matters. */
typedef enum t10_sums {
    T10_SUMS_PLUS,
    T10_SUMS_MINUS,
    T10_SUMS_ALL,
    T10_SUMS_WHOLE,
    T10_SUMS_KINDS
} t10_sums;

#define T10_TARGET 10

static inline bool t10_rules_valid(t10_rules rules) {
    return rules.variant >= T10_PLUS && rules.variant <= T10_ALL && rules.decks >= 0 &&
           rules.decks <= 3;
}

static inline t10_sums t10_sums_of(t10_rules rules) {
    return rules.variant == T10_ALL && rules.whole_numbers ? T10_SUMS_WHOLE
                                                           : (t10_sums)rules.variant;
}

/* As T10_ALLOW bits. */
static inline unsigned t10_operations_of(t10_sums sums) {
    if (sums == T10_SUMS_PLUS) return T10_ALLOW(T10_ADD);
    return sums == T10_SUMS_MINUS ? T10_ALLOW(T10_ADD) | T10_ALLOW(T10_SUBTRACT) : T10_ALLOW_ALL;
}

/* The decks that supply a call whose cards have at most `most_copies` of any one. */
static inline int t10_settle_decks(int stated, int most_copies) {
    return stated ? stated : most_copies > 2 ? 3 : 2;
}

#endif
