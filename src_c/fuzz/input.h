/* Reading a fuzzer's bytes as arguments: mostly good ones, so that it gets past the checks. */
#ifndef T10_FUZZ_INPUT_H
#define T10_FUZZ_INPUT_H

#include "../tests/check.h"

typedef struct input {
    const uint8_t *data;
    size_t size;
} input;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline uint8_t next_byte(input *in) {
    if (!in->size) return 0;
    in->size--;
    return *in->data++;
}

static inline uint64_t next_bytes(input *in, int count) {
    uint64_t value = 0;
    while (count--) value = value << 8 | next_byte(in);
    return value;
}

/* `low` to `high` (at most 250 apart), and now and then any int. */
static inline int next_int(input *in, int low, int high) {
    const uint8_t byte = next_byte(in);
    if (byte == 255) return (int)(uint32_t)next_bytes(in, 4);
    return byte == 254 ? high + 1 : byte == 253 ? low - 1 : low + byte % (high - low + 1);
}

static inline t10_rules next_rules(input *in) {
    t10_rules rules;
    rules.variant = next_int(in, T10_PLUS, T10_ALL);
    rules.decks = next_int(in, 0, 3);
    rules.whole_numbers = next_byte(in) & 1;
    return rules;
}

/* A block of just the size asked for, so that a sanitizer sees a step past it. Free it. */
static inline t10_card *next_cards(input *in, int fewest, int most, size_t *count) {
    *count = (uint8_t)next_int(in, fewest, most);
    t10_card *codes = malloc(*count);
    for (size_t place = 0; place < *count; place++)
        codes[place] = (t10_card)next_int(in, 0, T10_CARDS - 1);
    return codes;
}

/* For a t10_cancel whose context is an int: the polls that a search may still make. */
static inline bool out_of_polls(void *left) { return --*(int *)left < 0; }

#endif
