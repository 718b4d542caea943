#include "solver/pools.h"

#include "sums/makes.h"

static bool is_group(const t10_house *house, t10_bag ranks) {
    return t10_makes(ranks, t10_house_sums(house), house->target);
}

/* Whether cards of `rank` or lower add up to `missing` and leave of `rest` only groups. */
static bool completes_group(const t10_house *house, t10_bag rest, int rank, int missing) {
    if (!missing) return t10_pool_wins(house, rest);
    for (rank = rank < missing ? rank : missing; rank; rank--)
        if (t10_bag_copies(rest, rank) &&
            completes_group(house, rest - t10_bag_one(rank), rank, missing - rank))
            return true;
    return false;
}

/* Whether cards that are no group are several. The highest card is in one of them. */
static bool splits(const t10_house *house, t10_bag ranks) {
    int highest = t10_bag_highest(ranks);
    t10_bag others = ranks - t10_bag_one(highest);
    if (house->variant == T10_PLUS)
        return highest <= house->target &&
               completes_group(house, others, highest, house->target - highest);
    /* With −, three groups are also one, as 10 + 10 − 10. So if any number will do, two will. */
    for (t10_bag part = others; part; part = t10_bag_next(part, others))
        if (is_group(house, part) && is_group(house, ranks - part)) return true;
    return false;
}

bool t10_pool_wins(const t10_house *house, t10_bag ranks) {
    if (!ranks) return house->groups != T10_EACH_SUIT;
    if (t10_one_group_a_pool(house)) return is_group(house, ranks);
    if (house->variant == T10_PLUS) {
        int total = t10_bag_total(ranks);
        if (total % house->target) return false;
        if (total <= house->target) return true;
    } else if (is_group(house, ranks)) {
        return true;
    } else if (house->variant == T10_MINUS &&
               !t10_makes(ranks, T10_SUMS_MINUS, 2 * house->target)) {
        return false;
    }
    t10_words question = t10_pool_question(house, ranks), answer = {0, 0};
    if (t10_look_up(T10_MEMO_SPLITS, question, &answer)) return answer.low;
    answer.low = splits(house, ranks);
    t10_remember(T10_MEMO_SPLITS, question, answer);
    return answer.low;
}

/* The most cards that groups can hold. */
static int covered(const t10_house *house, t10_bag ranks) {
    t10_words question = t10_pool_question(house, ranks), answer = {0, 0};
    if (!ranks || t10_look_up(T10_MEMO_COVERED, question, &answer)) return (int)answer.low;
    int size = t10_bag_size(ranks), most = t10_pool_wins(house, ranks) ? size : 0;
    for (int rank = T10_KING; rank && most < size - 1; rank--) {
        int without = t10_bag_copies(ranks, rank) ? covered(house, ranks - t10_bag_one(rank)) : 0;
        if (without > most) most = without;
    }
    t10_remember(T10_MEMO_COVERED, question, (t10_words){(uint64_t)most, 0});
    return most;
}

t10_bag t10_largest_group(const t10_house *house, t10_bag ranks) {
    t10_house one_group = *house;
    one_group.groups = T10_EACH_SUIT;
    int size = covered(&one_group, ranks);
    t10_bag part = size ? ranks : 0;
    while (part && (t10_bag_size(part) != size || !is_group(house, part)))
        part = t10_bag_next(part, ranks);
    return part;
}

t10_cards t10_cards_with(const t10_house *house, const t10_cards *among, int pool, t10_bag ranks) {
    t10_cards found = {0};
    for (const t10_card *card = among->cards; card < among->cards + among->count; card++) {
        if (t10_pool_of(house, *card) != pool || !t10_bag_copies(ranks, T10_RANK(*card))) continue;
        ranks -= t10_bag_one(T10_RANK(*card));
        found.cards[found.count++] = *card;
    }
    return found;
}

bool t10_pools_win(const t10_house *house, const t10_pools *hand) {
    for (int pool = 0; pool < t10_pool_count(house); pool++)
        if (!t10_pool_wins(house, hand->bags[pool])) return false;
    return true;
}

int t10_pools_penalty(const t10_house *house, const t10_pools *hand) {
    int penalty = house->hand_size;
    for (int pool = 0; pool < t10_pool_count(house); pool++)
        penalty -= covered(house, hand->bags[pool]);
    return penalty;
}
