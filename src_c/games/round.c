/* The public calls on a round of Total 10: dealing it, and checking what callers hand in. */
#include <string.h>

#include "base/hand.h"
#include "base/random.h"
#include "base/rules.h"
#include "games/referee.h"
#include "solver/solver.h"

_Static_assert(sizeof(t10_game) <= sizeof((t10_round *)0)->opaque, "t10_round has no room left");

/* In `aligned`, so that a round which was never dealt is refused. */
#define DEALT UINT64_C(0x546F74616C203130)

t10_game *t10_game_of(const t10_round *round) {
    return round && round->aligned == DEALT ? (t10_game *)round->opaque : NULL;
}

void t10_put_game(t10_round *round, const t10_game *game) {
    *round = (t10_round){.aligned = DEALT};
    memcpy(round->opaque, game, sizeof *game);
}

static bool is_seat(const t10_round_options *options, int seat) {
    return seat >= 0 && seat < options->players;
}

/* Checks the options and states the supply. */
static t10_status settle(t10_rules *rules, const t10_round_options *options) {
    if (!options->players || t10_check_rules(rules, options->players, NULL)) return T10_ERR_RULES;
    bool valid = is_seat(options, options->first) && options->max_turns >= T10_NO_LIMIT &&
                 !(options->calls_by_hand >> options->players);
    return valid ? T10_OK : T10_ERR_ARGUMENT;
}

static t10_status prepare(t10_game *game, const t10_rules *rules,
                          const t10_round_options *options) {
    if (!options) return T10_ERR_ARGUMENT;
    memset(game, 0, sizeof *game);
    game->table.rules = *rules;
    game->table.options = *options;
    return settle(&game->table.rules, options);
}

static t10_status begin(t10_round *round, t10_game *game, t10_events *events) {
    t10_events unread;
    if (!round) return T10_ERR_ARGUMENT;
    if (!events) events = &unread;
    events->count = 0;
    t10_game_begin(game, events);
    t10_put_game(round, game);
    return T10_OK;
}

t10_status t10_round_deal(t10_round *round, t10_rules rules,
                          const t10_round_options *options, uint64_t seed, t10_events *events) {
    t10_game game;
    t10_status status = prepare(&game, &rules, options);
    if (status != T10_OK) return status;

    const int size = game.table.rules.hand_size;
    t10_card cards[T10_LARGEST_SUPPLY];
    t10_random_shuffle(&seed, cards, t10_list_supply(&game.table.rules, cards));

    int dealt = options->players * size;
    for (int place = 0; place < dealt; place++)
        t10_hand_add(&game.secrets.hands[place / size], cards[place]);
    memcpy(game.secrets.middle, cards + dealt, T10_MIDDLE_SIZE);
    game.secrets.generator = seed;
    return begin(round, &game, events);
}

/* Takes cards out of `left`, the copies that are not accounted for yet. */
static t10_status account(uint8_t left[T10_CODES], const t10_card *cards, int count) {
    for (int place = 0; place < count; place++) {
        if (cards[place] >= T10_CODES) return T10_ERR_CARD;
        if (!left[cards[place]]--) return T10_ERR_COPIES;
    }
    return T10_OK;
}

t10_status t10_round_from_deal(t10_round *round, t10_rules rules,
                               const t10_round_options *options, const t10_secrets *deal,
                               t10_events *events) {
    t10_game game;
    t10_status status = deal ? prepare(&game, &rules, options) : T10_ERR_ARGUMENT;
    if (status != T10_OK) return status;

    uint8_t left[T10_CODES];
    t10_count_supply(&game.table.rules, left);
    if ((status = account(left, deal->middle, T10_MIDDLE_SIZE))) return status;
    for (int seat = 0; seat < options->players; seat++) {
        const t10_cards *hand = &deal->hands[seat];
        if (hand->count != game.table.rules.hand_size) return T10_ERR_SIZE;
        if ((status = account(left, hand->cards, hand->count))) return status;
        for (int place = 0; place < hand->count; place++)
            t10_hand_add(&game.secrets.hands[seat], hand->cards[place]);
    }
    memcpy(game.secrets.middle, deal->middle, T10_MIDDLE_SIZE);
    game.secrets.generator = deal->generator;
    return begin(round, &game, events);
}

/* The game, if `*seat` is at its table. T10_NONE becomes the actor. */
static t10_game *game_for(const t10_round *round, int *seat) {
    t10_game *game = t10_game_of(round);
    if (!game || (*seat != T10_NONE && !is_seat(&game->table.options, *seat))) return NULL;
    if (*seat == T10_NONE) *seat = game->table.actor;
    return game;
}

int t10_round_actor(const t10_round *round) {
    const t10_game *game = t10_game_of(round);
    return game ? game->table.actor : T10_NONE;
}

t10_status t10_round_moves(const t10_round *round, int seat, t10_move *moves, size_t capacity,
                           size_t *count) {
    t10_move listed[T10_MAX_MOVES];
    const t10_game *game = game_for(round, &seat);
    if (!game) return T10_ERR_ARGUMENT;
    return t10_hand_out(listed, t10_game_moves(game, seat, listed), moves, capacity, count);
}

t10_status t10_round_check(const t10_round *round, int seat, const t10_move *move,
                           t10_message *why) {
    const t10_game *game = game_for(round, &seat);
    if (!game || !move || move->kind < T10_TAKE || move->kind > T10_CALL) return T10_ERR_ARGUMENT;
    if (move->card < (move->kind == T10_DISCARD ? 0 : T10_NONE) || move->card >= T10_CODES)
        return T10_ERR_CARD;
    return t10_game_allows(game, seat, move, why) ? T10_OK : T10_ERR_MOVE;
}

t10_status t10_round_apply(t10_round *round, int seat, const t10_move *move, t10_events *events,
                           t10_message *why) {
    t10_events unread;
    if (!events) events = &unread;
    events->count = 0;
    t10_status status = t10_round_check(round, seat, move, why);
    if (status != T10_OK) return status;
    t10_game *game = game_for(round, &seat);
    t10_game_apply(game, seat, move, events);
    return T10_OK;
}

static bool call_if_won(t10_game *game, int seat, t10_events *events) {
    const t10_move call = t10_move_of(T10_CALL, T10_NONE, T10_NONE);
    if (!t10_game_allows(game, seat, &call, NULL) ||
        !t10_wins(&game->table.rules, &game->secrets.hands[seat]))
        return false;
    t10_game_apply(game, seat, &call, events);
    return true;
}

t10_status t10_round_play_for(t10_round *round, int seat, const t10_move *move, t10_events *events,
                              t10_message *why) {
    t10_events unread;
    if (!events) events = &unread;
    events->count = 0;
    t10_game *game = seat == T10_NONE ? NULL : game_for(round, &seat);
    if (!game) return T10_ERR_ARGUMENT;
    if (call_if_won(game, seat, events)) return T10_OK;
    if (!move) {
        t10_move moves[T10_MAX_MOVES];
        if (t10_game_moves(game, seat, moves)) return T10_ERR_ARGUMENT;
        return t10_refuse_idle(seat, game->table.actor, why);
    }
    const t10_status status = t10_round_apply(round, seat, move, events, why);
    if (status == T10_OK) call_if_won(game, seat, events);
    return status;
}

t10_status t10_round_state(const t10_round *round, int seat, t10_state *state) {
    if (!state || t10_round_view(round, seat, &state->view)) return T10_ERR_ARGUMENT;
    const t10_view *view = &state->view;
    state->move_count = (size_t)t10_game_moves(t10_game_of(round), seat, state->moves);
    for (size_t i = 0; i < state->move_count && view->phase == T10_OFFERING; i++)
        state->moves[i].card = view->middle[view->slot];
    return T10_OK;
}

t10_status t10_round_view(const t10_round *round, int seat, t10_view *view) {
    int checked = seat;
    const t10_game *game = game_for(round, &checked);
    if (!game || !view) return T10_ERR_ARGUMENT;
    t10_game_view(game, seat, view);
    return T10_OK;
}

t10_status t10_round_secrets(const t10_round *round, t10_secrets *secrets) {
    const t10_game *game = t10_game_of(round);
    if (!game || !secrets) return T10_ERR_ARGUMENT;
    *secrets = game->secrets;
    return T10_OK;
}

static bool in_hand_order(const t10_cards *hand) {
    for (int place = 1; place < hand->count; place++)
        if (t10_hand_order(hand->cards[place - 1]) > t10_hand_order(hand->cards[place]))
            return false;
    return true;
}

/* Whether the supply holds all that the view shows, and enough besides for what it hides. */
static bool cards_fit(const t10_view *view) {
    uint8_t left[T10_CODES];
    t10_count_supply(&view->rules, left);
    int hidden = t10_face_down_count(view);
    for (int seat = 0; seat < view->options.players; seat++) {
        const t10_cards *held = seat == view->seat ? &view->hand : &view->known[seat];
        int size = view->rules.hand_size + (view->phase == T10_DISCARDING && seat == view->actor);
        if (held->count > size || view->known[seat].count > size) return false;
        if (seat == view->seat && held->count != size) return false;
        if (account(left, held->cards, held->count) || !in_hand_order(held)) return false;
        hidden += size - held->count;
    }
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        t10_card card = (t10_card)view->middle[slot];
        if (view->middle[slot] != T10_NONE && account(left, &card, 1)) return false;
    }
    for (int card = 0; card < T10_CODES; card++) hidden -= left[card];
    return hidden <= 0;
}

bool t10_view_valid(const t10_view *view) {
    if (!view) return false;
    const t10_round_options *options = &view->options;
    t10_rules seated = view->rules;
    if (settle(&seated, options) || seated.traits != view->rules.traits) return false;
    if (seated.decks != view->rules.decks || !view->rules.target || !view->rules.hand_size)
        return false;
    if (!is_seat(options, view->seat) || !is_seat(options, view->turn_seat)) return false;
    if (view->phase < T10_TAKING || view->phase > T10_OVER || view->turns < 0) return false;
    if (view->phase != T10_OVER && !is_seat(options, view->actor)) return false;
    if (view->phase == T10_DISCARDING || view->phase == T10_OFFERING) {
        if (view->slot < 0 || view->slot >= T10_MIDDLE_SIZE) return false;
        if ((view->middle[view->slot] == T10_NONE) != (view->phase == T10_DISCARDING)) return false;
    }
    bool discards = view->phase == T10_DISCARDING && view->seat == view->actor;
    return cards_fit(view) && (!discards || t10_holds(&view->hand, view->taken));
}
