/* A rival wants a card about as often as it is an out of a hand that is dealt at random. That falls
 * as hands get nearer to a win, and for a card that the rival has let go. */
#include "advice/risk.h"

#include "base/random.h"
#include "solver/solver.h"

#define HANDS 24

/* The odds that one rival takes a card, tuned on tables of coaches under six house rules. */
#define ANY_CARD 0.3  /* A card that is no out may still give a hand more of them. */
#define AN_OUT 1.8    /* Times the odds that it is one. */
#define FALLS_BY 0.72 /* With each of the first circuits. */
#define FIRST_CIRCUITS 4
#define LET_GO 0.2
#define LET_GO_LATELY 0.07
#define LAID_BACK 1.0 /* The next seat with no better move often passes with the same card. */

/* The hands are the same each time, so the solver remembers them. */
static void count_outs(const t10_rules *rules, int counts[T10_CODES]) {
    t10_card cards[T10_LARGEST_SUPPLY];
    const int size = t10_list_supply(rules, cards);
    uint64_t random = 0, outs;
    for (int dealt = 0; dealt < HANDS; dealt++) {
        t10_cards hand = {0};
        for (int place = 0; place < rules->hand_size; place++) {
            t10_card *drawn = cards + place + t10_random_below(&random, (uint32_t)(size - place));
            const t10_card card = *drawn;
            *drawn = cards[place];
            t10_hand_add(&hand, cards[place] = card);
        }
        t10_distance_within(rules, &hand, NULL, &outs);
        for (; outs; outs &= outs - 1) counts[t10_lowest_bit(outs)]++;
    }
}

/* The cards of one rank pool their counts. */
static double share_of(const t10_rules *rules, const int *counts, int card) {
    int outs = 0, hands = 0;
    for (int same = card - T10_SUIT(card); same < T10_CODES && T10_RANK(same) == T10_RANK(card);
         same++) {
        outs += counts[same];
        hands += t10_supply_of(rules, same) ? HANDS : 0;
    }
    return (double)outs / hands;
}

/* Of the rival so many seats on, beside one of whom nothing is known. */
static double interest_of(const t10_question *question, int step, int card) {
    if (!question->memory) return 1;
    const t10_conduct *rival =
        &question->memory->seats[(question->view->seat + step) % question->position.players];
    return rival->lately >> card & 1 ? LET_GO_LATELY : rival->let_go >> card & 1 ? LET_GO : 1;
}

void t10_guess_risks(const t10_question *question, t10_swap *swaps, int count) {
    const t10_position *position = &question->position;
    const int players = t10_players_assumed(position);
    const int turns =
        question->view ? question->view->turns : T10_MIDDLE_SIZE - position->face_down;
    const double circuits = (double)t10_min(turns, FIRST_CIRCUITS * players) / players;
    int counts[T10_CODES] = {0};
    count_outs(&position->rules, counts);
    for (t10_swap *swap = swaps; swap < swaps + count; swap++) {
        const int card = swap->discard;
        const double share = share_of(&position->rules, counts, card);
        const double wanted =
            (ANY_CARD + AN_OUT * share / (1.05 - share)) / (1 + FALLS_BY * circuits);
        const bool idles = swap->take == card && !question->drew && question->offered == T10_NONE;
        double safe = 1;
        for (int step = 1; step < players; step++)
            safe /= 1 + wanted * interest_of(question, step, card) + idles * LAID_BACK;
        const t10_position after = t10_after(position, swap->take, card);
        swap->risk = t10_wins(&after.rules, &after.hand) ? 0 : 1 - safe;
    }
}
