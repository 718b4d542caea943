/* The subsets that share no item and use the most. */
#include <stdlib.h>

#include "base/cancel.h"
#include "sums/items.h"

#define SETS_PER_POLL 65536

typedef struct choice {
    int count;
    uint32_t sets[T10_MAX_SPLIT];
} choice;

/* Higher is better: the items that are used, and then the subsets. */
static int merit(uint32_t set, int subsets) { return t10_count_bits(set) << 5 | subsets; }

/* ---- With + alone ----
 *
 * Items are laid one by one, and a subset is closed when it reaches the target, so its zeros come
 * first. What the open subset adds up to then follows from the set that has been laid. Only its
 * size does not, so each set has a bit for each size that it may have; bit 0 means none is open. */

static int total_of(const t10_items *items, uint32_t set) {
    int total = 0;
    for (; set; set &= set - 1) total += items->numbers[t10_lowest_bit(set)];
    return total;
}

/* The sizes after laying `number` on an open subset of those `sizes` and that `total`. */
static uint32_t lay(const t10_items *items, uint32_t sizes, int total, int number) {
    if (total + number > items->target) return 0;
    if (total + number < items->target) return sizes << 1;
    return (sizes << 1 & items->sizes) != 0;
}

/* Takes back the items of `set`, which can be laid with no subset left open. */
static void take_back(const t10_items *items, const uint32_t *open, uint32_t set, choice *best) {
    for (int size = 0; set;) {
        if (!size) best->sets[best->count++] = 0;
        for (uint32_t rest = set;; rest &= rest - 1) {
            int last = t10_lowest_bit(rest), before = 0;
            uint32_t earlier = set ^ 1u << last;
            int total = total_of(items, earlier) % (int)items->target;
            while (before < items->count &&
                   !(lay(items, open[earlier] & 1u << before, total, items->numbers[last]) >> size &
                     1))
                before++;
            if (before == items->count) continue;
            best->sets[best->count - 1] |= 1u << last;
            set = earlier;
            size = before;
            break;
        }
    }
}

/* For a target above 0. */
static t10_status split_by_adding(const t10_choosing *choosing, choice *best) {
    const t10_items *items = &choosing->items;
    const uint32_t all = (1u << items->count) - 1;
    const int target = (int)items->target;
    uint32_t *open = calloc((size_t)all + 1, sizeof *open), used = 0;
    if (!open) return T10_ERR_MEMORY;
    t10_status status = T10_OK;
    int most = 0;
    open[0] = 1;
    for (uint32_t set = 0; set <= all && !status; set++) {
        if ((set + 1) % SETS_PER_POLL == 0 && t10_cancelled(choosing->cancel))
            status = T10_ERR_CANCELLED;
        if (!open[set]) continue;
        const int total = total_of(items, set), in_open = total % target;
        if (open[set] & 1 && merit(set, total / target) > most) {
            most = merit(set, total / target);
            used = set;
        }
        for (uint32_t rest = all ^ set; rest; rest &= rest - 1) {
            int next = t10_lowest_bit(rest);
            open[set | 1u << next] |= lay(items, open[set], in_open, items->numbers[next]);
        }
    }
    if (!status) take_back(items, open, used, best);
    free(open);
    return status;
}

/* Only zeros add up to 0, and all that matters is how many there are. */
static void split_zeros(const t10_items *items, choice *best) {
    int places[T10_MAX_SPLIT], zeros = 0, merits[T10_MAX_SPLIT + 1] = {0};
    int last_size[T10_MAX_SPLIT + 1] = {0};
    for (int at = 0; at < items->count; at++)
        if (!items->numbers[at]) places[zeros++] = at;
    for (int count = 1; count <= zeros; count++)
        for (int size = 1; size <= count; size++) {
            int with = merits[count - size] + merit((1u << size) - 1, 1);
            if (!(items->sizes >> size & 1) || with <= merits[count]) continue;
            merits[count] = with;
            last_size[count] = size;
        }
    for (int laid = 0; last_size[zeros - laid]; best->count++)
        for (int size = last_size[zeros - laid]; size--;)
            best->sets[best->count] |= 1u << places[laid++];
}

/* ---- With other signs: few enough items to try every part of every set ---- */

typedef struct entry {
    bool makes_target;
    int merit;
    uint32_t first; /* In the best choice, the subset with the set's first item; or 0. */
} entry;

static t10_status split_by_parts(t10_choosing *choosing, choice *best) {
    const uint32_t all = (1u << choosing->items.count) - 1;
    entry *table = calloc((size_t)all + 1, sizeof *table);
    if (!table) return T10_ERR_MEMORY;
    t10_status status = T10_OK;
    for (uint32_t set = 1; set <= all && status >= T10_OK; set++) {
        const uint32_t others = set & (set - 1);
        bool fits = choosing->items.sizes >> t10_count_bits(set) & 1;
        status = fits ? t10_sum_of_set(choosing, set, NULL) : T10_NOT_FOUND;
        table[set] = (entry){status == T10_OK, table[others].merit, 0};
        for (uint32_t rest = others;; rest = (rest - 1) & others) {
            uint32_t part = set ^ rest;
            if (table[part].makes_target && table[rest].merit + merit(part, 1) > table[set].merit) {
                table[set].merit = table[rest].merit + merit(part, 1);
                table[set].first = part;
            }
            if (!rest) break;
        }
    }
    for (uint32_t set = all; set; set = table[set].first ? set ^ table[set].first : set & (set - 1))
        if (table[set].first) best->sets[best->count++] = table[set].first;
    free(table);
    return status < T10_OK ? status : T10_OK;
}

t10_status t10_split_items(const t10_items *items, const t10_cancel *cancel,
                           t10_subset subsets[T10_MAX_SPLIT], size_t *count, t10_message *why) {
    t10_choosing choosing;
    choice best = {0};
    if (!subsets || !count) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_begin_choosing(&choosing, items, T10_MAX_SPLIT, cancel, why);
    if (status || !choosing.items.sizes) return status;
    if (choosing.method != T10_BY_ADDING)
        status = split_by_parts(&choosing, &best);
    else if (choosing.items.target)
        status = split_by_adding(&choosing, &best);
    else
        split_zeros(&choosing.items, &best);

    /* They are listed in the order of their first items. */
    t10_subset *next = subsets;
    for (int first = 0; first < choosing.items.count; first++)
        for (int at = 0; at < best.count && !status; at++) {
            if (t10_lowest_bit(best.sets[at]) != first) continue;
            next->items = best.sets[at];
            status = t10_sum_of_set(&choosing, best.sets[at], &next++->sum);
        }
    if (!status) *count = (size_t)best.count;
    return status;
}
