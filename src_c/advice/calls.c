/* The public calls for advice on a table that is given as cards. */
#include "advice/chance.h"
#include "advice/house_chance.h"
#include "advice/options.h"

/* What the calls ask about. With `offered`, the hand is a whole one and the middle eleven cards. */
typedef struct request {
    const t10_card *hand;
    size_t hand_count;
    t10_purpose purpose;
    int offered;
    const t10_table *table;
    unsigned play;
    int turns;
    const t10_cancel *cancel;
} request;

static t10_status rank_standard(const request *asked, t10_rules rules,
                                t10_option options[T10_MAX_SWAPS], int *count) {
    t10_pile cards;
    t10_position position;
    t10_card offered = (t10_card)asked->offered;
    size_t size = T10_HAND_SIZE + (asked->purpose == T10_AS_HAND_AND_TAKEN);
    t10_status status = t10_read_hand(asked->hand, asked->hand_count, size, rules, &cards);
    /* The offered card is counted with the hand, and then laid among the face-up ones. */
    if (status == T10_OK && asked->offered != T10_NONE)
        status = t10_pile_add_cards(&cards, &offered, 1, rules.decks);
    if (status != T10_OK) return status;
    int middle_size = T10_MIDDLE_SIZE + T10_HAND_SIZE - t10_pile_size(&cards);
    status = t10_make_position(&cards, middle_size, rules, asked->table, &position);
    if (status != T10_OK) return status;
    if (asked->offered != T10_NONE) t10_lay(&position, offered);
    if (middle_size == T10_MIDDLE_SIZE && !position.face_down && !t10_pile_size(&position.face_up))
        return T10_ERR_MIDDLE;
    return t10_table_options(&position, asked->offered, asked->play, asked->turns, asked->cancel,
                             options, count);
}

static t10_status check_list(const request *asked, const void *list, size_t capacity,
                             size_t *count) {
    if (!count || (capacity && !list)) return T10_ERR_ARGUMENT;
    *count = 0;
    if (asked->turns < 0 || asked->play & ~(unsigned)(T10_WITHOUT_SNATCHING | T10_WITH_FRESH_CARDS))
        return T10_ERR_ARGUMENT;
    return asked->turns > T10_MAX_TURNS ? T10_ERR_LIMIT : T10_OK;
}

/* ---- Under any ruleset ---- */

static t10_status read_scene(const request *asked, const t10_ruleset *ruleset, t10_scene *scene) {
    if (!t10_ruleset_valid(ruleset)) return T10_ERR_RULES;
    t10_ruleset seated = *ruleset;
    t10_cards held;
    int players = asked->table ? asked->table->players : 0;
    if (players && !t10_ruleset_seat(&seated, players, NULL)) return T10_ERR_RULES;
    t10_status status =
        t10_read_cards(asked->hand, asked->hand_count, &seated, asked->purpose, &held);
    if (status != T10_OK) return status;
    if (asked->offered >= T10_FULL_DECK) return T10_ERR_CARD;
    /* The offered card is counted with the hand, and then laid among the face-up ones. */
    if (asked->offered != T10_NONE) t10_hand_add(&held, asked->offered);
    status = t10_make_scene(&held, &seated, asked->table, scene);
    if (status == T10_OK && asked->offered != T10_NONE) t10_scene_lay(scene, asked->offered);
    return status;
}

static t10_status rank(request asked, const t10_ruleset *ruleset, t10_option *options,
                       size_t capacity, size_t *count) {
    t10_scene scene;
    t10_status status = check_list(&asked, options, capacity, count);
    if (status == T10_OK) status = read_scene(&asked, ruleset, &scene);
    if (status != T10_OK) return status;
    if (!t10_scene_discards(&scene) && !scene.face_down && !t10_copies_in_all(scene.face_up))
        return T10_ERR_MIDDLE;

    t10_option ranked[T10_MAX_OPTIONS];
    int found = 0;
    status = t10_scene_options(&scene, asked.offered, asked.play, asked.turns, asked.cancel, ranked,
                               &found);
    if (status != T10_OK) return status;
    *count = (size_t)found;
    for (size_t i = 0; i < *count && i < capacity; i++) options[i] = ranked[i];
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_rank_swaps(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                          const t10_table *table, unsigned play, int turns,
                          const t10_cancel *cancel, t10_option *options, size_t capacity,
                          size_t *count) {
    request asked = {hand, hand_count, T10_AS_HAND, T10_NONE, table, play, turns, cancel};
    return rank(asked, ruleset, options, capacity, count);
}

t10_status t10_rank_discards(const t10_card *cards, size_t card_count, const t10_ruleset *ruleset,
                             const t10_table *table, unsigned play, t10_option *options,
                             size_t capacity, size_t *count) {
    request asked = {cards, card_count, T10_AS_HAND_AND_TAKEN, T10_NONE, table, play, 0, NULL};
    return rank(asked, ruleset, options, capacity, count);
}

t10_status t10_rank_snatches(const t10_card *hand, size_t hand_count, t10_card offered,
                             const t10_ruleset *ruleset, const t10_table *table, unsigned play,
                             t10_option *options, size_t capacity, size_t *count) {
    request asked = {hand, hand_count, T10_AS_HAND, offered, table, play, 0, NULL};
    return rank(asked, ruleset, options, capacity, count);
}

t10_status t10_house_win_chance(const t10_card *hand, size_t hand_count, const t10_ruleset *ruleset,
                                const t10_table *table, int turns, const t10_cancel *cancel,
                                t10_fraction *chance) {
    request asked = {hand, hand_count, T10_AS_HAND, T10_NONE, table, 0, turns, cancel};
    t10_scene scene;
    uint64_t ways;
    if (!chance || turns < 0) return T10_ERR_ARGUMENT;
    if (turns > T10_MAX_TURNS) return T10_ERR_LIMIT;
    t10_status status = read_scene(&asked, ruleset, &scene);
    if (status == T10_OK) status = t10_scene_best_ways(&scene, turns, cancel, &ways);
    if (status == T10_OK) *chance = t10_lowest_terms(ways, t10_scene_all_ways(&scene, turns));
    return status;
}

/* ---- The same for the standard game, without forecasts ---- */

static t10_swap swap_of(const t10_option *option) {
    return (t10_swap){option->take, option->discard, option->distance, option->score};
}

t10_status t10_suggest(const t10_card *hand, size_t hand_count, t10_rules rules,
                       const t10_table *table, int turns, const t10_cancel *cancel, t10_swap *swaps,
                       size_t capacity, size_t *count) {
    request asked = {hand, hand_count, T10_AS_HAND, T10_NONE, table, 0, turns, cancel};
    t10_option ranked[T10_MAX_SWAPS];
    int found = 0;
    t10_status status = check_list(&asked, swaps, capacity, count);
    if (status == T10_OK) status = rank_standard(&asked, rules, ranked, &found);
    if (status != T10_OK) return status;
    *count = (size_t)found;
    for (size_t i = 0; i < *count && i < capacity; i++) swaps[i] = swap_of(&ranked[i]);
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}

t10_status t10_best_discard(const t10_card *cards, size_t card_count, t10_rules rules,
                            const t10_table *table, t10_card *discard) {
    request asked = {cards, card_count, T10_AS_HAND_AND_TAKEN, T10_NONE, table, 0, 0, NULL};
    t10_option ranked[T10_MAX_SWAPS];
    int found = 0;
    if (!discard) return T10_ERR_ARGUMENT;
    t10_status status = rank_standard(&asked, rules, ranked, &found);
    if (status == T10_OK) *discard = (t10_card)ranked->discard;
    return status;
}

t10_status t10_suggest_snatch(const t10_card *hand, size_t hand_count, t10_card offered,
                              t10_rules rules, const t10_table *table, t10_swap *swap) {
    request asked = {hand, hand_count, T10_AS_HAND, offered, table, 0, 0, NULL};
    t10_option ranked[T10_MAX_SWAPS];
    int found = 0;
    if (!swap) return T10_ERR_ARGUMENT;
    t10_status status = rank_standard(&asked, rules, ranked, &found);
    if (status != T10_OK) return status;
    if (!found || ranked->move.kind == T10_PASS) return T10_NOT_FOUND;
    *swap = swap_of(ranked);
    return T10_OK;
}
