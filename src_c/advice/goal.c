#include "advice/goal.h"

#include <limits.h>

#include "base/hand.h"
#include "solver/distance.h"
#include "solver/nearest.h"

/* Costs, of which each outweighs any sum of those below it. */
enum {
    PRICE_INSISTED = 1 << 20,
    PRICE_SWAP = 1 << 16,
    PRICE_KEPT = 1 << 14,
    PRICE_UNSEEN = 1 << 9
};
#define NO_PRICE (INT_MAX / 8)

/* ---- The standard game: each suit's cheapest group of each size, and then the best shape ---- */

typedef struct shopper {
    t10_pile hand;
    const t10_stock *stock;
    bool low_cards_are_scarce; /* Under `plus` every winning hand needs them. */
    int kept, kept_price;
} shopper;

static int price_of(const shopper *shopper, t10_holding group, int suit) {
    int price = 0;
    for (int rank = 1; rank <= T10_RANKS; rank++) {
        int card = T10_CARD(rank, suit), held = t10_pile_copies(&shopper->hand, card);
        int wanted = t10_copies(group, rank), supply = shopper->stock->supply[card];
        if (wanted > supply) return NO_PRICE;
        if (card == shopper->kept && wanted < held) price += shopper->kept_price;
        for (int copy = held; copy < wanted; copy++) {
            price += PRICE_SWAP;
            if (copy < shopper->stock->in_view[card]) continue;
            price += PRICE_UNSEEN + 8 * (T10_MAX_COPIES - supply + copy);
            if (shopper->low_cards_are_scarce) price += 2 * (T10_RANKS - rank);
        }
    }
    return price;
}

static bool standard_goal(t10_sums sums, const shopper *shopper, t10_cards *goal) {
    const t10_group_list *groups = t10_winning_groups(sums);
    int prices[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1];
    t10_holding cheapest[T10_SUITS][T10_LARGEST_WINNING_GROUP + 1] = {{0}};
    for (int suit = 0; suit < T10_SUITS; suit++)
        for (int size = T10_SMALLEST_WINNING_GROUP; size <= T10_LARGEST_WINNING_GROUP; size++) {
            prices[suit][size] = NO_PRICE;
            for (int i = groups->first[size]; i < groups->first[size + 1]; i++) {
                int price = price_of(shopper, groups->holdings[i], suit);
                if (price >= prices[suit][size]) continue;
                prices[suit][size] = price;
                cheapest[suit][size] = groups->holdings[i];
            }
        }
    int lowest = NO_PRICE;
    t10_pile best = {{0}};
    for (int shape = 0; shape < T10_SHAPES; shape++) {
        const uint8_t *sizes = t10_shapes[shape];
        int price = 0;
        for (int suit = 0; suit < T10_SUITS; suit++) price += prices[suit][sizes[suit]];
        if (price >= lowest) continue;
        lowest = price;
        for (int suit = 0; suit < T10_SUITS; suit++) best.suits[suit] = cheapest[suit][sizes[suit]];
    }
    goal->count = (uint8_t)t10_pile_cards(&best, goal->cards);
    return goal->count;
}

/* ---- House rules ---- */

/* Moves to `goal` the copies up to `most` that it still lacks of each rank of `wanted`. */
static void fill_from(const t10_house *house, const uint8_t *most, t10_pools *wanted,
                      uint8_t *goal) {
    for (int card = 0; card < T10_FULL_DECK; card++) {
        t10_bag *bag = &wanted->bags[t10_pool_of(house, card)];
        for (; goal[card] < most[card] && t10_bag_copies(*bag, T10_RANK(card)); goal[card]++)
            *bag -= t10_bag_one(T10_RANK(card));
    }
}

/* The search knows ranks alone, so where suits do not matter the nearest copies are picked here. */
static bool house_goal(const t10_house *house, const t10_cards *hand, const t10_stock *stock,
                       t10_cards *goal) {
    t10_pools held = t10_pools_of(house, hand->cards, hand->count), wanted;
    t10_pools supply = t10_supply_pools(house, stock->supply);
    if (!t10_pools_target(house, &held, &supply, &wanted)) return false;
    uint8_t own[T10_FULL_DECK] = {0}, copies[T10_FULL_DECK] = {0};
    for (int place = 0; place < hand->count; place++) own[hand->cards[place]]++;
    fill_from(house, own, &wanted, copies);
    fill_from(house, stock->in_view, &wanted, copies);
    fill_from(house, stock->supply, &wanted, copies);
    for (int card = 0; card < T10_FULL_DECK; card++)
        while (copies[card]--) t10_hand_add(goal, card);
    return true;
}

bool t10_find_goal(const t10_ruleset *rules, const t10_cards *hand, const t10_stock *stock,
                   int kept, bool insist, t10_cards *goal) {
    const t10_house *house = t10_house_of(rules);
    *goal = (t10_cards){0};
    if (!house->standard) return house_goal(house, hand, stock, goal);
    shopper shopper = {t10_pile_of(hand), stock, house->variant == T10_PLUS, kept,
                       insist ? PRICE_INSISTED : PRICE_KEPT};
    return standard_goal(t10_house_sums(house), &shopper, goal);
}
