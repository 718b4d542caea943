/* The case for a move at a table, from what its seat can see. */
#include "games/referee.h"

t10_status t10_view_reason(const t10_view *view, const t10_move *move, int discard,
                           t10_message *reason) {
    if (!move || !t10_view_valid(view)) return T10_ERR_ARGUMENT;
    bool offered = view->phase == T10_OFFERING;
    t10_card face_up[T10_MIDDLE_SIZE], gone[T10_MAX_PLAYERS * (T10_MAX_HAND + 1)];
    t10_table table = {face_up, .face_down = t10_face_down_count(view), .gone = gone,
                       .players = view->options.players};
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++)
        if (view->middle[slot] != T10_NONE && !(offered && slot == view->slot))
            face_up[table.face_up_count++] = (t10_card)view->middle[slot];
    for (int seat = 0; seat < view->options.players; seat++)
        for (int place = 0; seat != view->seat && place < view->known[seat].count; place++)
            gone[table.gone_count++] = view->known[seat].cards[place];

    int take = view->taken;
    if (move->kind == T10_TAKE) {
        if (move->slot < 0 || move->slot >= T10_MIDDLE_SIZE) return T10_ERR_MOVE;
        take = view->middle[move->slot];
    } else if (move->kind == T10_DISCARD) {
        discard = move->card;
    } else if (offered) {
        take = view->middle[view->slot];
    }
    return t10_reason(view->hand.cards, view->hand.count, view->rules, &table, move->kind, take,
                      discard, reason);
}
