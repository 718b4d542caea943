/* Beginner, greedy, distance and outs. */
#ifndef T10_BOTS_SIMPLE_H
#define T10_BOTS_SIMPLE_H

#include "bots/decision.h"

t10_move t10_simple_move(const t10_decision *decision, const t10_view *view);

#endif
