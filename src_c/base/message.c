#include "base/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* One JSON value on its way. What would overflow it is dropped whole by `put`. */
typedef struct value {
    size_t length;
    char text[sizeof ((t10_message *)0)->params];
} value;

static void append(value *to, const char *format, ...) {
    if (to->length >= sizeof to->text) return;
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(to->text + to->length, sizeof to->text - to->length, format, arguments);
    va_end(arguments);
    to->length += (size_t)added;
}

static void start(value *made, const t10_message *message, const char *name) {
    made->length = 0;
    append(made, "%s\"%s\":", message->params[1] == '}' ? "" : ",", name);
}

/* Writes `made` over the last `closers` characters of the parameters, and closes them again. */
static void put(t10_message *message, value *made, size_t closers) {
    size_t end = strlen(message->params) - closers;
    append(made, "}");
    if (end + made->length < sizeof message->params)
        memcpy(message->params + end, made->text, made->length + 1);
}

void t10_say(t10_message *message, const char *code) {
    if (!message) return;
    snprintf(message->code, sizeof message->code, "%s", code);
    strcpy(message->params, "{}");
}

void t10_say_number(t10_message *message, const char *name, int64_t number) {
    value made;
    if (!message) return;
    start(&made, message, name);
    append(&made, "%lld", (long long)number);
    put(message, &made, 1);
}

void t10_say_numbers(t10_message *message, const char *name, const int *numbers, int count) {
    value made;
    if (!message) return;
    start(&made, message, name);
    for (int i = 0; i < count; i++) append(&made, i ? ",%d" : "[%d", numbers[i]);
    append(&made, count ? "]" : "[]");
    put(message, &made, 1);
}

void t10_say_cards(t10_message *message, const char *name, const t10_card *cards, int count) {
    value made;
    if (!message) return;
    start(&made, message, name);
    for (int i = 0; i < count; i++)
        append(&made, i ? ",\"%s\"" : "[\"%s\"", t10_card_name(cards[i], true));
    append(&made, count ? "]" : "[]");
    put(message, &made, 1);
}

/* In whole millionths, since printf's decimal point follows the locale. */
void t10_say_chance(t10_message *message, const char *name, double chance) {
    value made;
    if (!message) return;
    int parts = (int)(chance * 1e6 + 0.5);
    parts += (parts == 0 && chance > 0) - (parts == 1000000 && chance < 1);
    start(&made, message, name);
    append(&made, "%d.%06d", parts / 1000000, parts % 1000000);
    put(message, &made, 1);
}

void t10_say_text(t10_message *message, const char *name, const char *text) {
    value made;
    if (!message) return;
    start(&made, message, name);
    append(&made, "\"%s\"", text);
    put(message, &made, 1);
}

void t10_say_card(t10_message *message, const char *name, int card) {
    t10_say_text(message, name, t10_card_name((t10_card)card, true));
}

void t10_say_suit(t10_message *message, const char *name, int suit) {
    t10_say_text(message, name, t10_card_name(T10_CARD(1, suit), true) + 1);
}

void t10_say_also(t10_message *message, const char *name, const t10_message *sentence) {
    value made = {0};
    if (!message) return;
    append(&made, "\"%s\":[{", name);
    bool goes_on = strstr(message->params, made.text) != NULL;
    if (goes_on)
        made.length = 0;
    else
        start(&made, message, name);
    append(&made, "%s{\"code\":\"%s\",\"params\":%s}]", goes_on ? "," : "[", sentence->code,
          sentence->params);
    put(message, &made, goes_on ? 2 : 1);
}
