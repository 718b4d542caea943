/* The valuer where no network was trained: by distance, then by the chance that an out comes by the
 * end of the next turn, then by penalty. */
#ifndef T10_ADVICE_BY_MEASURES_H
#define T10_ADVICE_BY_MEASURES_H

#include "advice/valuer.h"

typedef struct t10_measures {
    t10_valuer valuer;
    const t10_question *question;
    t10_choice kept;
} t10_measures;

/* `question` must outlive it. */
t10_valuer *t10_value_by_measures(t10_measures *room, const t10_question *question);

#endif
