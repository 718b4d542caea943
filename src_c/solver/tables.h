/* What is known about every holding. Each table is built on first use and never changes. */
#ifndef T10_SOLVER_TABLES_H
#define T10_SOLVER_TABLES_H

#include "solver/groups.h"

/* By holding of up to ten cards: the size of the largest group within it, 0 if there is none.
 * The holding is itself a group when that is its own size, and T10_IS_GROUP is then set too. */
const uint8_t *t10_group_table(t10_sums sums);

/* By holding: the most cards it shares with a group of two, of three and of four cards that
 * `decks` (1 to 3) can supply. A winning hand has no larger group. */
const uint8_t *t10_overlap_table(t10_sums sums, int decks);

#define T10_OVERLAP_2(entry) ((entry) & 3)
#define T10_OVERLAP_3(entry) ((entry) >> 2 & 3)
#define T10_OVERLAP_4(entry) ((entry) >> 4)

#define T10_SMALLEST_WINNING_GROUP 2
#define T10_LARGEST_WINNING_GROUP 4

/* There are 696 holdings of two to four cards. */
#define T10_SMALL_HOLDINGS 696

/* The first, second or third copy of a rank, as a number below T10_SUIT_COPIES. */
#define T10_COPY(rank, earlier_copies) (T10_MAX_COPIES * ((rank) - 1) + (earlier_copies))
#define T10_SUIT_COPIES (T10_MAX_COPIES * T10_RANKS)

/* The groups that a winning hand can hold, by size: those of `size` cards are
 * holdings[first[size]] up to holdings[first[size + 1]]. */
typedef struct t10_group_list {
    int first[T10_LARGEST_WINNING_GROUP + 2];
    t10_holding holdings[T10_SMALL_HOLDINGS];
    uint64_t copy_bits[T10_SMALL_HOLDINGS];
    uint8_t copies[T10_SMALL_HOLDINGS][T10_LARGEST_WINNING_GROUP]; /* As T10_COPY, by card. */
} t10_group_list;

const t10_group_list *t10_winning_groups(t10_sums sums);

#endif
