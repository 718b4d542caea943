/* The one chooser, behind every hint, bot and review, and the trainer.
 *
 * A valuer puts the choices in order. Two rules stand outside it, and change no figure:
 *
 *   What is known exactly comes first. That is a win. Where no other seat is reckoned with, it is
 *   also the way to a win that lies face up, once nothing is left to draw; and where no win is left
 *   at all, the lowest penalty.
 *
 *   A round must make progress. The first choice is never to keep the hand while there is a card to
 *   draw, nor to spend a turn on a swap that gains nothing that lasts, unless that saves the round
 *   from locking. A snatch costs no turn, so a valuer that reckons with the other seats is left to
 *   judge it. Once a round with fresh cards has stalled, snatches must gain too, the nearest hand
 *   comes first, and its spare cards are let go in turn.
 *
 * Of the choices that the valuer cannot tell from the first, the easiest to explain takes its
 * place. */
#ifndef T10_ADVICE_CHOOSER_H
#define T10_ADVICE_CHOOSER_H

#include "advice/valuer.h"

/* Every distinct choice, best first; returns their number, or 0 if it was cancelled. For
 * `best_only` it may leave out those that cannot be first. */
int t10_choose(const t10_question *question, t10_valuer *valuer, t10_choice choices[T10_MAX_SWAPS]);

/* Seats that wait for each other's cards would wait for ever. So in a stalled round, a drawn card
 * that does not help takes the place of each spare card in turn, and every third time of one that
 * may cost a swap. Of the `distances` after each discard, this is the place of the one that is due,
 * or T10_NONE. `distance` is that before the draw. */
int t10_discard_due(int stalled, int distance, const int *distances, int count);

#endif
