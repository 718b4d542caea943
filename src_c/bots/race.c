#include "bots/race.h"

#include "advice/ranking.h"
#include "base/bits.h"
#include "base/numbers.h"
#include "base/random.h"

/* In `aligned`, so that a roll-out which never began is refused. */
#define BEGUN UINT64_C(0x526F6C6C2D6F7574)

#define FIRST_BATCH 24
#define FIRST_SHARE \
    20 /* Every move meets one of so many deals, or its forecast would say little. */
#define TRIFLES_IN_A_SURPRISE 100

t10_race *t10_race_of(const t10_rollout *rollout) {
    return rollout && rollout->aligned == BEGUN ? (t10_race *)rollout->opaque : NULL;
}

void *t10_new_race(t10_rollout *rollout) {
    rollout->aligned = BEGUN;
    return rollout->opaque;
}

void t10_start_race(t10_race *race, t10_trial *trial, int trials, uint64_t seed, double trifle) {
    race->trial = trial;
    race->seed = t10_random_next(&seed);
    race->running = 0;
    race->count = race->played = race->batch = 0;
    race->trials = trials;
    race->fewest = 1;
    race->trifle = trifle;
}

void t10_enter(t10_race *race, const t10_swap *swap) {
    race->running |= T10_BIT(race->count);
    race->runners[race->count++] = (struct t10_runner){.swap = *swap};
}

/* ---- The figures ---- */

/* Newton's method, which rounds alike on every platform and needs no library. */
static double root_of(double square) {
    if (square <= 0) return 0;
    double root = square + 1;
    for (double next; (next = (root + square / root) / 2) < root;) root = next;
    return root;
}

/* Half the 95% interval of a mean. What never came in so many trials may still come in the next, so
 * they count as if one more had been off by `surprise`. */
static double margin_of(int trials, double sum, double squares, double surprise) {
    const double spread = squares - sum * sum / trials + surprise * surprise;
    return (1.96 + 2.4 / trials) * root_of(spread / t10_max(trials - 1, 1) / trials);
}

static double surprise_of(const t10_race *race) { return TRIFLES_IN_A_SURPRISE * race->trifle; }

t10_lead t10_lead_of(const t10_race *race, int ahead, int behind) {
    const struct t10_runner *a = &race->runners[ahead], *b = &race->runners[behind];
    const int trials = t10_min(a->trials, b->trials);
    const double gap = a->beside[behind].points - b->beside[ahead].points;
    return (t10_lead){gap / trials, margin_of(trials, gap, (double)a->beside[behind].squares,
                                              surprise_of(race))};
}

int t10_leader(const t10_race *race) {
    int leader = t10_lowest_bit(race->running);
    for (uint64_t left = race->running; left; left &= left - 1) {
        const int move = t10_lowest_bit(left);
        if (race->runners[move].beside[move].points > race->runners[leader].beside[leader].points)
            leader = move;
    }
    return leader;
}

/* A move that leads others of about its worth has probably been lucky, on the deals that they met
 * too. This is about how many points that adds to it. */
static double luck_of(const t10_race *race, int leader) {
    double most = 0;
    for (int move = 0; move < race->count && race->fewest < 2; move++) {
        const t10_lead lead = t10_lead_of(race, leader, move);
        const double luck =
            (lead.margin - lead.points) * 2 / 3 * race->runners[move].trials / race->played;
        if (move != leader && luck > most) most = luck;
    }
    return most;
}

/* A move that was dropped met fewer deals, which may have been lucky ones. So it is placed beside
 * the leader, who met them too. */
t10_swap t10_result_of(const t10_race *race, int move) {
    const int first = race->running >> move & 1 ? move : t10_leader(race);
    const struct t10_runner *own = &race->runners[move], *whole = &race->runners[first];
    const struct t10_beside *all = &whole->beside[first];
    t10_swap swap = own->swap;
    t10_forecast *forecast = &swap.forecast;
    forecast->win = (double)all->wins / whole->trials;
    forecast->points = (double)all->points / whole->trials;
    forecast->margin =
        margin_of(whole->trials, all->points, (double)whole->squares, surprise_of(race));
    if (first == t10_leader(race)) forecast->margin += luck_of(race, first);
    if (move != first) {
        const t10_lead lead = t10_lead_of(race, first, move);
        const double win =
            forecast->win +
            (double)(own->beside[first].wins - whole->beside[move].wins) / own->trials;
        forecast->win = win < 0 ? 0 : win > 1 ? 1 : win;
        forecast->points -= lead.points;
        forecast->margin = root_of(forecast->margin * forecast->margin + lead.margin * lead.margin);
    }
    swap.has_forecast = true;
    swap.risk = (double)own->taken / own->trials;
    swap.score = forecast->points;
    return swap;
}

/* The leader comes first, though another may have looked better on its few deals. */
static int list_results(const t10_race *race, t10_swap swaps[T10_MAX_MOVES]) {
    const int leader = t10_leader(race);
    int count = 1;
    swaps[0] = t10_result_of(race, leader);
    for (int move = 0; move < race->count; move++) {
        if (move == leader) continue;
        t10_swap swap = t10_result_of(race, move);
        int place = count++;
        if (swap.score > swaps->score) swap.score = swaps->score;
        for (; swaps[place - 1].score < swap.score; place--) swaps[place] = swaps[place - 1];
        swaps[place] = swap;
    }
    return count;
}

t10_status t10_rollout_moves(const t10_rollout *rollout, t10_swap *swaps, size_t capacity,
                             size_t *count) {
    const t10_race *race = t10_race_of(rollout);
    t10_swap all[T10_MAX_MOVES];
    if (!race || !count || (capacity && !swaps) || (race->count && race->played < race->trials))
        return T10_ERR_ARGUMENT;
    return t10_best_of_each_move(all, race->count ? list_results(race, all) : 0, swaps, capacity,
                                 count);
}

/* ---- Batches ---- */

static void count_trial(t10_race *race, const t10_outcome *outcomes) {
    for (uint64_t left = race->running; left; left &= left - 1) {
        const t10_outcome own = outcomes[t10_lowest_bit(left)];
        struct t10_runner *runner = &race->runners[t10_lowest_bit(left)];
        runner->trials++;
        runner->taken += own.taken;
        runner->squares += own.points * own.points;
        for (uint64_t others = race->running; others; others &= others - 1) {
            struct t10_beside *beside = &runner->beside[t10_lowest_bit(others)];
            const int gap = own.points - outcomes[t10_lowest_bit(others)].points;
            beside->points += own.points;
            beside->wins += own.won;
            beside->squares += gap * gap;
        }
    }
}

/* A move is dropped once it cannot be more than a trifle ahead. Moves that are nearly equal would
 * all run to the end, so the field also narrows as the trials go: to six after a quarter of them.
 */
static void drop_losers(t10_race *race) {
    const int leader = t10_leader(race), most = 2 + race->trials / race->played;
    for (int count; (count = t10_count_bits(race->running)) > t10_max(race->fewest, 1);) {
        int last = T10_NONE;
        double least = 0;
        for (uint64_t left = race->running & ~T10_BIT(leader); left; left &= left - 1) {
            const t10_lead lead = t10_lead_of(race, t10_lowest_bit(left), leader);
            if (last != T10_NONE && lead.points + lead.margin > least) continue;
            least = lead.points + lead.margin;
            last = t10_lowest_bit(left);
        }
        if (least > race->trifle && count <= most) return;
        race->running &= ~T10_BIT(last);
    }
}

static int next_batch(t10_race *race) {
    for (int trial = 0; trial < race->batch; trial++) count_trial(race, race->outcomes[trial]);
    race->played += race->batch;
    const int left = race->trials - race->played;
    if (race->batch && left && race->played >= race->trials / FIRST_SHARE) drop_losers(race);
    const bool is_settled = t10_count_bits(race->running) < (race->fewest ? 1 : 2);
    const int size = t10_min(t10_max(race->played / 2, FIRST_BATCH), T10_LARGEST_BATCH);
    return race->batch = is_settled ? 0 : t10_min(size, left);
}

static void play(t10_race *race, int trial) {
    uint64_t seed = race->seed + (uint64_t)(race->played + trial);
    race->trial(race, t10_random_next(&seed), race->outcomes[trial]);
}

void t10_run(t10_race *race) {
    while (next_batch(race))
        for (int trial = 0; trial < race->batch; trial++) play(race, trial);
}

t10_swap t10_pick_winner(t10_race *race, double caution) {
    int winner = 0;
    race->fewest = 0;
    t10_run(race);
    if (race->played) {
        const t10_lead lead = t10_lead_of(race, t10_leader(race), 0);
        if (lead.points > caution * lead.margin || !(race->running & 1)) winner = t10_leader(race);
    }
    return race->runners[winner].swap;
}

void t10_rematch(t10_race *race, int first, int second, int trials) {
    const t10_swap swaps[] = {race->runners[first].swap, race->runners[second].swap};
    t10_start_race(race, race->trial, trials, race->seed, race->trifle);
    t10_enter(race, &swaps[0]);
    t10_enter(race, &swaps[1]);
    race->fewest = 2;
}

int t10_rollout_next(t10_rollout *rollout) {
    t10_race *race = t10_race_of(rollout);
    return race ? next_batch(race) : 0;
}

t10_status t10_rollout_play(t10_rollout *rollout, int trial) {
    t10_race *race = t10_race_of(rollout);
    if (!race || trial < 0 || trial >= race->batch) return T10_ERR_ARGUMENT;
    play(race, trial);
    return T10_OK;
}
