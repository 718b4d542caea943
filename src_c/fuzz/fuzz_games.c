/* Both referees under any moves, and every bot on true views and on damaged ones. */
#include "input.h"

#define MOST_EVENTS 2048

static t10_event history[MOST_EVENTS];
static size_t told;

static void remember(t10_events *events) {
    CHECK(events->count > 0 && events->count <= (int)LENGTH(events->events));
    OK(t10_hide_secrets(events->events, (size_t)events->count, T10_NONE));
    for (int i = 0; i < events->count; i++) history[told++] = events->events[i];
}

static t10_move next_move(input *in, int first_kind, int last_kind) {
    t10_move move;
    move.kind = next_int(in, first_kind, last_kind);
    move.slot = next_int(in, 0, T10_MIDDLE_SIZE - 1);
    move.card = next_int(in, T10_NONE, T10_FULL_DECK - 1);
    move.capture = next_int(in, T10_NONE, T10_FULL_DECK - 1);
    return move;
}

static t10_bot next_bot(input *in) {
    t10_bot bot = {next_byte(in) % (T10_BOT_EXPERT + 1), 1, 0};
    bot.generator = next_byte(in);
    return bot;
}

static bool is_listed(const t10_move *move, const t10_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!memcmp(move, &moves[i], sizeof *move)) return true;
    return false;
}

static void damage(input *in, void *target, size_t size) {
    const size_t place = next_bytes(in, 2) % size;
    ((uint8_t *)target)[place] = next_byte(in);
}

/* A bool that is neither 0 nor 1 is the caller's fault, and no call could detect it. */
static void mend(bool *flag) {
    uint8_t byte;
    memcpy(&byte, flag, 1);
    *flag = byte != 0;
}

/* Returns the event as it was, to be put back. */
static t10_event damage_event(input *in, t10_event *event) {
    const t10_event kept = *event;
    damage(in, event, sizeof *event);
    mend(&event->face_up);
    mend(&event->from_stock);
    t10_event_say(event, event->slot, event->cards.count, &(t10_message){0});
    return kept;
}

/* Finishes a roll-out that has begun with `status`, and returns the number of its moves. */
static t10_rollout rollout;
static size_t roll_out(t10_status status, t10_swap *swaps) {
    size_t count = 0;
    if (status != T10_OK) return 0;
    for (int batch; (batch = t10_rollout_next(&rollout));)
        while (batch--) OK(t10_rollout_play(&rollout, batch));
    OK(t10_rollout_moves(&rollout, swaps, T10_MAX_MOVES, &count));
    return count;
}

static void total10_step(input *in, t10_round *round) {
    const t10_round before = *round;
    const int seat = t10_round_actor(round), way = next_byte(in) % 8;
    t10_move moves[T10_MAX_MOVES], move;
    t10_events events;
    t10_message why;
    t10_view view;
    t10_swap options[T10_MAX_SWAPS];
    t10_review review;
    t10_bot bot = next_bot(in);
    size_t count;
    OK(t10_round_view(round, seat, &view));
    OK(t10_round_moves(round, seat, moves, T10_MAX_MOVES, &count));
    CHECK(count > 0);
    if (way == 0) {
        const int anyone = next_int(in, T10_NONE, view.options.players - 1);
        move = next_move(in, T10_TAKE, T10_CALL);
        if (t10_round_apply(round, anyone, &move, &events, &why) == T10_OK)
            remember(&events);
        else
            CHECK(!memcmp(round, &before, sizeof before));
    } else if (way == 1) {
        t10_event *event = &history[next_bytes(in, 2) % told], kept = damage_event(in, event);
        damage(in, &view, sizeof view);
        mend(&view.rules.whole_numbers);
        mend(&view.options.no_snatching);
        mend(&view.options.fresh_cards);
        t10_bot_move(&bot, &view, history, told, moves, count, &move);
        if (t10_rank_moves(&view, history, told, options, T10_MAX_SWAPS, &count) == T10_OK && count)
            t10_plan_move(&view, history, told, &options[0], &(t10_plan){0});
        if (t10_is_standard(view.rules)) t10_review_move(&view, history, told, &moves[0], &review);
        t10_view_sample(&view, history, told, 1, &(t10_round){0});
        roll_out(t10_rollout_begin(&rollout, &view, history, told, 1, 1), options);
        *event = kept;
    } else {
        if (way == 4) {
            t10_round sample;
            t10_view same;
            OK(t10_view_sample(&view, history, told, told, &sample));
            OK(t10_round_view(&sample, seat, &same));
            CHECK(!memcmp(same.known, view.known, sizeof view.known) && same.actor == seat);
        }
        /* Under house rules a review takes hundreds of trials. */
        if (way == 2 && t10_is_standard(view.rules)) {
            OK(t10_review_move(&view, history, told, &moves[next_byte(in) % count], &review));
            CHECK(is_listed(&review.best.move, moves, count) && review.loss >= 0);
        }
        OK(t10_bot_move(&bot, &view, history, told, moves, count, &move));
        CHECK(is_listed(&move, moves, count));
        OK((way == 3 ? t10_round_play_for : t10_round_apply)(round, seat, &move, &events, &why));
        remember(&events);
    }
}

static void play_total10(input *in) {
    const t10_rules rules = next_rules(in);
    t10_round round;
    t10_events events;
    t10_round_options options = {.players = next_int(in, 2, T10_MAX_PLAYERS)};
    options.first = next_int(in, 0, 1);
    options.max_turns = next_int(in, T10_NO_LIMIT, 12);
    options.calls_by_hand = (unsigned)next_int(in, 0, 3);
    options.no_snatching = next_byte(in) & 1;
    options.fresh_cards = next_byte(in) & 1;
    if (t10_round_deal(&round, rules, &options, next_bytes(in, 2), &events)) return;
    remember(&events);
    while (in->size && t10_round_actor(&round) != T10_NONE && told + 8 < MOST_EVENTS)
        total10_step(in, &round);
}

static void chinese_ten_step(input *in, t10_ct_round *round) {
    const t10_ct_round before = *round;
    const int seat = t10_ct_round_actor(round), way = next_byte(in) % 8;
    t10_move moves[T10_MAX_MOVES], move;
    t10_ct_option options[T10_MAX_MOVES];
    t10_events events;
    t10_message why;
    t10_ct_view view;
    t10_bot bot = next_bot(in);
    size_t count, ranked;
    OK(t10_ct_round_view(round, seat, &view));
    OK(t10_ct_round_moves(round, seat, moves, T10_MAX_MOVES, &count));
    if (way == 0) {
        move = next_move(in, T10_PLAY, T10_PLAY);
        if (t10_ct_round_apply(round, next_int(in, T10_NONE, 3), &move, &events, &why) == T10_OK)
            remember(&events);
        else
            CHECK(!memcmp(round, &before, sizeof before));
    } else if (way == 1) {
        t10_event *event = &history[next_bytes(in, 2) % told], kept = damage_event(in, event);
        damage(in, &view, sizeof view);
        t10_ct_bot_move(&bot, &view, history, told, moves, count, &move);
        if (t10_ct_suggest(&view, options, T10_MAX_MOVES, &ranked) == T10_OK && ranked)
            OK(t10_ct_reason(&view, &options[0].move, &why));
        roll_out(t10_ct_rollout_begin(&rollout, &view, history, told, 2, 1),
                 (t10_swap[T10_MAX_MOVES]){{.take = 0}});
        *event = kept;
    } else if (bot.kind != T10_BOT_DISTANCE && bot.kind != T10_BOT_OUTS) {
        OK(t10_ct_bot_move(&bot, &view, history, told, moves, count, &move));
        CHECK(is_listed(&move, moves, count));
        OK(t10_ct_round_apply(round, seat, &move, &events, &why));
        remember(&events);
    }
}

static void play_chinese_ten(input *in) {
    t10_card deck[T10_FULL_DECK];
    t10_ct_round round;
    t10_events events;
    t10_ct_options options = {.players = next_int(in, 2, T10_CT_MAX_PLAYERS)};
    options.scoring = next_int(in, T10_CT_PAIRS, T10_CT_RED);
    options.first = next_int(in, 0, 1);
    uint64_t seed = next_bytes(in, 2);
    OK(t10_ct_shuffle(&seed, deck));
    if (t10_ct_round_deal(&round, &options, deck, &events)) return;
    remember(&events);
    while (in->size && t10_ct_round_actor(&round) != T10_NONE) chinese_ten_step(in, &round);
}

static void play_match(input *in) {
    t10_match match = {0};
    int scores[T10_MAX_PLAYERS];
    match.players = next_int(in, 2, T10_MAX_PLAYERS), match.first = next_int(in, T10_NONE, 1);
    match.rounds = next_int(in, 1, 5), match.max_rounds = next_int(in, 1, 5);
    match.to_points = next_int(in, 0, 3), match.generator = next_byte(in);
    for (t10_status status = t10_match_begin(&match, NULL); !status && in->size;) {
        CHECK(match.first >= 0 && match.first < match.players && !(match.winners >> match.players));
        for (int seat = 0; seat < match.players; seat++) scores[seat] = next_int(in, -10, 10);
        status = t10_match_advance(&match, scores);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {.data = data, .size = size};
    told = 0;
    const int way = next_byte(&in);
    if (way == 2)
        play_match(&in);
    else if (way & 1)
        play_total10(&in);
    else
        play_chinese_ten(&in);
    return 0;
}
