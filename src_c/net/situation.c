#include "net/situation.h"

#include <string.h>

#include "base/bits.h"
#include "base/hand.h"
#include "base/rules.h"
#include "base/view.h"
#include "solver/tables.h"

#define FAR_OFF 1000

static uint64_t whole_suit(int card) { return UINT64_C(0x111111111) << T10_SUIT(card); }

void t10_forget(t10_memory *memory) {
    memset(memory, 0, sizeof *memory);
    memset(memory->middle, T10_NONE, sizeof memory->middle);
    memory->taken = T10_NONE;
}

static void let_go(t10_conduct *seat, int card) {
    seat->let_go |= T10_BIT(card);
    seat->lately |= T10_BIT(card);
}

static void remember_laying(t10_memory *memory, t10_conduct *seat, int card) {
    bool drew = memory->taken == T10_NONE, swapped = !drew && card != memory->taken;
    if (!memory->snatched) {
        seat->last_turn = drew ? T10_DREW : swapped ? T10_SWAPPED : T10_KEPT;
        seat->quiet++;
        for (int slot = 0; slot < T10_MIDDLE_SIZE && !swapped; slot++)
            if (memory->middle[slot] != T10_NONE) let_go(seat, memory->middle[slot]);
    }
    if (drew) seat->lately = 0;
    if (swapped) {
        seat->lately &= ~(whole_suit(card) | whole_suit(memory->taken));
        seat->swaps++;
        seat->quiet = 0;
    }
    if (drew || swapped) {
        memory->idle_turns = 0;
        seat->laid[T10_SUIT(card)]++;
        seat->low_cards_laid += T10_RANK(card) <= T10_HIGHEST_LOW_RANK;
    }
    let_go(seat, card);
}

bool t10_witness(t10_memory *memory, const t10_event *event) {
    int kind = event->kind;
    if (kind == T10_TURN_BEGAN) memory->idle_turns++;
    if (kind == T10_REFRESHED) memset(memory->middle, T10_NONE, sizeof memory->middle);
    if (kind < T10_TOOK || kind > T10_SNATCHED) return kind >= 0 && kind <= T10_ENDED;

    bool shown = kind != T10_TOOK || event->face_up;
    if (event->seat < 0 || event->seat >= T10_MAX_PLAYERS) return false;
    if (shown && (event->card < 0 || event->card >= T10_CARDS)) return false;
    if (kind != T10_PASSED && (event->slot < 0 || event->slot >= T10_MIDDLE_SIZE)) return false;
    t10_conduct *seat = &memory->seats[event->seat];
    if (kind == T10_PASSED) {
        let_go(seat, event->card);
    } else if (kind == T10_LAID) {
        remember_laying(memory, seat, event->card);
        memory->middle[event->slot] = event->card;
    } else {
        memory->taken = shown ? event->card : T10_NONE;
        memory->snatched = kind == T10_SNATCHED;
        memory->middle[event->slot] = T10_NONE;
    }
    return true;
}

static void recall_rival(const t10_conduct *seat, const t10_pile *known, const uint8_t *groups,
                         t10_recall *recall, struct t10_rival *rival) {
    *rival = (struct t10_rival){seat->swaps, seat->quiet, seat->last_turn, 0};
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
        recall->taken[suit] += (uint8_t)t10_holding_size(held);
        for (int rank = 1; held && rank <= T10_RANKS; rank++)
            if (t10_copies(held, rank) < T10_MAX_COPIES)
                recall->helped[T10_CARD(rank, suit)] +=
                    (groups[held + t10_one(rank)] & T10_LARGEST_GROUP) > grouped;
    }
}

static void recall_round(const t10_view *view, const t10_memory *memory, t10_sums sums,
                         t10_recall *recall) {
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
        recall_rival(&memory->seats[seat], &known, t10_group_table(sums), recall,
                     &recall->rivals[count++]);
    }
}

void t10_situation_of(const t10_view *view, const t10_memory *memory, bool drew,
                      t10_situation *situation) {
    t10_piles *position = &situation->position;
    t10_position seen;
    t10_position_of_view(view, &seen);
    if (t10_must_discard(&seen)) {
        t10_hand_remove(&seen.hand, view->taken);
        (drew ? seen.unseen : seen.face_up)[view->taken]++;
    }
    *position = t10_piles_of(&seen);
    situation->moment = view->seat == view->turn_seat ? T10_OWN_TURN : T10_OTHERS_TURN;
    situation->snatching = !view->options.no_snatching;
    situation->fresh_cards = view->options.fresh_cards;
    situation->remembers = memory != NULL;
    if (memory) recall_round(view, memory, position->sums, &situation->recall);
}

void t10_refresh_situation(t10_situation *situation) {
    t10_piles *position = &situation->position;
    for (int suit = 0; suit < T10_SUITS; suit++)
        position->unseen.suits[suit] += position->face_up.suits[suit];
    position->face_up = (t10_pile){{0}};
    position->face_down = T10_MIDDLE_SIZE;
}
