/* Under house rules a distance is a search, so this asks for as few as it can. The outs of a hand
 * settle its last turn, and with no turn to spare they are the only cards worth taking. Swaps in
 * another order lead to the same hand, so what is found of a hand is kept for the call. */
#include "advice/house_chance.h"

#include <stdlib.h>
#include <string.h>

#include "advice/chance.h"
#include "solver/nearest.h"

#define SEEN_BITS 17
#define SEARCHES_A_POLL 256

typedef struct standing {
    t10_cards hand;
    uint64_t outs; /* A bit for each code. */
    int distance;
} standing;

typedef struct search {
    const t10_house *house;
    t10_pools supply;
    standing *seen; /* May be null. */
    const t10_cancel *cancel;
    unsigned searches;
    bool cancelled;
} search;

/* Where suits do not matter, clubs stand for them all. */
static int stand_in(const search *s, int card) {
    return s->house->groups == T10_ANY_SUIT ? card - T10_SUIT(card) : card;
}

static t10_scene begin(search *s, const t10_scene *scene, int turns, const t10_cancel *cancel) {
    uint8_t supply[T10_FULL_DECK];
    const t10_house *house = t10_house_of(&scene->rules);
    t10_scene_supply(scene, supply);
    *s = (search){house, t10_supply_pools(house, supply), NULL, cancel, 0, false};
    if (turns == T10_MAX_TURNS) s->seen = calloc((size_t)1 << SEEN_BITS, sizeof *s->seen);

    t10_scene plain = {.face_down = scene->face_down};
    for (int place = 0; place < scene->hand.count; place++)
        t10_hand_add(&plain.hand, stand_in(s, scene->hand.cards[place]));
    for (int card = 0; card < T10_FULL_DECK; card++) {
        plain.face_up[stand_in(s, card)] += scene->face_up[card];
        plain.unseen[stand_in(s, card)] += scene->unseen[card];
    }
    return plain;
}

static t10_status finish(search *s) {
    free(s->seen);
    return s->cancelled ? T10_ERR_CANCELLED : T10_OK;
}

/* The outs are found only if a win is within `turns`. */
static standing standing_of(search *s, const t10_cards *hand, int turns) {
    uint64_t words[2];
    memcpy(words, hand, sizeof words);
    uint64_t hash = (words[0] ^ words[0] >> 29) * 0xBF58476D1CE4E5B9u + words[1];
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15u >> (64 - SEEN_BITS);
    standing unkept = {{0}, 0, 0}, *found = s->seen ? &s->seen[hash] : &unkept;
    bool known = !memcmp(&found->hand, hand, sizeof *hand);
    if (known && (found->outs || found->distance > turns || !found->distance)) return *found;
    if (++s->searches % SEARCHES_A_POLL == 0 && !s->cancelled)
        s->cancelled = t10_cancelled(s->cancel);
    if (s->cancelled) return (standing){*hand, 0, T10_MAX_HAND};

    t10_pools held = t10_pools_of(s->house, hand->cards, hand->count), outs;
    if (!known)
        *found = (standing){*hand, 0, t10_pools_distance(s->house, &held, &s->supply, NULL)};
    if (found->distance == T10_UNREACHABLE) found->distance = T10_MAX_HAND;
    if (found->distance > turns || !found->distance) return *found;
    t10_pools_distance(s->house, &held, &s->supply, &outs);
    for (int pool = 0; pool < T10_SUITS; pool++)
        found->outs |= (outs.bags[pool] | outs.bags[T10_FIFTH_COLOUR]) << pool;
    return *found;
}

/* `unseen` is the number of the scene's unseen cards. */
static uint64_t best_turn(search *s, const t10_scene *scene, int unseen, int turns);

static uint64_t last_turn(const t10_scene *scene, int unseen, uint64_t outs) {
    uint64_t ways = 0;
    for (; outs; outs &= outs - 1) {
        if (scene->face_up[t10_lowest_bit(outs)]) return t10_orders(unseen, 1);
        ways += scene->unseen[t10_lowest_bit(outs)];
    }
    return scene->face_down ? ways : 0;
}

/* The ways with `turns` turns to go, after laying the best card of a hand with one too many. */
static uint64_t best_discard(search *s, const t10_scene *scene, int unseen, int turns) {
    uint64_t most = t10_orders(unseen, turns), best = 0;
    standing now = standing_of(s, &scene->hand, turns);
    if (now.distance > turns) return 0;
    if (!now.distance) return most;
    /* No discard leaves an out that all the cards together lack. */
    if (turns == 1) most = last_turn(scene, unseen, now.outs);
    for (int place = 0; place < scene->hand.count && best < most; place++) {
        if (!t10_first_copy(&scene->hand, place)) continue;
        t10_scene next = *scene;
        t10_scene_lay(&next, scene->hand.cards[place]);
        uint64_t ways = best_turn(s, &next, unseen, turns);
        if (ways > best) best = ways;
    }
    return best;
}

static uint64_t face_down_ways(search *s, const t10_scene *scene, int unseen, int turns,
                               uint64_t useful) {
    uint64_t ways = 0;
    for (; useful && scene->face_down; useful &= useful - 1) {
        int card = t10_lowest_bit(useful);
        if (!scene->unseen[card]) continue;
        t10_scene next = *scene;
        t10_scene_draw(&next, card);
        ways += scene->unseen[card] * best_discard(s, &next, unseen - 1, turns - 1);
    }
    return ways;
}

static uint64_t best_turn(search *s, const t10_scene *scene, int unseen, int turns) {
    uint64_t all = t10_orders(unseen, turns), best = 0;
    standing now = standing_of(s, &scene->hand, turns);
    if (now.distance > turns) return 0;
    if (!now.distance) return all;
    if (turns == 1) return last_turn(scene, unseen, now.outs);
    if (now.distance == 1 && last_turn(scene, unseen, now.outs) == t10_orders(unseen, 1))
        return all;

    uint64_t useful = now.distance == turns ? now.outs : T10_EVERY_CARD;
    for (uint64_t rest = useful; rest; rest &= rest - 1) {
        if (!scene->face_up[t10_lowest_bit(rest)]) continue;
        t10_scene next = *scene;
        t10_scene_take(&next, t10_lowest_bit(rest));
        uint64_t ways = best_discard(s, &next, unseen, turns - 1) * t10_undrawn(unseen, turns);
        if (ways == all) return all;
        if (ways > best) best = ways;
    }
    uint64_t ways = face_down_ways(s, scene, unseen, turns, useful);
    return ways > best ? ways : best;
}

uint64_t t10_scene_all_ways(const t10_scene *scene, int turns) {
    return t10_orders(t10_copies_in_all(scene->unseen), turns);
}

t10_status t10_scene_best_ways(const t10_scene *scene, int turns, const t10_cancel *cancel,
                               uint64_t *ways) {
    if (t10_house_of(&scene->rules)->standard) {
        t10_position position = t10_position_of_scene(scene);
        return t10_best_ways(&position, turns, cancel, ways);
    }
    search s;
    t10_scene plain = begin(&s, scene, turns, cancel);
    *ways = best_turn(&s, &plain, t10_copies_in_all(scene->unseen), turns);
    return finish(&s);
}

static uint64_t swap_ways(search *s, t10_scene scene, const t10_option *option, int turns) {
    int unseen = t10_copies_in_all(scene.unseen);
    if (!turns) return 0;
    if (option->take == T10_FACE_DOWN) return face_down_ways(s, &scene, unseen, turns, T10_EVERY_CARD);
    t10_scene_take(&scene, stand_in(s, option->take));
    t10_scene_lay(&scene, stand_in(s, option->discard));
    return best_turn(s, &scene, unseen, turns - 1) * t10_undrawn(unseen, turns);
}

t10_status t10_scene_swap_ways(const t10_scene *scene, const t10_option *options, int count,
                               int turns, const t10_cancel *cancel, uint64_t *ways) {
    if (t10_house_of(&scene->rules)->standard) {
        t10_position position = t10_position_of_scene(scene);
        for (int i = 0; i < count; i++) {
            if (t10_cancelled(cancel)) return T10_ERR_CANCELLED;
            ways[i] = t10_swap_ways(&position, options[i].take, options[i].discard, turns);
        }
        return T10_OK;
    }
    search s;
    t10_scene plain = begin(&s, scene, turns, cancel);
    for (int i = 0; i < count; i++) ways[i] = swap_ways(&s, plain, &options[i], turns);
    return finish(&s);
}
