#include "bots/sample.h"

#include <limits.h>
#include <string.h>

#include "base/random.h"
#include "solver/solver.h"

/* The doubts are tuned so that, among coaches, sampled hands are as near to a win as the real ones,
 * and have as many outs among the cards that their seats let go. */
#define LATELY_LET_GO 4
#define ONCE_LET_GO 1
#define MOST_HASTE 16
#define TRIES 6

static int doubt(const void *evidence, int seat, const t10_card *cards, int count) {
    const t10_sampler *sampler = evidence;
    const t10_rules *rules = &sampler->known.table.rules;
    const struct t10_evidence *seen = &sampler->seats[seat];
    t10_cards hand = sampler->known.secrets.hands[seat];
    uint64_t outs = 0;
    for (int place = 0; place < count; place++) t10_hand_add(&hand, cards[place]);
    const int distance = t10_distance_within(rules, &hand, NULL, seen->let_go ? &outs : NULL);
    /* A seat with a winning hand would have called. */
    if (!distance && hand.count == rules->hand_size) return T10_RULED_OUT;
    return seen->haste * distance + ONCE_LET_GO * t10_count_bits(outs & seen->let_go) +
           (LATELY_LET_GO - ONCE_LET_GO) * t10_count_bits(outs & seen->lately);
}

/* Each turn and each card that a seat has picked has brought it nearer. */
static int haste_of(const t10_view *view, int seat) {
    const int players = view->options.players;
    const int turns =
        (view->turns + (view->options.first - seat + players - 1) % players) / players;
    return t10_min(3 * turns / 2 + 3 * view->known[seat].count, MOST_HASTE);
}

static void recall_chain(t10_game *game, const t10_event *history, size_t count) {
    for (const t10_event *event = history + count; event-- > history;) {
        if (event->kind == T10_TURN_BEGAN) return;
        if (event->kind == T10_LAID) game->chain[event->seat] |= T10_BIT(event->card);
    }
}

void t10_prepare_sampler(t10_sampler *sampler, const t10_view *view, const t10_event *history,
                         size_t history_count, const t10_memory *memory) {
    t10_game *game = &sampler->known;
    t10_unseen *unseen = &sampler->unseen;
    t10_position position;
    t10_memory none;
    t10_forget(&none);
    if (!memory) memory = &none;
    /* A card that was drawn is taken to have been kept, which nobody else can tell. */
    *game =
        (t10_game){*view, .taken = view->taken == T10_NONE ? memory->taken : view->taken,
                   .still_since = view->turns + 1 - t10_max(memory->idle_turns, !history_count)};
    game->table.seat = game->table.taken = game->table.winner = T10_NONE;
    game->table.hand = (t10_cards){0};
    game->table.options.calls_by_hand = 0;
    if (history_count) recall_chain(game, history, history_count);

    unseen->players = view->options.players;
    unseen->count = unseen->starts[0] = 0;
    sampler->tries = view->turns ? TRIES : 1;
    for (int seat = 0; seat < unseen->players; seat++) {
        const t10_conduct *conduct = &memory->seats[seat];
        const t10_cards *held = seat == view->seat ? &view->hand : &view->known[seat];
        int size = view->rules.hand_size + (view->phase == T10_DISCARDING && seat == view->actor);
        game->secrets.hands[seat] = *held;
        unseen->starts[seat + 1] = unseen->starts[seat] + size - held->count;
        sampler->seats[seat] =
            (struct t10_evidence){conduct->let_go, conduct->lately, haste_of(view, seat)};
    }
    t10_position_of_view(view, &position);
    for (int card = 0; card < T10_CODES; card++)
        for (int copy = 0; copy < position.unseen[card]; copy++)
            unseen->cards[unseen->count++] = (t10_card)card;
}

/* The order in which the snatchers after the actor are asked is secret too. */
static void line_up(t10_game *game, uint64_t *random) {
    const t10_view *table = &game->table;
    int count = 0;
    memset(game->waiting, T10_NONE, sizeof game->waiting);
    for (int seat = 0; seat < table->options.players; seat++)
        if (table->snatchers >> seat & 1) game->waiting[count++] = (int8_t)seat;
    t10_random_shuffle(random, (uint8_t *)game->waiting, count);
}

void t10_sample(const t10_sampler *sampler, uint64_t seed, t10_game *game) {
    t10_unseen unseen = sampler->unseen;
    t10_deal_unseen(&unseen, doubt, sampler, sampler->tries, &seed);
    *game = sampler->known;
    const t10_view *table = &game->table;
    const t10_card *next = unseen.cards;
    for (int seat = 0; seat < unseen.players; seat++) {
        t10_cards *hand = &game->secrets.hands[seat];
        for (; next < unseen.cards + unseen.starts[seat + 1]; next++) t10_hand_add(hand, *next);
        if (table->phase != T10_DISCARDING || seat != table->actor || game->taken != T10_NONE)
            continue;
        /* It lay face down, or there is no history to tell. A snatched card is among the known. */
        const t10_cards *known = &table->known[seat];
        const bool was_seen = seat != table->turn_seat || known->count == hand->count;
        game->taken = was_seen && known->count ? known->cards[0] : next[-1];
    }
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++) {
        const bool is_open = table->phase == T10_DISCARDING && slot == table->slot;
        const int card = is_open ? game->taken : table->middle[slot];
        game->secrets.middle[slot] = card == T10_NONE ? *next++ : (t10_card)card;
    }
    line_up(game, &seed);
    game->secrets.generator = seed;
}

bool t10_can_sample(const t10_view *view) {
    const unsigned others = ((1u << view->options.players) - 1) & ~(1u << view->turn_seat);
    if (view->turns > INT_MAX / 4) return false;
    if (view->phase == T10_OFFERING)
        return view->snatchers >> view->actor & 1 && !(view->snatchers & ~others);
    return !view->snatchers && (view->phase != T10_TAKING || view->actor == view->turn_seat);
}

t10_status t10_view_sample(const t10_view *view, const t10_event *history, size_t history_count,
                           uint64_t seed, t10_round *round) {
    t10_memory memory;
    t10_sampler sampler;
    t10_game game;
    if (!round || (history_count && !history) || !t10_view_valid(view) || !t10_can_sample(view) ||
        !t10_recollect(&memory, view, history, history_count))
        return T10_ERR_ARGUMENT;
    if (view->phase == T10_OVER) return T10_ERR_MOVE;
    t10_prepare_sampler(&sampler, view, history, history_count, &memory);
    t10_sample(&sampler, seed, &game);
    t10_put_game(round, &game);
    return T10_OK;
}
