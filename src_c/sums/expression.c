#include "sums/expression.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Difficulty ---- */

#define LARGEST_PEAK UINT32_MAX

typedef struct effort {
    unsigned operations, negative_steps;
    unsigned weight; /* 0 for each +, 1 for each −, 2 for each ×, 3 for each ÷. */
    uint64_t peak;   /* The largest step. */
} effort;

static void measure(const t10_term *term, effort *total) {
    for (; term->step < 0; term = term->left) {
        uint64_t size = (uint64_t)llabs(term->numerator);
        if (size > total->peak) total->peak = size < LARGEST_PEAK ? size : LARGEST_PEAK;
        total->operations++;
        total->negative_steps += term->numerator < 0;
        total->weight += (unsigned)(T10_ADD - term->step);
        measure(term->right, total);
    }
}

uint64_t t10_difficulty(const t10_term *term) {
    effort total = {0};
    measure(term, &total);
    unsigned used = term->traits & T10_ALLOW_ALL;
    /* Each is below 16, and counts only where all before it tie. */
    const unsigned tests[] = {
        (term->traits & T10_FRACTION) != 0,
        total.negative_steps,
        total.operations,
        used > T10_ALLOW(T10_ADD),
        (used & 1) + (used >> 1 & 1) + (used >> 2 & 1) + (used >> 3),
        term->brackets,
    };
    uint64_t difficulty = 0;
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++)
        difficulty = difficulty << 4 | tests[i];
    return (difficulty << 8 | total.weight) << 32 | total.peak;
}

uint64_t t10_difficulty_of(const t10_expression *sum) {
    t10_term terms[T10_MAX_STEPS];
    const t10_term *open[T10_SUM_NUMBERS] = {0};
    for (int at = 0, count = 0; at < sum->length; at++) {
        terms[at] = t10_number(sum->steps[at]);
        if (sum->steps[at] < 0) {
            count -= 2;
            t10_join(terms + at, open[count], sum->steps[at], open[count + 1]);
        }
        open[count++] = terms + at;
    }
    return t10_difficulty(open[0]);
}

/* ---- Order ---- */

/* Operands of one level that stand side by side without brackets: a + b − c, or a × b ÷ c. */
typedef struct chain {
    bool additive;
    struct operands {
        int count;
        const t10_term *terms[T10_SUM_NUMBERS];
    } direct, inverse; /* Those added or multiplied; those taken away or divided by. */
} chain;

/* A longer operand leads, so that reading from the left works. Then a sum counts on from its
 * largest number, 7 + 3, and a product starts with its smallest, 2 × 5. */
static bool goes_before(const t10_term *a, const t10_term *b, bool additive) {
    if ((a->step < 0) != (b->step < 0)) return a->step < 0;
    int64_t first = a->numerator / a->denominator, second = b->numerator / b->denominator;
    return additive ? first > second : first < second;
}

static void insert(struct operands *list, const t10_term *term, bool additive) {
    int at = list->count++;
    for (; at && goes_before(term, list->terms[at - 1], additive); at--)
        list->terms[at] = list->terms[at - 1];
    list->terms[at] = term;
}

static const t10_term *take(struct operands *list, int at) {
    const t10_term *term = list->terms[at];
    for (list->count--; at < list->count; at++) list->terms[at] = list->terms[at + 1];
    return term;
}

static void gather(chain *links, const t10_term *term) {
    if (!t10_same_level(term->step, links->additive ? T10_ADD : T10_MULTIPLY)) {
        insert(&links->direct, term, links->additive);
        return;
    }
    gather(links, term->left);
    if (t10_commutes(term->step))
        gather(links, term->right);
    else
        insert(&links->inverse, term->right, links->additive);
}

/* The place of a divisor that goes evenly into `term`, or -1. A sum has none. */
static int even_divisor(const chain *links, const t10_term *term) {
    t10_term quotient;
    for (int at = 0; !links->additive && at < links->inverse.count; at++)
        if (t10_join(&quotient, term, T10_DIVIDE, links->inverse.terms[at]) &&
            quotient.denominator == 1)
            return at;
    return -1;
}

/* Adding comes before taking away, 9 + 4 − 3, so no step falls below the result. Dividing comes
 * as soon as it is even, 8 ÷ 4 × 5, which keeps the steps small and whole. */
static void write_steps(const t10_term *term, t10_expression *out) {
    if (term->step >= 0) {
        out->steps[out->length++] = term->step;
        return;
    }
    chain links = {.additive = t10_is_additive(term->step)};
    gather(&links, term);
    int start = 0;
    while (start < links.direct.count && even_divisor(&links, links.direct.terms[start]) < 0)
        start++;
    t10_term so_far = *take(&links.direct, start < links.direct.count ? start : 0);
    write_steps(&so_far, out);
    while (links.direct.count || links.inverse.count) {
        int divisor = even_divisor(&links, &so_far);
        bool inverse = divisor >= 0 || !links.direct.count;
        int operation = links.additive ? (inverse ? T10_SUBTRACT : T10_ADD)
                                       : (inverse ? T10_DIVIDE : T10_MULTIPLY);
        const t10_term *next =
            take(inverse ? &links.inverse : &links.direct, divisor < 0 ? 0 : divisor);
        write_steps(next, out);
        out->steps[out->length++] = (int16_t)operation;
        t10_term before = so_far;
        t10_join(&so_far, &before, operation, next);
    }
}

t10_expression t10_arrange(const t10_term *term) {
    t10_expression sum = {0};
    write_steps(term, &sum);
    return sum;
}

/* ---- Text ---- */

typedef struct printer {
    const int16_t *steps;
    int lefts[T10_MAX_STEPS]; /* Where an operation's left operand ends. */
    bool ascii;
    size_t length;
    char text[T10_SUM_TEXT];
} printer;

/* False if the steps are not one whole sum. */
static bool find_operands(printer *p, int length) {
    int ends[T10_MAX_STEPS], open = 0;
    if (length < 1 || length > T10_MAX_STEPS) return false;
    for (int at = 0; at < length; at++) {
        if (p->steps[at] < 0) {
            if (p->steps[at] < T10_DIVIDE || open < 2) return false;
            open -= 2;
            p->lefts[at] = ends[open];
        }
        ends[open++] = at;
    }
    return open == 1;
}

static void put(printer *p, const char *text) {
    size_t length = strlen(text);
    memcpy(p->text + p->length, text, length + 1);
    p->length += length;
}

static void print(printer *p, int at, bool bracketed) {
    static const char *const signs[2][4] = {
        {" + ", " \xE2\x88\x92 ", " \xC3\x97 ", " \xC3\xB7 "},
        {" + ", " - ", " * ", " / "},
    };
    int step = p->steps[at];
    if (step >= 0) {
        char digits[8];
        snprintf(digits, sizeof digits, "%d", step);
        put(p, digits);
        return;
    }
    if (bracketed) put(p, "(");
    print(p, p->lefts[at], t10_needs_brackets(p->steps[p->lefts[at]], step, false));
    put(p, signs[p->ascii][T10_ADD - step]);
    print(p, at - 1, t10_needs_brackets(p->steps[at - 1], step, true));
    if (bracketed) put(p, ")");
}

t10_status t10_format_expression(const t10_expression *sum, bool ascii, char *text, size_t capacity,
                          size_t *count) {
    if (!sum || !count || (!text && capacity)) return T10_ERR_ARGUMENT;
    printer p = {.steps = sum->steps, .ascii = ascii};
    if (!find_operands(&p, sum->length)) return T10_ERR_ARGUMENT;
    print(&p, sum->length - 1, false);
    *count = p.length + 1;
    if (capacity) {
        /* Text that is cut short still ends in a NUL, and never inside a character. */
        size_t kept = p.length < capacity ? p.length : capacity - 1;
        while (((unsigned char)p.text[kept] & 0xC0) == 0x80) kept--;
        memcpy(text, p.text, kept);
        text[kept] = '\0';
    }
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}
