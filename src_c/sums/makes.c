/* With all four operations, many cards make nearly anything, and do so in small whole steps. So
 * those are tried first. What they miss is either a few cards or many that are mostly alike, and
 * both have few enough values for an exact search.
 *
 * No step need be negative: a sum still works when each is replaced by its absolute value. */
#include "sums/makes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memo.h"
#include "base/numbers.h"
#include "sums/expression.h"

/* ---- Small whole steps ---- */

#define SMALL 128

static bool has(t10_words set, int64_t number) {
    return (number < 64 ? set.low : set.high) >> number % 64 & 1;
}

static int list_members(t10_words set, uint8_t members[SMALL]) {
    int count = 0;
    for (; set.low; set.low &= set.low - 1) members[count++] = (uint8_t)t10_lowest_bit(set.low);
    for (; set.high; set.high &= set.high - 1)
        members[count++] = (uint8_t)(64 + t10_lowest_bit(set.high));
    return count;
}

static void add_joins(t10_words *set, t10_words left, t10_words right) {
    uint8_t lefts[SMALL], rights[SMALL], made[2 * SMALL] = {0};
    int left_count = list_members(left, lefts), right_count = list_members(right, rights);
    for (int i = 0; i < left_count; i++)
        for (int j = 0; j < right_count; j++) {
            unsigned low = lefts[i] < rights[j] ? lefts[i] : rights[j];
            unsigned high = lefts[i] + rights[j] - low;
            made[high + low] = made[high - low] = made[high * low < SMALL ? high * low : SMALL] = 1;
            if (low && 2 * low <= high) made[high % low ? SMALL : high / low] = 1;
            if (low && low == high) made[1] = 1;
        }
    for (int number = 0; number < 64; number++) {
        set->low |= (uint64_t)made[number] << number;
        set->high |= (uint64_t)made[64 + number] << number;
    }
}

static bool has_every_target(t10_words set) {
    return !~set.low && !(~set.high << (SMALL - 1 - T10_MAX_TARGET));
}

/* What the ranks make with every step whole and below SMALL. It stops once that is every target,
 * which one more card then keeps. */
static t10_words small_values(t10_bag ranks) {
    t10_words set = {0, 0};
    const t10_memo_key question = {{ranks}};
    if (t10_bag_size(ranks) == 1) return (t10_words){T10_BIT(t10_bag_lowest(ranks)), 0};
    if (t10_look_up(T10_MEMO_SMALL_VALUES, question, &set)) return set;
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks)) && !has_every_target(set);) {
        if (2 * t10_bag_size(part) < t10_bag_size(ranks)) continue;
        add_joins(&set, small_values(part), small_values(ranks - part));
    }
    t10_remember(T10_MEMO_SMALL_VALUES, question, set);
    return set;
}

/* ---- The exact search ---- */

/* Not in lowest terms. Top and bottom together are at most the product of (number + 1) over the
 * target and the cards that went into it, so no product here reaches 101 * 14^14. */
typedef struct value {
    int64_t top, bottom;
} value;

/* One last step: `part` is worth `known`, and the other cards `needed`. */
typedef struct step {
    t10_bag part;
    value known, needed;
} step;

/* Enough for any seven cards. tests/test_makes.c shows that the larger bags which get this far
 * need no more. */
#define MOST_LISTS 64
#define MOST_VALUES 3000

/* The smaller part of a last step has at most half the cards, and the values of such parts are
 * listed, in order. For a larger part, each of them says what that must be worth. */
typedef struct search {
    bool whole;
    int listed_size, list_count, value_count;
    struct list {
        t10_bag ranks;
        int first, end;
    } lists[MOST_LISTS];
    struct {
        int32_t top, bottom;
    } values[MOST_VALUES];
} search;

static value value_at(const search *s, int at) {
    return (value){s->values[at].top, s->values[at].bottom};
}

static int64_t excess(value a, value b) { return a.top * b.bottom - b.top * a.bottom; }

#define WAYS 5

/* What one operation makes of two values, which is also what it needs beside `b` to make `a`.
 * Returns how many there are. */
static int combine(const search *s, value a, value b, value results[WAYS]) {
    int64_t mine = a.top * b.bottom, theirs = b.top * a.bottom, bottom = a.bottom * b.bottom;
    int count = 0;
    results[count++] = (value){llabs(mine - theirs), bottom};
    if (!mine || !theirs) return count;
    results[count++] = (value){mine + theirs, bottom};
    results[count++] = (value){a.top * b.top, bottom};
    if (!s->whole) {
        results[count++] = (value){mine, theirs};
        results[count++] = (value){theirs, mine};
    } else if (mine % theirs == 0 || theirs % mine == 0) {
        results[count++] = (value){mine > theirs ? mine / theirs : theirs / mine, 1};
    }
    return count;
}

/* The first place in a list whose value is not below `wanted`. */
static int place_in(const search *s, struct list list, value wanted) {
    while (list.first < list.end) {
        int middle = (list.first + list.end) / 2;
        if (excess(value_at(s, middle), wanted) < 0)
            list.first = middle + 1;
        else
            list.end = middle;
    }
    return list.first;
}

static bool is_listed(const search *s, struct list list, value wanted) {
    int at = place_in(s, list, wanted);
    return at < list.end && !excess(value_at(s, at), wanted);
}

static void insert(search *s, struct list *list, value made) {
    int at = place_in(s, *list, made);
    if (list->end == MOST_VALUES || (at < list->end && !excess(value_at(s, at), made))) return;
    memmove(s->values + at + 1, s->values + at, (size_t)(list->end++ - at) * sizeof *s->values);
    s->values[at].top = (int32_t)made.top;
    s->values[at].bottom = (int32_t)made.bottom;
}

static struct list values_of(search *s, t10_bag ranks);

static void insert_joins(search *s, struct list *list, struct list left, struct list right) {
    value made[WAYS];
    for (int i = left.first; i < left.end; i++)
        for (int j = right.first; j < right.end; j++) {
            int count = combine(s, value_at(s, i), value_at(s, j), made);
            if (count == 1) made[count++] = (value){0, 1};
            while (count--) insert(s, list, made[count]);
        }
}

static struct list values_of(search *s, t10_bag ranks) {
    for (int i = 0; i < s->list_count; i++)
        if (s->lists[i].ranks == ranks) return s->lists[i];
    /* A list grows at the end of `values`, so those that it is made from must be there first. */
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks));) values_of(s, part);
    struct list list = {ranks, s->value_count, s->value_count};
    if (s->list_count == MOST_LISTS) return list;
    if (t10_bag_size(ranks) == 1) insert(s, &list, (value){t10_bag_lowest(ranks), 1});
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks));)
        if (part <= ranks - part)
            insert_joins(s, &list, values_of(s, part), values_of(s, ranks - part));
    s->value_count = list.end;
    return s->lists[s->list_count++] = list;
}

static bool reaches(search *s, t10_bag ranks, value wanted);

/* For two cards or more. Zero times anything is zero, which leaves `needed` open: 0 / 0. */
static bool find_step(search *s, t10_bag ranks, value wanted, step *found) {
    int size = t10_bag_size(ranks);
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks));) {
        t10_bag rest = ranks - part;
        int lead = size - 2 * t10_bag_size(part);
        if (lead < 0 || (lead == 0 && part > rest)) continue;
        bool rest_listed = t10_bag_size(rest) <= s->listed_size;
        struct list knowns = values_of(s, part), rests = rest_listed ? values_of(s, rest) : knowns;
        for (int i = knowns.first; i < knowns.end; i++) {
            value known = value_at(s, i), needs[WAYS];
            int count = combine(s, wanted, known, needs);
            *found = (step){part, known, {0, 0}};
            if (!wanted.top && !known.top) return true;
            if (!wanted.top) needs[count++] = (value){0, 1};
            for (int way = 0; way < count; way++) {
                found->needed = needs[way];
                if (rest_listed ? is_listed(s, rests, needs[way]) : reaches(s, rest, needs[way]))
                    return true;
            }
        }
    }
    return false;
}

static value lowest_terms(value number) {
    const int64_t divisor =
        (int64_t)t10_common_divisor((uint64_t)number.bottom, (uint64_t)number.top);
    return (value){number.top / divisor, number.bottom / divisor};
}

static t10_memo_key question_of(t10_bag ranks, bool whole, value wanted) {
    return (t10_memo_key){{ranks << 1 | whole, (uint64_t)wanted.top, (uint64_t)wanted.bottom}};
}

/* Smaller bags cost less to search than to remember. */
#define FEWEST_REMEMBERED 6

static bool reaches(search *s, t10_bag ranks, value wanted) {
    step found;
    if (t10_bag_size(ranks) < FEWEST_REMEMBERED) return find_step(s, ranks, wanted, &found);
    wanted = lowest_terms(wanted);
    const t10_memo_key question = question_of(ranks, s->whole, wanted);
    t10_words answer = {0, 0};
    if (t10_look_up(T10_MEMO_MAKES, question, &answer)) return answer.low;
    answer.low = find_step(s, ranks, wanted, &found);
    t10_remember(T10_MEMO_MAKES, question, answer);
    return answer.low;
}

static bool find_exact_step(t10_bag ranks, bool whole, value wanted, step *found) {
    search s;
    s.whole = whole;
    s.listed_size = t10_bag_size(ranks) / 2;
    s.list_count = s.value_count = 0;
    return find_step(&s, ranks, wanted, found);
}

/* ---- Whether ---- */

/* Taking cards away instead of adding them lowers the total by twice their own. */
bool t10_adds_and_subtracts(t10_bag ranks, uint64_t offsets, int target) {
    const int total = t10_bag_total(ranks);
    if (offsets == 1 && (total < target || (total - target) % 2)) return false;
    t10_words subtotals = {1, 0};
    while (ranks) {
        int rank = t10_bag_lowest(ranks);
        subtotals.high |= subtotals.high << rank | subtotals.low >> (64 - rank);
        subtotals.low |= subtotals.low << rank;
        ranks -= t10_bag_one(rank);
    }
    for (; offsets; offsets &= offsets - 1)
        for (int sign = -1; sign <= 1; sign += 2) {
            const int over = total - abs(target + sign * t10_lowest_bit(offsets));
            if (over >= 0 && over % 2 == 0 && has(subtotals, over / 2)) return true;
        }
    return false;
}

bool t10_makes_in_small_steps(t10_bag ranks, int target) {
    return has(small_values(ranks), target);
}

bool t10_makes(t10_bag ranks, t10_sums sums, int target) {
    if (sums == T10_SUMS_PLUS || t10_bag_size(ranks) < 2) return t10_bag_total(ranks) == target;
    if (sums == T10_SUMS_MINUS) return t10_adds_and_subtracts(ranks, 1, target);
    if (t10_makes_in_small_steps(ranks, target)) return true;

    step found;
    value wanted = {target, 1};
    const t10_memo_key question = question_of(ranks, sums == T10_SUMS_WHOLE, wanted);
    t10_words answer = {0, 0};
    if (t10_look_up(T10_MEMO_MAKES, question, &answer)) return answer.low;
    answer.low = find_exact_step(ranks, sums == T10_SUMS_WHOLE, wanted, &found);
    t10_remember(T10_MEMO_MAKES, question, answer);
    return answer.low;
}

/* ---- How ---- */

/* Makes `term` the first join of two terms that is worth `wanted`. */
static bool join_to(t10_term *term, const t10_term *a, const t10_term *b, value wanted) {
    for (int operation = T10_ADD; operation >= T10_DIVIDE; operation--)
        for (int swapped = 0; swapped < 2; swapped++)
            if (t10_join(term, swapped ? b : a, operation, swapped ? a : b) &&
                !excess((value){term->numerator, term->denominator}, wanted))
                return true;
    return false;
}

static bool find_small_step(t10_bag ranks, value wanted, step *found) {
    if (wanted.bottom != 1 || wanted.top >= SMALL || !has(small_values(ranks), wanted.top))
        return false;
    for (t10_bag part = ranks; (part = t10_bag_next(part, ranks));) {
        uint8_t knowns[SMALL], rests[SMALL];
        int known_count = list_members(small_values(part), knowns);
        int rest_count = list_members(small_values(ranks - part), rests);
        for (int i = 0; i < known_count; i++)
            for (int j = 0; j < rest_count; j++) {
                t10_term known = t10_number(knowns[i]), rest = t10_number(rests[j]), joined;
                *found = (step){part, {knowns[i], 1}, {rests[j], 1}};
                if (join_to(&joined, &known, &rest, wanted)) return true;
            }
    }
    return false;
}

/* Builds a term that is worth `wanted`, or anything for 0 / 0, in the 2n - 1 places at `terms`. */
static void build(t10_term *terms, t10_bag ranks, bool whole, value wanted) {
    step last = {t10_bag_one(t10_bag_lowest(ranks)), {0, 0}, {0, 0}};
    if (t10_bag_size(ranks) == 1) {
        *terms = t10_number(t10_bag_lowest(ranks));
        return;
    }
    if (wanted.bottom && !find_small_step(ranks, wanted = lowest_terms(wanted), &last))
        find_exact_step(ranks, whole, wanted, &last);
    t10_term *known = terms + 1, *rest = terms + 2 * t10_bag_size(last.part);
    build(known, last.part, whole, last.known);
    build(rest, ranks - last.part, whole, last.needed);
    join_to(terms, known, rest, wanted);
}

t10_expression t10_some_sum(t10_bag ranks, t10_sums sums, int target) {
    t10_term terms[2 * T10_MAX_HELD - 1];
    build(terms, ranks, sums == T10_SUMS_WHOLE, (value){target, 1});
    return t10_arrange(terms);
}
