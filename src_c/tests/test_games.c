/* Both referees and every bot, through the public header. */
#include "check.h"

static t10_event history[8192];

static t10_cards hand_of(const char *text) {
    cards read = parsed(text);
    t10_cards hand = {(uint8_t)read.count, {0}};
    memcpy(hand.cards, read.codes, read.count);
    return hand;
}

static t10_move move(int kind, int slot, const char *card) {
    return (t10_move){kind, slot, card ? parsed(card).codes[0] : T10_NONE, T10_NONE};
}

static void make(t10_round *round, int seat, t10_move made) {
    OK(t10_round_apply(round, seat, &made, NULL, NULL));
}

static void refused(t10_round *round, int seat, t10_move made, const char *code) {
    t10_round before = *round;
    t10_message why;
    CHECK(t10_round_apply(round, seat, &made, NULL, &why) == T10_ERR_MOVE);
    CHECK(!strcmp(why.code, code));
    CHECK(!memcmp(&before, round, sizeof before));
}

static t10_round example_with(unsigned calls_by_hand) {
    t10_round round;
    t10_secrets deal = {{hand_of(ONE_AWAY), hand_of("As 5c 9h Ah 2d 3d 5d 9s 8s 7s"),
                         hand_of("8c 2c Ad 4d 5d 9h 8h 7h 6s 6s")}, {0}, 1};
    memcpy(deal.middle, parsed("5c 9c 9c 8c 7c 7c 9d 9d 8d 8d 6h As").codes, T10_MIDDLE_SIZE);
    const t10_round_options options = {.players = 3, .calls_by_hand = calls_by_hand};
    OK(t10_round_from_deal(&round, PLUS, &options, &deal, NULL));
    return round;
}

static t10_round worked_example(void) { return example_with(0); }

static void test_a_state_ties_its_answers_to_the_card(void) {
    t10_round round = worked_example();
    t10_state state;
    make(&round, 0, move(T10_TAKE, 0, NULL));
    make(&round, 0, move(T10_DISCARD, T10_NONE, "5c"));
    OK(t10_round_state(&round, T10_NONE, &state));
    CHECK(!state.move_count && !state.view.hand.count);
    OK(t10_round_state(&round, 2, &state));
    CHECK(state.move_count == 2 && state.view.seat == 2);
    make(&round, 1, state.moves[1]);
    make(&round, 1, move(T10_DISCARD, T10_NONE, "As"));
    for (int i = 0; i < 2; i++) refused(&round, 2, state.moves[i], "move.too_late");
    CHECK(t10_round_state(&round, 3, &state) == T10_ERR_ARGUMENT);
}

static void test_a_stand_in_calls_its_win(void) {
    t10_round round = example_with(7);
    const t10_move lay = move(T10_DISCARD, T10_NONE, "2s");
    t10_events events;
    t10_message said;
    CHECK(t10_round_play_for(&round, 0, NULL, NULL, NULL) == T10_ERR_ARGUMENT);
    CHECK(t10_round_play_for(&round, 1, NULL, NULL, &said) == T10_ERR_MOVE);
    CHECK(!strcmp(said.code, "move.out_of_turn"));
    make(&round, 0, move(T10_TAKE, 11, NULL));
    OK(t10_round_play_for(&round, 0, &lay, &events, NULL));
    CHECK(events.count == 3 && events.events[1].kind == T10_CALLED);
    OK(t10_event_say(&events.events[0], T10_NOT_ENDED, 0, &said));
    CHECK(!strcmp(said.code, "event.laid"));
    CHECK(!strcmp(said.params, "{\"who\":[0],\"card\":\"2s\"}"));
    OK(t10_event_say(&events.events[2], T10_BY_CALL, 1, &said));
    CHECK(!strcmp(said.code, "event.won"));
}

static void test_the_worked_example(void) {
    t10_round round = worked_example();
    t10_view view;
    make(&round, 0, move(T10_TAKE, 0, NULL));
    make(&round, 0, move(T10_DISCARD, T10_NONE, "5c"));
    make(&round, 1, move(T10_SNATCH, T10_NONE, "5c"));
    refused(&round, 1, move(T10_DISCARD, T10_NONE, "5c"), "move.snatched_card");
    make(&round, 1, move(T10_DISCARD, T10_NONE, "As"));
    refused(&round, 0, move(T10_SNATCH, T10_NONE, NULL), "move.own_turn");
    refused(&round, 2, move(T10_SNATCH, T10_NONE, "5c"), "move.too_late");
    make(&round, 2, move(T10_PASS, T10_NONE, NULL));
    for (int seat = 1; seat <= 2; seat++) {
        make(&round, seat, move(T10_TAKE, seat, NULL));
        make(&round, seat, move(T10_DISCARD, T10_NONE, "9c"));
        for (int other = 0; other < 2; other++) make(&round, T10_NONE, move(T10_PASS, 0, NULL));
    }
    make(&round, 0, move(T10_TAKE, 0, NULL));
    make(&round, 0, move(T10_DISCARD, T10_NONE, "2s"));
    OK(t10_round_view(&round, T10_NONE, &view));
    CHECK(view.ending == T10_BY_CALL && view.winner == 0 && t10_round_actor(&round) == T10_NONE);
    CHECK(view.scores[0] == 10 && view.scores[1] == -3 && view.scores[2] == -5);
}

static void test_only_the_taker_sees_a_face_down_card(void) {
    t10_round round = worked_example();
    t10_move take = move(T10_TAKE, 11, NULL);
    t10_events events;
    t10_view view;
    OK(t10_round_apply(&round, 0, &take, &events, NULL));
    OK(t10_hide_secrets(events.events, 1, 0));
    CHECK(events.count == 1 && events.events[0].card == T10_CARD(1, T10_SPADES));
    OK(t10_hide_secrets(events.events, 1, 1));
    OK(t10_round_view(&round, 1, &view));
    CHECK(events.events[0].card == T10_NONE && view.taken == T10_NONE && !view.known[0].count);
}

static void test_bad_arguments_are_refused(void) {
    const t10_rules rules = {.decks = 1}, no_win = {.hand_size = 7};
    t10_round round = {0, {0}};
    t10_view view;
    CHECK(t10_round_view(&round, 0, &view) == T10_ERR_ARGUMENT);
    t10_round_options two = {.players = 2}, three = {.players = 3};
    CHECK(t10_round_deal(&round, no_win, &two, 1, NULL) == T10_ERR_RULES);
    CHECK(t10_round_deal(&round, rules, &three, 1, NULL) == T10_ERR_RULES);
    OK(t10_round_deal(&round, rules, &two, 1, NULL));
    CHECK(t10_round_view(&round, 2, &view) == T10_ERR_ARGUMENT);
    size_t count;
    CHECK(t10_round_moves(&round, 0, NULL, 0, &count) == T10_ERR_CAPACITY && count == 12);
    two.first = 2;
    CHECK(t10_round_deal(&round, rules, &two, 1, NULL) == T10_ERR_ARGUMENT);
}

static void test_every_bot_finishes_a_round_in_pieces_as_at_once(void) {
    for (int kind = T10_BOT_RANDOM; kind <= T10_BOT_OUTS; kind++) {
        t10_round whole, pieces;
        t10_bot bots[2][3] = {{{kind, 2, 1}, {kind, 2, 2}, {T10_BOT_OUTS, 0, 3}}};
        memcpy(bots[1], bots[0], sizeof bots[0]);
        t10_round_options options = {.players = 3, .max_turns = 8, .fresh_cards = true};
        OK(t10_round_deal(&whole, MINUS, &options, 5, NULL));
        pieces = whole;
        size_t count = 0, in_pieces = 0;
        OK(t10_round_play_out(&whole, bots[0], history, LENGTH(history), &count));
        while (t10_round_play_out(&pieces, bots[1], history, in_pieces + 9, &in_pieces))
            CHECK(in_pieces < count);
        CHECK(in_pieces == count && history[count - 1].kind == T10_ENDED);
        CHECK(!memcmp(&whole, &pieces, sizeof whole));
    }
}

static void test_every_chinese_ten_bot_clears_the_table_under_red_scoring(void) {
    const int kinds[] = {T10_BOT_RANDOM, T10_BOT_BEGINNER, T10_BOT_GREEDY, T10_BOT_COACH,
                         T10_BOT_EXPERT};
    const int in_all[] = {210, 240, 280};
    for (uint64_t seed = 0; seed < 15; seed++) {
        t10_ct_options options = {.players = 2 + (int)seed % 3, .scoring = T10_CT_RED};
        t10_bot bot = {kinds[seed % 5], 20, seed}, bots[] = {bot, bot, bot, bot};
        t10_card deck[T10_FULL_DECK];
        t10_ct_round round;
        t10_ct_view view;
        size_t count = 0;
        OK(t10_ct_shuffle(&(uint64_t){seed}, deck));
        OK(t10_ct_round_deal(&round, &options, deck, NULL));
        OK(t10_ct_round_play_out(&round, bots, history, LENGTH(history), &count));
        OK(t10_ct_round_view(&round, T10_NONE, &view));
        int total = view.scores[0] + view.scores[1] + view.scores[2] + view.scores[3];
        CHECK(!view.table && view.winners && total == in_all[options.players - 2]);
    }
}

static void test_a_match_goes_round_and_a_tie_is_shared(void) {
    t10_card deck[T10_FULL_DECK];
    t10_match match = {.players = 3, .rounds = 2, .first = T10_NONE, .generator = 7};
    CHECK(t10_match_advance(&match, (int[]){0, 0, 0}) == T10_ERR_ARGUMENT);
    OK(t10_match_begin(&match, deck));
    for (int at = 0; at < match.drawn; at++)
        CHECK((T10_RANK(deck[at]) == 11) == (at + 1 == match.drawn));
    CHECK(match.first == match.drawn % 3);
    OK(t10_match_advance(&match, (int[]){10, -2, -3}));
    CHECK(!match.winners && match.round == 2 && match.first == (match.drawn + 1) % 3);
    CHECK(t10_match_bot_seed(&match, 5, 100) == (UINT64_C(2) << 32) + 105);
    CHECK(t10_match_advance(&match, (int[]){INT32_MAX, 0, 0}) == T10_ERR_LIMIT);
    OK(t10_match_advance(&match, (int[]){-3, -1, 10}));
    CHECK(match.winners == (1 | 4) && match.totals[1] == -3);
    CHECK(t10_match_advance(&match, (int[]){0, 0, 0}) == T10_ERR_MOVE);
}

static void test_a_history_replays_its_round(void) {
    const t10_round_options options = {.players = 2, .max_turns = 3};
    t10_bot bots[2] = {{.kind = T10_BOT_RANDOM}, {.kind = T10_BOT_GREEDY}};
    t10_round round, again;
    t10_event history[400];
    t10_events events;
    t10_move move;
    t10_view end, same;
    size_t count = 0;
    OK(t10_round_deal(&round, PLUS, &options, 1, NULL));
    again = round;
    OK(t10_round_play_out(&round, bots, history, LENGTH(history), &count));
    for (size_t at = 0; at < count; at += (size_t)events.count) {
        OK(t10_event_move(history + at, &move));
        OK(t10_round_apply(&again, history[at].seat, &move, &events, NULL));
    }
    OK(t10_round_view(&round, 0, &end));
    OK(t10_round_view(&again, 0, &same));
    CHECK(same.phase == T10_OVER && !memcmp(&end.hand, &same.hand, sizeof end.hand));
    CHECK(t10_event_move(history + count - 1, &move) == T10_NOT_FOUND);
}

static size_t roll_out(t10_rollout *rollout, bool backwards, t10_swap *swaps) {
    size_t count;
    CHECK(t10_rollout_moves(rollout, swaps, T10_MAX_MOVES, &count) == T10_ERR_ARGUMENT);
    for (int batch; (batch = t10_rollout_next(rollout));) {
        CHECK(t10_rollout_play(rollout, batch) == T10_ERR_ARGUMENT);
        for (int trial = 0; trial < batch; trial++)
            OK(t10_rollout_play(rollout, backwards ? batch - 1 - trial : trial));
    }
    OK(t10_rollout_moves(rollout, swaps, T10_MAX_MOVES, &count));
    return count;
}

static void test_a_rollout_is_the_same_in_any_order_of_trials(void) {
    static t10_rollout rollout;
    t10_swap swaps[2][T10_MAX_MOVES];
    t10_round round;
    t10_view view;
    CHECK(!t10_rollout_next(&rollout) && t10_rollout_play(&rollout, 0) == T10_ERR_ARGUMENT);
    OK(t10_round_deal(&round, PLUS, &(t10_round_options){.players = 3}, 1, NULL));
    OK(t10_round_apply(&round, 0, &(t10_move){T10_TAKE, 0, T10_NONE, T10_NONE}, NULL, NULL));
    OK(t10_round_view(&round, 0, &view));
    for (int backwards = 0; backwards < 2; backwards++) {
        OK(t10_rollout_begin(&rollout, &view, NULL, 0, 60, 7));
        CHECK(roll_out(&rollout, backwards, swaps[backwards]) > 5);
    }
    CHECK(swaps[0]->discard == swaps[1]->discard && swaps[0]->score == swaps[1]->score);
    CHECK(swaps[0]->forecast.margin > 0 && swaps[0]->score >= swaps[0][1].score);
}

static void test_a_review_of_chinese_ten_tells_its_worst_play(void) {
    t10_review reviews[T10_MAX_MOVES];
    t10_move moves[T10_MAX_MOVES];
    t10_card deck[T10_FULL_DECK];
    t10_ct_round round;
    t10_ct_view view;
    size_t count, places[T10_MAX_LAPSES], told;
    OK(t10_ct_shuffle(&(uint64_t){2}, deck));
    OK(t10_ct_round_deal(&round, &(t10_ct_options){.players = 4}, deck, NULL));
    OK(t10_ct_round_view(&round, 0, &view));
    OK(t10_ct_round_moves(&round, 0, moves, T10_MAX_MOVES, &count));
    for (size_t i = 0; i < count; i++)
        OK(t10_ct_review_move(&view, NULL, 0, moves + i, reviews + i));
    OK(t10_pick_lapses(reviews, count, places, &told));
    CHECK(told > 0 && told < count);
    for (size_t i = 0; i < count; i++) CHECK(reviews[i].loss <= reviews[*places].loss);
}

int main(void) {
    test_a_rollout_is_the_same_in_any_order_of_trials();
    test_a_review_of_chinese_ten_tells_its_worst_play();
    test_a_match_goes_round_and_a_tie_is_shared();
    test_a_history_replays_its_round();
    test_the_worked_example();
    test_a_state_ties_its_answers_to_the_card();
    test_a_stand_in_calls_its_win();
    test_only_the_taker_sees_a_face_down_card();
    test_bad_arguments_are_refused();
    test_every_bot_finishes_a_round_in_pieces_as_at_once();
    test_every_chinese_ten_bot_clears_the_table_under_red_scoring();
    return 0;
}
