/* Which holdings make 10. */
#ifndef T10_SOLVER_GROUPS_H
#define T10_SOLVER_GROUPS_H

#include "base/holding.h"
#include "base/rules.h"

/* The parts of an entry in a t10_group_table. */
#define T10_IS_GROUP 0x80
#define T10_LARGEST_GROUP 0x0F

/* Gives each holding of up to ten cards that makes 10 with all of them its entry in a
 * t10_group_table. `is_group` has T10_HOLDINGS bytes and starts as zeros. */
void t10_mark_groups(t10_sums sums, uint8_t *is_group);

#endif
