/* The weights behind the default advice. */
#include "prospects.h"

void t10_plain_outlook(const t10_position *position, t10_outlook *outlook) {
    (void)position;
    for (int card = 0; card < T10_CARDS; card++) {
        outlook->face_up[card] = 0.25f;
        outlook->unseen[card] = 0.0009f;
        outlook->face_down[card] = 1;
    }
    outlook->more_copies = 3;
    outlook->even_promise = 1;
    outlook->draw_bonus = 1;
}
