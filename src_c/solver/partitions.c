#include "solver/partitions.h"

#include <string.h>

/* What a suit can add to a partition: a group, or none. */
typedef struct choice {
    t10_holding group;
    int merit;
} choice;

#define BEST_MERIT (T10_HAND_SIZE * (T10_SUITS + 1) + T10_SUITS)

/* Lists the larger groups first, then the lower ranks, and last no group. */
static int list_choices(const uint8_t *sizes, t10_holding holding, choice *choices) {
    int count = 0, largest = sizes[holding] & T10_LARGEST_GROUP;
    if (largest) {
        t10_holding groups[T10_MAX_PARTITIONS];
        int found = 0;
        for (t10_holding part = holding; part; part = t10_next_part(part, holding)) {
            groups[found] = part;
            found += sizes[part] >= T10_IS_GROUP;
        }
        for (int size = largest; count < found; size--)
            for (int i = 0; i < found; i++) {
                choices[count] = (choice){groups[i], T10_MERIT(size)};
                count += sizes[groups[i]] == T10_IS_GROUP + size;
            }
    }
    choices[count] = (choice){0, 0};
    return count + 1;
}

int t10_list_partitions(const uint8_t *sizes, const t10_pile *hand,
                        t10_pile grouped[T10_MAX_PARTITIONS]) {
    /* Taking the choices suit by suit gives the order among partitions of equal merit. */
    t10_pile found[T10_MAX_PARTITIONS];
    uint8_t merits[T10_MAX_PARTITIONS];
    int count = 1;
    found[0] = (t10_pile){{0}};
    merits[0] = 0;
    for (int suit = T10_SUITS - 1; suit >= 0; suit--) {
        choice choices[T10_MAX_PARTITIONS];
        int choice_count = list_choices(sizes, hand->suits[suit], choices);
        if (choice_count == 1) continue;
        /* From the back, because the first `count` are the source of all. */
        for (int pick = choice_count - 1; pick >= 0; pick--)
            for (int i = 0; i < count; i++) {
                found[pick * count + i] = found[i];
                found[pick * count + i].suits[suit] = choices[pick].group;
                merits[pick * count + i] = (uint8_t)(merits[i] + choices[pick].merit);
            }
        count *= choice_count;
    }

    /* Most hands have few partitions, and they are often in order already. */
    int ordered = 1;
    grouped[0] = found[0];
    for (; ordered < count && merits[ordered] <= merits[ordered - 1]; ordered++)
        grouped[ordered] = found[ordered];
    if (ordered == count) return count;

    /* A counting sort keeps that order. The first partition has the highest merit. */
    uint16_t places[BEST_MERIT + 1] = {0};
    for (int i = 0; i < count; i++) places[merits[i]]++;
    for (int merit = merits[0], next = 0; merit >= 0; merit--) {
        int equals = places[merit];
        places[merit] = (uint16_t)next;
        next += equals;
    }
    for (int i = 0; i < count; i++) grouped[places[merits[i]]++] = found[i];
    return count;
}

static t10_partition unpack(const uint8_t *sizes, const t10_pile *hand, const t10_pile *grouped) {
    t10_partition partition;
    t10_pile leftover;
    memset(&partition, 0, sizeof partition);
    for (int suit = 0; suit < T10_SUITS; suit++) {
        partition.group_sizes[suit] = (uint8_t)t10_holding_size(grouped->suits[suit]);
        leftover.suits[suit] = hand->suits[suit] - grouped->suits[suit];
    }
    int count = t10_pile_cards(grouped, partition.cards);
    partition.penalty = (uint8_t)t10_pile_cards(&leftover, partition.cards + count);
    partition.is_win = !partition.penalty && t10_hand_wins(sizes, hand);
    return partition;
}

t10_house_partition t10_list_partition(const uint8_t *sizes, const t10_pile *hand,
                                       const t10_pile *grouped) {
    t10_partition by_suit = unpack(sizes, hand, grouped);
    t10_house_partition listed = {.penalty = by_suit.penalty, .is_win = by_suit.is_win};
    memcpy(listed.cards, by_suit.cards, T10_HAND_SIZE);
    for (int suit = 0; suit < T10_SUITS; suit++)
        if (by_suit.group_sizes[suit])
            listed.group_sizes[listed.group_count++] = by_suit.group_sizes[suit];
    return listed;
}

t10_status t10_is_win(const t10_card *hand, size_t hand_count, t10_rules rules, bool *is_win) {
    t10_pile pile;
    if (!is_win) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_hand(hand, hand_count, T10_HAND_SIZE, rules, &pile);
    if (status == T10_OK) *is_win = t10_hand_wins(t10_group_table(t10_sums_of(rules)), &pile);
    return status;
}

t10_status t10_penalty(const t10_card *hand, size_t hand_count, t10_rules rules, int *penalty) {
    t10_pile pile;
    if (!penalty) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_hand(hand, hand_count, T10_HAND_SIZE, rules, &pile);
    if (status == T10_OK) *penalty = t10_hand_penalty(t10_group_table(t10_sums_of(rules)), &pile);
    return status;
}

t10_status t10_solve(const t10_card *hand, size_t hand_count, t10_rules rules,
                     t10_partition *partition) {
    t10_pile pile;
    if (!partition) return T10_ERR_ARGUMENT;
    t10_status status = t10_read_hand(hand, hand_count, T10_HAND_SIZE, rules, &pile);
    if (status != T10_OK) return status;
    t10_sums sums = t10_sums_of(rules);
    t10_pile grouped = t10_best_partition(t10_best_group_table(sums), &pile);
    *partition = unpack(t10_group_table(sums), &pile, &grouped);
    return T10_OK;
}

t10_status t10_partitions(const t10_card *hand, size_t hand_count, t10_rules rules,
                          t10_partition *partitions, size_t capacity, size_t *count) {
    t10_pile pile, grouped[T10_MAX_PARTITIONS];
    if (!count || (capacity && !partitions)) return T10_ERR_ARGUMENT;
    *count = 0;
    t10_status status = t10_read_hand(hand, hand_count, T10_HAND_SIZE, rules, &pile);
    if (status != T10_OK) return status;
    const uint8_t *sizes = t10_group_table(t10_sums_of(rules));
    *count = (size_t)t10_list_partitions(sizes, &pile, grouped);
    for (size_t i = 0; i < *count && i < capacity; i++)
        partitions[i] = unpack(sizes, &pile, &grouped[i]);
    return *count > capacity ? T10_ERR_CAPACITY : T10_OK;
}
