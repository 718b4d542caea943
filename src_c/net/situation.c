#include "net/situation.h"

#include <string.h>

#include "base/bits.h"
#include "base/hand.h"
#include "base/rules.h"
#include "base/view.h"
#include "solver/tables.h"

#define FAR_OFF 1000

static void recall_rival(const t10_conduct *seat, const t10_pile *known, const uint8_t *groups,
                         t10_recall *recall, struct t10_rival *rival) {
    *rival = (struct t10_rival){seat->swaps, seat->quiet, seat->last_turn, .let_go = seat->let_go,
                                .lately = seat->lately};
    recall->low_cards_laid += seat->low_cards_laid;
    for (int card = 0; card < T10_CARDS; card++) {
        recall->never[card] += !(seat->let_go >> card & 1);
        recall->untried[card] += !(seat->lately >> card & 1);
    }
    for (int suit = 0; suit < T10_SUITS; suit++) {
        t10_holding held = known->suits[suit];
        int grouped = groups[held] & T10_LARGEST_GROUP;
        rival->grouped += grouped;
        recall->laid[suit] = (uint8_t)t10_min(recall->laid[suit] + seat->laid[suit], UINT8_MAX);
        rival->laid[suit] = (uint8_t)t10_min(seat->laid[suit], UINT8_MAX);
        recall->taken[suit] += rival->known[suit] = (uint8_t)t10_holding_size(held);
        for (int rank = 1; held && rank <= T10_RANKS; rank++)
            if (t10_copies(held, rank) < T10_MAX_COPIES)
                recall->helped[T10_CARD(rank, suit)] +=
                    (groups[held + t10_one(rank)] & T10_LARGEST_GROUP) > grouped;
    }
}

void t10_recall_round(const t10_view *view, const t10_memory *memory, t10_recall *recall) {
    const uint8_t *groups = t10_group_table(t10_sums_of(&view->rules));
    const t10_round_options *options = &view->options;
    int players = options->players, count = 0;
    bool ends = options->max_turns != T10_NO_LIMIT;
    memset(recall, 0, sizeof *recall);
    recall->wait = (view->seat - view->turn_seat - 1 + players) % players;
    recall->snatchers = t10_count_bits(view->snatchers & ~T10_BIT(view->seat));
    recall->circuit = view->turns / players;
    recall->circuits_left =
        ends && options->max_turns ? options->max_turns - recall->circuit : FAR_OFF;
    recall->turns_to_lock = ends ? T10_IDLE_CIRCUITS * players - memory->idle_turns : FAR_OFF;
    for (int step = 1; step <= players; step++) {
        int seat = (view->turn_seat + step) % players;
        if (seat == view->seat) continue;
        t10_pile known = t10_pile_of(&view->known[seat]);
        recall_rival(&memory->seats[seat], &known, groups, recall, &recall->rivals[count++]);
    }
}

void t10_refresh_situation(t10_situation *situation) {
    t10_piles *position = &situation->position;
    for (int card = 0; card < T10_CARDS; card++)
        if (t10_pile_copies(&position->face_up, card)) situation->shuffled |= T10_BIT(card);
    for (int suit = 0; suit < T10_SUITS; suit++)
        position->unseen.suits[suit] += position->face_up.suits[suit];
    position->face_up = (t10_pile){{0}};
    position->face_down = T10_MIDDLE_SIZE;
}

/* A card that was shuffled back and has not come again is in no hand, and the other unseen ones
 * share the places that are left. There is always one, since a seat may have drawn such a card. */
void t10_loose_odds(const t10_piles *position, uint64_t shuffled, uint16_t odds[T10_CARDS]) {
    for (uint64_t cards = shuffled; cards; cards &= cards - 1) {
        const int card = t10_lowest_bit(cards);
        if (t10_pile_copies(&position->face_up, card) || !t10_pile_copies(&position->unseen, card))
            shuffled &= ~T10_BIT(card);
    }
    int others = t10_pile_size(&position->unseen), known = t10_count_bits(shuffled);
    int places = T10_CARDS * position->decks - (position->players - 1) * T10_HAND_SIZE -
                 t10_pile_size(&position->hand) - t10_pile_size(&position->face_up);
    places = t10_max(places - known, 1);
    others = t10_max(others - known, places);
    for (int card = 0; card < T10_CARDS; card++) {
        const int copies = t10_pile_copies(&position->unseen, card), sure = shuffled >> card & 1;
        odds[card] = (uint16_t)(sure * others + (copies - sure) * places);
    }
}
