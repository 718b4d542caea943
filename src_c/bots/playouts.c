#include "bots/playouts.h"

#include <limits.h>

#include "base/random.h"

/* ---- Sampling ---- */

/* The unseen cards in a row: the other hands, then the stock, then any that are out of play. */
typedef struct deal {
    uint8_t cards[T10_FULL_DECK];
    uint8_t seats[T10_FULL_DECK]; /* Who holds each of the first `held`. */
    int held, count;
} deal;

static uint32_t likelihood(const t10_ct_position *position, const deal *unseen, int place,
                           int card) {
    return place < unseen->held ? position->likelihoods[unseen->seats[place]][card] : T10_CT_LIKELY;
}

/* Metropolis steps: each held card is offered in exchange for another. In the long run a deal
 * comes up in proportion to the product of its likelihoods. */
static void redeal(const t10_ct_position *position, deal *unseen, uint64_t *random) {
    for (int here = 0; here < unseen->held; here++) {
        int there = (int)t10_random_below(random, (uint32_t)unseen->count);
        uint8_t mine = unseen->cards[here], other = unseen->cards[there];
        uint32_t before =
            likelihood(position, unseen, here, mine) * likelihood(position, unseen, there, other);
        uint32_t after =
            likelihood(position, unseen, here, other) * likelihood(position, unseen, there, mine);
        if (after >= before || t10_random_below(random, before) < after) {
            unseen->cards[here] = other;
            unseen->cards[there] = mine;
        }
    }
    t10_random_shuffle(random, unseen->cards + unseen->held, unseen->count - unseen->held);
}

/* ---- Playing out ---- */

/* A card's partners share a rank, so any set of them is four bits, and what the card does to
 * each such set is worked out once. */
typedef struct effect {
    int shift;        /* The code of the first card of the partners' rank. */
    uint8_t haul[16]; /* The richest capture, when these partners are on the table. */
    int gain[16];     /* Its points. */
    int urge[16];     /* What capturing now adds, for a point, when these rivals are unseen. */
    int lay[2][16];   /* What laying it is worth, holding a partner or not, with these unseen. */
} effect;

#define POINT 256 /* the unit of `urge` and `lay` */

/* What a point left on the table promises the seat that has just played, against the mean of the
 * others. Each unseen card that captures it halves its chance to last a circuit, and may be the
 * seat's own next stock card. Tuned on tournaments. */
static int promise(int threats, bool can_capture, int players) {
    int lasts = POINT >> threats;
    return threats * POINT / 20 - (POINT - lasts) / (players - 1) + can_capture * lasts * 3 / 5;
}

static uint64_t richest_haul(const t10_ct_options *rules, int card, uint64_t table) {
    uint64_t best = 0, choices = t10_ct_choices(rules->scoring, card, table);
    for (; choices; choices &= choices - 1) {
        uint64_t haul = t10_ct_haul(rules->scoring, card, t10_lowest_bit(choices), table);
        if (!best || t10_ct_points(rules, haul) > t10_ct_points(rules, best)) best = haul;
    }
    return best;
}

static effect effect_of(const t10_ct_options *rules, int card) {
    int players = rules->players;
    effect made = {.shift = t10_lowest_bit(t10_ct_partners(card)) & ~3};
    for (uint64_t set = 0; set < 16; set++) {
        uint64_t partners = set << made.shift & t10_ct_partners(card);
        uint64_t haul = richest_haul(rules, card, partners);
        made.haul[set] = (uint8_t)(haul >> made.shift);
        made.gain[set] = t10_ct_gain(rules, card, haul);
        made.urge[set] = POINT - promise(t10_count_bits(set), true, players);
        uint64_t takers = partners ? partners : t10_ct_partners(card);
        int pair = t10_ct_points(rules, T10_BIT(card));
        pair += t10_ct_points(rules, takers) / t10_count_bits(takers);
        for (int held = 0; held < 2; held++) {
            made.lay[held][set] = pair * promise(t10_count_bits(partners), held, players);
        }
    }
    return made;
}

typedef struct playout {
    const effect *effects;
    int players;
    uint64_t hands[T10_CT_MAX_PLAYERS], table;
    uint64_t hidden; /* Every card that is in a hand or the stock. */
    const uint8_t *stock;
    int lead;
} playout;

static void land(playout *game, int seat, int card, uint64_t haul, int points) {
    game->hands[seat] &= ~T10_BIT(card);
    game->hidden &= ~T10_BIT(card);
    game->table ^= haul | (uint64_t)!haul << card;
    game->lead += points * (seat == 0 ? game->players - 1 : -1);
}

static void land_richest(playout *game, int seat, int card) {
    const effect *card_does = &game->effects[card];
    unsigned matches = game->table >> card_does->shift & 15;
    land(game, seat, card, (uint64_t)card_does->haul[matches] << card_does->shift,
         card_does->gain[matches]);
}

/* The play that gains or promises most. It looks at nothing that the seat could not know, and
 * has no branch to mispredict. */
static int choose(const playout *game, int seat) {
    uint64_t hand = game->hands[seat], unseen = game->hidden & ~hand;
    int best = INT_MIN;
    for (uint64_t cards = hand; cards; cards &= cards - 1) {
        int card = t10_lowest_bit(cards);
        const effect *card_does = &game->effects[card];
        unsigned matches = game->table >> card_does->shift & 15;
        int holds_partner = ((hand ^ T10_BIT(card)) >> card_does->shift & 15) != 0;
        int capturing = card_does->gain[matches] * card_does->urge[unseen >> (card & ~3) & 15];
        int laying = card_does->lay[holds_partner][unseen >> card_does->shift & 15];
        int appeal = (capturing + !matches * laying) * 64 + card;
        best = appeal > best ? appeal : best;
    }
    return (int)((unsigned)best % 64);
}

static int lead_after(playout game, int card, uint64_t haul, int points) {
    bool from_hand = game.hands[0] & T10_BIT(card);
    land(&game, 0, card, haul, points);
    if (from_hand) land_richest(&game, 0, *game.stock++);
    for (int seat = 1; game.hands[seat]; seat = seat + 1 < game.players ? seat + 1 : 0) {
        land_richest(&game, seat, choose(&game, seat));
        land_richest(&game, seat, *game.stock++);
    }
    return game.lead;
}

/* ---- The search ---- */

#define WARM_UP 16 /* redeals before the first sample, to forget the order of the codes */

static bool lay_out(const t10_ct_position *position, deal *unseen) {
    unseen->held = unseen->count = 0;
    for (uint64_t cards = position->unseen; cards; cards &= cards - 1) {
        unseen->cards[unseen->count++] = (uint8_t)t10_lowest_bit(cards);
    }
    for (int seat = 1; seat < position->options.players; seat++) {
        for (int card = 0; card < position->hand_sizes[seat]; card++) {
            if (unseen->held == unseen->count) return false;
            unseen->seats[unseen->held++] = (uint8_t)seat;
        }
    }
    int stock = unseen->held + t10_count_bits(position->hand);
    return unseen->held + stock <= unseen->count;
}

bool t10_ct_search(const t10_ct_position *position, const t10_move *moves, int move_count,
                   int samples, uint64_t seed, int64_t *leads) {
    const t10_ct_options *rules = &position->options;
    deal unseen;
    if (!lay_out(position, &unseen)) return false;
    uint64_t hauls[T10_MAX_MOVES];
    int points[T10_MAX_MOVES];
    for (int i = 0; i < move_count; i++) {
        hauls[i] = t10_ct_haul(rules->scoring, moves[i].card, moves[i].capture, position->table);
        points[i] = t10_ct_gain(rules, moves[i].card, hauls[i]);
        leads[i] = 0;
    }
    effect effects[T10_FULL_DECK];
    for (int card = 0; card < T10_FULL_DECK; card++) {
        effects[card] = effect_of(rules, card);
    }
    t10_random_shuffle(&seed, unseen.cards, unseen.count);
    for (int sample = -WARM_UP; sample < samples; sample++) {
        redeal(position, &unseen, &seed);
        if (sample < 0) continue;
        playout game = {
            .effects = effects,
            .players = position->options.players,
            .hands = {position->hand},
            .table = position->table,
            .hidden = position->hand | position->unseen,
            .stock = unseen.cards + unseen.held,
        };
        for (int place = 0; place < unseen.held; place++) {
            game.hands[unseen.seats[place]] |= T10_BIT(unseen.cards[place]);
        }
        /* Every move meets the same deal, so luck cancels out of their differences. */
        for (int move = 0; move < move_count; move++) {
            leads[move] += lead_after(game, moves[move].card, hauls[move], points[move]);
        }
    }
    return true;
}
