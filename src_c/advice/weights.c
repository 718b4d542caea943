#include "advice/weights.h"

static const t10_style plain_styles[T10_SETTINGS] = {
    [T10_PLUS_FOR_TWO] = {
        .face_up = {.14f, .14f, .32f, .32f, .32f, .35f, .35f, .35f, .35f},
        .unseen = {.0001f, .0002f, .0012f, .0013f, .0013f, .011f, .011f, .06f, .06f},
        .late_face_up = .6f, .late_unseen = .55f,
        .more_copies = 1.75f, .even_promise = 8, .draw_bonus = 1,
    },
    [T10_PLUS_FOR_MORE] = {
        .face_up = {.1f, .1f, .2f, .2f, .2f, .35f, .35f, .35f, .35f},
        .unseen = {.0025f, .0025f, .007f, .02f, .02f, .06f, .06f, .12f, .12f},
        .late_face_up = .6f, .late_unseen = .18f,
        .more_copies = .6f, .even_promise = .3f, .draw_bonus = 1.25f,
    },
    [T10_FREER_SUMS] = {
        .face_up = {.13f, .13f, .13f, .13f, .13f, .13f, .13f, .13f, .13f},
        .unseen = {.007f, .007f, .007f, .007f, .007f, .007f, .007f, .007f, .007f},
        .late_face_up = .65f, .late_unseen = .4f,
        .more_copies = 1, .even_promise = .45f, .draw_bonus = 1.15f,
    },
};

void t10_styled_weights(const t10_position *position, const t10_style *style,
                        t10_weights *weights) {
    float early = (float)position->face_down / T10_MIDDLE_SIZE;
    float face_up = style->late_face_up + (1 - style->late_face_up) * early;
    float unseen = style->late_unseen + (1 - style->late_unseen) * early;
    for (int card = 0; card < T10_CARDS; card++) {
        weights->face_up[card] = style->face_up[T10_RANK(card) - 1] * face_up;
        weights->unseen[card] = style->unseen[T10_RANK(card) - 1] * unseen;
        weights->face_down[card] = weights->keep[card] = 1;
    }
    weights->more_copies = style->more_copies;
    weights->even_promise = style->even_promise;
    weights->draw_bonus = style->draw_bonus;
    weights->penalty_cost = weights->distance_cost = 0;
}

void t10_plain_weights(const t10_position *position, t10_weights *weights) {
    t10_styled_weights(position, &plain_styles[t10_setting_of(position)], weights);
    /* Worths differ by less than this, so they only order swaps of one distance. */
    weights->distance_cost = 1;
}
