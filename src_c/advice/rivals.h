/* What the other seats and the history add to a reason. Each gives a whole sentence, or false. */
#ifndef T10_ADVICE_RIVALS_H
#define T10_ADVICE_RIVALS_H

#include "advice/question.h"

/* Why `kept` is likelier to help a rival than `laid`: by a card that one of them took; or, if a
 * `guess` will do, by what they have let pass and by which cards are scarce. */
bool t10_find_danger(const t10_question *question, int kept, int laid, bool guess,
                     t10_message *sentence);

/* Whether a swap undoes an earlier one of the seat, or a rival has just taken a card that the seat
 * needed. `take` and `discard` are T10_NONE unless they change hands. */
bool t10_find_change_of_plan(const t10_question *question, const t10_event *history,
                             size_t history_count, int take, int discard, const t10_cards *target,
                             t10_message *sentence);

#endif
