/* Cards as text. */
#ifndef T10_BASE_CARDS_H
#define T10_BASE_CARDS_H

#include "total10.h"

/* The bytes of the joker with which a text starts, as a word or a picture; 0 if it has none. */
size_t t10_joker_at(const char *text, size_t length);

#endif
