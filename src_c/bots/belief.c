#include "bots/belief.h"

#include <string.h>

#include "base/random.h"
#include "solver/distance.h"
#include "solver/partitions.h"

/* Older deeds say little: they were done with a hand that has changed since. */
#define DEEDS_RECALLED 32
#define MAX_TOKENS (T10_HAND_SIZE + DEEDS_RECALLED)

/* How likely a player is to do these, against the sensible move. */
#define MISSED_AN_OUT 0.06f
#define SWAPPED_FOR_NOTHING 0.35f

#define WARM_UP_STIRS_PER_CARD 12
#define STIRS_PER_SAMPLE 10

/* What a player tries to lower: the distance, or as beginners do the penalty. */
typedef struct aim {
    bool is_penalty;
    const uint8_t *table; /* The overlap table, or for the penalty the group table. */
} aim;

static inline int cost(aim aim, const t10_pile *hand) {
    return aim.is_penalty ? t10_hand_penalty(aim.table, hand) : t10_hand_distance(aim.table, hand);
}

/* One other player's recent deeds, the latest first. A token is a card that was in the hand at
 * some time: first the hidden ones, then the known ones, then those laid. Which token a
 * face-down take brought is hidden too, and is sampled with the cards. */
typedef struct rival {
    t10_card *hidden;
    int hidden_count, step_count, draw_count;
    t10_pile known;
    t10_card shown[MAX_TOKENS]; /* By token, from `hidden_count` on. */
    bool placed[MAX_TOKENS];    /* It is known, or assumed, which take brought it. */
    struct step {
        uint8_t kind, card, token, tokens_alive, face_up_count;
        t10_card face_up[T10_MIDDLE_SIZE];
    } steps[DEEDS_RECALLED];
    uint8_t draws[DEEDS_RECALLED]; /* The steps that are face-down takes. */
    aim aim;                       /* Hidden as well, and sampled. */
    float likelihood;
} rival;

typedef struct deal {
    aim by_distance, by_penalty;
    uint64_t random;
    int card_count, held_count;
    t10_card cards[T10_CARDS * T10_MAX_COPIES]; /* The rivals' hidden cards, then the loose. */
    uint8_t holder[T10_CARDS * T10_MAX_COPIES];
    rival rivals[T10_MAX_PLAYERS];
} deal;

/* Puts the face-up cards back as they were before a deed; false if that cannot be. */
static bool undo(t10_deed deed, t10_pile *face_up) {
    if (deed.card >= T10_CARDS || deed.kind > T10_DEED_PASSED) return false;
    int copies = t10_pile_copies(face_up, deed.card);
    if (deed.kind == T10_DEED_LAID) {
        if (!copies) return false;
        t10_pile_remove(face_up, deed.card);
    } else if (deed.kind == T10_TOOK_FACE_UP || deed.kind == T10_DEED_SNATCHED) {
        if (copies == T10_MAX_COPIES || t10_pile_size(face_up) == T10_MIDDLE_SIZE) return false;
        t10_pile_add(face_up, deed.card);
    }
    return true;
}

bool t10_knowledge_fits(const t10_knowledge *knowledge) {
    t10_pile face_up = knowledge->position.face_up;
    for (int i = knowledge->deed_count - 1; i >= 0; i--)
        if (!undo(knowledge->deeds[i], &face_up)) return false;
    int hidden = 0;
    for (int seat = 1; seat < knowledge->position.players; seat++) {
        if (t10_pile_size(&knowledge->known[seat]) > T10_HAND_SIZE) return false;
        hidden += T10_HAND_SIZE - t10_pile_size(&knowledge->known[seat]);
    }
    return hidden <= t10_pile_size(&knowledge->position.unseen);
}

/* Gives a take the token that it brought: for a face-down take any will do, to begin with. */
static bool place_token(rival *rival, struct step *step) {
    for (int token = step->tokens_alive - 1; token >= 0; token--) {
        bool fits = step->kind == T10_TOOK_FACE_DOWN ||
                    (token >= rival->hidden_count && rival->shown[token] == step->card);
        if (rival->placed[token] || !fits) continue;
        rival->placed[token] = true;
        step->token = (uint8_t)token;
        return true;
    }
    return false;
}

static void recall(const t10_knowledge *knowledge, int seat, rival *rival) {
    t10_pile face_up = knowledge->position.face_up;
    int tokens = T10_HAND_SIZE;
    t10_pile_cards(&rival->known, rival->shown + rival->hidden_count);
    for (int i = knowledge->deed_count - 1; i >= 0 && rival->step_count < DEEDS_RECALLED; i--) {
        t10_deed deed = knowledge->deeds[i];
        undo(deed, &face_up);
        if (deed.seat != seat) continue;

        struct step *step = &rival->steps[rival->step_count++];
        *step = (struct step){deed.kind, deed.card, 0, (uint8_t)tokens, 0, {0}};
        if (deed.kind == T10_DEED_LAID) rival->shown[tokens++] = deed.card;
        if (deed.kind == T10_TOOK_FACE_DOWN || deed.kind == T10_TOOK_FACE_UP)
            step->face_up_count = (uint8_t)t10_distinct_cards(&face_up, step->face_up);
        if (deed.kind == T10_TOOK_FACE_UP || deed.kind == T10_DEED_SNATCHED) place_token(rival, step);
    }
    for (int i = 0; i < rival->step_count; i++) {
        if (rival->steps[i].kind != T10_TOOK_FACE_DOWN) continue;
        if (place_token(rival, &rival->steps[i]))
            rival->draws[rival->draw_count++] = (uint8_t)i;
        else
            rival->step_count = i;
    }
}

static t10_pile hand_of(const rival *rival) {
    t10_pile hand = rival->known;
    for (int i = 0; i < rival->hidden_count; i++) t10_pile_add(&hand, rival->hidden[i]);
    return hand;
}

/* Whether `card` lowers the cost of a hand, which is `now`. */
static inline bool is_out(aim aim, t10_pile hand, int now, int card) {
    t10_holding held = hand.suits[T10_SUIT(card)];
    if (t10_pile_copies(&hand, card) == T10_MAX_COPIES) return false;
    t10_pile_add(&hand, card);
    return aim.table[hand.suits[T10_SUIT(card)]] != aim.table[held] && cost(aim, &hand) < now;
}

/* Plays the rival's deeds backward from the hand that it now holds in this deal. */
static float likelihood(const rival *rival) {
    t10_pile hand = hand_of(rival);
    int now = cost(rival->aim, &hand);
    float likelihood = now ? 1 : MISSED_AN_OUT * MISSED_AN_OUT;
    for (const struct step *step = rival->steps; step < rival->steps + rival->step_count; step++) {
        if (step->kind == T10_DEED_PASSED || step->kind == T10_DEED_LAID) {
            if (is_out(rival->aim, hand, now, step->card)) likelihood *= MISSED_AN_OUT;
            if (step->kind == T10_DEED_PASSED) continue;
            if (t10_pile_copies(&hand, step->card) == T10_MAX_COPIES) return 0;
            t10_pile_add(&hand, step->card);
            continue;
        }
        int taken = step->token < rival->hidden_count ? rival->hidden[step->token]
                                                      : rival->shown[step->token];
        if (!t10_pile_copies(&hand, taken)) return 0;
        t10_pile_remove(&hand, taken);
        int after = now;
        now = cost(rival->aim, &hand);
        if (step->kind != T10_TOOK_FACE_DOWN) {
            if (after < now) continue;
            likelihood *= SWAPPED_FOR_NOTHING;
        }
        for (int i = 0; i < step->face_up_count; i++)
            if (is_out(rival->aim, hand, now, step->face_up[i])) {
                likelihood *= MISSED_AN_OUT;
                break;
            }
    }
    return likelihood;
}

static bool accept(deal *deal, double before, double after) {
    return after >= before ||
           (double)(t10_random_next(&deal->random) >> 40) * before < after * (1 << 24);
}

static void exchange(t10_card *a, t10_card *b) {
    t10_card card = *a;
    *a = *b;
    *b = card;
}

/* Tries a hidden card in place of any other unseen one. */
static void stir_cards(deal *deal, int held) {
    int other = (int)t10_random_below(&deal->random, (uint32_t)deal->card_count);
    rival *first = &deal->rivals[deal->holder[held]], *second = &deal->rivals[deal->holder[other]];
    exchange(&deal->cards[held], &deal->cards[other]);
    /* The loose cards are counted to seat 0, whose likelihood stays 1. */
    bool two_hands = other < deal->held_count && second != first;
    float first_after = likelihood(first);
    float second_after = two_hands ? likelihood(second) : second->likelihood;
    if (accept(deal, (double)first->likelihood * second->likelihood,
               (double)first_after * second_after)) {
        second->likelihood = second_after;
        first->likelihood = first_after;
    } else {
        exchange(&deal->cards[held], &deal->cards[other]);
    }
}

/* Tries another token as the one that a face-down take brought. */
static void stir_draw(deal *deal, rival *rival) {
    struct step *step =
        &rival->steps[rival->draws[t10_random_below(&deal->random, (uint32_t)rival->draw_count)]];
    uint8_t before = step->token;
    uint8_t token = (uint8_t)t10_random_below(&deal->random, step->tokens_alive);
    if (rival->placed[token]) return;
    step->token = token;
    float after = likelihood(rival);
    if (accept(deal, rival->likelihood, after)) {
        rival->likelihood = after;
        rival->placed[before] = false;
        rival->placed[token] = true;
    } else {
        step->token = before;
    }
}

static void stir_aim(deal *deal, rival *rival) {
    aim before = rival->aim;
    rival->aim = before.is_penalty ? deal->by_distance : deal->by_penalty;
    float after = likelihood(rival);
    if (accept(deal, rival->likelihood, after))
        rival->likelihood = after;
    else
        rival->aim = before;
}

static void stir(deal *deal, int times) {
    for (int time = 0; time < times && deal->held_count; time++) {
        int held = (int)t10_random_below(&deal->random, (uint32_t)deal->held_count);
        rival *rival = &deal->rivals[deal->holder[held]];
        stir_cards(deal, held);
        if (rival->draw_count && time % 2) stir_draw(deal, rival);
        if (time % 4 == 0) stir_aim(deal, rival);
    }
}

static void start_deal(const t10_knowledge *knowledge, uint64_t seed, deal *deal) {
    const t10_position *position = &knowledge->position;
    memset(deal, 0, sizeof *deal);
    deal->by_distance = (aim){false, t10_overlap_table(position->sums, position->decks)};
    deal->by_penalty = (aim){true, t10_group_table(position->sums)};
    deal->random = seed;
    deal->card_count = t10_pile_cards(&position->unseen, deal->cards);
    t10_random_shuffle(&deal->random, deal->cards, deal->card_count);
    deal->rivals[0].likelihood = 1;
    for (int seat = 1; seat < position->players; seat++) {
        rival *rival = &deal->rivals[seat];
        rival->known = knowledge->known[seat];
        rival->hidden = deal->cards + deal->held_count;
        rival->hidden_count = T10_HAND_SIZE - t10_pile_size(&rival->known);
        memset(deal->holder + deal->held_count, seat, (size_t)rival->hidden_count);
        deal->held_count += rival->hidden_count;
        rival->aim = deal->by_distance;
        recall(knowledge, seat, rival);
        rival->likelihood = likelihood(rival);
    }
}

static void tally(const deal *deal, int players, t10_belief *counts) {
    for (int i = deal->held_count; i < deal->card_count; i++) counts->loose[deal->cards[i]]++;
    for (const rival *rival = deal->rivals + 1; rival < deal->rivals + players; rival++) {
        t10_pile hand = hand_of(rival);
        int distance = cost(deal->by_distance, &hand), now = cost(rival->aim, &hand);
        counts->ready += distance == 1;
        for (int i = 0; i < rival->hidden_count; i++) {
            t10_pile rest = hand;
            t10_pile_remove(&rest, rival->hidden[i]);
            counts->spare[rival->hidden[i]] += cost(rival->aim, &rest) == now;
        }
        for (int card = 0; card < T10_CARDS; card++) {
            counts->wanted[card] += is_out(rival->aim, hand, now, card);
            if (distance > 2 || !is_out(deal->by_distance, hand, distance, card)) continue;
            counts->nearly[card] += distance == 2;
            counts->wins[card] += distance == 1;
        }
    }
}

void t10_form_belief(const t10_knowledge *knowledge, int samples, uint64_t seed,
                     t10_belief *belief) {
    deal deal;
    start_deal(knowledge, seed, &deal);
    stir(&deal, WARM_UP_STIRS_PER_CARD * deal.held_count);
    memset(belief, 0, sizeof *belief);
    for (int sample = 0; sample < samples; sample++) {
        stir(&deal, STIRS_PER_SAMPLE);
        tally(&deal, knowledge->position.players, belief);
    }
    belief->ready /= (float)samples;
    for (int card = 0; card < T10_CARDS; card++) {
        int unseen = t10_max(t10_pile_copies(&knowledge->position.unseen, card), 1);
        belief->loose[card] /= (float)samples * (float)unseen;
        belief->spare[card] /= (float)samples * (float)unseen;
        belief->wanted[card] /= (float)samples;
        belief->nearly[card] /= (float)samples;
        belief->wins[card] /= (float)samples;
    }
}
