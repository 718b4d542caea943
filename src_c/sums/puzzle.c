/* Any numbers and any target: the easiest solution, and all that really differ. */
#include "sums/puzzle.h"

#include <stdlib.h>

#include "sums/expression.h"
#include "sums/search.h"

t10_status t10_check_puzzle(const t10_puzzle *puzzle, int most) {
    if (!puzzle || puzzle->count < 1 || puzzle->target_denominator < 0 ||
        puzzle->operations > T10_ALLOW_ALL)
        return T10_ERR_ARGUMENT;
    if (puzzle->count > most) return T10_ERR_LIMIT;
    for (int i = 0; i < puzzle->count; i++)
        if (puzzle->numbers[i] < 0 || puzzle->numbers[i] > T10_MAX_NUMBER) return T10_ERR_ARGUMENT;
    return T10_OK;
}

/* ---- The easiest ---- */

typedef struct solution {
    uint64_t difficulty;
    t10_expression expression; /* Of length 0 while there is none. */
} solution;

/* Ties go to the steps, so that the order owes nothing to the search or to qsort. */
static int compare_solutions(const solution *a, const solution *b) {
    if (a->difficulty != b->difficulty) return a->difficulty < b->difficulty ? -1 : 1;
    for (int at = 0; at < a->expression.length; at++)
        if (a->expression.steps[at] != b->expression.steps[at])
            return b->expression.steps[at] - a->expression.steps[at];
    return 0;
}

static void keep_easier(solution *kept, const t10_term *term) {
    uint64_t difficulty = t10_difficulty(term);
    if (kept->expression.length && difficulty > kept->difficulty) return;
    solution found = {difficulty, t10_arrange(term)};
    if (!kept->expression.length || compare_solutions(&found, kept) < 0) *kept = found;
}

typedef struct easiest {
    t10_visitor visitor;
    solution best;
} easiest;

static t10_status visit_for_easiest(t10_visitor *visitor, const t10_term *term) {
    keep_easier(&((easiest *)visitor)->best, term);
    if (!(term->traits & T10_FRACTION)) visitor->shunned |= T10_FRACTION;
    return T10_OK;
}

t10_status t10_easiest_solution(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                t10_expression *expression) {
    easiest found = {.visitor.visit = visit_for_easiest};
    t10_status status = t10_search(puzzle, cancel, &found.visitor);
    if (status) return status;
    if (!found.best.expression.length) return T10_NOT_FOUND;
    *expression = found.best.expression;
    return T10_OK;
}

/* ---- Telling solutions apart ---- */

/* A hash that reordering and regrouping leave alone. A sum and its opposite, a − b and b − a,
 * differ only in `sign`, which is 0 for one like a − a that is its own opposite. So
 * (a − b) × (c − d) is (b − a) × (d − c), and a + (b − c) × d is a − (c − b) × d. */
typedef struct shape {
    uint64_t hash;
    int sign;
} shape;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash + 0x9E3779B97F4A7C15u) * 0xBF58476D1CE4E5B9u;
    hash = ((hash ^ hash >> 29) + value) * 0x94D049BB133111EBu;
    return hash ^ hash >> 32;
}

/* The operands of one level with its brackets opened. Adding their hashes forgets their order. */
typedef struct level {
    int operation;
    uint64_t sides[3]; /* By 1 + side: −1 for those taken away or divided by, 0 for either. */
    int sign;          /* Of a product. */
} level;

static shape shape_of(const t10_term *term);

static void open_level(level *operands, const t10_term *term, int side) {
    for (; t10_same_level(term->step, operands->operation); term = term->left)
        open_level(operands, term->right, t10_commutes(term->step) ? side : -side);
    shape operand = shape_of(term);
    if (t10_is_additive(operands->operation)) side *= operand.sign;
    operands->sign *= operand.sign;
    operands->sides[1 + side] += operand.hash;
}

static shape shape_of(const t10_term *term) {
    if (term->step >= 0) return (shape){mix((uint64_t)term->step, 0), 1};
    level operands = {.operation = term->step, .sign = 1};
    open_level(&operands, term, 1);
    uint64_t down = operands.sides[0], either = operands.sides[1], up = operands.sides[2];
    if (!t10_is_additive(term->step)) return (shape){mix(mix(up, 1), down), operands.sign};
    uint64_t sides = up > down ? mix(mix(up, 2), down) : mix(mix(down, 2), up);
    return (shape){mix(sides, either), (up > down) - (up < down)};
}

/* ---- All of them ---- */

#define FIRST_SLOTS 64

typedef struct slot {
    uint64_t hash;
    solution easiest;
} slot;

/* The easiest solution of each shape, in an open hash table that is at most half full. */
typedef struct collection {
    t10_visitor visitor;
    slot *slots;
    size_t size, used;
} collection;

static bool is_used(const slot *place) { return place->easiest.expression.length; }

static slot *find_slot(slot *slots, size_t size, uint64_t hash) {
    size_t at = (size_t)(hash & (size - 1));
    while (is_used(slots + at) && slots[at].hash != hash) at = (at + 1) & (size - 1);
    return slots + at;
}

static bool grow(collection *found) {
    size_t size = found->size ? 2 * found->size : FIRST_SLOTS;
    slot *slots = calloc(size, sizeof *slots);
    if (!slots) return false;
    for (size_t at = 0; at < found->size; at++)
        if (is_used(found->slots + at))
            *find_slot(slots, size, found->slots[at].hash) = found->slots[at];
    free(found->slots);
    found->slots = slots;
    found->size = size;
    return true;
}

static t10_status visit_for_all(t10_visitor *visitor, const t10_term *term) {
    collection *found = (collection *)visitor;
    if (2 * found->used >= found->size && !grow(found)) return T10_ERR_MEMORY;
    uint64_t hash = shape_of(term).hash;
    slot *place = find_slot(found->slots, found->size, hash);
    found->used += !is_used(place);
    place->hash = hash;
    keep_easier(&place->easiest, term);
    return T10_OK;
}

static int compare_slots(const void *a, const void *b) {
    return compare_solutions(&((const slot *)a)->easiest, &((const slot *)b)->easiest);
}

t10_status t10_puzzle_solutions(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                t10_expression *expressions, size_t capacity, size_t *count) {
    if (!count || (!expressions && capacity)) return T10_ERR_ARGUMENT;
    collection found = {.visitor.visit = visit_for_all};
    t10_status status = t10_check_puzzle(puzzle, T10_MAX_NUMBERS);
    if (!status) status = t10_search(puzzle, cancel, &found.visitor);
    *count = status ? 0 : found.used;
    if (*count && capacity) {
        for (size_t from = 0, to = 0; from < found.size; from++)
            if (is_used(found.slots + from)) found.slots[to++] = found.slots[from];
        qsort(found.slots, found.used, sizeof *found.slots, compare_slots);
        for (size_t at = 0; at < found.used && at < capacity; at++)
            expressions[at] = found.slots[at].easiest.expression;
    }
    free(found.slots);
    return *count > capacity ? T10_ERR_CAPACITY : status;
}
