#include "solver/groups.h"

#include "sums/search.h"

/* Cards on their way to being a holding. */
typedef struct tally {
    t10_holding holding;
    int size, total;
    uint64_t subtotals; /* Bit n: some of the cards add up to n. */
} tally;

/* Whether adding and, if the sums allow it, taking away make 10. Taking cards away instead of
 * adding them lowers the total by twice their own. t10_makes would say the same, but work out the
 * subtotals afresh for each of 49,312 holdings. */
static bool adds_up(tally cards, t10_sums sums) {
    int excess = cards.total - T10_TARGET;
    if (sums == T10_SUMS_PLUS) return excess == 0;
    return excess >= 0 && excess % 2 == 0 && cards.subtotals >> (excess / 2) & 1;
}

/* Whether two cards make a rank that turns the others into a known group. */
static bool shrinks_to_group(t10_holding holding, const uint8_t *is_group) {
    for (int low = t10_lowest_rank(holding); low <= T10_RANKS; low++) {
        if (!t10_copies(holding, low)) continue;
        t10_holding others = holding - t10_one(low);
        for (int high = low; high <= T10_RANKS; high++) {
            if (!t10_copies(others, high)) continue;
            t10_holding rest = others - t10_one(high);
            const int ranks[] = {high * low, high + low, high - low, high % low ? 0 : high / low};
            for (int i = 0; i < 4; i++)
                if (ranks[i] >= 1 && ranks[i] <= T10_RANKS &&
                    t10_copies(rest, ranks[i]) < T10_MAX_COPIES &&
                    is_group[rest + t10_one(ranks[i])])
                    return true;
        }
    }
    return false;
}

static t10_status stop_at_first(t10_visitor *visitor, const t10_term *solution) {
    (void)visitor, (void)solution;
    return T10_ERR_CANCELLED;
}

static bool makes_ten(tally cards, t10_sums sums, const uint8_t *is_group) {
    if (adds_up(cards, sums)) return true;
    if (sums == T10_SUMS_PLUS || sums == T10_SUMS_MINUS) return false;
    if (shrinks_to_group(cards.holding, is_group)) return true;
    /* Every larger holding shrinks to a group; the tests hold each one to the reference. */
    if (cards.size > T10_STACK_NUMBERS) return false;
    t10_puzzle puzzle = t10_holding_puzzle(cards.holding, sums);
    t10_visitor visitor = {stop_at_first, 0};
    return t10_search(&puzzle, NULL, &visitor) == T10_ERR_CANCELLED;
}

/* Marks the groups that `cards` make with `missing` more, none of them below `lowest`. */
static void mark(tally cards, int missing, int lowest, t10_sums sums, uint8_t *is_group) {
    for (int rank = lowest; missing <= (T10_RANKS + 1 - rank) * T10_MAX_COPIES; rank++) {
        if (t10_copies(cards.holding, rank) == T10_MAX_COPIES) continue;
        tally more = {cards.holding + t10_one(rank), cards.size + 1, cards.total + rank,
                      cards.subtotals | cards.subtotals << rank};
        if (sums == T10_SUMS_PLUS && more.total > T10_TARGET) return;
        if (missing > 1)
            mark(more, missing - 1, rank, sums, is_group);
        else if (makes_ten(more, sums, is_group))
            is_group[more.holding] = (uint8_t)(T10_IS_GROUP | more.size);
    }
}

void t10_mark_groups(t10_sums sums, uint8_t *is_group) {
    for (int size = 1; size <= T10_HAND_SIZE; size++)
        mark((tally){.subtotals = 1}, size, 1, sums, is_group);
}
