/* Every change to a round of Total 10. legality.c says which are allowed. */
#include "games/referee.h"

#include <string.h>

#include "base/bits.h"
#include "base/hand.h"
#include "base/random.h"
#include "solver/solver.h"

static void call(t10_game *game, int seat, t10_events *events);

static bool wins(const t10_game *game, int seat) {
    return t10_wins(&game->table.rules, &game->secrets.hands[seat]);
}

static bool wins_unasked(const t10_game *game, int seat) {
    return !(game->table.options.calls_by_hand & T10_BIT(seat)) && wins(game, seat);
}

/* ---- The end of a turn and of the round ---- */

static void end(t10_game *game, t10_ending ending, int winner, t10_events *events) {
    t10_view *table = &game->table;
    for (int seat = 0; seat < table->options.players; seat++) {
        int penalty = t10_penalty_of(&table->rules, &game->secrets.hands[seat]);
        table->scores[seat] += seat == winner ? T10_WIN_POINTS : -penalty;
    }
    table->ending = ending;
    table->winner = winner;
    table->phase = T10_OVER;
    table->actor = table->slot = T10_NONE;
    table->snatchers = 0;
    t10_tell(events, T10_ENDED, T10_NONE, T10_NONE);
}

static t10_ending reason_to_stop(const t10_game *game, int turns) {
    const t10_round_options *options = &game->table.options;
    if (options->max_turns == T10_NO_LIMIT) return T10_NOT_ENDED;
    bool still = turns - game->still_since >= T10_IDLE_CIRCUITS * options->players;
    if (still && !options->fresh_cards && !t10_face_down_count(&game->table)) return T10_LOCKED;
    return turns / options->players >= options->max_turns ? T10_OUT_OF_TURNS : T10_NOT_ENDED;
}

static void begin_turn(t10_game *game, int seat, t10_events *events) {
    memset(game->chain, 0, sizeof game->chain);
    game->table.phase = T10_TAKING;
    game->table.actor = game->table.turn_seat = seat;
    game->table.slot = T10_NONE;
    t10_tell(events, T10_TURN_BEGAN, seat, T10_NONE);
}

/* `swapper` changed their hand in this very move, and has had no moment to call. */
static void end_turn(t10_game *game, int swapper, t10_events *events) {
    t10_view *table = &game->table;
    t10_ending ending = reason_to_stop(game, table->turns + 1);
    if (ending && swapper != T10_NONE && wins(game, swapper)) {
        call(game, swapper, events);
        return;
    }
    table->turns++;
    if (ending)
        end(game, ending, T10_NONE, events);
    else
        begin_turn(game, (table->turn_seat + 1) % table->options.players, events);
}

/* ---- The moves ---- */

int t10_game_loose_cards(const t10_game *game, t10_card cards[T10_LARGEST_SUPPLY]) {
    uint8_t left[T10_CODES];
    t10_count_supply(&game->table.rules, left);
    for (int seat = 0; seat < game->table.options.players; seat++) {
        const t10_cards *hand = &game->secrets.hands[seat];
        for (int place = 0; place < hand->count; place++) left[hand->cards[place]]--;
    }
    int count = 0;
    for (int card = 0; card < T10_CODES; card++)
        for (int copy = 0; copy < left[card]; copy++) cards[count++] = (t10_card)card;
    return count;
}

static void refresh(t10_game *game, int seat, t10_events *events) {
    t10_card cards[T10_LARGEST_SUPPLY];
    t10_random_shuffle(&game->secrets.generator, cards, t10_game_loose_cards(game, cards));
    memcpy(game->secrets.middle, cards, T10_MIDDLE_SIZE);
    memset(game->table.middle, T10_NONE, T10_MIDDLE_SIZE);
    t10_cards *told = &t10_tell(events, T10_REFRESHED, seat, T10_NONE)->cards;
    told->count = T10_MIDDLE_SIZE;
    memcpy(told->cards, cards, T10_MIDDLE_SIZE);
}

/* `kind` is T10_TOOK or T10_SNATCHED. */
static void pick_up(t10_game *game, int kind, int seat, int slot, t10_events *events) {
    t10_view *table = &game->table;
    t10_event *event = t10_tell(events, kind, seat, game->taken = game->secrets.middle[slot]);
    event->slot = (int8_t)slot;
    event->face_up = table->middle[slot] != T10_NONE;
    t10_hand_add(&game->secrets.hands[seat], game->taken);
    if (event->face_up) t10_hand_add(&table->known[seat], game->taken);
    table->middle[slot] = T10_NONE;
    table->slot = slot;
    table->snatchers = 0;
    table->phase = T10_DISCARDING;
    table->actor = seat;
}

static t10_event *lay(t10_game *game, int seat, int card, t10_events *events) {
    t10_view *table = &game->table;
    t10_hand_remove(&game->secrets.hands[seat], card);
    t10_hand_remove(&table->known[seat], card);
    if (card != game->taken) game->still_since = table->turns + 1;
    game->secrets.middle[table->slot] = (t10_card)card;
    table->middle[table->slot] = (int8_t)card;
    game->chain[seat] |= T10_BIT(card);
    table->phase = T10_OFFERING;
    t10_event *event = t10_tell(events, T10_LAID, seat, card);
    event->slot = (int8_t)table->slot;
    return event;
}

/* Who may snatch rests on public facts alone, so being asked tells nothing about a hand. */
static void offer(t10_game *game, int card) {
    t10_view *table = &game->table;
    int count = 0;
    memset(game->waiting, T10_NONE, sizeof game->waiting);
    for (int seat = 0; seat < table->options.players && !table->options.no_snatching; seat++) {
        if (seat == table->turn_seat || game->chain[seat] & T10_BIT(card)) continue;
        game->waiting[count++] = (int8_t)seat;
        table->snatchers |= 1u << seat;
    }
    t10_random_shuffle(&game->secrets.generator, (uint8_t *)game->waiting, count);
    table->actor = game->waiting[0];
}

static void discard(t10_game *game, int seat, int card, t10_events *events) {
    t10_event *laid = lay(game, seat, card, events);
    if (wins_unasked(game, seat)) {
        call(game, seat, events);
        return;
    }
    offer(game, card);
    memcpy(laid->offers, game->waiting, sizeof laid->offers);
    if (!game->table.snatchers) end_turn(game, card != game->taken ? seat : T10_NONE, events);
}

static void pass(t10_game *game, int seat, t10_events *events) {
    t10_view *table = &game->table;
    t10_tell(events, T10_PASSED, seat, table->middle[table->slot]);
    table->snatchers &= ~(1u << seat);
    if (!table->snatchers) {
        end_turn(game, T10_NONE, events);
        return;
    }
    const int8_t *next = game->waiting;
    while (!(table->snatchers & T10_BIT(*next))) next++;
    table->actor = *next;
}

/* A call caught the actor with a card too many: they lay the one that costs them least. The order
 * decides between equals, and records depend on it. */
static void finish_swap(t10_game *game, t10_events *events) {
    t10_move moves[T10_MAX_MOVES];
    int seat = game->table.actor, count = t10_game_moves(game, seat, moves);
    int best = moves[0].card, lowest = T10_MAX_HAND + 1;
    for (int i = 0; i < count; i++) {
        t10_cards rest = t10_hand_without(game->secrets.hands[seat], moves[i].card);
        int penalty = t10_penalty_of(&game->table.rules, &rest);
        if (penalty >= lowest) continue;
        lowest = penalty;
        best = moves[i].card;
    }
    lay(game, seat, best, events);
}

static void call(t10_game *game, int seat, t10_events *events) {
    t10_view *table = &game->table;
    bool correct = wins(game, seat);
    table->known[seat] = game->secrets.hands[seat];
    t10_tell(events, correct ? T10_CALLED : T10_FALSE_CALL, seat, T10_NONE)->cards =
        table->known[seat];
    if (!correct) {
        table->scores[seat] -= T10_FALSE_CALL_COST;
        return;
    }
    if (table->phase == T10_DISCARDING) finish_swap(game, events);
    /* The turn that a call cuts short counts, if a card was taken in it. */
    table->turns += table->phase != T10_TAKING;
    end(game, T10_BY_CALL, seat, events);
}

void t10_game_apply(t10_game *game, int seat, const t10_move *move, t10_events *events) {
    switch (move->kind) {
    case T10_TAKE: pick_up(game, T10_TOOK, seat, move->slot, events); break;
    case T10_SNATCH: pick_up(game, T10_SNATCHED, seat, game->table.slot, events); break;
    case T10_DISCARD: discard(game, seat, move->card, events); break;
    case T10_PASS: pass(game, seat, events); break;
    case T10_REFRESH: refresh(game, seat, events); break;
    case T10_CALL: call(game, seat, events); break;
    }
}

void t10_game_begin(t10_game *game, t10_events *events) {
    t10_view *table = &game->table;
    int first = table->options.first, players = table->options.players;
    if (!table->options.max_turns) table->options.max_turns = T10_USUAL_MAX_TURNS;
    table->seat = table->taken = table->winner = T10_NONE;
    table->turn_seat = first;
    memset(table->middle, T10_NONE, T10_MIDDLE_SIZE);
    for (int step = 0; step < players; step++) {
        if (!wins_unasked(game, (first + step) % players)) continue;
        call(game, (first + step) % players, events);
        return;
    }
    begin_turn(game, first, events);
}

void t10_game_view(const t10_game *game, int seat, t10_view *view) {
    *view = game->table;
    if (seat == T10_NONE) return;
    view->seat = seat;
    view->hand = game->secrets.hands[seat];
    if (view->phase == T10_DISCARDING && seat == view->actor) view->taken = game->taken;
}
