/* The referee of Chinese Ten. docs/rules.md has the rules and the rulings.
 *
 * A turn plays a card from the hand and then the top card of the stock. The second needs a move
 * only when it has a choice of captures. */
#include "games/chinese_ten.h"

#include <string.h>

#include "base/random.h"

/* In `aligned`, so that a round which was never dealt is refused. */
#define DEALT UINT64_C(0x4368696E65736558)

typedef t10_ct_game game;

_Static_assert(sizeof(game) <= sizeof((t10_ct_round *)0)->opaque, "t10_ct_round has no room left");

/* ---- Play ---- */

static void bank(game *game, t10_event *event, uint64_t table_cards, uint64_t cards) {
    t10_ct_view *open = &game->open;
    event->cards = t10_ct_few(table_cards);
    event->points = (int16_t)t10_ct_points(&open->options, cards);
    open->table &= ~table_cards;
    open->captured[event->seat] |= cards;
    open->scores[event->seat] += event->points;
}

static void land(game *game, int card, int capture, t10_events *events) {
    t10_ct_view *open = &game->open;
    uint64_t haul = t10_ct_haul(open->options.scoring, card, capture, open->table);
    t10_event *event = t10_tell(events, T10_PLAYED, open->actor, card);
    event->from_stock = card == open->turned;
    if (haul)
        bank(game, event, haul, haul | T10_BIT(card));
    else
        open->table |= T10_BIT(card);
}

static void end(t10_ct_view *open, t10_events *events) {
    open->winners = t10_leaders(open->scores, open->options.players);
    open->actor = T10_NONE;
    t10_tell(events, T10_ENDED, T10_NONE, T10_NONE);
}

static void finish_turn(game *game, int capture, t10_events *events) {
    t10_ct_view *open = &game->open;
    land(game, open->turned, capture, events);
    open->turned = T10_NONE;
    if (++open->turns == T10_CT_STOCK_SIZE) {
        end(open, events);
        return;
    }
    open->actor = (open->actor + 1) % open->options.players;
    t10_tell(events, T10_TURN_BEGAN, open->actor, T10_NONE);
}

static void play_from_hand(game *game, const t10_move *move, t10_events *events) {
    t10_ct_view *open = &game->open;
    game->hands[open->actor] &= ~T10_BIT(move->card);
    open->hand_sizes[open->actor]--;
    land(game, move->card, move->capture, events);

    open->turned = game->stock[open->turns];
    open->stock_size--;
    t10_tell(events, T10_TURNED, open->actor, open->turned);
    uint64_t choices = t10_ct_choices(open->options.scoring, open->turned, open->table);
    if (t10_count_bits(choices) < 2)
        finish_turn(game, choices ? t10_lowest_bit(choices) : T10_NONE, events);
}

void t10_ct_game_apply(game *game, const t10_move *move, t10_events *events) {
    if (game->open.turned == T10_NONE)
        play_from_hand(game, move, events);
    else
        finish_turn(game, move->capture, events);
}

/* An opening table of four of a kind that nothing could ever capture goes to the dealer. */
static void sweep(game *game, t10_events *events) {
    const t10_ct_options *options = &game->open.options;
    uint64_t table = game->open.table, others = table & (table - 1);
    int card = t10_lowest_bit(table);
    if (t10_ct_haul(options->scoring, card, t10_lowest_bit(others), others) != others) return;
    int dealer = (options->first + options->players - 1) % options->players;
    bank(game, t10_tell(events, T10_SWEPT, dealer, T10_NONE), table, table);
}

/* ---- The public calls ---- */

static bool is_whole(const t10_card deck[T10_FULL_DECK]) {
    uint64_t seen = 0;
    for (int place = 0; place < T10_FULL_DECK; place++)
        if (deck[place] < T10_FULL_DECK) seen |= T10_BIT(deck[place]);
    return seen == T10_EVERY_CARD;
}

void t10_ct_put_game(t10_ct_round *round, const game *game) {
    *round = (t10_ct_round){.aligned = DEALT};
    memcpy(round->opaque, game, sizeof *game);
}

t10_status t10_ct_shuffle(uint64_t *generator, t10_card deck[T10_FULL_DECK]) {
    if (!generator || !deck) return T10_ERR_ARGUMENT;
    for (int card = 0; card < T10_FULL_DECK; card++) deck[card] = (t10_card)card;
    t10_random_shuffle(generator, deck, T10_FULL_DECK);
    return T10_OK;
}

t10_status t10_ct_round_deal(t10_ct_round *round, const t10_ct_options *options,
                             const t10_card deck[T10_FULL_DECK], t10_events *events) {
    t10_events unread;
    if (!round || !options || !deck) return T10_ERR_ARGUMENT;
    if (!t10_ct_options_valid(options)) return T10_ERR_RULES;
    if (!is_whole(deck)) return T10_ERR_COPIES;
    if (!events) events = &unread;
    events->count = 0;

    game dealt = {.open = {.options = *options, .seat = T10_NONE, .actor = options->first,
                           .turned = T10_NONE, .stock_size = T10_CT_STOCK_SIZE}};
    for (int place = 0; place < T10_CT_STOCK_SIZE; place++) {
        int seat = place * options->players / T10_CT_STOCK_SIZE;
        dealt.hands[seat] |= T10_BIT(*deck++);
        dealt.open.hand_sizes[seat]++;
    }
    for (int place = 0; place < T10_CT_TABLE_SIZE; place++) dealt.open.table |= T10_BIT(*deck++);
    memcpy(dealt.stock, deck, T10_CT_STOCK_SIZE);
    sweep(&dealt, events);
    t10_tell(events, T10_TURN_BEGAN, options->first, T10_NONE);
    t10_ct_put_game(round, &dealt);
    return T10_OK;
}

/* The game within a round, if `seat` is at its table or T10_NONE. */
static game *game_for(const t10_ct_round *round, int seat) {
    game *found = round && round->aligned == DEALT ? (game *)round->opaque : NULL;
    return found && seat >= T10_NONE && seat < found->open.options.players ? found : NULL;
}

static t10_ct_view view_of(const game *game, int seat) {
    t10_ct_view view = game->open;
    view.seat = seat;
    if (seat != T10_NONE) view.hand = game->hands[seat];
    return view;
}

int t10_ct_round_actor(const t10_ct_round *round) {
    const game *game = game_for(round, T10_NONE);
    return game ? game->open.actor : T10_NONE;
}

t10_status t10_ct_round_moves(const t10_ct_round *round, int seat, t10_move *moves, size_t capacity,
                              size_t *count) {
    t10_move listed[T10_MAX_MOVES];
    const game *game = game_for(round, seat);
    if (!game) return T10_ERR_ARGUMENT;
    t10_ct_view view = view_of(game, game->open.actor);
    bool acts = seat == T10_NONE || seat == view.actor;
    return t10_hand_out(listed, acts ? t10_ct_plays(&view, listed) : 0, moves, capacity, count);
}

t10_status t10_ct_round_apply(t10_ct_round *round, int seat, const t10_move *move,
                              t10_events *events, t10_message *why) {
    t10_events unread;
    game *game = game_for(round, seat);
    if (!events) events = &unread;
    events->count = 0;
    if (!game || !move || move->kind != T10_PLAY) return T10_ERR_ARGUMENT;
    if (move->card < 0 || move->card >= T10_FULL_DECK || move->capture < T10_NONE ||
        move->capture >= T10_FULL_DECK)
        return T10_ERR_CARD;

    t10_ct_view view = view_of(game, game->open.actor);
    if (view.actor == T10_NONE || (seat != T10_NONE && seat != view.actor))
        return t10_refuse_idle(seat, view.actor, why);
    if (!t10_ct_allows(&view, move, why)) return T10_ERR_MOVE;
    t10_ct_game_apply(game, move, events);
    return T10_OK;
}

t10_status t10_ct_round_play_for(t10_ct_round *round, int seat, const t10_move *move,
                                 t10_events *events, t10_message *why) {
    const game *game = game_for(round, seat);
    if (events) events->count = 0;
    if (!game || seat == T10_NONE) return T10_ERR_ARGUMENT;
    if (seat != game->open.actor) return t10_refuse_idle(seat, game->open.actor, why);
    return t10_ct_round_apply(round, seat, move, events, why);
}

t10_status t10_ct_round_state(const t10_ct_round *round, int seat, t10_ct_state *state) {
    if (!state || t10_ct_round_view(round, seat, &state->view)) return T10_ERR_ARGUMENT;
    const bool acts = seat != T10_NONE && seat == state->view.actor;
    state->move_count = acts ? (size_t)t10_ct_plays(&state->view, state->moves) : 0;
    return T10_OK;
}

t10_status t10_ct_round_view(const t10_ct_round *round, int seat, t10_ct_view *view) {
    const game *game = game_for(round, seat);
    if (!game || !view) return T10_ERR_ARGUMENT;
    *view = view_of(game, seat);
    return T10_OK;
}
