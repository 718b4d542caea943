#include "advice/plan.h"

#include <string.h>

#include "solver/solver.h"

typedef struct planner {
    const t10_rules *rules;
    t10_cards hand;
    t10_stock stock;
    int distance;
} planner;

/* Plans with a smaller supply, if that makes the way no longer. */
static void prefer(planner *p, const uint8_t supply[T10_CODES]) {
    if (t10_distance_within(p->rules, &p->hand, supply, NULL) != p->distance) return;
    for (int card = 0; card < T10_CODES; card++) {
        p->stock.supply[card] = supply[card];
        p->stock.in_view[card] = (uint8_t)t10_min(p->stock.in_view[card], supply[card]);
    }
}

t10_cards t10_target_of(const t10_position *position, int take, int discard) {
    const t10_position after = t10_after(position, take, discard);
    const bool draws = take < 0 && !t10_must_discard(position);
    planner p = {&after.rules, after.hand, .distance = t10_position_distance(&after, NULL)};
    t10_position_supply(&after, p.stock.supply);
    for (int card = 0; card < T10_CODES; card++)
        p.stock.in_view[card] = (uint8_t)(p.stock.supply[card] - after.unseen[card]);
    /* A draw is planned without the card that it is meant to replace. */
    t10_cards spared = t10_hand_without(p.hand, discard);
    if (draws && t10_distance_within(p.rules, &spared, p.stock.supply, NULL) == p.distance)
        p.hand = spared;
    if (discard != T10_NONE) {
        uint8_t supply[T10_CODES];
        memcpy(supply, p.stock.supply, sizeof supply);
        supply[discard] = (uint8_t)t10_copies_held(&p.hand, discard);
        prefer(&p, supply);
    }
    prefer(&p, p.stock.in_view);

    /* A card is taken to be used. Once it is held, a table does not say which it was. */
    const int used = take == discard || t10_must_discard(position) ? T10_NONE : take;
    t10_cards target;
    t10_solver(p.rules)->goal(p.rules, &p.hand, &p.stock, used, &target);
    return target;
}
