/* The public calls of the solver. */
#include <stdlib.h>

#include "base/checks.h"
#include "solver/solver.h"

#define PAGE 64

t10_status t10_is_win(const t10_card *hand, size_t hand_count, t10_rules rules, bool *is_win) {
    t10_cards cards;
    if (!is_win) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_cards(hand, hand_count, &rules, T10_AS_HAND, &cards);
    if (!status) *is_win = t10_wins(&rules, &cards);
    return status;
}

t10_status t10_penalty(const t10_card *hand, size_t hand_count, t10_rules rules, int *penalty) {
    t10_cards cards;
    if (!penalty) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_cards(hand, hand_count, &rules, T10_AS_SOLVED, &cards);
    if (!status) *penalty = t10_penalty_of(&rules, &cards);
    return status;
}

t10_status t10_partitions(const t10_card *hand, size_t hand_count, t10_rules rules, size_t first,
                          t10_partition *partitions, size_t capacity, size_t *count) {
    t10_cards cards;
    if (!count || (capacity && !partitions)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_read_cards(hand, hand_count, &rules, T10_AS_SOLVED, &cards);
    if (status) return status;
    t10_listing *listing = t10_grouper(&rules, &cards)->list(&rules, &cards);
    if (!listing) return T10_ERR_MEMORY;
    *count = listing->count;
    for (size_t read; capacity && first < *count; first += read, capacity -= read) {
        t10_split splits[PAGE];
        read = listing->read(listing, first, splits, capacity < PAGE ? capacity : PAGE);
        for (size_t i = 0; i < read; i++)
            *partitions++ = t10_partition_of(&rules, &cards, splits + i);
    }
    free(listing);
    return T10_OK;
}

t10_status t10_solve(const t10_card *hand, size_t hand_count, t10_rules rules,
                     t10_partition *partition) {
    size_t count;
    return t10_partitions(hand, hand_count, rules, 0, partition, 1, &count);
}

/* For questions to which the middle does not matter. */
static t10_status read_supply(const t10_card *hand, size_t hand_count, t10_rules *rules,
                              const t10_table *table, t10_position *position) {
    t10_cards cards;
    t10_status status = t10_read_cards(hand, hand_count, rules, T10_AS_SOLVED, &cards);
    if (!status) status = t10_make_position(&cards, rules, table, position);
    return status == T10_ERR_MIDDLE ? T10_OK : status;
}

t10_status t10_distance(const t10_card *hand, size_t hand_count, t10_rules rules,
                        const t10_table *table, int *distance) {
    t10_position position;
    if (!distance) return T10_ERR_ARGUMENT;
    t10_status status = read_supply(hand, hand_count, &rules, table, &position);
    if (!status) *distance = t10_position_distance(&position, NULL);
    return status;
}

t10_status t10_outs(const t10_card *hand, size_t hand_count, t10_rules rules,
                    const t10_table *table, uint8_t copies[T10_CODES], int *distance) {
    t10_position position;
    if (!copies) return T10_ERR_ARGUMENT;
    t10_status status = read_supply(hand, hand_count, &rules, table, &position);
    if (status) return status;
    int swaps = t10_position_outs(&position, copies);
    if (distance) *distance = swaps;
    return T10_OK;
}
