#include "solver/position.h"

t10_status t10_make_position(const t10_pile *hand, int middle_size, t10_rules rules,
                             const t10_table *table, t10_position *position) {
    static const t10_table all_face_down = {.face_down = T10_REST};
    if (!table) table = &all_face_down;

    int decks = rules.decks;
    if (table->players) {
        decks = t10_decks_for_players(table->players);
        if (!decks || (rules.decks && rules.decks != decks)) return T10_ERR_RULES;
    }

    t10_pile seen = *hand;
    t10_status status = t10_pile_add_cards(&seen, table->face_up, table->face_up_count, 0);
    t10_pile in_view = seen;
    if (status == T10_OK) status = t10_pile_add_cards(&seen, table->gone, table->gone_count, 0);
    if (status != T10_OK) return status;
    int most_copies = t10_pile_most_copies(&seen);
    decks = t10_settle_decks(decks, most_copies);
    if (most_copies > decks) return T10_ERR_COPIES;

    position->sums = t10_sums_of(rules);
    position->decks = decks;
    position->players = table->players;
    position->face_down = 0;
    position->hand = *hand;
    for (int suit = 0; suit < T10_SUITS; suit++) {
        position->face_up.suits[suit] = in_view.suits[suit] - hand->suits[suit];
        position->unseen.suits[suit] = t10_full_suit(decks) - seen.suits[suit];
    }
    if (middle_size == T10_NO_MIDDLE) return T10_OK;

    int room = middle_size - (int)table->face_up_count;
    position->face_down = table->face_down == T10_REST ? room : table->face_down;
    if (position->face_down < 0 || position->face_down > room ||
        position->face_down > t10_pile_size(&position->unseen))
        return T10_ERR_MIDDLE;
    return T10_OK;
}

t10_status t10_read_position(const t10_card *hand, size_t hand_count, size_t hand_size,
                             int middle_size, t10_rules rules, const t10_table *table,
                             t10_position *position) {
    t10_pile pile;
    t10_status status = t10_read_hand(hand, hand_count, hand_size, rules, &pile);
    return status == T10_OK ? t10_make_position(&pile, middle_size, rules, table, position)
                            : status;
}
