#include "chinese_ten/search.h"

#include <limits.h>

#include "random.h"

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

typedef struct playout {
    const t10_ct_rules *rules;
    int players;
    uint64_t hands[T10_CT_SEATS], table;
    uint64_t hidden; /* Every card that is in a hand or the stock. */
    const uint8_t *stock;
    int lead;
} playout;

static int points_of(const t10_ct_rules *rules, uint64_t cards) {
    int points = 0;
    for (; cards; cards &= cards - 1) points += rules->points[lowest_card(cards)];
    return points;
}

static uint64_t richest_haul(const playout *game, int card) {
    const t10_ct_rules *rules = game->rules;
    uint64_t matches = rules->partners[card] & game->table;
    if (!(matches & (matches - 1))) return matches;
    if (matches == rules->partners[card] && rules->in_threes & BIT(card)) return matches;
    int best = lowest_card(matches);
    for (; matches; matches &= matches - 1) {
        int other = lowest_card(matches);
        if (rules->points[other] > rules->points[best]) best = other;
    }
    return BIT(best);
}

static void land(playout *game, int seat, int card, uint64_t haul) {
    game->hands[seat] &= ~BIT(card);
    game->hidden &= ~BIT(card);
    game->table ^= haul ? haul : BIT(card);
    if (!haul) return;
    int points = points_of(game->rules, haul | BIT(card));
    game->lead += seat == 0 ? points * (game->players - 1) : -points;
}

static void turn_stock(playout *game, int seat) {
    int card = *game->stock++;
    land(game, seat, card, richest_haul(game, card));
}

/* How much a seat likes to play a card. It looks at nothing that the seat could not know. */
static int appeal(const playout *game, int seat, int card) {
    const t10_ct_rules *rules = game->rules;
    uint64_t hand = game->hands[seat], unseen = game->hidden & ~hand;
    uint64_t haul = richest_haul(game, card);
    if (haul) {
        /* A capture that nobody can take away can wait. */
        bool contested = rules->partners[lowest_card(haul)] & unseen;
        return (contested ? 2000 : 1000) + points_of(rules, haul | BIT(card));
    }
    uint64_t threats = rules->partners[card] & unseen;
    int given = count_cards(threats) * (rules->points[card] + 1) + points_of(rules, threats);
    return rules->partners[card] & hand ? -given / 2 : -given;
}

static void play_turn(playout *game, int seat) {
    int best = 0, best_appeal = INT_MIN;
    for (uint64_t cards = game->hands[seat]; cards; cards &= cards - 1) {
        int card = lowest_card(cards), liked = appeal(game, seat, card);
        if (liked > best_appeal) {
            best = card;
            best_appeal = liked;
        }
    }
    land(game, seat, best, richest_haul(game, best));
    turn_stock(game, seat);
}

static int lead_after(playout game, t10_ct_move move) {
    bool from_hand = game.hands[0] & BIT(move.card);
    land(&game, 0, move.card, move.haul);
    if (from_hand) turn_stock(&game, 0);
    for (int seat = 1; game.hands[seat]; seat = seat + 1 < game.players ? seat + 1 : 0) {
        play_turn(&game, seat);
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
    for (int move = 0; move < move_count; move++) {
        if (moves[move].card < 0 || moves[move].card >= T10_CT_CARDS) return false;
        if (moves[move].haul & ~position->table) return false;
        leads[move] = 0;
    }
    t10_random_shuffle(&seed, unseen.cards, unseen.count);
    for (int sample = -WARM_UP; sample < samples; sample++) {
        redeal(position, &unseen, &seed);
        if (sample < 0) continue;
        playout game = {
            .rules = rules,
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
        for (int move = 0; move < move_count; move++) leads[move] += lead_after(game, moves[move]);
    }
    return true;
}
