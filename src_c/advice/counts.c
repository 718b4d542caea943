#include "advice/counts.h"

#include "solver/solver.h"

int t10_count_grouping(const t10_counts *counts) {
    const t10_position *position = &counts->after;
    int copies = 0;
    for (int card = 0; card < T10_CODES; card++) {
        int left = position->face_up[card] + position->unseen[card];
        bool lowers = false;
        for (int place = 0; left && !lowers && place < position->hand.count; place++) {
            t10_cards hand = t10_hand_without(position->hand, position->hand.cards[place]);
            t10_hand_add(&hand, card);
            lowers = t10_penalty_of(&position->rules, &hand) < counts->penalty;
        }
        copies += lowers * left;
    }
    return copies;
}

t10_counts t10_count_after(const t10_position *position, int take, int discard) {
    t10_counts counts = {take, discard, .after = t10_after(position, take, discard)};
    const t10_position *after = &counts.after;
    counts.distance = t10_swaps_away(t10_position_distance(after, &counts.outs));
    counts.open_swaps = t10_open_swaps(after);
    counts.penalty = t10_penalty_of(&after->rules, &after->hand);
    for (uint64_t outs = counts.outs; outs; outs &= outs - 1) {
        int card = t10_lowest_bit(outs), left = after->face_up[card] + after->unseen[card];
        counts.helping += left;
        counts.open += after->face_up[card];
        counts.high += (T10_RANK(card) > T10_HIGHEST_LOW_RANK) * left;
    }
    for (int place = 0; place < after->hand.count; place++)
        counts.low += T10_RANK(after->hand.cards[place]) <= T10_HIGHEST_LOW_RANK;
    return counts;
}

static bool may_lay(const t10_question *question, const t10_cards *held, int take, int card) {
    return t10_holds(held, card) &&
           (card != take || (!question->snatched && question->offered == T10_NONE));
}

static t10_cards held_with(const t10_position *position, int take) {
    t10_cards held = position->hand;
    if (!t10_must_discard(position)) t10_hand_add(&held, take);
    return held;
}

bool t10_obvious_swap(const t10_question *question, int *take, int *discard) {
    const t10_position *position = &question->position;
    const bool discards = t10_must_discard(position);
    int lowest = discards ? T10_FAR_OFF : t10_penalty_of(&position->rules, &position->hand);
    bool found = false;
    for (int card = discards ? question->taken : T10_CODES - 1;; card--) {
        bool offered = question->offered == T10_NONE || card == question->offered;
        const t10_cards held = held_with(position, card);
        for (int nth = 0; nth < T10_CODES; nth++) {
            const int laid = t10_nth_discard(nth);
            if (!discards && !(offered && position->face_up[card])) break;
            if (!may_lay(question, &held, card, laid)) continue;
            const t10_cards rest = t10_hand_without(held, laid);
            int penalty = t10_penalty_of(&position->rules, &rest);
            if (penalty >= lowest) continue;
            lowest = penalty;
            *take = card;
            *discard = laid;
            found = true;
        }
        if (discards || !card) return found;
    }
}

int t10_nearest_discard(const t10_question *question, int take) {
    const t10_position *position = &question->position;
    const t10_cards held = held_with(position, take);
    uint8_t supply[T10_CODES];
    int best = T10_NONE, highest = 0;
    t10_position_supply(position, supply);
    for (int nth = 0; nth < T10_CODES; nth++) {
        const int card = t10_nth_discard(nth);
        if (!may_lay(question, &held, take, card)) continue;
        const t10_cards rest = t10_hand_without(held, card);
        uint64_t outs;
        int swaps = t10_swaps_away(t10_distance_within(&position->rules, &rest, supply, &outs));
        int merit = (T10_FAR_OFF + 1 - swaps) * T10_LARGEST_SUPPLY +
                    t10_copies_left(&position->rules, &rest, supply, outs);
        if (merit <= highest) continue;
        highest = merit;
        best = card;
    }
    return best;
}
