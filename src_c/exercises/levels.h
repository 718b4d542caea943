/* What a group needs of the one who is to find it. total10.h has the table. */
#ifndef T10_EXERCISES_LEVELS_H
#define T10_EXERCISES_LEVELS_H

#include "base/bag.h"
#include "base/rules.h"

/* The level of a group that no exercise may need. */
#define T10_TOO_HARD (T10_LEVELS + 1)

typedef struct t10_course {
    t10_rules rules;  /* Settled. */
    int highest_rank; /* In the supply. */
    int pair;         /* The fewest cards that can add up to the target, but at least two. */
    /* A measure of the time spent, which is the same on every machine. A unit is about as much as
     * drawing a card. */
    int64_t work;
} t10_course;

t10_status t10_begin_course(t10_course *course, const t10_rules *rules, t10_message *why);

/* For ranks that are a group. */
int t10_level_of_group(const t10_course *course, t10_bag ranks);

#endif
