#include "bots/playouts.h"

#include <limits.h>

#include "base/random.h"

#define BIT(card) (UINT64_C(1) << (card))
#define DECK (BIT(T10_CT_CARDS) - 1)

static int count_cards(uint64_t cards) {
    int count = 0;
    for (; cards; cards &= cards - 1) count++;
    return count;
}

static int lowest_card(uint64_t cards) {
#ifdef __GNUC__
    return __builtin_ctzll(cards);
#else
    return count_cards((cards & (0 - cards)) - 1);
#endif
}

/* ---- Sampling ---- */

/* The unseen cards in a row: the other hands, then the stock, then any that are out of play. */
typedef struct deal {
    uint8_t cards[T10_CT_CARDS];
    uint8_t seats[T10_CT_CARDS]; /* Who holds each of the first `held`. */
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
typedef struct outlook {
    int shift;        /* The code of the first card of the partners' rank. */
    uint8_t haul[16]; /* The richest capture, when these partners are on the table. */
    int gain[16];     /* Its points. */
    int urge[16];     /* What capturing now adds, for a point, when these rivals are unseen. */
    int lay[2][16];   /* What laying it is worth, holding a partner or not, with these unseen. */
} outlook;

#define POINT 256 /* the unit of `urge` and `lay` */

/* What a point left on the table promises the seat that has just played, against the mean of the
 * others. Each unseen card that captures it halves its chance to last a circuit, and may be the
 * seat's own next stock card. Tuned on tournaments. */
static int promise(int threats, bool can_capture, int players) {
    int lasts = POINT >> threats;
    return threats * POINT / 20 - (POINT - lasts) / (players - 1) + can_capture * lasts * 3 / 5;
}

static int points_of(const t10_ct_rules *rules, uint64_t cards) {
    int points = 0;
    for (; cards; cards &= cards - 1) points += rules->points[lowest_card(cards)];
    return points;
}

static uint64_t richest_haul(const t10_ct_rules *rules, int card, uint64_t matches) {
    if (!matches || (matches == rules->partners[card] && rules->in_threes & BIT(card))) {
        return matches;
    }
    int best = lowest_card(matches);
    for (; matches; matches &= matches - 1) {
        int other = lowest_card(matches);
        if (rules->points[other] > rules->points[best]) best = other;
    }
    return BIT(best);
}

static outlook outlook_of(const t10_ct_rules *rules, int card, int players) {
    outlook made = {.shift = lowest_card(rules->partners[card]) & ~3};
    for (uint64_t set = 0; set < 16; set++) {
        uint64_t partners = set << made.shift & rules->partners[card];
        uint64_t haul = richest_haul(rules, card, partners);
        made.haul[set] = (uint8_t)(haul >> made.shift);
        made.gain[set] = haul ? points_of(rules, haul | BIT(card)) : 0;
        made.urge[set] = POINT - promise(count_cards(set), true, players);
        uint64_t takers = partners ? partners : rules->partners[card];
        int pair = rules->points[card] + points_of(rules, takers) / count_cards(takers);
        for (int held = 0; held < 2; held++) {
            made.lay[held][set] = pair * promise(count_cards(partners), held, players);
        }
    }
    return made;
}

typedef struct playout {
    const outlook *outlooks;
    int players;
    uint64_t hands[T10_CT_SEATS], table;
    uint64_t hidden; /* Every card that is in a hand or the stock. */
    const uint8_t *stock;
    int lead;
} playout;

static void land(playout *game, int seat, int card, uint64_t haul, int points) {
    game->hands[seat] &= ~BIT(card);
    game->hidden &= ~BIT(card);
    game->table ^= haul | (uint64_t)!haul << card;
    game->lead += points * (seat == 0 ? game->players - 1 : -1);
}

static void land_richest(playout *game, int seat, int card) {
    const outlook *card_does = &game->outlooks[card];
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
        int card = lowest_card(cards);
        const outlook *card_does = &game->outlooks[card];
        unsigned matches = game->table >> card_does->shift & 15;
        int holds_partner = ((hand ^ BIT(card)) >> card_does->shift & 15) != 0;
        int capturing = card_does->gain[matches] * card_does->urge[unseen >> (card & ~3) & 15];
        int laying = card_does->lay[holds_partner][unseen >> card_does->shift & 15];
        int appeal = (capturing + !matches * laying) * 64 + card;
        best = appeal > best ? appeal : best;
    }
    return (int)((unsigned)best % 64);
}

static int lead_after(playout game, t10_ct_move move, int points) {
    bool from_hand = game.hands[0] & BIT(move.card);
    land(&game, 0, move.card, move.haul, points);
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
    if (position->players < 2 || position->players > T10_CT_SEATS) return false;
    if ((position->hand | position->table | position->unseen) & ~DECK) return false;
    unseen->held = unseen->count = 0;
    for (uint64_t cards = position->unseen; cards; cards &= cards - 1) {
        unseen->cards[unseen->count++] = (uint8_t)lowest_card(cards);
    }
    for (int seat = 1; seat < position->players; seat++) {
        for (int card = 0; card < position->hand_sizes[seat]; card++) {
            if (unseen->held == unseen->count) return false;
            unseen->seats[unseen->held++] = (uint8_t)seat;
        }
    }
    int stock = unseen->held + count_cards(position->hand);
    return unseen->held + stock <= unseen->count;
}

bool t10_ct_search(const t10_ct_rules *rules, const t10_ct_position *position,
                   const t10_ct_move *moves, int move_count, int samples, uint64_t seed,
                   int64_t *leads) {
    deal unseen;
    if (!lay_out(position, &unseen)) return false;
    if (move_count > T10_CT_MOVES) return false;
    int points[T10_CT_MOVES];
    for (int index = 0; index < move_count; index++) {
        t10_ct_move move = moves[index];
        if (move.card < 0 || move.card >= T10_CT_CARDS) return false;
        if (move.haul & ~position->table) return false;
        points[index] = move.haul ? points_of(rules, move.haul | BIT(move.card)) : 0;
        leads[index] = 0;
    }
    outlook outlooks[T10_CT_CARDS];
    for (int card = 0; card < T10_CT_CARDS; card++) {
        outlooks[card] = outlook_of(rules, card, position->players);
    }
    t10_random_shuffle(&seed, unseen.cards, unseen.count);
    for (int sample = -WARM_UP; sample < samples; sample++) {
        redeal(position, &unseen, &seed);
        if (sample < 0) continue;
        playout game = {
            .outlooks = outlooks,
            .players = position->players,
            .hands = {position->hand},
            .table = position->table,
            .hidden = position->hand | position->unseen,
            .stock = unseen.cards + unseen.held,
        };
        for (int place = 0; place < unseen.held; place++) {
            game.hands[unseen.seats[place]] |= BIT(unseen.cards[place]);
        }
        /* Every move meets the same deal, so luck cancels out of their differences. */
        for (int move = 0; move < move_count; move++) {
            leads[move] += lead_after(game, moves[move], points[move]);
        }
    }
    return true;
}
