/* Every subset that makes a target. Equal items stand side by side, and to pass one over is to pass
 * over its later copies, so no subset comes twice. With + alone a table tells which choices lead
 * on to a subset, so the next one is never far, however many items there are. */
#include <stdlib.h>

#include "sums/items.h"

typedef struct walk {
    t10_choosing choosing;
    int places[T10_MAX_ITEMS]; /* The items in the order of the walk. */
    int next[T10_MAX_ITEMS];   /* Where in that order the next unequal item is. */
    /* With + alone: by place in that order and by total, a bit for each number of items from there
     * on that have the total. */
    uint64_t *sizes;
    size_t width;
    uint64_t after; /* The subset to go on from, until the walk is past it. */
    t10_subset *subsets;
    size_t capacity, count;
    t10_status status;
} walk;

static void order_items(walk *w) {
    const t10_items *items = &w->choosing.items;
    uint64_t placed = 0;
    for (int first = 0, end = 0; first < items->count; first++) {
        if (placed >> first & 1) continue;
        int start = end;
        for (int at = first; at < items->count; at++)
            if (items->numbers[at] == items->numbers[first] &&
                items->kinds[at] == items->kinds[first]) {
                w->places[end++] = at;
                placed |= T10_BIT(at);
            }
        while (start < end) w->next[start++] = end;
    }
}

static bool fill_table(walk *w) {
    const t10_items *items = &w->choosing.items;
    w->width = (size_t)items->target + 1;
    w->sizes = calloc(((size_t)items->count + 1) * w->width, sizeof *w->sizes);
    if (!w->sizes) return false;
    w->sizes[(size_t)items->count * w->width] = 1;
    for (int at = items->count; at--;) {
        uint64_t *row = w->sizes + (size_t)at * w->width;
        const uint64_t *with = row + w->width, *without = w->sizes + (size_t)w->next[at] * w->width;
        size_t number = (size_t)items->numbers[w->places[at]];
        for (size_t total = 0; total < w->width; total++)
            row[total] = without[total] | (total >= number ? with[total - number] << 1 : 0);
    }
    return true;
}

static bool may_lead_on(const walk *w, int at, int size, int total) {
    if (!w->sizes) return at + size <= w->choosing.items.count;
    int64_t missing = w->choosing.items.target - total;
    return missing >= 0 && w->sizes[(size_t)at * w->width + (size_t)missing] >> size & 1;
}

static bool is_done(const walk *w) { return w->status || w->count == w->capacity; }

static void try_set(walk *w, uint64_t set) {
    t10_subset subset = {.items = set};
    t10_status status = t10_sum_of_set(&w->choosing, set, &subset.sum);
    if (status == T10_OK) w->subsets[w->count++] = subset;
    if (status < T10_OK) w->status = status;
}

/* Adds `size` more items, from `at` on, to a set whose numbers have `total`. */
static void choose(walk *w, int at, int size, uint64_t set, int total) {
    if (!size) {
        if (!w->after && may_lead_on(w, at, 0, total)) try_set(w, set);
        return;
    }
    for (; !is_done(w) && may_lead_on(w, at, size, total); at = w->next[at]) {
        int place = w->places[at];
        if (w->after && !(w->after >> place & 1)) continue;
        choose(w, at + 1, size - 1, set | T10_BIT(place), total + w->choosing.items.numbers[place]);
        w->after = 0;
    }
}

t10_status t10_subsets(const t10_items *items, uint64_t after, const t10_cancel *cancel,
                       t10_subset *subsets, size_t capacity, size_t *count, t10_message *why) {
    walk w = {.after = after, .subsets = subsets, .capacity = capacity};
    if (!count || (!subsets && capacity)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_begin_choosing(&w.choosing, items, T10_MAX_ITEMS, cancel, why);
    const uint64_t sizes = status ? 0 : w.choosing.items.sizes;
    if (!sizes || !capacity) return status;
    order_items(&w);
    if (w.choosing.method == T10_BY_ADDING && !fill_table(&w)) return T10_ERR_MEMORY;
    for (int size = t10_count_bits(after); size <= T10_MAX_ITEMS; size++, w.after = 0)
        if (sizes >> size & 1) choose(&w, 0, size, 0, 0);
    free(w.sizes);
    if (!w.status) *count = w.count;
    return w.status;
}
