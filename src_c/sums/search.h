/* The exact search for every way in which a few numbers make a target. */
#ifndef T10_SUMS_SEARCH_H
#define T10_SUMS_SEARCH_H

#include "base/holding.h"
#include "base/rules.h"
#include "sums/term.h"

typedef struct t10_visitor {
    /* Called with each solution, which lives until it returns. Anything but T10_OK ends the
     * search. It may add to `shunned`. */
    t10_status (*visit)(struct t10_visitor *visitor, const t10_term *solution);
    unsigned shunned; /* Solutions with any of these traits are not wanted. */
} t10_visitor;

/* Visits the solutions of a valid puzzle, with the operands of + and × in one order only. If a
 * puzzle needs no negative step, none is tried. Returns what ended the search, or T10_OK. Up to
 * T10_STACK_NUMBERS numbers need no working memory. */
t10_status t10_search(const t10_puzzle *puzzle, const t10_cancel *cancel, t10_visitor *visitor);

#define T10_STACK_NUMBERS 5

/* The puzzle of making 10 from a holding of 1 to T10_MAX_NUMBERS cards. */
t10_puzzle t10_holding_puzzle(t10_holding holding, t10_sums sums);

#endif
