#include "bots/ct_sample.h"

#include <string.h>

#include "base/numbers.h"
#include "bots/ct_coach.h"

/* Each time that a seat let a richer capture go by, the cards that would have made it become six
 * times less likely; never impossible, as it may be waiting. */
#define DOUBT 6
#define MOST_DOUBT 19
#define TRIES 4

static int doubt(const void *evidence, int seat, const t10_card *cards, int count) {
    const uint8_t *doubts = ((const t10_ct_sampler *)evidence)->doubts[seat];
    int sum = 0;
    for (int place = 0; place < count; place++) sum += doubts[cards[place]];
    return sum;
}

static void doubt_richer(t10_ct_sampler *sampler, const t10_event *played, uint64_t table) {
    const t10_ct_options *options = &sampler->known.open.options;
    for (int card = 0; card < T10_FULL_DECK; card++) {
        uint8_t *doubts = &sampler->doubts[played->seat][card];
        bool richer = false;
        for (uint64_t left = t10_ct_partners(card) & table; left; left &= left - 1)
            richer |= t10_ct_gain(options, card, T10_BIT(t10_lowest_bit(left))) > played->points;
        if (!richer) continue;
        *doubts = (uint8_t)t10_min(*doubts + DOUBT, MOST_DOUBT);
        sampler->tries = TRIES;
    }
}

/* The table is followed back from now to the deal. False for an event that cannot have been. */
static bool read_history(t10_ct_sampler *sampler, const t10_ct_view *view, const t10_event *history,
                         size_t count) {
    uint64_t table = view->table;
    while (count--) {
        const t10_event *event = &history[count];
        if (event->kind != T10_PLAYED) continue;
        if (event->seat < 0 || event->seat >= view->options.players || event->card < 0 ||
            event->card >= T10_FULL_DECK || event->cards.count > T10_SUITS)
            return false;
        table &= ~T10_BIT(event->card);
        for (int i = 0; i < event->cards.count; i++) {
            if (event->cards.cards[i] >= T10_FULL_DECK) return false;
            table |= T10_BIT(event->cards.cards[i]);
        }
        if (event->seat != view->seat && !event->from_stock) doubt_richer(sampler, event, table);
    }
    return true;
}

/* Whether each turn that is left has a card to play and one to turn. */
static bool can_be_finished(const t10_ct_view *view) {
    const int players = view->options.players, has_turned = view->turned != T10_NONE;
    if (view->actor < 0 || view->actor >= players || view->turns < 0 ||
        view->turns >= T10_CT_STOCK_SIZE || view->hand & view->table ||
        view->stock_size != T10_CT_STOCK_SIZE - view->turns - has_turned)
        return false;
    for (int step = 0; step < players; step++)
        if (view->hand_sizes[(view->actor + has_turned + step) % players] !=
            (view->stock_size + players - 1 - step) / players)
            return false;
    return t10_count_bits(view->hand) == view->hand_sizes[view->seat];
}

t10_status t10_ct_prepare_sampler(t10_ct_sampler *sampler, const t10_ct_view *view,
                                  const t10_event *history, size_t history_count) {
    if (!t10_ct_view_valid(view) || (history_count && !history)) return T10_ERR_ARGUMENT;
    if (view->actor == T10_NONE) return T10_ERR_MOVE;
    memset(sampler, 0, sizeof *sampler);
    t10_ct_game *game = &sampler->known;
    t10_unseen *unseen = &sampler->unseen;
    game->open = *view;
    game->open.seat = T10_NONE;
    game->open.hand = game->open.winners = 0;
    game->hands[view->seat] = view->hand;
    unseen->players = view->options.players;
    unseen->count = t10_ct_list(t10_ct_unseen(view), unseen->cards);
    for (int seat = 0; seat < unseen->players; seat++)
        unseen->starts[seat + 1] =
            unseen->starts[seat] + (seat == view->seat ? 0 : view->hand_sizes[seat]);
    const bool fits = can_be_finished(view) &&
                      unseen->starts[unseen->players] + view->stock_size <= unseen->count;
    return fits && read_history(sampler, view, history, history_count) ? T10_OK : T10_ERR_ARGUMENT;
}

void t10_ct_sample(const t10_ct_sampler *sampler, uint64_t seed, t10_ct_game *game) {
    t10_unseen unseen = sampler->unseen;
    t10_deal_unseen(&unseen, doubt, sampler, sampler->tries, &seed);
    *game = sampler->known;
    for (int seat = 0; seat < unseen.players; seat++)
        for (int place = unseen.starts[seat]; place < unseen.starts[seat + 1]; place++)
            game->hands[seat] |= T10_BIT(unseen.cards[place]);
    const int size = game->open.stock_size;
    memcpy(game->stock + T10_CT_STOCK_SIZE - size, unseen.cards + unseen.starts[unseen.players],
           (size_t)size);
}

t10_status t10_ct_view_sample(const t10_ct_view *view, const t10_event *history,
                              size_t history_count, uint64_t seed, t10_ct_round *round) {
    t10_ct_sampler sampler;
    t10_ct_game game;
    t10_status status =
        round ? t10_ct_prepare_sampler(&sampler, view, history, history_count) : T10_ERR_ARGUMENT;
    if (status != T10_OK) return status;
    t10_ct_sample(&sampler, seed, &game);
    t10_ct_put_game(round, &game);
    return T10_OK;
}
