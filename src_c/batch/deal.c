/* Random hands by the million. The rows that a seed deals never change. */
#include <string.h>

#include "base/random.h"
#include "solver/measure.h"

t10_status t10_house_batch_deal(const t10_ruleset *ruleset, uint64_t seed, uint64_t first,
                                size_t count, t10_card *hands) {
    if (!ruleset || (count && !hands) || count > SIZE_MAX / T10_MAX_HAND) return T10_ERR_ARGUMENT;
    if (!t10_ruleset_valid(ruleset)) return T10_ERR_RULES;
    t10_ruleset supplied = *ruleset;
    t10_assume_supply(&supplied, false);
    t10_card sorted[T10_LARGEST_SUPPLY], cards[T10_LARGEST_SUPPLY];
    const uint32_t size = (uint32_t)t10_list_supply(&supplied, sorted);
    const uint32_t hand_size = t10_house_of(ruleset)->hand_size;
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

t10_status t10_batch_deal(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                          t10_card *hands) {
    t10_ruleset ruleset;
    t10_status status = t10_ruleset_init(&ruleset, rules);
    return status ? status : t10_house_batch_deal(&ruleset, seed, first, count, hands);
}
