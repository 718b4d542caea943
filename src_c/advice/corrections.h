#ifndef T10_ADVICE_CORRECTIONS_H
#define T10_ADVICE_CORRECTIONS_H

#include "total10.h"

/* What a forecast of 0, 10%, 20% and so on comes to at a table of experts. By variant, by players
 * from two on, and by whether all is face up. */
#define T10_CORRECTION_STEPS 10
extern const int32_t t10_corrections[T10_ALL + 1][T10_MAX_PLAYERS - 1][2][T10_CORRECTION_STEPS + 1];

#endif
