/* Only the terms of small sets are listed. For a larger set, each listed term and each operation
 * say what the other numbers must be worth, and the search goes on with those. */
#include "sums/search.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "sums/splits.h"

#define SETS (1u << T10_MAX_NUMBERS)

/* A set of two numbers has T10_WAYS terms, and one of three has 3 * T10_WAYS * T10_WAYS. */
#define STACK_TERMS (5 + 10 * T10_WAYS)
#define HEAP_TERMS (6 + 15 * T10_WAYS + 20 * 3 * T10_WAYS * T10_WAYS)

#define SOLUTIONS_PER_POLL 4096

/* A wanted value, with both parts modulo 2^64, which spares every gcd and overflow check. A term
 * of that value always passes `may_equal`, and whatever passes is then worked out exactly.
 * 0 / 0 lets every term pass, as the other factor of a zero must. */
typedef struct wanted {
    uint64_t top, bottom;
} wanted;

/* An operation between the target and the part that is being searched. */
typedef struct pending {
    const t10_term *known;
    const struct t10_way *way;
} pending;

typedef struct search {
    t10_visitor *visitor;
    const t10_cancel *cancel;
    t10_status status;
    unsigned solutions;
    int64_t target, target_denominator; /* In lowest terms. */
    unsigned repeats;                   /* The numbers that equal the one before them. */
    int numbers[T10_MAX_NUMBERS];       /* Ascending. A set has a bit for each. */
    int listed;                         /* The size of the largest sets that are listed. */
    t10_term *terms;
    int first[SETS + 1]; /* A set's terms are terms[first[set]] up to terms[first[set + 1]]. */
    pending path[T10_MAX_NUMBERS];
} search;

static bool join(const search *s, t10_term *term, pending link, const t10_term *rest) {
    const t10_term *left = link.way->known_first ? link.known : rest;
    const t10_term *right = link.way->known_first ? rest : link.known;
    return t10_join(term, left, link.way->operation, right) &&
           !(term->traits & s->visitor->shunned);
}

static t10_term *list_set(const search *s, unsigned set, t10_term *end) {
    for (unsigned part = (set - 1) & set; part; part = (part - 1) & set) {
        if (!t10_is_smaller_part(s->repeats, part, set)) continue;
        unsigned rest = set ^ part;
        for (int i = s->first[part]; i < s->first[part + 1]; i++)
            for (int j = s->first[rest]; j < s->first[rest + 1]; j++)
                for (const struct t10_way *way = t10_ways; way < t10_ways + T10_WAYS; way++)
                    end += join(s, end, (pending){s->terms + i, way}, s->terms + j);
    }
    return end;
}

static void list_terms(search *s, int count) {
    t10_term *end = s->terms;
    int singles = 0;
    s->first[1] = 0;
    for (unsigned set = 1; set < 1u << count; set++) {
        int size = t10_set_size(set);
        if (size == 1)
            *end++ = t10_number(s->numbers[singles++]);
        else if (size <= s->listed)
            end = list_set(s, set, end);
        s->first[set + 1] = (int)(end - s->terms);
    }
}

static void poll(search *s) {
    if (!s->status && t10_cancelled(s->cancel)) s->status = T10_ERR_CANCELLED;
}

static bool is_target(const search *s, const t10_term *term) {
    if (term->denominator == 1) return s->target_denominator == 1 && term->numerator == s->target;
    if (term->denominator % s->target_denominator) return false;
    int64_t factor = term->denominator / s->target_denominator;
    return term->numerator % factor == 0 && term->numerator / factor == s->target;
}

/* Applies the pending operations to `term`, and reports the whole if it is a solution. */
static void finish(search *s, const t10_term *term, int depth) {
    t10_term joined[T10_MAX_NUMBERS];
    if (s->status || term->traits & s->visitor->shunned) return;
    while (depth--) {
        if (!join(s, joined + depth, s->path[depth], term)) return;
        term = joined + depth;
    }
    if (!is_target(s, term)) return;
    s->status = s->visitor->visit(s->visitor, term);
    if (++s->solutions % SOLUTIONS_PER_POLL == 0) poll(s);
}

static inline bool may_equal(const t10_term *term, wanted value) {
    return (uint64_t)term->numerator * value.bottom == (uint64_t)term->denominator * value.top;
}

static inline void seek_listed(search *s, unsigned set, wanted value, int depth) {
    const t10_term *end = s->terms + s->first[set + 1];
    for (const t10_term *term = s->terms + s->first[set]; term < end; term++)
        if (may_equal(term, value)) finish(s, term, depth);
}

static void seek_split(search *s, unsigned set, wanted value, int depth);

/* Seeks the terms of `rest` that make `value` together with `known`. */
static void seek_beside(search *s, const t10_term *known, unsigned rest, wanted value, int depth) {
    uint64_t top = (uint64_t)known->numerator, bottom = (uint64_t)known->denominator;
    uint64_t mine = value.top * bottom, theirs = top * value.bottom;
    uint64_t tops = value.top * top, bottoms = value.bottom * bottom;
    const wanted needs[T10_WAYS] = {
        {mine - theirs, bottoms}, {mine + theirs, bottoms}, {theirs - mine, bottoms},
        {mine, theirs},           {tops, bottoms},          {theirs, mine},
    };
    bool listed = t10_set_size(rest) <= s->listed;
    for (int way = 0; way < T10_WAYS; way++) {
        if (T10_ALLOW(t10_ways[way].operation) & s->visitor->shunned) continue;
        s->path[depth] = (pending){known, t10_ways + way};
        if (listed)
            seek_listed(s, rest, needs[way], depth + 1);
        else
            seek_split(s, rest, needs[way], depth + 1);
    }
}

static void seek_split(search *s, unsigned set, wanted value, int depth) {
    for (unsigned part = (set - 1) & set; part && !s->status; part = (part - 1) & set) {
        if (!t10_is_smaller_part(s->repeats, part, set)) continue;
        if (set == SETS - 1) poll(s);
        for (int i = s->first[part]; i < s->first[part + 1]; i++)
            if (!(s->terms[i].traits & s->visitor->shunned))
                seek_beside(s, s->terms + i, set ^ part, value, depth);
    }
}

static void read_target(search *s, const t10_puzzle *puzzle) {
    int64_t denominator = puzzle->target_denominator ? puzzle->target_denominator : 1;
    int64_t divisor = (int64_t)t10_common_divisor((uint64_t)denominator,
                                                  (uint64_t)llabs(puzzle->target % denominator));
    s->target = puzzle->target / divisor;
    s->target_denominator = denominator / divisor;
}

t10_status t10_search(const t10_puzzle *puzzle, const t10_cancel *cancel, t10_visitor *visitor) {
    t10_term stack_terms[STACK_TERMS];
    bool large = puzzle->count > T10_STACK_NUMBERS;
    search s = {.visitor = visitor, .cancel = cancel, .listed = large ? 3 : 2};
    s.terms = large ? malloc(HEAP_TERMS * sizeof *s.terms) : stack_terms;
    if (!s.terms) return T10_ERR_MEMORY;
    visitor->shunned |=
        t10_needless_traits(puzzle->operations, puzzle->whole_numbers, puzzle->target < 0);
    s.repeats = t10_sort_numbers(puzzle->numbers, puzzle->count, s.numbers);
    read_target(&s, puzzle);
    list_terms(&s, puzzle->count);

    wanted target = {(uint64_t)s.target, (uint64_t)s.target_denominator};
    unsigned all = (1u << puzzle->count) - 1;
    for (unsigned set = puzzle->use_all ? all : 1; set <= all; set++) {
        if (!t10_takes_first_copies(s.repeats, set, all)) continue;
        if (t10_set_size(set) <= s.listed)
            seek_listed(&s, set, target, 0);
        else
            seek_split(&s, set, target, 0);
    }
    if (large) free(s.terms);
    return s.status;
}

t10_puzzle t10_holding_puzzle(t10_holding holding, t10_sums sums) {
    t10_puzzle puzzle = {
        .target = T10_TARGET,
        .operations = t10_operations_of(sums),
        .whole_numbers = sums == T10_SUMS_WHOLE,
        .use_all = true,
    };
    for (; holding; holding -= t10_one(t10_lowest_rank(holding)))
        puzzle.numbers[puzzle.count++] = t10_lowest_rank(holding);
    return puzzle;
}
