#include "solver/tables.h"

#include <string.h>

#include "base/once.h"

/* Static storage costs no memory until its pages are touched, and cannot fail to allocate. */
static struct {
    t10_once once;
    uint8_t sizes[T10_HOLDINGS];
    t10_group_list winning;
} groups[T10_SUMS_KINDS];

static struct {
    t10_once once;
    uint8_t entries[T10_HOLDINGS];
} overlaps[T10_SUMS_KINDS * T10_MAX_COPIES];

/* Makes each entry the `better` of those of all the holdings within it. One pass for each rank
 * hands every entry on to the holding with one more copy. At the start only holdings of up to
 * `most` cards have an entry, so a block whose higher ranks hold more is still empty. */
#define SPREAD_UPWARD(table, better, most)                                   \
    for (t10_holding one = 1; one < T10_HOLDINGS; one *= 4)                  \
        for (t10_holding block = 0; block < T10_HOLDINGS;                    \
             block = next_block(block, 4 * one, most))                       \
            for (size_t from = block; from < block + 3 * one; from += one)   \
                for (size_t holding = from; holding < from + one; holding++) \
    (table)[holding + one] = better((table)[holding + one], (table)[holding])

static inline t10_holding next_block(t10_holding block, t10_holding size, int most) {
    for (block += size; block < T10_HOLDINGS && t10_holding_size(block) > most;)
        block += t10_one(t10_lowest_rank(block));
    return block;
}

/* Only `own` can be a group as a whole, and then nothing within it is larger. */
static inline uint8_t larger_group(uint8_t own, uint8_t within) {
    return t10_larger(own, within & T10_LARGEST_GROUP);
}

/* Lists the groups that add `more` cards of `lowest` rank or higher to `holding`. */
static void list_groups(const uint8_t *sizes, t10_holding holding, int lowest, int more,
                        t10_group_list *list, int *count) {
    if (more) {
        for (int rank = lowest; rank <= T10_RANKS; rank++)
            if (t10_copies(holding, rank) < T10_MAX_COPIES)
                list_groups(sizes, holding + t10_one(rank), rank, more - 1, list, count);
    } else if (sizes[holding] & T10_IS_GROUP) {
        uint8_t *copy = list->copies[*count];
        for (int rank = 1; rank <= T10_RANKS; rank++)
            for (int earlier = 0; earlier < t10_copies(holding, rank); earlier++)
                *copy++ = (uint8_t)T10_COPY(rank, earlier);
        list->holdings[*count] = holding;
        list->copy_bits[(*count)++] = t10_copy_bits(holding);
    }
}

static void build_groups(int sums) {
    uint8_t *sizes = groups[sums].sizes;
    memset(sizes, 0, T10_HOLDINGS);
    t10_mark_groups((t10_sums)sums, sizes);
    SPREAD_UPWARD(sizes, larger_group, T10_HAND_SIZE);

    t10_group_list *list = &groups[sums].winning;
    int count = 0;
    for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
        list->first[size] = count;
        list_groups(sizes, 0, 1, size, list, &count);
    }
    list->first[T10_LARGEST_WINNING_GROUP + 1] = count;
}

const uint8_t *t10_group_table(t10_sums sums) {
    t10_call_once(&groups[sums].once, build_groups, sums);
    return groups[sums].sizes;
}

const t10_group_list *t10_winning_groups(t10_sums sums) {
    t10_group_table(sums);
    return &groups[sums].winning;
}

static inline uint8_t larger_overlaps(uint8_t a, uint8_t b) {
    return t10_larger(a & 0x03, b & 0x03) | t10_larger(a & 0x0C, b & 0x0C) |
           t10_larger(a & 0x70, b & 0x70);
}

static void build_overlaps(int which) {
    const t10_group_list *list = t10_winning_groups((t10_sums)(which / T10_MAX_COPIES));
    int decks = which % T10_MAX_COPIES + 1;
    uint8_t *entries = overlaps[which].entries;
    memset(entries, 0, T10_HOLDINGS);
    for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
        int shift = 2 * (size - T10_SMALLEST_WINNING_GROUP);
        for (int i = list->first[size]; i < list->first[size + 1]; i++) {
            t10_holding group = list->holdings[i];
            if (t10_most_copies(group) > decks) continue;
            for (t10_holding part = group; part; part = t10_next_part(part, group))
                entries[part] |= (uint8_t)(t10_holding_size(part) << shift);
        }
    }
    SPREAD_UPWARD(entries, larger_overlaps, T10_LARGEST_WINNING_GROUP);
}

const uint8_t *t10_overlap_table(t10_sums sums, int decks) {
    int which = (int)sums * T10_MAX_COPIES + decks - 1;
    t10_call_once(&overlaps[which].once, build_overlaps, which);
    return overlaps[which].entries;
}
