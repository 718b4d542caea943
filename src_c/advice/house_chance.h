/* The exact chances of chance.h, for a scene under any ruleset. The hand is a whole one. */
#ifndef T10_ADVICE_HOUSE_CHANCE_H
#define T10_ADVICE_HOUSE_CHANCE_H

#include "advice/scene.h"

uint64_t t10_scene_all_ways(const t10_scene *scene, int turns);

t10_status t10_scene_best_ways(const t10_scene *scene, int turns, const t10_cancel *cancel,
                               uint64_t *ways);

/* As t10_swap_ways, for the take and discard of each option. */
t10_status t10_scene_swap_ways(const t10_scene *scene, const t10_option *options, int count,
                               int turns, const t10_cancel *cancel, uint64_t *ways);

#endif
