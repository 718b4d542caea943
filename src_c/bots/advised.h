/* Coach and expert, who follow the advice. */
#ifndef T10_BOTS_ADVISED_H
#define T10_BOTS_ADVISED_H

#include "base/memory.h"
#include "bots/decision.h"

/* `memory` is null if there is no history. */
t10_status t10_advised_move(const t10_decision *decision, const t10_view *view,
                          const t10_memory *memory, t10_move *move);

#endif
