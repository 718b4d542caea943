#include "advice.h"

#include "chance.h"
#include "distance.h"
#include "solver.h"

/* Lists the held cards from the highest rank down: of two equal discards, the higher card is of
 * less use to the other players. */
static int list_held(const t10_position *position, int *held) {
    int count = 0;
    for (int card = T10_CARDS - 1; card >= 0; card--) {
        held[count] = card;
        count += t10_pile_copies(&position->hand, card) > 0;
    }
    return count;
}

static t10_swap face_up_swap(const t10_prospects *prospects, int take, int discard) {
    return (t10_swap){take, discard, 0, t10_worth(prospects, T10_FROM_FACE_UP, take, discard)};
}

static t10_swap face_down_swap(const t10_position *position, const t10_outlook *outlook,
                               const t10_prospects *prospects, const int *held, int held_count) {
    double total = 0, mean = 0, given_up[T10_HAND_SIZE] = {0}, without[T10_HAND_SIZE] = {0};
    for (int card = 0; card < T10_CARDS; card++) {
        double share = (double)outlook->face_down[card] * t10_pile_copies(&position->unseen, card);
        if (share == 0) continue;
        double best = t10_worth(prospects, T10_FROM_FACE_DOWN, card, card);
        int laid = -1;
        for (int i = 0; i < held_count; i++) {
            double worth = t10_worth(prospects, T10_FROM_FACE_DOWN, card, held[i]);
            without[i] += share * worth;
            laid = worth > best ? i : laid;
            best = worth > best ? worth : best;
        }
        if (laid >= 0) given_up[laid] += share;
        total += share;
        mean += share * best;
    }
    int usual = 0;
    for (int i = 1; i < held_count; i++)
        if (given_up[i] > given_up[usual] ||
            (given_up[i] == given_up[usual] && without[i] > without[usual]))
            usual = i;

    /* The bonus works on the odds, so that no face-down take outranks a win. */
    mean /= total;
    if (mean > 0) mean /= mean + (1 - mean) / outlook->draw_bonus;
    return (t10_swap){T10_FACE_DOWN, held[usual], 0, mean < 0.999 ? mean : 0.999};
}

int t10_list_swaps(const t10_position *position, const t10_outlook *outlook,
                   t10_swap swaps[T10_MAX_SWAPS]) {
    t10_pile takes[2] = {position->face_up, {{0}}};
    if (position->face_down) takes[T10_FROM_FACE_DOWN] = position->unseen;
    t10_prospects prospects;
    t10_appraise(position, outlook, takes, &prospects);

    int held[T10_MAX_DISCARDS + 1], held_count = list_held(position, held), count = 0;
    t10_card face_up[T10_MIDDLE_SIZE];
    int face_up_count = t10_distinct_cards(&position->face_up, face_up);
    if (position->face_down)
        swaps[count++] = face_down_swap(position, outlook, &prospects, held, held_count);
    for (int i = 0; i < face_up_count; i++)
        swaps[count++] = face_up_swap(&prospects, face_up[i], face_up[i]);
    for (int i = 0; i < face_up_count; i++)
        for (int k = 0; k < held_count; k++)
            if (held[k] != face_up[i])
                swaps[count++] = face_up_swap(&prospects, face_up[i], held[k]);
    return count;
}

int t10_list_discards(const t10_position *position, const t10_outlook *outlook,
                      t10_swap swaps[T10_MAX_DISCARDS]) {
    const t10_pile no_takes[2] = {{{0}}, {{0}}};
    t10_prospects prospects;
    t10_appraise(position, outlook, no_takes, &prospects);
    int held[T10_MAX_DISCARDS + 1], count = list_held(position, held);
    for (int i = 0; i < count; i++) swaps[i] = face_up_swap(&prospects, T10_NO_CARD, held[i]);
    return count;
}

int t10_list_snatches(const t10_position *position, const t10_outlook *outlook, int offered,
                      t10_swap swaps[T10_MAX_DISCARDS]) {
    t10_pile takes[2] = {{{0}}, {{0}}};
    t10_pile_add(&takes[T10_FROM_FACE_UP], offered);
    t10_prospects prospects;
    t10_appraise(position, outlook, takes, &prospects);
    int held[T10_MAX_DISCARDS + 1], held_count = list_held(position, held), count = 0;
    swaps[count++] = face_up_swap(&prospects, offered, offered);
    for (int i = 0; i < held_count; i++)
        if (held[i] != offered) swaps[count++] = face_up_swap(&prospects, offered, held[i]);
    return count;
}

const t10_swap *t10_best_swap(const t10_swap *swaps, int count) {
    const t10_swap *best = swaps;
    for (int i = 1; i < count; i++)
        if (swaps[i].score > best->score) best = &swaps[i];
    return best;
}

void t10_sort_swaps(t10_swap *swaps, int count) {
    for (int i = 1; i < count; i++) {
        t10_swap swap = swaps[i];
        int place = i;
        for (; place > 0 && swaps[place - 1].score < swap.score; place--)
            swaps[place] = swaps[place - 1];
        swaps[place] = swap;
    }
}

t10_status t10_rank_swaps(const t10_position *position, int turns, const t10_cancel *cancel,
                          t10_swap swaps[T10_MAX_SWAPS], int *count) {
    *count = 0;
    if (t10_hand_wins(t10_group_table(position->sums), &position->hand)) return T10_OK;
    t10_outlook outlook;
    t10_plain_outlook(position, &outlook);
    *count = t10_list_swaps(position, &outlook, swaps);
    t10_sort_swaps(swaps, *count);

    /* Each sort keeps the order of equals, so a tie goes to the sooner win, then to the worth. */
    for (int horizon = 1; horizon <= turns; horizon++) {
        for (int i = 0; i < *count; i++) {
            if (t10_cancelled(cancel)) return T10_ERR_CANCELLED;
            uint64_t ways = t10_swap_ways(position, swaps[i].take, swaps[i].discard, horizon);
            swaps[i].score = (double)ways / (double)t10_all_ways(position, horizon);
        }
        t10_sort_swaps(swaps, *count);
    }
    return T10_OK;
}

t10_position t10_after_swap(const t10_position *position, int take, int discard) {
    t10_position after = *position;
    if (take != T10_FACE_DOWN) {
        t10_take_face_up(&after, take);
        t10_lay(&after, discard);
    }
    return after;
}
