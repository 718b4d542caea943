/* Random hands by the million. The rows that a seed deals never change. */
#include <string.h>

#include "base/random.h"
#include "solver/solver.h"

t10_status t10_batch_deal(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                          t10_card *hands) {
    if ((count && !hands) || count > SIZE_MAX / T10_MAX_HAND) return T10_ERR_ARGUMENT;
    if (t10_settle_rules(&rules, NULL)) return T10_ERR_RULES;
    t10_assume_supply(&rules, false);
    t10_card sorted[T10_LARGEST_SUPPLY], cards[T10_LARGEST_SUPPLY];
    const uint32_t size = (uint32_t)t10_list_supply(&rules, sorted);
    const uint32_t hand_size = (uint32_t)rules.hand_size;
    if (size < hand_size) return T10_ERR_RULES;

    /* Each row has a generator of its own, so any range of rows can be dealt alone. The seed is
     * scrambled first, or neighbouring seeds would give the same rows, shifted by one. */
    const uint64_t origin = t10_random_next(&seed) + first;
    for (size_t row = 0; row < count; row++) {
        uint64_t state = origin + row;
        state = t10_random_next(&state);
        memcpy(cards, sorted, size);
        for (uint32_t left = size; left > size - hand_size; left--) {
            const uint32_t place = t10_random_below(&state, left);
            *hands++ = cards[place];
            cards[place] = cards[left - 1];
        }
    }
    return T10_OK;
}
