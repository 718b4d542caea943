/* All that advice depends on, under any ruleset. It is to any cards what a t10_position is to those
 * of the standard game. */
#ifndef T10_ADVICE_SCENE_H
#define T10_ADVICE_SCENE_H

#include "base/hand.h"
#include "base/ruleset.h"
#include "base/view.h"
#include "solver/position.h"

typedef struct t10_scene {
    t10_ruleset rules; /* With the supply stated. */
    int players;       /* 0 if not stated. */
    int face_down;
    bool fresh_cards; /* Whether the seat can ask for them once all is face up. */
    t10_cards hand; /* With a card too many, a slot is open. */
    /* Copies by card code. The cards that are gone are those in none of the three. */
    uint8_t face_up[T10_FULL_DECK], unseen[T10_FULL_DECK];
} t10_scene;

/* Checks that the table, which may be null, can exist around a checked hand. After T10_ERR_MIDDLE
 * the scene is filled in all the same. */
t10_status t10_make_scene(const t10_cards *hand, const t10_ruleset *rules, const t10_table *table,
                          t10_scene *scene);

/* What the seat of a valid view can see. */
void t10_scene_of_view(const t10_view *view, t10_scene *scene);

/* For a scene of the standard game. */
t10_position t10_position_of_scene(const t10_scene *scene);

/* As t10_measure_within. */
int t10_scene_distance(const t10_scene *scene, uint8_t outs[T10_FULL_DECK]);

/* Of the nearest winning hands, the likeliest to come; false if there is none. `kept` is the card
 * just taken, or T10_NONE, as in t10_find_goal. */
bool t10_scene_target(const t10_scene *scene, int kept, t10_cards *target);

static inline int t10_copies_in_all(const uint8_t copies[T10_FULL_DECK]) {
    int count = 0;
    for (int card = 0; card < T10_FULL_DECK; card++) count += copies[card];
    return count;
}

/* The cards that are not gone. No move changes them. */
static inline void t10_scene_supply(const t10_scene *scene, uint8_t supply[T10_FULL_DECK]) {
    for (int card = 0; card < T10_FULL_DECK; card++)
        supply[card] = (uint8_t)(scene->face_up[card] + scene->unseen[card]);
    for (int place = 0; place < scene->hand.count; place++) supply[scene->hand.cards[place]]++;
}

static inline bool t10_scene_discards(const t10_scene *scene) {
    return scene->hand.count > t10_house_of(&scene->rules)->hand_size;
}

static inline void t10_scene_take(t10_scene *scene, int card) {
    scene->face_up[card]--;
    t10_hand_add(&scene->hand, card);
}

static inline void t10_scene_draw(t10_scene *scene, int card) {
    scene->unseen[card]--;
    scene->face_down--;
    t10_hand_add(&scene->hand, card);
}

static inline void t10_scene_lay(t10_scene *scene, int card) {
    t10_hand_remove(&scene->hand, card);
    scene->face_up[card]++;
}

#endif
