/* A number that equals the result of an earlier step stands for that step, once. If it was meant as
 * a card of the same value, the two only change places, which alters no verdict.
 *
 * All text here is as t10_cut_steps leaves it. A test returns false once it has told the fault. */
#include "sums/working.h"

#include <stdio.h>
#include <string.h>

#include "base/message.h"

#define MOST_STEPS 32 /* Room to give the longest sum twice over. */
#define ROOM 512      /* For a sum of T10_SUM_NUMBERS numbers, however it is bracketed. */

typedef struct result {
    bool is_used;
    char sum[ROOM];       /* Of cards alone. */
    const char *spelling; /* How a fraction was given, as in "= 2/4"; or null. */
    t10_ratio value;
} result;

typedef struct working {
    bool goes_on; /* A side that starts with the result before it is a new step. */
    t10_verdict verdict;
    t10_message *why;
    int count;
    char side[ROOM]; /* The last step, as it was given. */
    result results[MOST_STEPS];
} working;

static result *last(working *w) { return &w->results[w->count - 1]; }

static bool refuse(working *w, t10_verdict verdict, const char *code) {
    w->verdict = verdict;
    t10_say(w->why, code);
    return false;
}

static bool refuse_length(working *w) {
    refuse(w, T10_WRONG, "sum.too_many_steps");
    t10_say_number(w->why, "most", MOST_STEPS);
    return false;
}

static bool refuse_result(working *w, const char *code, const result *faulty) {
    refuse(w, T10_WRONG, code);
    t10_say_number(w->why, "step", faulty - w->results + 1);
    t10_say_ratio(w->why, "value", &faulty->value);
    return false;
}

/* ---- Text ---- */

/* The size of the number or the sign at `text`. */
static size_t token(const char *text) {
    size_t size = strcspn(text, "+-*/()[]{}=");
    return size ? size : *text != 0;
}

static int count_tokens(const char *text) {
    int count = 0;
    for (; *text; text += token(text)) count++;
    return count;
}

static bool is_lone(const char *side) {
    t10_ratio value;
    return t10_read_number(side, strlen(side), &value);
}

static bool spells(const char *text, size_t size, const char *spelling) {
    return spelling && strlen(spelling) == size && !memcmp(text, spelling, size);
}

/* How much of `side` from `at` on spells a result, as "5", "0.8", "4/5" or "-5"; or 0. */
static size_t spelled(const char *side, const char *at, const result *earlier) {
    const char before = at > side ? at[-1] : '(';
    const bool negative = earlier->value.sign < 0;
    if (negative && (*at != '-' || !strchr("+-*/([{", before))) return 0;
    size_t size = negative + token(at + negative);
    t10_ratio number;
    if (t10_read_number(at, size, &number) && !t10_ratio_compare(&number, &earlier->value))
        return size;
    /* 2/4 divides two cards, unless that is how a result was given. */
    if (t10_is_whole(&earlier->value) || (before == '/' && !negative) || at[size] != '/') return 0;
    char lowest_terms[T10_RATIO_TEXT];
    t10_ratio_text(&earlier->value, lowest_terms);
    size += 1 + token(at + size + 1);
    return spells(at, size, lowest_terms) || spells(at, size, earlier->spelling) ? size : 0;
}

/* As in "times 5"; but "-3 + 13" has the last result in it. */
static bool lacks_its_start(working *w, const char *side) {
    for (const char *at = side; *side == '-' && *at; at += token(at))
        if (spelled(side, at, last(w))) return false;
    return strchr("+-*/", *side);
}

/* Adds `size` characters of `text`; or for a size of 0, all of it in brackets. */
static bool append(working *w, char sum[ROOM], const char *text, size_t size) {
    const int used = (int)strlen(sum), room = ROOM - used;
    const int added = size ? snprintf(sum + used, (size_t)room, "%.*s", (int)size, text)
                           : snprintf(sum + used, (size_t)room, "(%s)", text);
    w->verdict = T10_WRONG;
    return added < room || t10_refuse_size(w->why);
}

/* No card is a decimal. */
static bool has_no_decimal(working *w, const char *sum) {
    while (*sum && !memchr(sum, '.', token(sum))) sum += token(sum);
    if (!*sum) return true;
    char quoted[24];
    snprintf(quoted, sizeof quoted, "'%.*s'", token(sum) < 20 ? (int)token(sum) : 20, sum);
    refuse(w, T10_UNREADABLE, "sum.unknown_word");
    t10_say_text(w->why, "text", quoted);
    return false;
}

static bool evaluate(working *w, const char *sum, t10_ratio *value, t10_message *why) {
    t10_typed_sum typed;
    const bool is_sum = t10_parse_sum(sum, &typed, why);
    w->verdict = is_sum ? T10_WRONG : T10_UNREADABLE;
    return is_sum && t10_work_out(&typed, false, value, why);
}

/* ---- Steps ---- */

static bool write_with_results(working *w, char sum[ROOM]) {
    *sum = 0;
    for (const char *at = w->side; *at;) {
        /* The longest, as the 1 of 1/2 is no result of its own; and of equals, the latest. */
        size_t longest = 0;
        result *meant = NULL;
        for (result *each = w->results; each < w->results + w->count; each++) {
            size_t size = each->is_used ? 0 : spelled(w->side, at, each);
            if (size && size >= longest) longest = size, meant = each;
        }
        if (meant) meant->is_used = true;
        if (!append(w, sum, meant ? meant->sum : at, meant ? 0 : token(at))) return false;
        at += meant ? longest : token(at);
    }
    return has_no_decimal(w, sum);
}

static bool take_step(working *w, const char *side) {
    if (w->count == MOST_STEPS) return refuse_length(w);
    result made = {0};
    t10_message fault;
    *w->side = 0;
    if (w->count && lacks_its_start(w, side)) t10_ratio_text(&last(w)->value, w->side);
    if (!append(w, w->side, side, strlen(side)) || !write_with_results(w, made.sum)) return false;
    if (evaluate(w, made.sum, &made.value, &fault)) {
        w->results[w->count++] = made;
        return true;
    }
    t10_say(w->why, "sum.in_step");
    t10_say_number(w->why, "step", w->count + 1);
    t10_say_also(w->why, "fault", &fault);
    return false;
}

/* The first `size` characters of `side` claim `value` for the last step. */
static bool claim(working *w, const char *side, size_t size, const t10_ratio *value) {
    if (!t10_ratio_compare(value, &last(w)->value)) return true;
    char sum[3 * ROOM], *end = sum, claimed[21];
    for (const char *at = w->side; *at; at++) {
        bool joins = strchr("+-*/", *at) && at > w->side && !strchr("+-*/([{", at[-1]);
        if (!strchr("cdhs", *at)) end += snprintf(end, 4, joins ? " %c " : "%c", *at);
    }
    refuse_result(w, "sum.wrong_step", last(w));
    t10_say_text(w->why, "sum", sum);
    snprintf(claimed, sizeof claimed, "%.*s", size < 20 ? (int)size : 20, side);
    t10_say_text(w->why, "claimed", claimed);
    return false;
}

/* The value of a side that says a result in another way, which may be with decimals. */
static bool evaluate_as_given(working *w, const char *side, t10_ratio *value) {
    char sum[ROOM] = "", fraction[T10_RATIO_TEXT];
    for (size_t size; (size = token(side)); side += size) {
        bool is_decimal = memchr(side, '.', size) && t10_read_number(side, size, value);
        if (is_decimal) t10_ratio_text(value, fraction);
        if (!append(w, sum, is_decimal ? fraction : side, is_decimal ? 0 : size)) return false;
    }
    return evaluate(w, sum, value, w->why);
}

static bool equate(working *w, const char *before, const char *side) {
    t10_ratio value;
    const size_t size = strlen(side), start = spelled(side, side, last(w));
    if (t10_read_number(side, size, &value)) return claim(w, side, size, &value);
    const bool starts_with_it = start && start < size;
    if (strchr("+*/", *side) || (is_lone(before) && lacks_its_start(w, side)) ||
        (starts_with_it && w->goes_on))
        return take_step(w, side);
    if (!evaluate_as_given(w, side, &value)) return false;
    if (!t10_ratio_compare(&value, &last(w)->value)) {
        last(w)->spelling = side;
        return true;
    }
    if (starts_with_it) return take_step(w, side);
    /* Either way of reading it is wrong, so the fault is told as the child would see it. */
    bool is_fraction = count_tokens(side) == 3 && side[token(side)] == '/' && !t10_is_whole(&value);
    return claim(w, side, is_fraction || strchr("-([{", *side) ? size : token(side), &value);
}

/* Cuts a step at each "=". A total that comes first, as in "10 = 7 + 3", goes last. */
static int find_sides(working *w, char *step, char *sides[MOST_STEPS]) {
    int count = 0;
    while (*(step += strspn(step, "="))) {
        if (count == MOST_STEPS) return refuse_length(w);
        sides[count++] = step;
        if (*(step += strcspn(step, "="))) *step++ = 0;
    }
    if (!count) return refuse(w, T10_UNREADABLE, "sum.empty");
    if (count == 1 || !is_lone(sides[0]) || is_lone(sides[1])) return count;
    for (int end = count - 1; end; end--)
        for (int at = 0; at < end; at++) {
            char *side = sides[at];
            if (count_tokens(side) < count_tokens(sides[at + 1]) || end == count - 1)
                sides[at] = sides[at + 1], sides[at + 1] = side;
        }
    return count;
}

static bool work_through(working *w, char *const *sides, int count, const char *later) {
    t10_ratio said;
    const bool leads_on = later && strspn(later + strspn(later, "="), "+-*/");
    /* A number on its own is no step, unless it says the last result again. */
    if (count == 1 && **sides != '-' && !leads_on && t10_read_number(*sides, strlen(*sides), &said))
        return (w->count && !t10_ratio_compare(&said, &last(w)->value)) ||
               refuse(w, T10_UNREADABLE, "sum.sign_missing");
    bool holds = take_step(w, sides[0]);
    for (int at = 1; holds && at < count; at++) holds = equate(w, sides[at - 1], sides[at]);
    return holds;
}

static bool conclude(working *w, t10_typed_sum *typed) {
    t10_parse_sum(last(w)->sum, typed, NULL);
    for (const result *each = w->results; each < last(w); each++) {
        for (t10_operand *at = typed->operands; at < typed->operands + typed->count; at++) {
            const t10_ratio number = t10_ratio_of(at->number, 1);
            if (each->is_used && !t10_ratio_compare(&number, &each->value))
                at->step = (int)(each - w->results) + 1;
        }
        /* The whole sum may be given once more, before its steps or after them. */
        t10_typed_sum again;
        t10_parse_sum(each->sum, &again, NULL);
        bool is_whole = again.count == typed->count &&
                        t10_shared_numbers(&again, typed) == typed->count &&
                        !t10_ratio_compare(&each->value, &last(w)->value);
        if (!each->is_used && !is_whole) return refuse_result(w, "sum.result_unused", each);
    }
    return true;
}

/* One sum with at most a whole total is no step, and its faults are not told as a step's. */
static bool read_plain(working *w, char *const *sides, int count, t10_typed_sum *typed) {
    w->verdict = T10_UNREADABLE;
    if (!has_no_decimal(w, *sides) || !t10_parse_sum(*sides, typed, w->why)) return false;
    typed->has_total = count == 2;
    typed->total_too_long =
        count == 2 && !t10_read_number(sides[1], strlen(sides[1]), &typed->total);
    return true;
}

static bool read_steps(working *w, char *step, t10_typed_sum *typed) {
    for (char *later, *sides[MOST_STEPS]; step; step = later) {
        if ((later = strchr(step, ';'))) *later++ = 0;
        const int count = find_sides(w, step, sides);
        if (!count) return false;
        const char *total = sides[count - 1] + (*sides[count - 1] == '-');
        const bool is_digits = *total && !total[strspn(total, "0123456789")];
        if (!w->count && !later && count <= 1 + is_digits)
            return read_plain(w, sides, count, typed);
        if (!work_through(w, sides, count, later)) return false;
    }
    return conclude(w, typed);
}

t10_verdict t10_read_working(const char *text, size_t length, int reading, t10_typed_sum *typed,
                             t10_message *why) {
    char steps[2 * T10_MAX_TEXT + 1];
    working w;
    w.goes_on = reading & 1, w.why = why, w.count = 0;
    if (!t10_cut_steps(text, length, reading & 2, steps, why)) return T10_UNREADABLE;
    return read_steps(&w, steps, typed) ? T10_RIGHT : w.verdict;
}
