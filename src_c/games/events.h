/* What both games share: events, lists of moves, and who has won. */
#ifndef T10_GAMES_EVENTS_H
#define T10_GAMES_EVENTS_H

#include "base/view.h"

/* Adds an event that has only its kind, its seat and its card so far. */
t10_event *t10_tell(t10_events *events, int kind, int seat, int card);

/* Ends a call that fills a list of moves. */
t10_status t10_hand_out(const t10_move *listed, int listed_count, t10_move *moves, size_t capacity,
                        size_t *count);

/* T10_ERR_MOVE for a seat that has no move, since it is for `actor` to act or the round is over. */
t10_status t10_refuse_idle(int seat, int actor, t10_message *why);

/* A bit for each seat with the most points: a tie is a shared win. */
unsigned t10_leaders(const int *points, int players);

#endif
