/* Filling in a t10_message. Every call accepts a null message, and leaves `params` valid JSON. */
#ifndef T10_BASE_MESSAGE_H
#define T10_BASE_MESSAGE_H

#include "total10.h"

/* Starts a message with no parameters. Every code has a sentence in each catalogue. */
void t10_say(t10_message *message, const char *code);

void t10_say_number(t10_message *message, const char *name, int64_t number);
void t10_say_numbers(t10_message *message, const char *name, const int *numbers, int count);
void t10_say_card(t10_message *message, const char *name, int card);
void t10_say_cards(t10_message *message, const char *name, const t10_card *cards, int count);
void t10_say_suit(t10_message *message, const char *name, int suit);

/* A chance from 0 to 1, which stays off both ends unless it is exactly there. */
void t10_say_chance(t10_message *message, const char *name, double chance);

/* `text` is the library's own, and needs no escaping. */
void t10_say_text(t10_message *message, const char *name, const char *text);

/* Adds a whole sentence to the list `name`, which must be new or the last parameter. */
void t10_say_also(t10_message *message, const char *name, const t10_message *sentence);

#endif
