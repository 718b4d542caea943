#include "advice/chance.h"

/* The overlap table ignores cards that are gone, so its distance is a lower bound. That is all
 * the search needs: it cuts off what cannot win in time, and 0 still means a win. */
typedef struct search {
    const uint8_t *overlaps;
    const t10_cancel *cancel;
    bool cancelled;
} search;

uint64_t t10_all_ways(const t10_position *position, int turns) {
    return t10_orders(t10_pile_size(&position->unseen), turns);
}

static uint64_t best_turn(search *search, const t10_position *position, int turns);

/* Whether `turns` more turns could be enough after taking `card`. */
static bool in_time(const search *search, const t10_position *position, int card, int turns) {
    t10_pile hand = position->hand;
    t10_pile_add(&hand, card);
    return t10_hand_distance(search->overlaps, &hand) <= turns;
}

/* The ways with `turns` turns to go, after laying the best of eleven cards. */
static uint64_t best_discard(search *search, const t10_position *position, int turns) {
    uint64_t all = t10_all_ways(position, turns), best = 0;
    if (t10_hand_distance(search->overlaps, &position->hand) == 0) return all;
    t10_card cards[T10_HAND_SIZE + 1];
    int count = t10_distinct_cards(&position->hand, cards);
    for (int i = 0; i < count && best < all; i++) {
        t10_position next = *position;
        t10_lay(&next, cards[i]);
        uint64_t ways = best_turn(search, &next, turns);
        if (ways > best) best = ways;
    }
    return best;
}

static uint64_t face_down_ways(search *search, const t10_position *position, int turns) {
    t10_card cards[T10_CARDS];
    int count = position->face_down ? t10_distinct_cards(&position->unseen, cards) : 0;
    uint64_t ways = 0;
    for (int i = 0; i < count; i++) {
        if (!in_time(search, position, cards[i], turns - 1)) continue;
        t10_position next = *position;
        t10_take_face_down(&next, cards[i]);
        ways += (uint64_t)t10_pile_copies(&position->unseen, cards[i]) *
                best_discard(search, &next, turns - 1);
    }
    return ways;
}

static uint64_t undrawn(const t10_position *position, int turns) {
    return t10_undrawn(t10_pile_size(&position->unseen), turns);
}

static uint64_t best_turn(search *search, const t10_position *position, int turns) {
    int distance = t10_hand_distance(search->overlaps, &position->hand);
    if (distance > turns) return 0;
    uint64_t all = t10_all_ways(position, turns), best = 0;
    if (distance == 0) return all;
    if (turns > 1 && (search->cancelled = search->cancelled || t10_cancelled(search->cancel)))
        return 0;

    t10_card cards[T10_MIDDLE_SIZE];
    int count = t10_distinct_cards(&position->face_up, cards);
    for (int i = 0; i < count; i++) {
        if (!in_time(search, position, cards[i], turns - 1)) continue;
        t10_position next = *position;
        t10_take_face_up(&next, cards[i]);
        uint64_t ways = best_discard(search, &next, turns - 1) * undrawn(position, turns);
        if (ways == all) return all;
        if (ways > best) best = ways;
    }
    uint64_t ways = face_down_ways(search, position, turns);
    return ways > best ? ways : best;
}

uint64_t t10_swap_ways(const t10_position *position, int take, int discard, int turns) {
    search search = {t10_overlap_table(position->sums, position->decks), NULL, false};
    if (!turns) return 0;
    if (take == T10_FACE_DOWN) return face_down_ways(&search, position, turns);
    t10_position next = *position;
    t10_take_face_up(&next, take);
    t10_lay(&next, discard);
    return best_turn(&search, &next, turns - 1) * undrawn(position, turns);
}

t10_status t10_best_ways(const t10_position *position, int turns, const t10_cancel *cancel,
                         uint64_t *ways) {
    search search = {t10_overlap_table(position->sums, position->decks), cancel, false};
    *ways = best_turn(&search, position, turns);
    return search.cancelled ? T10_ERR_CANCELLED : T10_OK;
}

t10_status t10_win_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                          const t10_table *table, int turns, const t10_cancel *cancel,
                          t10_fraction *chance) {
    t10_position position;
    uint64_t ways;
    if (!chance || turns < 0) return T10_ERR_ARGUMENT;
    if (turns > T10_MAX_TURNS) return T10_ERR_LIMIT;
    t10_status status = t10_read_position(hand, hand_count, T10_HAND_SIZE, T10_MIDDLE_SIZE, rules,
                                          table, &position);
    if (status == T10_OK) status = t10_best_ways(&position, turns, cancel, &ways);
    if (status != T10_OK) return status;
    *chance = t10_lowest_terms(ways, t10_all_ways(&position, turns));
    return T10_OK;
}
