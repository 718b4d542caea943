#include "solver/partitions.h"

#define BEST_MERIT (T10_HAND_SIZE * (T10_SUITS + 1) + T10_SUITS)

/* A part of a suit is a holding, and above that its places. Of equal cards it has the first. */
#define PLACES T10_HOLDINGS

/* For a suit that starts at place `start`. Of two parts that have the same size, that with the
 * lower ranks comes later. */
static int list_parts(t10_holding holding, int start, uint32_t *parts) {
    int count = 1;
    parts[0] = 0;
    for (int place = start + t10_holding_size(holding); holding;) {
        const int rank = t10_highest_rank(holding), copies = t10_copies(holding, rank);
        const uint32_t one = t10_one(rank), first_copy = PLACES << (place -= copies);
        for (int i = 0; i < count * copies; i++)
            parts[count + i] = (parts[i] + one) | ((parts[i] + first_copy) & (0 - PLACES));
        count *= copies + 1;
        holding &= one - 1;
    }
    return count;
}

static t10_pick choice_of(unsigned places, int size) {
    return (t10_pick)((unsigned)T10_MERIT(size) << T10_HAND_SIZE | places);
}

/* Lists the larger groups first, then the lower ranks, and last no group. */
static int list_choices(const uint8_t *sizes, t10_holding holding, int start, t10_pick *choices) {
    uint32_t parts[T10_MAX_PARTITIONS];
    t10_pick groups[T10_MAX_PARTITIONS];
    int count = 0, found = 0;
    for (int i = list_parts(holding, start, parts); --i;) {
        const uint8_t entry = sizes[parts[i] % PLACES];
        groups[found] = choice_of(parts[i] / PLACES, entry & T10_LARGEST_GROUP);
        found += entry >= T10_IS_GROUP;
    }
    for (int size = sizes[holding] & T10_LARGEST_GROUP; count < found; size--)
        for (int i = 0; i < found; i++) {
            choices[count] = groups[i];
            count += T10_MERIT_OF(groups[i]) == T10_MERIT(size);
        }
    choices[count] = 0;
    return count + 1;
}

static t10_best_groups best_groups[T10_SUMS_KINDS];

int t10_list_partitions(t10_sums sums, const t10_pile *hand, t10_pick listed[T10_MAX_PARTITIONS]) {
    /* Taking the choices suit by suit gives the order among partitions of equal merit. */
    const uint8_t *sizes = t10_group_table(sums);
    t10_pick found[T10_MAX_PARTITIONS], choices[T10_MAX_PARTITIONS];
    int count = 1, start = t10_pile_size(hand);
    found[0] = 0;
    for (int suit = T10_SUITS - 1; suit >= 0; suit--) {
        const t10_holding holding = hand->suits[suit];
        const unsigned entry = t10_best_group(&best_groups[sums], holding);
        start -= (int)T10_CARDS_HELD(entry);
        if (!T10_PLACES_OF(entry)) continue;
        choices[0] = choice_of(T10_PLACES_OF(entry) << start, sizes[holding] & T10_LARGEST_GROUP);
        const int picks = entry & T10_HAS_OTHERS ? list_choices(sizes, holding, start, choices) : 2;
        /* The first `count` are the source of all. The last pick is no group. */
        for (int i = 0; i < count; i++) {
            const t10_pick later = found[(picks - 1) * count + i] = found[i];
            for (int pick = 0; pick < picks - 1; pick++)
                found[pick * count + i] = (t10_pick)(later + choices[pick]);
        }
        count *= picks;
    }

    /* Most hands have few partitions, and they are often in order already. */
    int ordered = 1;
    listed[0] = found[0];
    for (; ordered < count; ordered++) {
        if (T10_MERIT_OF(found[ordered]) > T10_MERIT_OF(found[ordered - 1])) break;
        listed[ordered] = found[ordered];
    }
    if (ordered == count) return count;

    /* A counting sort keeps that order. The first partition has the highest merit. */
    uint16_t places[BEST_MERIT + 1] = {0};
    for (int i = 0; i < count; i++) places[T10_MERIT_OF(found[i])]++;
    for (int merit = T10_MERIT_OF(found[0]), next = 0; merit >= 0; merit--) {
        int equals = places[merit];
        places[merit] = (uint16_t)next;
        next += equals;
    }
    for (int i = 0; i < count; i++) listed[places[T10_MERIT_OF(found[i])]++] = found[i];
    return count;
}

t10_best_groups *t10_best_group_table(t10_sums sums) { return &best_groups[sums]; }

unsigned t10_find_best_group(t10_best_groups *best, t10_holding holding) {
    t10_pick choices[T10_MAX_PARTITIONS];
    int count = list_choices(t10_group_table((t10_sums)(best - best_groups)), holding, 0, choices);
    unsigned above = (unsigned)(2 * (t10_holding_size(holding) + 1) + (count > 2));
    unsigned entry = above << T10_HAND_SIZE | T10_PLACES_OF(choices[0]);
    T10_WRITE_SHARED(&best->entries[holding], (uint16_t)entry);
    return entry;
}
