#include "bots/instinct.h"

#include <limits.h>
#include <string.h>

#include "solver/solver.h"

/* What a hand's worth is made of. Tuned on tournaments. */
#define SWAP 60
#define OUT 1
#define PENALTY 3

typedef struct t10_grip grip;

static int worth_of(const t10_rules *rules, const t10_cards *hand, uint64_t *outs) {
    const int distance = t10_swaps_away(t10_distance_within(rules, hand, NULL, outs));
    const int copies = t10_min(t10_copies_left(rules, hand, NULL, *outs), SWAP / OUT / 2);
    return OUT * copies - SWAP * distance - PENALTY * t10_penalty_of(rules, hand);
}

void t10_start_instinct(t10_instinct *instinct) {
    for (int place = 0; place < T10_HANDS_KEPT; place++) instinct->hands[place].hand.count = 0;
}

static grip *grip_of(t10_instinct *instinct, const t10_rules *rules, const t10_cards *hand) {
    unsigned hash = 0;
    for (int place = 0; place < hand->count; place++) hash = hash * 37 + hand->cards[place];
    grip *found = &instinct->hands[hash % (T10_HANDS_KEPT - 1)];
    if (!memcmp(&found->hand, hand, 1u + hand->count)) return found;
    found->hand = *hand;
    found->worth = worth_of(rules, hand, &found->outs);
    found->spare = T10_NONE;
    found->tried = 0;
    return found;
}

/* The card other than `kept` that leaves the best hand. Of equals, the highest helps others least.
 */
static int best_discard(const t10_rules *rules, const t10_cards *hand, int kept, int *worth) {
    int best = kept;
    *worth = INT_MIN;
    for (int place = 0; place < hand->count; place++) {
        const int card = hand->cards[place];
        if (card == kept || !t10_first_copy(hand, place)) continue;
        const t10_cards rest = t10_hand_without(*hand, card);
        uint64_t outs;
        const int left = worth_of(rules, &rest, &outs);
        if (left < *worth || (left == *worth && card < best)) continue;
        *worth = left;
        best = card;
    }
    return best;
}

/* What the hand gains by `card`. One that is no out is tried only in the place of the spare card.
 */
static int gain_by(const t10_rules *rules, grip *held, int card) {
    if (held->tried >> card & 1) return held->gains[card];
    t10_cards hand = held->hand;
    uint64_t outs;
    int lay, worth;
    t10_hand_add(&hand, card);
    if (held->outs >> card & 1) {
        lay = best_discard(rules, &hand, card, &worth);
    } else {
        if (held->spare == T10_NONE)
            held->spare = best_discard(rules, &held->hand, T10_NONE, &worth);
        t10_hand_remove(&hand, lay = held->spare);
        worth = worth_of(rules, &hand, &outs);
    }
    held->tried |= T10_BIT(card);
    held->lays[card] = (t10_card)lay;
    return held->gains[card] =
               (uint8_t)(worth > held->worth ? t10_min(worth - held->worth, 255) : 0);
}

/* While there is a card to draw, a face-up one must be an out. */
static t10_move take(const t10_view *table, grip *held) {
    const bool may_refresh = t10_can_refresh(table);
    const bool may_draw = may_refresh || t10_face_down_count(table);
    int best = T10_NONE, most = 0, idle = 0;
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        const int card = table->middle[slot];
        if (table->middle[idle] != T10_NONE && (card == T10_NONE || card > table->middle[idle]))
            idle = slot;
        if (card == T10_NONE || (may_draw && !(held->outs >> card & 1))) continue;
        const int gain = gain_by(&table->rules, held, card);
        if (gain <= most) continue;
        most = gain;
        best = slot;
    }
    if (!most && may_refresh) return t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    return t10_move_of(T10_TAKE, most ? best : idle, T10_NONE);
}

t10_move t10_instinctive_move(t10_instinct *instinct, const t10_game *game) {
    const t10_view *table = &game->table;
    const t10_rules *rules = &table->rules;
    const t10_cards *hand = &game->secrets.hands[table->actor];
    if (table->phase == T10_TAKING) return take(table, grip_of(instinct, rules, hand));
    if (table->phase == T10_OFFERING) {
        const int gain = gain_by(rules, grip_of(instinct, rules, hand), table->middle[table->slot]);
        return t10_move_of(gain ? T10_SNATCH : T10_PASS, T10_NONE, T10_NONE);
    }
    const t10_cards before = t10_hand_without(*hand, game->taken);
    grip *held = grip_of(instinct, rules, &before);
    int lay = game->taken, worth;
    if (gain_by(rules, held, lay))
        lay = held->lays[lay];
    else if (table->actor != table->turn_seat)
        lay = best_discard(rules, hand, lay, &worth);
    return t10_move_of(T10_DISCARD, T10_NONE, lay);
}
