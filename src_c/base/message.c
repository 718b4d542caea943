#include "base/message.h"

#include <string.h>

/* One JSON value on its way. What would overflow it is dropped whole by `put`. */
typedef struct value {
    size_t length;
    char text[sizeof ((t10_message *)0)->params];
} value;

/* By hand, since printf would take longer than finding the facts. */
static void append(value *to, const char *text) {
    for (; *text; text++, to->length++)
        if (to->length < sizeof to->text) to->text[to->length] = *text;
}

static void append_quoted(value *to, const char *text) {
    append(to, "\"");
    append(to, text);
    append(to, "\"");
}

static void append_number(value *to, int64_t number, int least_digits) {
    char digits[24], *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (*--first = 0; rest || least_digits > 0; rest /= 10, least_digits--)
        *--first = (char)('0' + rest % 10);
    if (number < 0) *--first = '-';
    append(to, first);
}

static void start(value *made, const t10_message *message, const char *name) {
    made->length = 0;
    append(made, message->params[1] == '}' ? "" : ",");
    append_quoted(made, name);
    append(made, ":");
}

/* Writes `made` over the last `closers` characters of the parameters, and closes them again. */
static void put(t10_message *message, value *made, size_t closers) {
    size_t end = strlen(message->params) - closers;
    append(made, "}");
    if (end + made->length >= sizeof message->params) return;
    memcpy(message->params + end, made->text, made->length);
    message->params[end + made->length] = 0;
}

void t10_say(t10_message *message, const char *code) {
    if (!message) return;
    message->code[0] = 0;
    strncat(message->code, code, sizeof message->code - 1);
    strcpy(message->params, "{}");
}

void t10_say_number(t10_message *message, const char *name, int64_t number) {
    value made;
    if (!message) return;
    start(&made, message, name);
    append_number(&made, number, 1);
    put(message, &made, 1);
}

void t10_say_numbers(t10_message *message, const char *name, const int *numbers, int count) {
    value made;
    if (!message) return;
    start(&made, message, name);
    for (int i = 0; i < count; i++) {
        append(&made, i ? "," : "[");
        append_number(&made, numbers[i], 1);
    }
    append(&made, count ? "]" : "[]");
    put(message, &made, 1);
}

void t10_say_cards(t10_message *message, const char *name, const t10_card *cards, int count) {
    value made;
    if (!message) return;
    start(&made, message, name);
    for (int i = 0; i < count; i++) {
        append(&made, i ? "," : "[");
        append_quoted(&made, t10_card_name(cards[i], true));
    }
    append(&made, count ? "]" : "[]");
    put(message, &made, 1);
}

/* In whole millionths. */
void t10_say_chance(t10_message *message, const char *name, double chance) {
    value made;
    if (!message) return;
    int parts = (int)(chance * 1e6 + 0.5);
    parts += (parts == 0 && chance > 0) - (parts == 1000000 && chance < 1);
    start(&made, message, name);
    append_number(&made, parts / 1000000, 1);
    append(&made, ".");
    append_number(&made, parts % 1000000, 6);
    put(message, &made, 1);
}

void t10_say_text(t10_message *message, const char *name, const char *text) {
    value made;
    if (!message) return;
    start(&made, message, name);
    append_quoted(&made, text);
    put(message, &made, 1);
}

void t10_say_card(t10_message *message, const char *name, int card) {
    t10_say_text(message, name, t10_card_name((t10_card)card, true));
}

void t10_say_suit(t10_message *message, const char *name, int suit) {
    static const char *const letters[] = {"c", "d", "h", "s"};
    t10_say_text(message, name, suit == T10_NONE ? "any" : letters[suit]);
}

void t10_say_also(t10_message *message, const char *name, const t10_message *sentence) {
    value made = {0};
    if (!message) return;
    append_quoted(&made, name);
    append(&made, ":[{");
    bool goes_on = strstr(message->params, made.text) != NULL;
    if (goes_on)
        made.length = 0;
    else
        start(&made, message, name);
    append(&made, goes_on ? ",{\"code\":" : "[{\"code\":");
    append_quoted(&made, sentence->code);
    append(&made, ",\"params\":");
    append(&made, sentence->params);
    append(&made, "}]");
    put(message, &made, goes_on ? 2 : 1);
}
