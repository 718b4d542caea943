/* The options of a decision, as the public calls give them. */
#ifndef T10_ADVICE_OPTIONS_H
#define T10_ADVICE_OPTIONS_H

#include "advice/ranking.h"
#include "advice/scene.h"

/* For any decision of t10_ask_of_table. With `turns`, as t10_suggest. */
t10_status t10_table_options(const t10_position *position, int offered, unsigned play, int turns,
                             const t10_cancel *cancel, t10_option options[T10_MAX_SWAPS],
                             int *count);

/* The same under any ruleset. */
t10_status t10_scene_options(const t10_scene *scene, int offered, unsigned play, int turns,
                             const t10_cancel *cancel, t10_option options[T10_MAX_OPTIONS],
                             int *count);

/* The move with which the view's seat begins a choice. A take is of the first slot that will do. */
t10_move t10_move_for(const t10_view *view, int take, int discard);

#endif
