/* The Total 10 bots that others are measured against. They remember nothing, and break ties at
 * random. Seeded play depends on each draw here, and on the order of the swaps.
 *
 *   greedy    lowers its penalty as far as one swap can
 *   distance  does the same with its distance
 *   outs      breaks that bot's ties by the number of outs, and also snatches just to gain outs
 *   beginner  is `distance`, but overlooks most of the cards that it could use */
#include "base/hand.h"
#include "bots/simple.h"
#include "solver/solver.h"

#define FACE_UP_WEIGHT 4

/* Of 100 chances that a beginner has, those that it notices. */
#define NOTICED_FACE_UP 16
#define NOTICED_FACE_DOWN 42
#define NOTICED_OFFERS 10

typedef struct swap {
    int take; /* T10_NONE if the card is in the hand already. */
    int discard;
} swap;

/* The lowest cost so far, and every swap that gives it. */
typedef struct cheapest {
    int cost, count;
    swap swaps[T10_MIDDLE_SIZE * (T10_MAX_HAND + 1)];
} cheapest;

static int cost_of(const t10_bot *bot, const t10_rules *rules, const t10_cards *hand) {
    if (bot->kind != T10_BOT_GREEDY) return t10_distance_within(rules, hand, NULL, NULL);
    /* Three groups can leave a penalty of 0 too, and a win must come before that. */
    int penalty = t10_penalty_of(rules, hand);
    return penalty ? penalty : -t10_wins(rules, hand);
}

static void cost_discards(const t10_bot *bot, const t10_rules *rules, const t10_cards *held,
                          int *costs) {
    if (bot->kind != T10_BOT_GREEDY) {
        t10_solver(rules)->discards(rules, held, costs);
        return;
    }
    for (int place = 0; place < held->count; place++) {
        t10_cards rest = t10_hand_without(*held, held->cards[place]);
        costs[place] = cost_of(bot, rules, &rest);
    }
}

static bool overlooks(t10_bot *bot, int noticed) {
    return bot->kind == T10_BOT_BEGINNER && t10_bot_picks(bot, 100) >= noticed;
}

static void start(cheapest *found) {
    found->cost = T10_MAX_HAND + 1;
    found->count = 0;
}

static void weigh_take(const t10_bot *bot, const t10_view *view, int take, int barred,
                       cheapest *found) {
    t10_cards held = view->hand;
    int costs[T10_MAX_HAND + 1];
    if (take != T10_NONE) t10_hand_add(&held, take);
    /* With a card too many, the distance is that after the best discard. */
    if (bot->kind != T10_BOT_GREEDY && cost_of(bot, &view->rules, &held) > found->cost) return;
    cost_discards(bot, &view->rules, &held, costs);
    for (int place = 0; place < held.count; place++) {
        int card = held.cards[place], cost = costs[place];
        if (!t10_first_copy(&held, place) || card == barred) continue;
        if (cost < found->cost) found->count = 0;
        if (cost > found->cost) continue;
        found->cost = cost;
        found->swaps[found->count++] = (swap){take, card};
    }
}

/* T10_NONE lands on a bit that no card has. */
static int is_among(int card, uint64_t cards) { return cards >> (card & 63) & 1; }

/* A swap that lays back what it takes counts the outs as they are. */
static int outs_after(const t10_view *view, swap made) {
    uint64_t outs;
    t10_cards hand = view->hand;
    if (made.take != T10_NONE) t10_hand_add(&hand, made.take);
    t10_hand_remove(&hand, made.discard);
    t10_distance_within(&view->rules, &hand, NULL, &outs);
    int count = t10_copies_left(&view->rules, &hand, NULL, outs);

    int face_up = is_among(made.discard, outs) - is_among(made.take, outs);
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++)
        face_up += is_among(view->middle[slot], outs);
    return count + (FACE_UP_WEIGHT - 1) * face_up;
}

/* Keeps the swaps that leave the most outs, and returns that number. */
static int keep_most_outs(const t10_view *view, cheapest *found) {
    int most = -1, as_they_are = -1, count = found->count;
    for (int i = 0; i < count; i++) {
        bool passes = found->swaps[i].take == found->swaps[i].discard;
        int outs = passes && as_they_are >= 0 ? as_they_are : outs_after(view, found->swaps[i]);
        if (passes) as_they_are = outs;
        if (outs > most) found->count = 0;
        if (outs < most) continue;
        most = outs;
        found->swaps[found->count++] = found->swaps[i];
    }
    return most;
}

static swap choose(t10_bot *bot, const t10_view *view, cheapest *found) {
    if (bot->kind == T10_BOT_OUTS) {
        if (found->count == 1) return found->swaps[0];
        keep_most_outs(view, found);
    }
    return found->swaps[t10_bot_picks(bot, found->count)];
}

static bool wants_offer(t10_bot *bot, const t10_view *view) {
    int offered = view->middle[view->slot], now = cost_of(bot, &view->rules, &view->hand);
    cheapest found;
    if (overlooks(bot, NOTICED_OFFERS)) return false;
    start(&found);
    found.cost = now;
    weigh_take(bot, view, offered, offered, &found);
    if (bot->kind != T10_BOT_OUTS || found.cost < now || !found.count) return found.cost < now;
    return keep_most_outs(view, &found) > outs_after(view, (swap){offered, offered});
}

static int what_to_lay(t10_bot *bot, const t10_view *view) {
    bool own_turn = view->seat == view->turn_seat;
    bool drawn = own_turn && !t10_holds(&view->known[view->seat], view->taken);
    cheapest found;
    if (drawn && overlooks(bot, NOTICED_FACE_DOWN)) return view->taken;
    start(&found);
    weigh_take(bot, view, T10_NONE, own_turn ? T10_NONE : view->taken, &found);
    return found.count ? choose(bot, view, &found).discard : view->taken;
}

static t10_move what_to_take(const t10_decision *decision, const t10_view *view) {
    t10_bot *bot = decision->bot;
    uint64_t weighed = 0;
    cheapest found;
    start(&found);
    /* While there are new cards to try, a face-up one must do better than the hand as it is. */
    bool face_down = t10_face_down_count(view), fresh = t10_may_refresh(decision);
    if (face_down || fresh) found.cost = cost_of(bot, &view->rules, &view->hand) - 1;
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        int card = view->middle[slot];
        if (card == T10_NONE || weighed & T10_BIT(card)) continue;
        weighed |= T10_BIT(card);
        if (!overlooks(bot, NOTICED_FACE_UP)) weigh_take(bot, view, card, T10_NONE, &found);
    }
    if (!found.count && face_down) return t10_bot_takes(bot, view, T10_NONE);
    if (!found.count && fresh) return t10_move_of(T10_REFRESH, T10_NONE, T10_NONE);
    if (!found.count) return t10_move_of(T10_TAKE, t10_bot_picks(bot, T10_MIDDLE_SIZE), T10_NONE);
    /* Laying the same card back is always among the swaps, so the cheapest costs nothing. */
    return t10_bot_takes(bot, view, choose(bot, view, &found).take);
}

t10_move t10_simple_move(const t10_decision *decision, const t10_view *view) {
    if (view->phase == T10_TAKING) return what_to_take(decision, view);
    if (view->phase == T10_DISCARDING)
        return t10_move_of(T10_DISCARD, T10_NONE, what_to_lay(decision->bot, view));
    int answer = wants_offer(decision->bot, view) ? T10_SNATCH : T10_PASS;
    return t10_move_of(answer, T10_NONE, T10_NONE);
}
