#include "games/events.h"

#include <string.h>

#include "base/message.h"

t10_event *t10_tell(t10_events *events, int kind, int seat, int card) {
    t10_event *event = &events->events[events->count++];
    *event = (t10_event){
        .kind = (int8_t)kind, .seat = (int8_t)seat, .slot = T10_NONE, .card = (int8_t)card};
    memset(event->offers, T10_NONE, sizeof event->offers);
    return event;
}

t10_status t10_hide_secrets(t10_event *events, size_t count, int seat) {
    if (count && !events) return T10_ERR_ARGUMENT;
    for (t10_event *event = events; count; event++, count--) {
        memset(event->offers, T10_NONE, sizeof event->offers);
        if (event->kind == T10_REFRESHED) event->cards = (t10_cards){0};
        if (event->kind == T10_TOOK && !event->face_up && event->seat != seat)
            event->card = T10_NONE;
    }
    return T10_OK;
}

t10_status t10_event_move(const t10_event *event, t10_move *move) {
    if (!event || !move) return T10_ERR_ARGUMENT;
    switch (event->kind) {
    case T10_TOOK: *move = t10_move_of(T10_TAKE, event->slot, T10_NONE); break;
    case T10_LAID: *move = t10_move_of(T10_DISCARD, T10_NONE, event->card); break;
    case T10_SNATCHED: *move = t10_move_of(T10_SNATCH, T10_NONE, T10_NONE); break;
    case T10_PASSED: *move = t10_move_of(T10_PASS, T10_NONE, T10_NONE); break;
    case T10_REFRESHED: *move = t10_move_of(T10_REFRESH, T10_NONE, T10_NONE); break;
    case T10_CALLED:
    case T10_FALSE_CALL: *move = t10_move_of(T10_CALL, T10_NONE, T10_NONE); break;
    case T10_PLAYED:
        *move = t10_move_of(T10_PLAY, T10_NONE, event->card);
        if (event->cards.count) move->capture = event->cards.cards[0];
        break;
    default: return T10_NOT_FOUND;
    }
    return T10_OK;
}

t10_status t10_refuse_idle(int seat, int actor, t10_message *why) {
    t10_say(why, actor == T10_NONE ? "move.over" : "move.out_of_turn");
    if (actor == T10_NONE) return T10_ERR_MOVE;
    t10_say_number(why, "seat", seat);
    t10_say_number(why, "actor", actor);
    return T10_ERR_MOVE;
}

unsigned t10_leaders(const int *points, int players) {
    unsigned seats = 0;
    for (int seat = 0, most = points[0]; seat < players; seat++) {
        if (points[seat] > most) most = points[seat], seats = 0;
        seats |= (unsigned)(points[seat] == most) << seat;
    }
    return seats;
}

t10_status t10_hand_out(const t10_move *listed, int listed_count, t10_move *moves, size_t capacity,
                        size_t *count) {
    if (!count || (capacity && !moves)) return T10_ERR_ARGUMENT;
    *count = (size_t)listed_count;
    for (size_t i = 0; i < *count && i < capacity; i++) moves[i] = listed[i];
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}
