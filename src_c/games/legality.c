#include "games/legality.h"

#include "base/bits.h"
#include "base/hand.h"
#include "base/message.h"
#include "games/events.h"

static bool holds_only(const t10_cards *hand, int card) {
    return hand->cards[0] == card && hand->cards[hand->count - 1] == card;
}

/* A snatcher lays a different card, unless house rules have left them no other. */
static bool must_keep(const t10_game *game, int seat, int card) {
    return seat != game->table.turn_seat && card == game->taken &&
           !holds_only(&game->secrets.hands[seat], card);
}

int t10_game_moves(const t10_game *game, int seat, t10_move moves[T10_MAX_MOVES]) {
    const t10_view *table = &game->table;
    int count = 0;
    if (seat == T10_NONE) return 0;
    if (table->snatchers & T10_BIT(seat)) {
        moves[count++] = t10_move_of(T10_PASS, T10_NONE, T10_NONE);
        moves[count++] = t10_move_of(T10_SNATCH, T10_NONE, T10_NONE);
    } else if (seat == table->actor && table->phase == T10_TAKING) {
        for (; count < T10_MIDDLE_SIZE; count++)
            moves[count] = t10_move_of(T10_TAKE, count, T10_NONE);
        if (t10_can_refresh(table)) moves[count++] = t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    } else if (seat == table->actor) {
        const t10_cards *hand = &game->secrets.hands[seat];
        for (int place = 0; place < hand->count; place++)
            if (t10_first_copy(hand, place) && !must_keep(game, seat, hand->cards[place]))
                moves[count++] = t10_move_of(T10_DISCARD, T10_NONE, hand->cards[place]);
    }
    return count;
}

static bool refuse(t10_message *why, const char *code, int seat, int card) {
    t10_say(why, code);
    if (seat != T10_NONE) t10_say_number(why, "seat", seat);
    if (card != T10_NONE) t10_say_card(why, "card", card);
    return false;
}

static bool refuse_for_phase(const t10_view *table, t10_message *why) {
    static const char *const codes[] = {"move.must_take", "move.must_discard", "move.must_answer"};
    return refuse(why, codes[table->phase], table->actor, T10_NONE);
}

static bool allows_answer(const t10_game *game, int seat, int meant, t10_message *why) {
    const t10_view *table = &game->table;
    int card = table->phase == T10_OFFERING ? table->middle[table->slot] : T10_NONE;
    if (meant != T10_NONE && meant != card) return refuse(why, "move.too_late", seat, meant);
    if (table->phase == T10_OVER) return refuse(why, "move.over", T10_NONE, T10_NONE);
    if (card == T10_NONE && seat == table->actor) return refuse_for_phase(table, why);
    if (card == T10_NONE) return refuse(why, "move.no_offer", seat, T10_NONE);
    if (table->snatchers & T10_BIT(seat)) return true;
    if (seat == table->turn_seat) return refuse(why, "move.own_turn", seat, card);
    if (game->chain[seat] & T10_BIT(card)) return refuse(why, "move.own_card", seat, card);
    return refuse(why, "move.passed", seat, card);
}

static bool allows_take(int slot, t10_message *why) {
    if (slot >= 0 && slot < T10_MIDDLE_SIZE) return true;
    t10_say(why, "move.no_slot");
    t10_say_number(why, "slot", slot);
    t10_say_number(why, "last", T10_MIDDLE_SIZE - 1);
    return false;
}

static bool allows_discard(const t10_game *game, int seat, int card, t10_message *why) {
    if (!t10_holds(&game->secrets.hands[seat], card))
        return refuse(why, "move.not_held", seat, card);
    return !must_keep(game, seat, card) || refuse(why, "move.snatched_card", seat, card);
}

bool t10_game_allows(const t10_game *game, int seat, const t10_move *move, t10_message *why) {
    const t10_view *table = &game->table;
    int kind = move->kind;
    if (kind == T10_SNATCH || kind == T10_PASS) return allows_answer(game, seat, move->card, why);
    if (table->phase == T10_OVER) return refuse(why, "move.over", T10_NONE, T10_NONE);
    if (kind == T10_CALL)
        return table->phase != T10_DISCARDING || seat != table->actor ||
               refuse(why, "move.discard_first", seat, T10_NONE);
    if (seat != table->actor && !(table->snatchers & T10_BIT(seat))) {
        t10_refuse_idle(seat, table->actor, why);
        return false;
    }
    if (table->phase != (kind == T10_DISCARD ? T10_DISCARDING : T10_TAKING))
        return refuse_for_phase(table, why);
    if (kind == T10_TAKE) return allows_take(move->slot, why);
    if (kind == T10_DISCARD) return allows_discard(game, seat, move->card, why);
    return t10_can_refresh(table) || refuse(why, "move.no_fresh_cards", T10_NONE, T10_NONE);
}
