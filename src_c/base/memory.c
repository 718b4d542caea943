#include "base/memory.h"

#include <string.h>

#include "base/bits.h"

static uint64_t whole_suit(int card) { return UINT64_C(0x1111111111111) << T10_SUIT(card); }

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
        memory->shuffled &= ~T10_BIT(memory->taken);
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

static void remember_refresh(t10_memory *memory) {
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++)
        if (memory->middle[slot] != T10_NONE) memory->shuffled |= T10_BIT(memory->middle[slot]);
    memset(memory->middle, T10_NONE, sizeof memory->middle);
}

bool t10_witness(t10_memory *memory, const t10_event *event) {
    int kind = event->kind;
    if (kind == T10_TURN_BEGAN) memory->idle_turns++;
    if (kind == T10_REFRESHED) remember_refresh(memory);
    if (kind < T10_TOOK || kind > T10_SNATCHED) return kind >= 0 && kind <= T10_ENDED;

    bool shown = kind != T10_TOOK || event->face_up;
    if (event->seat < 0 || event->seat >= T10_MAX_PLAYERS) return false;
    if (shown && (event->card < 0 || event->card >= T10_CODES)) return false;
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

bool t10_recollect(t10_memory *memory, const t10_view *view, const t10_event *history,
                   size_t count) {
    t10_forget(memory);
    for (size_t i = 0; i < count; i++)
        if (!t10_witness(memory, &history[i])) return false;
    for (int slot = 0; slot < T10_MIDDLE_SIZE; slot++)
        if (memory->middle[slot] != T10_NONE && memory->middle[slot] != view->middle[slot])
            return false;
    return true;
}
