#include "solver/gauge.h"

#include <stdlib.h>
#include <string.h>

#include "base/cancel.h"
#include "solver/solver.h"

#define SEEN_BITS 17

t10_gauge t10_open_gauge(const t10_rules *rules, bool recur, const t10_cancel *cancel) {
    bool keeps = recur && t10_solver(rules) == &t10_by_search;
    t10_standing *seen = keeps ? calloc((size_t)1 << SEEN_BITS, sizeof *seen) : NULL;
    return (t10_gauge){rules, seen, cancel, 0, false};
}

static t10_standing *place_for(const t10_gauge *gauge, const t10_cards *hand) {
    uint64_t words[2];
    memcpy(words, hand, sizeof words);
    uint64_t hash = (words[0] ^ words[0] >> 29) * 0xBF58476D1CE4E5B9u + words[1];
    return gauge->seen + ((hash ^ hash >> 32) * 0x9E3779B97F4A7C15u >> (64 - SEEN_BITS));
}

t10_standing t10_gauge_hand(t10_gauge *gauge, const t10_cards *hand, int turns) {
    t10_standing unkept = {{0}, 0, 0}, *found = gauge->seen ? place_for(gauge, hand) : &unkept;
    bool known = gauge->seen && !memcmp(&found->hand, hand, sizeof *hand);
    if (known && (found->outs || found->distance > turns || !found->distance)) return *found;
    /* A look-up takes nanoseconds, and a search up to a millisecond. */
    unsigned between_polls = t10_solver(gauge->rules) == &t10_by_search ? 0xFF : 0xFFFF;
    if (!(++gauge->searches & between_polls) && !gauge->cancelled)
        gauge->cancelled = t10_cancelled(gauge->cancel);
    if (gauge->cancelled) return (t10_standing){*hand, 0, T10_MAX_HAND};

    if (!known)
        *found = (t10_standing){*hand, 0, t10_distance_within(gauge->rules, hand, NULL, NULL)};
    if (found->distance == T10_UNREACHABLE) found->distance = T10_MAX_HAND;
    if (found->distance && found->distance <= turns)
        t10_distance_within(gauge->rules, hand, NULL, &found->outs);
    return *found;
}

t10_status t10_close_gauge(t10_gauge *gauge) {
    free(gauge->seen);
    return gauge->cancelled ? T10_ERR_CANCELLED : T10_OK;
}
