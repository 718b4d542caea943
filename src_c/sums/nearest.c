/* The value nearest to a target, and puzzles of seven or eight numbers. Those can have too many
 * solutions to compare, so after a fair number the search looks just among the plainer sums. */
#include <stdlib.h>
#include <string.h>

#include "sums/expression.h"
#include "sums/puzzle.h"
#include "sums/range.h"
#include "sums/splits.h"

#define MOST_COMPARED 4096

typedef struct closest {
    t10_seeker seeker;
    const t10_puzzle *puzzle;
    t10_ratio target;
    t10_ratio value, gap; /* The nearest so far, and how far off it is. */
    bool any;             /* Whether there is one. */
    int compared;         /* Sums of that value, in this search. */
    t10_expression sum;          /* The easiest of them; of length 0 while there is none. */
    uint64_t difficulty;
    unsigned traits;
} closest;

/* ---- Keeping the best ---- */

static void write_as_found(const t10_term *term, t10_expression *sum) {
    if (term->step < 0) {
        write_as_found(term->left, sum);
        write_as_found(term->right, sum);
    }
    sum->steps[sum->length++] = term->step;
}

/* Arranging works the steps out again, which term.h can do only for a small enough product. */
static t10_expression steps_of(const t10_term *term) {
    t10_expression sum = {0};
    double product = 1;
    write_as_found(term, &sum);
    for (int at = 0; at < sum.length; at++)
        if (sum.steps[at] >= 0) product *= sum.steps[at] + 1;
    return product < 0x1p62 ? t10_arrange(term) : sum;
}

static void keep_easier(closest *best, const t10_term *term) {
    uint64_t difficulty = t10_difficulty(term);
    if (best->sum.length && difficulty >= best->difficulty) return;
    best->sum = steps_of(term);
    best->difficulty = difficulty;
    best->traits = term->traits;
}

/* Of two values as near, the one nearer to 0 wins, and then the positive one. */
static bool wins_tie(const closest *best, const t10_ratio *value) {
    return (t10_ratio_compare(value, &best->target) < 0) == (best->target.sign > 0);
}

static bool come_closer(closest *best, const t10_ratio *value) {
    t10_ratio miss, gap, opposite;
    t10_ratio_join(&miss, value, T10_SUBTRACT, &best->target);
    gap = miss;
    gap.sign *= gap.sign;
    int order = best->any ? t10_ratio_compare(&gap, &best->gap) : -1;
    if (order > 0 || (order == 0 && !wins_tie(best, value))) return false;
    t10_ratio_join(&opposite, &best->target, T10_SUBTRACT, &miss);
    best->seeker.range = t10_range_between(value, &opposite);
    best->value = *value;
    best->gap = gap;
    best->any = true;
    best->compared = best->sum.length = 0;
    return true;
}

static int numbers_in(const t10_expression *sum) { return (sum->length + 1) / 2; }

static bool is_smooth(const closest *best) {
    return !(best->traits & (T10_FRACTION | T10_NEGATIVE));
}

static void visit(t10_seeker *seeker, const t10_term *term, const t10_ratio *value) {
    closest *best = (closest *)seeker;
    if ((!best->any || t10_ratio_compare(value, &best->value)) && !come_closer(best, value)) return;
    if (best->compared < MOST_COMPARED) {
        best->compared++;
        keep_easier(best, term);
    }
    if (best->gap.sign) return;
    seeker->done = best->compared == MOST_COMPARED;
    if (is_smooth(best)) seeker->most = numbers_in(&best->sum);
}

/* ---- Searching ---- */

static void accept_only(closest *best, t10_ratio value) {
    best->target = best->value = value;
    best->gap = t10_ratio_of(0, 1);
    best->any = true;
    best->seeker.range = t10_range_between(&value, &value);
}

static t10_status seek(closest *best, unsigned shunned, const t10_cancel *cancel) {
    const t10_puzzle *puzzle = best->puzzle;
    bool bounded = best->sum.length && is_smooth(best);
    best->seeker.visit = visit;
    best->seeker.fewest = puzzle->use_all ? puzzle->count : 1;
    best->seeker.most = bounded ? numbers_in(&best->sum) : puzzle->count;
    best->seeker.done = false;
    best->compared = 0;
    shunned |=
        t10_needless_traits(puzzle->operations, puzzle->whole_numbers, best->target.sign < 0);
    return t10_seek_range(puzzle->numbers, puzzle->count, shunned, cancel, &best->seeker);
}

/* Tries whole numbers with one kind of operation, then with two, and so on. */
static t10_status seek_plainer(closest *best, const t10_cancel *cancel) {
    t10_status status = T10_OK;
    accept_only(best, best->value);
    for (int kinds = 1; kinds <= 4; kinds++) {
        if (best->puzzle->use_all && is_smooth(best) &&
            t10_set_size(best->traits & T10_ALLOW_ALL) < kinds)
            break;
        for (unsigned allowed = 1; allowed <= T10_ALLOW_ALL && !status; allowed++)
            if (t10_set_size(allowed) == kinds && !(allowed & ~best->puzzle->operations))
                status = seek(best, T10_FRACTION | (T10_ALLOW_ALL & ~allowed), cancel);
    }
    return status;
}

/* Up to T10_MAX_NUMBERS, every solution can be compared. */
static t10_status solve_short(const t10_puzzle *puzzle, const t10_ratio *value,
                              const t10_cancel *cancel, t10_expression *sum) {
    t10_puzzle exact = *puzzle;
    exact.target = value->sign * t10_clamped(&value->top);
    exact.target_denominator = t10_clamped(&value->bottom);
    return t10_easiest_solution(&exact, cancel, sum);
}

static t10_status solve(const t10_puzzle *puzzle, bool exactly, const t10_cancel *cancel,
                        t10_expression *sum) {
    t10_status status = sum ? t10_check_puzzle(puzzle, T10_MAX_SOLVED) : T10_ERR_ARGUMENT;
    if (status) return status;
    bool is_short = puzzle->count <= T10_MAX_NUMBERS;
    closest best = {.seeker.range = {-T10_FAR, T10_FAR}, .puzzle = puzzle};
    best.target = t10_puzzle_target(puzzle);
    if (exactly && is_short) return solve_short(puzzle, &best.target, cancel, sum);
    if (exactly) accept_only(&best, best.target);

    status = seek(&best, 0, cancel);
    if (status) return status;
    if (!best.sum.length) return T10_NOT_FOUND;
    if (is_short) return solve_short(puzzle, &best.value, cancel, sum);
    /* Under a factor of 0 the search takes the first term it meets, even one with a fraction. */
    bool may_be_whole = best.traits & T10_FRACTION && t10_is_whole(&best.value);
    if (best.compared == MOST_COMPARED || may_be_whole) status = seek_plainer(&best, cancel);
    if (!status) *sum = best.sum;
    return status;
}

t10_status t10_puzzle_solve(const t10_puzzle *puzzle, const t10_cancel *cancel,
                            t10_expression *sum) {
    return solve(puzzle, true, cancel, sum);
}

/* The puzzle for the whole number nearest to the target. */
static t10_puzzle rounded(const t10_puzzle *puzzle) {
    t10_puzzle whole = *puzzle;
    int64_t bottom = puzzle->target_denominator, rest = llabs(puzzle->target % bottom);
    whole.target = puzzle->target / bottom;
    if (rest > bottom - rest) whole.target += puzzle->target < 0 ? -1 : 1;
    whole.target_denominator = 1;
    return whole;
}

t10_status t10_puzzle_nearest(const t10_puzzle *puzzle, const t10_cancel *cancel,
                              t10_expression *sum) {
    /* Whole numbers never close in on a fraction, and would meet its neighbours again and again. */
    if (puzzle && puzzle->whole_numbers && puzzle->target_denominator > 1) {
        t10_puzzle whole = rounded(puzzle);
        t10_status status = solve(&whole, true, cancel, sum);
        if (status != T10_NOT_FOUND) return status;
    }
    return solve(puzzle, false, cancel, sum);
}
