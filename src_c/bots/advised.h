/* Coach and expert, who follow the advice. */
#ifndef T10_BOTS_ADVISED_H
#define T10_BOTS_ADVISED_H

#include "bots/decision.h"

t10_status t10_advised_move(const t10_decision *decision, const t10_view *view, t10_move *move);

#endif
