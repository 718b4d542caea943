#include "solver/partitions.h"

/* What a suit can add to a partition: a group, or none. */
typedef struct choice {
    uint16_t places;
    uint8_t merit;
} choice;

#define BEST_MERIT (T10_HAND_SIZE * (T10_SUITS + 1) + T10_SUITS)

/* Of equal cards, a group has the first. */
static uint16_t places_of(t10_holding group, t10_holding holding) {
    unsigned places = 0;
    for (t10_holding left = group; left; left -= t10_one(t10_lowest_rank(left))) {
        t10_holding below = holding & (t10_one(t10_lowest_rank(left)) - 1);
        places |= (places + (1u << t10_holding_size(below))) & ~places;
    }
    return (uint16_t)places;
}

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
            for (int i = 0; i < found; i++)
                if (sizes[groups[i]] == T10_IS_GROUP + size)
                    choices[count++] = (choice){places_of(groups[i], holding), T10_MERIT(size)};
    }
    choices[count] = (choice){0, 0};
    return count + 1;
}

int t10_list_partitions(const uint8_t *sizes, const t10_pile *hand,
                        uint16_t grouped[T10_MAX_PARTITIONS]) {
    /* Taking the choices suit by suit gives the order among partitions of equal merit. */
    uint16_t found[T10_MAX_PARTITIONS];
    uint8_t merits[T10_MAX_PARTITIONS];
    int count = 1, start = t10_pile_size(hand);
    found[0] = merits[0] = 0;
    for (int suit = T10_SUITS - 1; suit >= 0; suit--) {
        choice choices[T10_MAX_PARTITIONS];
        int choice_count = list_choices(sizes, hand->suits[suit], choices);
        start -= t10_holding_size(hand->suits[suit]);
        if (choice_count == 1) continue;
        /* From the back, because the first `count` are the source of all. */
        for (int pick = choice_count - 1; pick >= 0; pick--)
            for (int i = 0; i < count; i++) {
                found[pick * count + i] = (uint16_t)(found[i] | choices[pick].places << start);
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

static t10_best_groups best_groups[T10_SUMS_KINDS];

t10_best_groups *t10_best_group_table(t10_sums sums) { return &best_groups[sums]; }

unsigned t10_find_best_group(t10_best_groups *best, t10_holding holding) {
    choice choices[T10_MAX_PARTITIONS];
    list_choices(t10_group_table((t10_sums)(best - best_groups)), holding, choices);
    unsigned entry = (unsigned)(t10_holding_size(holding) + 1) << T10_HAND_SIZE | choices->places;
    T10_WRITE_SHARED(&best->entries[holding], (uint16_t)entry);
    return entry;
}
