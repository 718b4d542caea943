/* A match of either game: rounds in a row, the first seat moving left, and the totals. */
#include "base/random.h"
#include "games/events.h"

#define JACK 11

static bool is_valid(const t10_match *match) {
    return match && match->players >= 2 && match->players <= T10_MAX_PLAYERS &&
           match->first >= T10_NONE && match->first < match->players && match->to_points >= 0 &&
           (match->to_points ? match->max_rounds : match->rounds) > 0;
}

t10_status t10_match_begin(t10_match *match, t10_card deck[T10_FULL_DECK]) {
    t10_card unread[T10_FULL_DECK];
    if (!is_valid(match) || match->round) return T10_ERR_ARGUMENT;
    if (!deck) deck = unread;
    if (match->first == T10_NONE) {
        t10_ct_shuffle(&match->generator, deck);
        for (match->drawn = 1; T10_RANK(deck[match->drawn - 1]) != JACK;) match->drawn++;
        match->first = match->drawn % match->players;
    }
    match->round = 1;
    match->seed = t10_random_next(&match->generator);
    return T10_OK;
}

t10_status t10_match_advance(t10_match *match, const int *scores) {
    if (!is_valid(match) || match->round < 1 || !scores) return T10_ERR_ARGUMENT;
    if (match->winners) return T10_ERR_MOVE;
    t10_match next = *match;
    bool is_over = next.round >= (next.to_points ? next.max_rounds : next.rounds);
    for (int seat = 0; seat < next.players; seat++) {
        const int64_t total = (int64_t)next.totals[seat] + scores[seat];
        if (total < INT32_MIN || total > INT32_MAX) return T10_ERR_LIMIT;
        next.totals[seat] = (int)total;
        is_over |= next.to_points && total >= next.to_points;
    }
    if (is_over) {
        next.winners = t10_leaders(next.totals, next.players);
    } else {
        next.round++;
        next.first = (next.first + 1) % next.players;
        next.seed = t10_random_next(&next.generator);
    }
    *match = next;
    return T10_OK;
}

uint64_t t10_match_bot_seed(const t10_match *match, size_t history_count, uint64_t seed) {
    return match ? seed + ((uint64_t)match->round << 32) + history_count : seed;
}
