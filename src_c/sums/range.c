/* Each small set lists its values in order, with the easiest term for each. For a larger set, each
 * listed value and each operation say in what range the other numbers must lie, and the search goes
 * on with those. Ranges are in floating point and always rounded outwards, so they only choose
 * what is then worked out exactly. */
#include "sums/range.h"

#include <math.h>
#include <stdlib.h>

#include "base/cancel.h"
#include "sums/expression.h"
#include "sums/splits.h"

#define SETS (1u << T10_MAX_SOLVED)

/* The different values of 0 to 4 numbers, and the terms that four give before equal ones go. */
static const size_t most_values[] = {0, 1, 6, 68, 1170};
#define MOST_CANDIDATES ((4 * 68 + 3 * 6 * 6) * T10_WAYS)

/* More than all the rounding in one operation on a range, or in t10_ratio_near. */
#define SLACK 0x1p-48

#define STEPS_PER_POLL 16384

static const t10_range nothing = {1, 0}, anything = {-T10_FAR, T10_FAR};

/* An operation between the whole sum and the part that is being searched. */
typedef struct pending {
    int known; /* Its place in the lists. */
    const struct t10_way *way;
    bool negative; /* Dividing by the rest is searched for each of its signs in turn. */
    unsigned rest;
} pending;

typedef struct candidate {
    double value;
    uint64_t difficulty;
    int order;
    t10_term term;
} candidate;

typedef struct search {
    t10_seeker *seeker;
    const t10_cancel *cancel;
    t10_status status;
    unsigned steps, shunned, repeats;
    int numbers[T10_MAX_SOLVED];
    int listed; /* The size of the largest sets that are listed. */
    t10_term *terms;
    double *values;
    int first[SETS + 1];  /* A set's terms are terms[first[set]] up to terms[first[set + 1]]. */
    double largest[SETS]; /* No value of the set is further from 0. */
    pending path[T10_MAX_SOLVED];
    t10_range wanted[T10_MAX_SOLVED]; /* Of the part under each number of pending operations. */
    int deepest;                      /* Every search below this depth is to end. */
} search;

/* ---- Lists ---- */

static int compare_candidates(const void *first, const void *second) {
    const candidate *a = first, *b = second;
    if (a->value != b->value) return a->value < b->value ? -1 : 1;
    if (a->difficulty != b->difficulty) return a->difficulty < b->difficulty ? -1 : 1;
    return a->order - b->order;
}

static int gather(const search *s, unsigned set, candidate *found) {
    int count = 0;
    for (unsigned part = (set - 1) & set; part; part = (part - 1) & set) {
        if (!t10_is_smaller_part(s->repeats, part, set)) continue;
        for (int i = s->first[part]; i < s->first[part + 1]; i++)
            for (int j = s->first[set ^ part]; j < s->first[(set ^ part) + 1]; j++)
                for (const struct t10_way *way = t10_ways; way < t10_ways + T10_WAYS; way++) {
                    const t10_term *left = s->terms + (way->known_first ? i : j);
                    const t10_term *right = s->terms + (way->known_first ? j : i);
                    t10_term term;
                    if (!t10_join(&term, left, way->operation, right) || term.traits & s->shunned)
                        continue;
                    double value = (double)term.numerator / (double)term.denominator;
                    found[count] = (candidate){value, t10_difficulty(&term), count, term};
                    count++;
                }
    }
    return count;
}

/* Values that round alike have cross products less than 2^64 apart, so the low bits decide. */
static bool is_listed(const search *s, int start, int end, const candidate *next) {
    for (int at = end - 1; at >= start && s->values[at] == next->value; at--)
        if ((uint64_t)s->terms[at].numerator * (uint64_t)next->term.denominator ==
            (uint64_t)next->term.numerator * (uint64_t)s->terms[at].denominator)
            return true;
    return false;
}

static int list_set(search *s, unsigned set, candidate *found) {
    int count = gather(s, set, found), end = s->first[set];
    qsort(found, (size_t)count, sizeof *found, compare_candidates);
    for (const candidate *next = found; next < found + count; next++) {
        if (is_listed(s, s->first[set], end, next)) continue;
        s->terms[end] = next->term;
        s->values[end++] = next->value;
    }
    return end;
}

static bool list_sets(search *s, int count) {
    size_t room = 0;
    for (unsigned set = 1; set < 1u << count; set++)
        if (t10_set_size(set) <= s->listed) room += most_values[t10_set_size(set)];
    s->terms = malloc(room * sizeof *s->terms);
    s->values = malloc(room * sizeof *s->values);
    candidate *found = malloc(MOST_CANDIDATES * sizeof *found);
    bool fits = s->terms && s->values && found;
    s->largest[0] = 1;
    for (unsigned set = 1, highest = 0; fits && set < 1u << count; set++) {
        int end = s->first[set];
        highest += set >> highest > 1;
        s->largest[set] = s->largest[set ^ 1u << highest] * (s->numbers[highest] + 1);
        if (t10_set_size(set) == 1) {
            s->terms[end] = t10_number(s->numbers[highest]);
            s->values[end++] = s->numbers[highest];
        } else if (t10_set_size(set) <= s->listed) {
            end = list_set(s, set, found);
        }
        s->first[set + 1] = end;
    }
    free(found);
    return fits;
}

/* ---- Ranges ---- */

static inline t10_range widened(double one, double other) {
    double low = one < other ? one : other, high = one < other ? other : one;
    return (t10_range){low - fabs(low) * SLACK, high + fabs(high) * SLACK};
}

t10_range t10_range_between(const t10_ratio *one, const t10_ratio *other) {
    return widened(t10_ratio_near(one), t10_ratio_near(other));
}

static inline t10_range shifted(double low, double high, double by) {
    double error = fabs(by) * SLACK;
    return widened(low + by - error, high + by + error);
}

/* The divisors of one sign that take `known` into `wanted`. */
static inline t10_range divisors(double known, t10_range wanted, bool negative) {
    bool flipped = (known < 0) != negative;
    double least = flipped ? -wanted.high : wanted.low, most = flipped ? -wanted.low : wanted.high;
    if (most <= 0) return nothing;
    double size = negative ? -fabs(known) : fabs(known);
    return widened(size / most, least > 0 ? size / least : size * T10_FAR * T10_FAR);
}

/* Whether the operation makes 0 of anything. */
static inline bool is_annulling(const search *s, const pending *link) {
    return s->values[link->known] == 0 &&
           (link->way->operation == T10_MULTIPLY ||
            (link->way->operation == T10_DIVIDE && link->way->known_first));
}

static inline t10_range undone(const search *s, const pending *link, t10_range wanted) {
    double known = s->values[link->known];
    if (wanted.low > wanted.high) return nothing;
    if (is_annulling(s, link))
        return wanted.low <= 0 && wanted.high >= 0 && !link->negative ? anything : nothing;
    switch (link->way->operation) {
    case T10_ADD: return shifted(wanted.low, wanted.high, -known);
    case T10_SUBTRACT:
        return link->way->known_first ? shifted(-wanted.high, -wanted.low, known)
                                      : shifted(wanted.low, wanted.high, known);
    case T10_MULTIPLY: return widened(wanted.low / known, wanted.high / known);
    default:
        if (link->way->known_first) return divisors(known, wanted, link->negative);
        return known == 0 ? nothing : widened(wanted.low * known, wanted.high * known);
    }
}

/* As much of `range` as the values of `set` can reach. */
static inline t10_range reachable(const search *s, unsigned set, t10_range range) {
    double most = s->largest[set], least = s->shunned & T10_NEGATIVE ? 0 : -most;
    if (range.low < least) range.low = least;
    if (range.high > most) range.high = most;
    if (s->shunned & T10_FRACTION) range = (t10_range){ceil(range.low), floor(range.high)};
    return range;
}

static inline bool want(search *s, int depth) {
    const pending *link = s->path + depth;
    t10_range range = reachable(s, link->rest, undone(s, link, s->wanted[depth]));
    s->wanted[depth + 1] = range;
    return range.low <= range.high;
}

/* ---- The search ---- */

static void take_step(search *s) {
    if (++s->steps % STEPS_PER_POLL || !t10_cancelled(s->cancel)) return;
    s->status = T10_ERR_CANCELLED;
    s->deepest = -1;
}

static void follow_seeker(search *s, int depth) {
    t10_range range = s->seeker->range, *wanted = s->wanted;
    if (s->seeker->done) s->deepest = -1;
    if (range.low <= wanted->low && range.high >= wanted->high) return;
    *wanted = (t10_range){fmax(range.low, wanted->low), fmin(range.high, wanted->high)};
    for (int at = 0; at < depth; at++) want(s, at);
}

/* Applies the pending operations to `term`, exactly, and reports the whole. */
static void finish(search *s, const t10_term *term, int depth) {
    t10_term joined[T10_MAX_SOLVED];
    t10_ratio value = t10_ratio_of(term->numerator, term->denominator);
    for (int at = depth; at--; term = joined + at) {
        const pending *link = s->path + at;
        const t10_term *known = s->terms + link->known;
        t10_ratio other = t10_ratio_of(known->numerator, known->denominator);
        bool first = link->way->known_first;
        int operation = link->way->operation;
        if (!t10_ratio_join(&value, first ? &other : &value, operation, first ? &value : &other))
            return;
        joined[at] = t10_joined(first ? known : term, operation, first ? term : known,
                                value.sign * t10_clamped(&value.top), t10_clamped(&value.bottom));
        if (joined[at].traits & s->shunned) return;
        /* Every other term under it would give the same. */
        if (is_annulling(s, link)) s->deepest = at;
    }
    s->seeker->visit(s->seeker, term, &value);
    follow_seeker(s, depth);
}

static inline void seek_listed(search *s, unsigned set, int depth) {
    const t10_range *wanted = s->wanted + depth;
    const double *at = s->values + s->first[set], *end = s->values + s->first[set + 1];
    for (size_t count = (size_t)(end - at); count > 1; count -= count / 2)
        at += at[count / 2 - 1] < wanted->low ? count / 2 : 0;
    for (; at < end && *at <= wanted->high && depth <= s->deepest; at++) {
        if (*at < wanted->low) continue;
        finish(s, s->terms + (at - s->values), depth);
        take_step(s);
    }
}

static void seek_split(search *s, unsigned set, int depth);

static inline void seek_under(search *s, pending link, int depth) {
    if (depth > s->deepest) return;
    s->path[depth] = link;
    if (!want(s, depth)) return;
    if (t10_set_size(link.rest) <= s->listed)
        seek_listed(s, link.rest, depth + 1);
    else
        seek_split(s, link.rest, depth + 1);
    if (s->deepest == depth) s->deepest = T10_MAX_SOLVED;
}

static void seek_split(search *s, unsigned set, int depth) {
    for (unsigned part = (set - 1) & set; part; part = (part - 1) & set) {
        if (!t10_is_smaller_part(s->repeats, part, set)) continue;
        for (int known = s->first[part]; known < s->first[part + 1]; known++) {
            take_step(s);
            if (depth > s->deepest) return;
            for (const struct t10_way *way = t10_ways; way < t10_ways + T10_WAYS; way++) {
                if (T10_ALLOW(way->operation) & s->shunned) continue;
                seek_under(s, (pending){known, way, false, set ^ part}, depth);
                if (way->operation == T10_DIVIDE && way->known_first &&
                    !(s->shunned & T10_NEGATIVE))
                    seek_under(s, (pending){known, way, true, set ^ part}, depth);
            }
        }
    }
}

static void seek_size(search *s, int size, unsigned all) {
    for (unsigned set = 1; set <= all && s->deepest >= 0; set++) {
        if (t10_set_size(set) != size || !t10_takes_first_copies(s->repeats, set, all)) continue;
        s->wanted[0] = reachable(s, set, s->seeker->range);
        if (size <= s->listed)
            seek_listed(s, set, 0);
        else
            seek_split(s, set, 0);
    }
}

t10_status t10_seek_range(const int *numbers, int count, unsigned shunned, const t10_cancel *cancel,
                          t10_seeker *seeker) {
    search s = {.seeker = seeker, .cancel = cancel, .shunned = shunned, .deepest = T10_MAX_SOLVED};
    if (shunned & T10_ALLOW(T10_SUBTRACT)) s.shunned |= T10_NEGATIVE;
    if (shunned & T10_ALLOW(T10_DIVIDE)) s.shunned |= T10_FRACTION;
    s.listed = (count + 1) / 2;
    s.repeats = t10_sort_numbers(numbers, count, s.numbers);
    if (!list_sets(&s, count)) s.status = T10_ERR_MEMORY;
    for (int size = seeker->fewest; size <= seeker->most && !s.status; size++)
        seek_size(&s, size, (1u << count) - 1);
    free(s.terms);
    free(s.values);
    return s.status;
}
