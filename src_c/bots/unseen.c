#include "bots/unseen.h"

#include "base/random.h"

/* For a deal that is still ruled out. There may be no other. */
#define MORE_TRIES 40

static int holder_of(const t10_unseen *unseen, int place) {
    int seat = 0;
    while (seat < unseen->players && unseen->starts[seat + 1] <= place) seat++;
    return seat;
}

static int doubt_of(const t10_unseen *unseen, t10_doubt *doubt, const void *evidence, int seat) {
    if (seat == unseen->players) return 0;
    const int start = unseen->starts[seat], count = unseen->starts[seat + 1] - start;
    return count ? doubt(evidence, seat, unseen->cards + start, count) : 0;
}

static void exchange(t10_unseen *unseen, int here, int there) {
    const t10_card card = unseen->cards[here];
    unseen->cards[here] = unseen->cards[there];
    unseen->cards[there] = card;
}

static bool survives(int doubts, uint64_t *random) {
    for (; doubts > 0; doubts--)
        if (!(t10_random_next(random) % 4)) return false;
    return true;
}

static bool is_ruled_out(const int *doubts, int players) {
    while (players--)
        if (doubts[players] >= T10_RULED_OUT) return true;
    return false;
}

/* Metropolis steps. Every deal starts from a shuffle of its own, so no two depend on each other. */
void t10_deal_unseen(t10_unseen *unseen, t10_doubt *doubt, const void *evidence, int tries,
                     uint64_t *random) {
    const int hidden = unseen->starts[unseen->players];
    int doubts[T10_MAX_PLAYERS + 1];
    t10_random_shuffle(random, unseen->cards, unseen->count);
    for (int seat = 0; seat <= unseen->players; seat++)
        doubts[seat] = doubt_of(unseen, doubt, evidence, seat);
    for (int step = 0; step < (tries + MORE_TRIES) * hidden; step++) {
        if (step >= tries * hidden && !is_ruled_out(doubts, unseen->players)) break;
        const int here = step % hidden, seat = holder_of(unseen, here);
        const int there = (int)t10_random_below(random, (uint32_t)unseen->count);
        const int other = holder_of(unseen, there);
        if (other == seat) continue;
        exchange(unseen, here, there);
        const int ours = doubt_of(unseen, doubt, evidence, seat);
        const int theirs = doubt_of(unseen, doubt, evidence, other);
        if (survives(ours + theirs - doubts[seat] - doubts[other], random)) {
            doubts[seat] = ours;
            doubts[other] = theirs;
        } else {
            exchange(unseen, here, there);
        }
    }
}
