#include "bots/expert.h"

#include "advice/ranking.h"
#include "solver/distance.h"

typedef struct expert_style {
    t10_style base;
    float close_unseen;          /* The factor on unseen cards within two swaps of winning. */
    float keep_low;              /* For holding an A, 2 or 3 while cards lie face down. */
    float late_keep_low;         /* And once none does. */
    float keep_untried;          /* For holding a card that no other seat has laid or let pass. */
    float any_hand, spare_hand;  /* How an unseen copy counts wherever it is, and more if spare. */
    float contested;             /* How much a face-up card loses for each seat that wants it. */
    float wanted, nearly, wins;  /* For keeping a card from a seat: see t10_belief. */
    float penalty, late_penalty; /* Its cost for each seat that is ready, and as the round ages. */
    float distance_cost;         /* 1 puts distance first, as the default advice does. */
} expert_style;

static const expert_style styles[T10_SETTINGS] = {
    [T10_PLUS_FOR_TWO] = {
        .base = {
            .face_up = {.2f, .2f, .25f, .25f, .25f, .3f, .3f, .3f, .3f},
            .unseen = {.0004f, .0004f, .0018f, .0045f, .0045f, .02f, .02f, .03f, .03f},
            .late_face_up = .22f, .late_unseen = .28f,
            .more_copies = 3.5f, .even_promise = 5, .draw_bonus = .7f,
        },
        .close_unseen = .7f, .keep_low = 1.3f, .late_keep_low = 1.3f, .keep_untried = 1,
        .any_hand = .025f, .spare_hand = .9f, .contested = .5f,
        .wanted = .035f, .nearly = .14f, .wins = 1.3f,
        .penalty = .0004f, .late_penalty = .4f, .distance_cost = 0,
    },
    [T10_PLUS_FOR_MORE] = {
        .base = {
            .face_up = {.143f, .143f, .131f, .131f, .131f, .169f, .169f, .169f, .169f},
            .unseen = {.003f, .003f, .0074f, .017f, .017f, .09f, .09f, .138f, .138f},
            .late_face_up = .54f, .late_unseen = .076f,
            .more_copies = .27f, .even_promise = .124f, .draw_bonus = 3.2f,
        },
        .close_unseen = .36f, .keep_low = 1.36f, .late_keep_low = 1.36f, .keep_untried = 1.18f,
        .any_hand = .5f, .spare_hand = .7f, .contested = .1f,
        .wanted = .06f, .nearly = .06f, .wins = 1,
        .penalty = .0007f, .late_penalty = 4, .distance_cost = 0,
    },
    [T10_FREER_SUMS] = {
        .base = {
            .face_up = {.13f, .13f, .13f, .13f, .13f, .13f, .13f, .13f, .13f},
            .unseen = {.007f, .007f, .007f, .007f, .007f, .007f, .007f, .007f, .007f},
            .late_face_up = .65f, .late_unseen = .4f,
            .more_copies = 1, .even_promise = .45f, .draw_bonus = 1.15f,
        },
        .close_unseen = 1, .keep_low = 1, .late_keep_low = 1, .keep_untried = 1,
        .any_hand = .3f, .spare_hand = .5f, .contested = .3f,
        .wanted = .02f, .nearly = .1f, .wins = 2,
        .penalty = .003f, .late_penalty = 1, .distance_cost = 1,
    },
};

#define HIGHEST_LOW_RANK 3

/* Even a card that every sample puts in a hand may be face down. */
#define DOUBT 0.2f

/* An offer worth less than this share of the hand as it is gets no sampling. */
#define WORTH_A_THOUGHT 0.6

static void first_outlook(const t10_knowledge *knowledge, const expert_style *style,
                          t10_weights *weights) {
    const t10_position *position = &knowledge->position;
    bool let_go[T10_CARDS] = {false};
    for (int i = 0; i < knowledge->deed_count; i++) {
        t10_deed deed = knowledge->deeds[i];
        if (deed.seat && (deed.kind == T10_DEED_LAID || deed.kind == T10_DEED_PASSED))
            let_go[deed.card] = true;
    }
    t10_styled_weights(position, &style->base, weights);
    const uint8_t *overlaps = t10_overlap_table(position->sums, position->decks);
    bool close = t10_hand_distance(overlaps, &position->hand) <= 2;
    for (int card = 0; card < T10_CARDS; card++) {
        if (close) weights->unseen[card] *= style->close_unseen;
        if (T10_RANK(card) <= HIGHEST_LOW_RANK)
            weights->keep[card] = position->face_down ? style->keep_low : style->late_keep_low;
        if (!let_go[card]) weights->keep[card] *= style->keep_untried;
    }
    /* With snatching, a card still face up is one that all have let lie, and it can wait. */
    if (!knowledge->snatching && weights->draw_bonus > 1) weights->draw_bonus = 1;
}

static void apply_belief(const t10_position *position, const expert_style *style,
                         const t10_belief *belief, t10_weights *weights) {
    float early = (float)position->face_down / T10_MIDDLE_SIZE;
    float coming[T10_CARDS], total = 0;
    for (int card = 0; card < T10_CARDS; card++) {
        coming[card] = style->any_hand + early * belief->loose[card] +
                       style->spare_hand * belief->spare[card];
        total += coming[card] * (float)t10_pile_copies(&position->unseen, card);
    }
    float mean = total > 0 ? total / (float)t10_pile_size(&position->unseen) : 1;
    for (int card = 0; card < T10_CARDS; card++) {
        weights->unseen[card] *= coming[card] / mean;
        weights->face_down[card] = DOUBT + belief->loose[card];
        weights->face_up[card] /= 1 + style->contested * belief->wanted[card];
        weights->keep[card] *= 1 + style->wanted * belief->wanted[card] +
                               style->nearly * belief->nearly[card] +
                               style->wins * belief->wins[card];
    }
    weights->penalty_cost = style->penalty * (belief->ready + style->late_penalty * (1 - early));
    weights->distance_cost = style->distance_cost;
}

t10_swap t10_expert_swap(const t10_knowledge *knowledge, t10_expert_question decision, int card,
                         int samples, uint64_t seed) {
    const t10_position *position = &knowledge->position;
    const expert_style *style = &styles[t10_setting_of(position)];
    t10_swap swaps[T10_MAX_SWAPS];
    t10_weights weights;
    first_outlook(knowledge, style, &weights);
    if (decision == T10_WHETHER_TO_SNATCH) {
        int count = t10_list_snatches(position, &weights, card, swaps);
        double best = t10_best_swap(swaps + 1, count - 1)->score;
        if (best > 0 && best < WORTH_A_THOUGHT * swaps[0].score) return swaps[0];
    }

    t10_belief belief;
    t10_form_belief(knowledge, samples, seed, &belief);
    apply_belief(position, style, &belief, &weights);
    if (decision == T10_WHAT_TO_TAKE)
        return *t10_best_swap(swaps, t10_list_swaps(position, &weights, swaps));
    if (decision == T10_AFTER_FACE_DOWN)
        return *t10_best_swap(swaps, t10_list_discards(position, &weights, swaps));
    int count = t10_list_snatches(position, &weights, card, swaps);
    int must_differ = decision == T10_AFTER_SNATCH;
    return *t10_best_swap(swaps + must_differ, count - must_differ);
}
