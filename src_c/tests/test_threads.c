/* Threads race to make the first call of each kind, so that ThreadSanitizer sees every table being
 * built. They must get the answers that one thread gets afterwards. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "check.h"

enum { THREADS = 6, CALLS = 12, RULES = 5, ROWS = 300 };

static long call(int which, t10_rules rules) {
    const cards hand = parsed(ONE_AWAY);
    const t10_card ace = T10_CARD(1, T10_SPADES);
    const t10_table table = {.face_down = T10_REST, .gone = &ace, .gone_count = 1};
    const t10_puzzle puzzle = {{3, 3, 8, 8}, 4, 24, 0, T10_ALLOW_ALL, false, true};
    t10_card hands[ROWS * T10_HAND_SIZE];
    uint8_t results[ROWS];
    t10_swap swaps[T10_MAX_SWAPS];
    t10_partition partitions[32];
    t10_expression sum;
    t10_fraction chance;
    size_t count;
    long total = 0;
    switch (which) {
    case 0:
        OK(t10_partitions(hand.codes, 10, rules, 0, partitions, LENGTH(partitions), &count));
        return (long)count;
    case 1:
        OK(t10_outs(hand.codes, 10, rules, &table, results, NULL));
        return results[ace];
    case 2:
        OK(t10_explain(CARDS("Ah Ah 2h 2h 3h Ah"), rules, &sum));
        return sum.steps[sum.length - 1];
    case 3:
        OK(t10_suggest(hand.codes, 10, rules, &table, 0, NULL, swaps, LENGTH(swaps), &count));
        return swaps[0].discard;
    case 4:
        OK(t10_rank_discards(CARDS(ONE_AWAY " 5c"), rules, NULL, swaps, LENGTH(swaps), &count));
        return swaps[0].discard;
    case 5:
        OK(t10_rank_snatches(hand.codes, 10, ace, rules, NULL, swaps, LENGTH(swaps), &count));
        return swaps[0].discard;
    case 6:
        OK(t10_win_chance(hand.codes, 10, rules, NULL, 2, NULL, &chance));
        return (long)chance.numerator;
    case 7:
        OK(t10_puzzle_solutions(&puzzle, NULL, &sum, 1, &count));
        return sum.steps[0];
    case 8:
        OK(t10_solve(hand.codes, 10, rules, partitions));
        return partitions[0].penalty;
    default:
        OK(t10_batch_deal(rules, 1, 0, ROWS, hands));
        OK(check_batch(which % QUESTIONS, hands, ROWS, rules));
        check_partitions(hands, ROWS, rules, SIZE_MAX);
        OK(ask_batch(which % QUESTIONS, hands, ROWS, rules, results, NULL));
        for (int row = 0; row < ROWS; row++) total += results[row];
        return total;
    }
}

typedef struct racer {
    pthread_t thread;
    int first_call;
    long answers[RULES][CALLS];
} racer;

/* Relaxed, so that lining up orders no memory and hides no race. */
static atomic_int arrived[RULES];

static void make_every_call(racer *self, int racers) {
    const t10_rules rules[RULES] = {PLUS, MINUS, ALL, WHOLE, boxed()};
    for (int kind = 0; kind < RULES; kind++) {
        atomic_fetch_add_explicit(&arrived[kind], 1, memory_order_relaxed);
        while (atomic_load_explicit(&arrived[kind], memory_order_relaxed) < racers) sched_yield();
        for (int step = 0; step < CALLS; step++) {
            const int which = (self->first_call + step) % CALLS;
            self->answers[kind][which] = call(which, rules[kind]);
        }
    }
}

static void *race(void *self) {
    make_every_call(self, THREADS);
    return NULL;
}

int main(void) {
    static racer racers[THREADS], alone;
    for (int index = 0; index < THREADS; index++) {
        /* In pairs: two want the same table at once, while others come at it by another call. */
        racers[index].first_call = CALLS - 1 - index / 2 * 4;
        CHECK(pthread_create(&racers[index].thread, NULL, race, &racers[index]) == 0);
    }
    for (int index = 0; index < THREADS; index++)
        CHECK(pthread_join(racers[index].thread, NULL) == 0);
    make_every_call(&alone, 1);
    for (int index = 0; index < THREADS; index++)
        CHECK(memcmp(racers[index].answers, alone.answers, sizeof alone.answers) == 0);
    return 0;
}
