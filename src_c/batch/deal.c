/* Random hands by the million. The rows that a seed deals never change. */
#include <string.h>

#include "base/holding.h"
#include "base/random.h"
#include "base/rules.h"

t10_status t10_batch_deal(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                          t10_card *hands) {
    if (!t10_rules_valid(rules)) return T10_ERR_RULES;
    if ((count && !hands) || count > SIZE_MAX / T10_HAND_SIZE) return T10_ERR_ARGUMENT;

    const uint32_t size = T10_CARDS * (uint32_t)t10_settle_decks(rules.decks, 0);
    t10_card sorted[T10_MAX_COPIES * T10_CARDS], cards[T10_MAX_COPIES * T10_CARDS];
    for (size_t place = 0; place < sizeof sorted; place++)
        sorted[place] = (t10_card)(place % T10_CARDS);

    /* Each row has a generator of its own, so any range of rows can be dealt alone. The seed is
     * scrambled first, or neighbouring seeds would give the same rows, shifted by one. */
    const uint64_t origin = t10_random_next(&seed) + first;
    for (size_t row = 0; row < count; row++) {
        uint64_t state = origin + row;
        state = t10_random_next(&state);
        memcpy(cards, sorted, sizeof cards);
        for (uint32_t left = size; left > size - T10_HAND_SIZE; left--) {
            const uint32_t place = t10_random_below(&state, left);
            *hands++ = cards[place];
            cards[place] = cards[left - 1];
        }
    }
    return T10_OK;
}
