/* The Chinese Ten expert: the move with the best lead over deals that fit what it has seen. */
#include "bots/ct_expert.h"

#include "bots/ct_coach.h"
#include "bots/playouts.h"

#define USUAL_SAMPLES 2000

/* Each time that a seat let a richer capture go by, the cards that would have made it become this
 * many times less likely; never impossible, as it may be waiting. */
#define DOUBT 6

static int points_of(const t10_ct_view *view, int card) {
    return card == T10_NONE ? T10_NONE : t10_ct_points(&view->options, T10_BIT(card));
}

/* Lists the place of one of each set of moves that differ only in suits that score alike. */
static int distinct(const t10_decision *decision, const t10_ct_view *view, int *places) {
    int count = 0;
    for (int i = 0; i < decision->move_count; i++) {
        t10_move move = decision->moves[i];
        int kind = 0;
        for (; kind < count; kind++) {
            t10_move other = decision->moves[places[kind]];
            if (T10_RANK(move.card) == T10_RANK(other.card) &&
                points_of(view, move.card) == points_of(view, other.card) &&
                points_of(view, move.capture) == points_of(view, other.capture))
                break;
        }
        places[kind] = i;
        count += kind == count;
    }
    return count;
}

static void doubt_richer(const t10_ct_view *view, uint64_t table, int points,
                         uint16_t *likelihoods) {
    for (int card = 0; card < T10_FULL_DECK; card++) {
        bool richer = false;
        for (uint64_t left = t10_ct_partners(card) & table; left; left &= left - 1)
            richer |= points_of(view, card) + points_of(view, t10_lowest_bit(left)) > points;
        if (richer) likelihoods[card] = likelihoods[card] < DOUBT ? 1 : likelihoods[card] / DOUBT;
    }
}

/* The table is followed back from now to the deal. False for an event that cannot have been. */
static bool read_history(const t10_decision *decision, const t10_ct_view *view,
                         t10_ct_position *position) {
    int players = view->options.players;
    uint64_t table = view->table;
    for (size_t place = decision->history_count; place--;) {
        const t10_event *event = &decision->history[place];
        if (event->kind != T10_PLAYED) continue;
        if (event->seat < 0 || event->seat >= players || event->card < 0 ||
            event->card >= T10_FULL_DECK || event->cards.count > T10_SUITS)
            return false;
        table &= ~T10_BIT(event->card);
        for (int i = 0; i < event->cards.count; i++) {
            if (event->cards.cards[i] >= T10_FULL_DECK) return false;
            table |= T10_BIT(event->cards.cards[i]);
        }
        int step = (event->seat - view->seat + players) % players;
        if (step && !event->from_stock)
            doubt_richer(view, table, event->points, position->likelihoods[step]);
    }
    return true;
}

int t10_ct_expert_choice(const t10_decision *decision, const t10_ct_view *view) {
    int places[T10_MAX_MOVES], count = distinct(decision, view, places);
    if (count == 1) return places[0];

    t10_ct_position position = {
        .options = view->options, .hand = view->hand, .table = view->table,
        .unseen = t10_ct_unseen(view)};
    for (int step = 0; step < view->options.players; step++) {
        position.hand_sizes[step] = view->hand_sizes[(view->seat + step) % view->options.players];
        for (int card = 0; card < T10_FULL_DECK; card++)
            position.likelihoods[step][card] = T10_CT_LIKELY;
    }
    t10_move moves[T10_MAX_MOVES];
    int64_t leads[T10_MAX_MOVES];
    for (int i = 0; i < count; i++) moves[i] = decision->moves[places[i]];
    int samples = decision->bot->samples ? decision->bot->samples : USUAL_SAMPLES, best = 0;
    uint64_t seed = t10_random_next(&decision->bot->generator);
    if (!read_history(decision, view, &position) ||
        !t10_ct_search(&position, moves, count, samples, seed, leads))
        return T10_NONE;
    for (int i = 1; i < count; i++)
        if (leads[i] > leads[best]) best = i;
    return places[best];
}
