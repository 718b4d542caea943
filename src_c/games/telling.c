/* The sentence for each event of both games. It holds nothing that the event does not. */
#include "base/message.h"

static bool is_card(int card) { return card >= 0 && t10_card_name((t10_card)card, true); }

static bool are_cards(const t10_cards *cards) {
    if (cards->count > sizeof cards->cards) return false;
    for (int place = 0; place < cards->count; place++)
        if (!is_card(cards->cards[place])) return false;
    return true;
}

static const char *code_of_ending(int ending, unsigned winners) {
    if (winners) return "event.won";
    if (ending == T10_LOCKED) return "event.locked";
    return ending == T10_OUT_OF_TURNS ? "event.out_of_turns" : NULL;
}

/* Null for an event that lacks what its sentence needs. */
static const char *code_of(const t10_event *event) {
    const bool has_card = event->card != T10_NONE, has_cards = event->cards.count;
    switch (event->kind) {
    case T10_TURN_BEGAN: return "event.turn_began";
    case T10_REFRESHED: return "event.refreshed";
    case T10_FALSE_CALL: return has_cards ? "event.false_call" : NULL;
    case T10_CALLED: return has_cards ? "event.called" : NULL;
    case T10_SWEPT: return has_cards ? "event.swept" : NULL;
    }
    if (!has_card) return event->kind == T10_TOOK && !event->face_up ? "event.took_unseen" : NULL;
    switch (event->kind) {
    case T10_TOOK: return event->face_up ? "event.took" : "event.took_face_down";
    case T10_LAID: return "event.laid";
    case T10_PASSED: return "event.passed";
    case T10_SNATCHED: return "event.snatched";
    case T10_TURNED: return "event.turned";
    case T10_PLAYED:
        return has_cards ? "event.captured" : event->from_stock ? "event.stayed" : "event.laid";
    default: return NULL;
    }
}

static void name_seats(t10_message *message, unsigned bits) {
    int seats[T10_MAX_PLAYERS], count = 0;
    for (int seat = 0; seat < T10_MAX_PLAYERS; seat++)
        if (bits >> seat & 1) seats[count++] = seat;
    t10_say_numbers(message, "who", seats, count);
}

t10_status t10_event_say(const t10_event *event, int ending, unsigned winners,
                         t10_message *message) {
    if (!event || !message || winners >> T10_MAX_PLAYERS) return T10_ERR_ARGUMENT;
    const char *code = event->kind == T10_ENDED ? code_of_ending(ending, winners) : code_of(event);
    if (!code) return T10_ERR_ARGUMENT;
    t10_say(message, code);
    if (event->kind == T10_ENDED) {
        name_seats(message, winners);
        return T10_OK;
    }
    if (event->seat < 0 || event->seat >= T10_MAX_PLAYERS) return T10_ERR_ARGUMENT;
    name_seats(message, 1u << event->seat);
    if (event->kind == T10_TURN_BEGAN || event->kind == T10_REFRESHED) return T10_OK;
    if ((event->card != T10_NONE && !is_card(event->card)) || !are_cards(&event->cards))
        return T10_ERR_CARD;
    if (event->card != T10_NONE) t10_say_card(message, "card", event->card);
    if (!event->cards.count) return T10_OK;
    t10_say_cards(message, "cards", event->cards.cards, event->cards.count);
    if (event->kind != T10_CALLED)
        t10_say_number(message, "points",
                       event->kind == T10_FALSE_CALL ? T10_FALSE_CALL_COST : event->points);
    return T10_OK;
}
