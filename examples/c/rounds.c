/* A whole round of each game, between bots. Seeds give the same round on every platform. */
#include <stdio.h>
#include <stdlib.h>
#include <total10.h>

static t10_event history[4096];
static size_t told;

static void must(t10_status status) {
    if (status == T10_OK) return;
    fprintf(stderr, "%s\n", t10_status_message(status));
    exit(EXIT_FAILURE);
}

/* Bots may remember what everyone saw, so the secrets come out first. */
static void remember(t10_events *events) {
    must(t10_hide_secrets(events->events, (size_t)events->count, T10_NONE));
    for (int i = 0; i < events->count && told < sizeof history / sizeof *history; i++)
        history[told++] = events->events[i];
}

static void play_total10(void) {
    const t10_rules rules = {.variant = T10_MINUS};
    t10_round round;
    t10_events events;
    t10_view view;
    t10_round_options options = {.players = 3};
    t10_bot bots[] = {{T10_BOT_OUTS, 0, 1}, {T10_BOT_GREEDY, 0, 2}, {T10_BOT_DISTANCE, 0, 3}};
    must(t10_round_deal(&round, rules, &options, 7, &events));
    told = 0;
    remember(&events);

    for (int seat; (seat = t10_round_actor(&round)) != T10_NONE; remember(&events)) {
        t10_move moves[T10_MAX_MOVES], move;
        size_t count;
        must(t10_round_view(&round, seat, &view));
        must(t10_round_moves(&round, seat, moves, T10_MAX_MOVES, &count));
        must(t10_bot_move(&bots[seat], &view, history, told, moves, count, &move));
        must(t10_round_apply(&round, seat, &move, &events, NULL));
    }

    must(t10_round_view(&round, T10_NONE, &view));
    printf("Total 10: seat %d calls after %d turns, with", view.winner + 1, view.turns);
    for (int i = 0; view.winner != T10_NONE && i < view.known[view.winner].count; i++)
        printf(" %s", t10_card_name(view.known[view.winner].cards[i], true));
    printf("; scores %d %d %d\n", view.scores[0], view.scores[1], view.scores[2]);
}

/* Where bots have every seat, one call plays the round. */
static void play_chinese_ten(void) {
    t10_ct_round round;
    t10_events events;
    t10_ct_view view;
    t10_card deck[T10_FULL_DECK];
    t10_ct_options options = {.players = 2, .scoring = T10_CT_RED};
    t10_bot bots[] = {{T10_BOT_COACH, 0, 1}, {T10_BOT_GREEDY, 0, 2}};
    uint64_t seed = 7;
    must(t10_ct_shuffle(&seed, deck));
    must(t10_ct_round_deal(&round, &options, deck, &events));
    told = 0;
    remember(&events);
    must(t10_ct_round_play_out(&round, bots, history, sizeof history / sizeof *history, &told));
    must(t10_ct_round_view(&round, T10_NONE, &view));
    printf("Chinese Ten: scores %d %d\n", view.scores[0], view.scores[1]);
}

int main(void) {
    play_total10();
    play_chinese_ten();
    return 0;
}
