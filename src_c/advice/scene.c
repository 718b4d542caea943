#include "advice/scene.h"

#include <string.h>

#include "advice/goal.h"
#include "solver/measure.h"

t10_status t10_make_scene(const t10_cards *hand, const t10_ruleset *rules, const t10_table *table,
                          t10_scene *scene) {
    static const t10_table all_face_down = {.face_down = T10_REST};
    if (!table) table = &all_face_down;
    *scene = (t10_scene){.rules = *rules, .players = table->players, .hand = *hand};
    t10_status status = t10_read_supply(hand, table, &scene->rules, scene->unseen);
    if (status != T10_OK) return status;
    for (int place = 0; place < hand->count; place++) scene->unseen[hand->cards[place]]--;
    for (size_t place = 0; place < table->face_up_count; place++) {
        scene->unseen[table->face_up[place]]--;
        scene->face_up[table->face_up[place]]++;
    }
    int room = T10_MIDDLE_SIZE - t10_scene_discards(scene) - (int)table->face_up_count;
    scene->face_down = table->face_down == T10_REST ? room : table->face_down;
    if (scene->face_down < 0 || scene->face_down > room ||
        scene->face_down > t10_copies_in_all(scene->unseen))
        return T10_ERR_MIDDLE;
    return T10_OK;
}

void t10_scene_of_view(const t10_view *view, t10_scene *scene) {
    *scene = (t10_scene){.rules = view->rules,
                         .players = view->options.players,
                         .face_down = t10_face_down_count(view),
                         .fresh_cards = view->options.fresh_cards,
                         .hand = view->hand};
    memcpy(scene->unseen, t10_house_of(&view->rules)->copies, T10_FULL_DECK);
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        int card = view->middle[slot];
        if (card == T10_NONE) continue;
        scene->face_up[card]++;
        scene->unseen[card]--;
    }
    for (int seat = 0; seat < scene->players; seat++) {
        const t10_cards *held = seat == view->seat ? &view->hand : &view->known[seat];
        for (int place = 0; place < held->count; place++) scene->unseen[held->cards[place]]--;
    }
}

t10_position t10_position_of_scene(const t10_scene *scene) {
    const t10_house *house = t10_house_of(&scene->rules);
    t10_position position = {.sums = t10_house_sums(house),
                             .decks = house->decks,
                             .players = scene->players,
                             .face_down = scene->face_down,
                             .hand = t10_pile_of(&scene->hand)};
    for (int rank = 1; rank <= T10_RANKS; rank++)
        for (int suit = 0; suit < T10_SUITS; suit++) {
            position.face_up.suits[suit] += scene->face_up[T10_CARD(rank, suit)] * t10_one(rank);
            position.unseen.suits[suit] += scene->unseen[T10_CARD(rank, suit)] * t10_one(rank);
        }
    return position;
}

int t10_scene_distance(const t10_scene *scene, uint8_t outs[T10_FULL_DECK]) {
    uint8_t supply[T10_FULL_DECK];
    t10_scene_supply(scene, supply);
    return t10_measure_within(&scene->rules, &scene->hand, supply, outs);
}

bool t10_scene_target(const t10_scene *scene, int kept, t10_cards *target) {
    t10_stock stock;
    t10_scene_supply(scene, stock.supply);
    for (int card = 0; card < T10_FULL_DECK; card++)
        stock.in_view[card] = (uint8_t)(stock.supply[card] - scene->unseen[card]);
    /* A way that lies face up is the likeliest, if none is shorter. */
    if (t10_measure_within(&scene->rules, &scene->hand, stock.in_view, NULL) ==
        t10_measure_within(&scene->rules, &scene->hand, stock.supply, NULL))
        memcpy(stock.supply, stock.in_view, sizeof stock.supply);
    return t10_find_goal(&scene->rules, &scene->hand, &stock, kept, false, target);
}
