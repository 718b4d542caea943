#include "bots/ct_instinct.h"

#include <limits.h>

#define POINT 256 /* The unit of `urge` and `lay`. */

typedef struct t10_effect effect;

/* What a point left on the table promises the seat that has just played, against the mean of the
 * others. Each unseen card that captures it halves its chance to last a circuit, and may be the
 * seat's own next stock card. Tuned on tournaments. */
static int promise(int threats, bool can_capture, int players) {
    int lasts = POINT >> threats;
    return threats * POINT / 20 - (POINT - lasts) / (players - 1) + can_capture * lasts * 3 / 5;
}

static effect effect_of(const t10_ct_options *rules, int card) {
    int players = rules->players;
    effect made = {.shift = t10_lowest_bit(t10_ct_partners(card)) & ~3};
    for (uint64_t set = 0; set < 16; set++) {
        const uint64_t partners = set << made.shift & t10_ct_partners(card);
        made.capture[set] = T10_NONE;
        for (uint64_t left = t10_ct_choices(rules->scoring, card, partners); left;
             left &= left - 1) {
            const int capture = t10_lowest_bit(left);
            const int gain =
                t10_ct_gain(rules, card, t10_ct_haul(rules->scoring, card, capture, partners));
            if (made.capture[set] != T10_NONE && gain <= made.gain[set]) continue;
            made.capture[set] = (int8_t)capture;
            made.gain[set] = gain;
        }
        made.urge[set] = POINT - promise(t10_count_bits(set), true, players);
        uint64_t takers = partners ? partners : t10_ct_partners(card);
        int pair = t10_ct_points(rules, T10_BIT(card));
        pair += t10_ct_points(rules, takers) / t10_count_bits(takers);
        for (int held = 0; held < 2; held++)
            made.lay[held][set] = pair * promise(t10_count_bits(partners), held, players);
    }
    return made;
}

void t10_ct_start_instinct(t10_ct_instinct *instinct, const t10_ct_options *options) {
    for (int card = 0; card < T10_FULL_DECK; card++)
        instinct->effects[card] = effect_of(options, card);
}

/* It has no branch to mispredict. */
static int choose(const t10_ct_instinct *instinct, const t10_ct_view *open, uint64_t hand) {
    uint64_t unseen = ~(hand | open->table);
    int best = INT_MIN;
    for (int seat = 0; seat < open->options.players; seat++) unseen &= ~open->captured[seat];
    for (uint64_t cards = hand; cards; cards &= cards - 1) {
        int card = t10_lowest_bit(cards);
        const effect *card_does = &instinct->effects[card];
        unsigned matches = open->table >> card_does->shift & 15;
        int holds_partner = ((hand ^ T10_BIT(card)) >> card_does->shift & 15) != 0;
        int capturing = card_does->gain[matches] * card_does->urge[unseen >> (card & ~3) & 15];
        int laying = card_does->lay[holds_partner][unseen >> card_does->shift & 15];
        int appeal = (capturing + !matches * laying) * 64 + card;
        best = appeal > best ? appeal : best;
    }
    return (int)((unsigned)best % 64);
}

t10_move t10_ct_instinctive_move(const t10_ct_instinct *instinct, const t10_ct_game *game) {
    const t10_ct_view *open = &game->open;
    const int card =
        open->turned == T10_NONE ? choose(instinct, open, game->hands[open->actor]) : open->turned;
    const effect *card_does = &instinct->effects[card];
    return (t10_move){T10_PLAY, T10_NONE, card,
                      card_does->capture[open->table >> card_does->shift & 15]};
}
