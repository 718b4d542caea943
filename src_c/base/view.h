/* The rules of Total 10 that the advice reads from a view, as the referee does. */
#ifndef T10_BASE_VIEW_H
#define T10_BASE_VIEW_H

#include "total10.h"

/* With the whole middle face up, this many without a change to any hand lock a round. */
#define T10_IDLE_CIRCUITS 2

/* Between a take and its discard, the open slot does not count. */
static inline int t10_face_down_count(const t10_view *view) {
    int count = -(view->phase == T10_DISCARDING);
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) count += view->middle[slot] == T10_NONE;
    return count;
}

/* Fresh cards lie face down, so nobody can ask twice in a turn. */
static inline bool t10_can_refresh(const t10_view *view) {
    return view->phase == T10_TAKING && view->options.fresh_cards && !t10_face_down_count(view);
}

/* A seat that may snatch has one before it is asked. */
static inline bool t10_has_a_move(const t10_view *view) {
    if (view->phase == T10_OFFERING && view->snatchers >> view->seat & 1) return true;
    return view->phase != T10_OVER && view->seat == view->actor;
}

static inline bool t10_same_move(const t10_move *a, const t10_move *b) {
    return a->kind == b->kind && a->slot == b->slot && a->card == b->card &&
           a->capture == b->capture;
}

static inline t10_move t10_move_of(int kind, int slot, int card) {
    return (t10_move){kind, slot, card, T10_NONE};
}

#endif
