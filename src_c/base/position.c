#include "base/position.h"

#include "base/view.h"

void t10_position_of_view(const t10_view *view, t10_position *position) {
    *position = (t10_position){.rules = view->rules,
                               .players = view->options.players,
                               .face_down = t10_face_down_count(view),
                               .no_snatching = view->options.no_snatching,
                               .fresh_cards = view->options.fresh_cards,
                               .hand = view->hand};
    t10_count_supply(&view->rules, position->unseen);
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        int card = view->middle[slot];
        if (card == T10_NONE) continue;
        position->face_up[card]++;
        position->unseen[card]--;
    }
    for (int seat = 0; seat < position->players; seat++) {
        const t10_cards *held = seat == view->seat ? &view->hand : &view->known[seat];
        for (int place = 0; place < held->count; place++) position->unseen[held->cards[place]]--;
    }
}

int t10_players_assumed(const t10_position *position) {
    static const int by_decks[] = {0, 2, 4, 7};
    const t10_rules *rules = &position->rules;
    t10_card supply[T10_LARGEST_SUPPLY];
    if (position->players) return position->players;
    if (rules->decks) return by_decks[rules->decks];
    const int most = (t10_list_supply(rules, supply) - T10_MIDDLE_SIZE) / rules->hand_size;
    return t10_max(t10_min(most, 4), 2);
}
