/* Reading a fuzzer's bytes as arguments: mostly good ones, so that it gets past the checks. */
#ifndef T10_FUZZ_INPUT_H
#define T10_FUZZ_INPUT_H

#include "../tests/check.h"

typedef struct input {
    const uint8_t *data;
    size_t size;
    uint8_t left[T10_CODES]; /* The supply of next_rules, less the cards that were read. */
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

/* The standard game, the boxed one, or any house rules on the usual decks or their own deck. */
static inline t10_rules next_rules(input *in) {
    enum { STANDARD, BOXED, BOXED_DECK, USUAL_DECKS, OWN_DECK, KINDS };
    const int kind = next_byte(in) % KINDS;
    const bool usual = kind == STANDARD || kind == USUAL_DECKS;
    t10_rules rules = kind == BOXED || kind == BOXED_DECK ? boxed() : PLUS;
    rules.variant = next_int(in, T10_PLUS, T10_ALL);
    rules.whole_numbers = next_byte(in) & 1;
    rules.traits = next_byte(in);
    if (usual) rules.decks = next_int(in, 0, 3);
    if (kind != STANDARD && kind != BOXED) {
        rules.target = next_int(in, 0, next_byte(in) % 4 ? 15 : T10_MAX_TARGET);
        rules.hand_size = next_int(in, 2, T10_MAX_HAND);
        rules.groups = next_int(in, T10_EACH_SUIT, T10_ONE_PER_SUIT);
        if (next_byte(in) & 1) rules.jokers = next_int(in, 1, T10_MAX_JOKERS);
    }
    for (int card = 0; kind == OWN_DECK && card < T10_FULL_DECK; card += T10_SUITS) {
        const int copies = next_int(in, 0, T10_MAX_DECK_COPIES);
        memset(rules.deck + card, copies, T10_SUITS - next_byte(in) % 2);
    }
    memcpy(in->left, rules.deck, T10_FULL_DECK);
    if (usual) memset(in->left, rules.decks ? rules.decks : 3, T10_CARDS);
    /* The usual decks can be stated card by card too. */
    if (rules.decks && rules.traits % 4 == 3) {
        memcpy(rules.deck, in->left, T10_CARDS);
        rules.decks = 0;
    }
    in->left[T10_JOKER] = (uint8_t)rules.jokers;
    return rules;
}

/* One that the supply still has, and now and then any code. */
static inline t10_card next_card(input *in) {
    const uint8_t byte = next_byte(in);
    const int first = byte % 8 == 7 ? T10_JOKER : byte;
    for (int step = 0; byte != 255 && step < T10_CODES; step++) {
        const int card = (first + step * 17) % T10_CODES;
        if (!in->left[card]) continue;
        in->left[card]--;
        return (t10_card)card;
    }
    return next_byte(in);
}

/* A block of just the size asked for, so that a sanitizer sees a step past it. Free it. */
static inline t10_card *next_cards(input *in, size_t fewest, size_t most, size_t *count) {
    *count = (uint8_t)next_int(in, (int)fewest, (int)most);
    t10_card *codes = malloc(*count);
    for (size_t place = 0; place < *count; place++) codes[place] = next_card(in);
    return codes;
}

static inline t10_puzzle next_puzzle(input *in, int most) {
    t10_puzzle puzzle = {.count = next_int(in, 1, most)};
    for (int place = 0; place < most; place++)
        puzzle.numbers[place] =
            next_byte(in) & 1 ? next_int(in, 900, T10_MAX_NUMBER) : next_int(in, 0, 13);
    puzzle.target = (int64_t)next_bytes(in, next_byte(in) & 1 ? 8 : 1);
    puzzle.target_denominator = (int64_t)next_bytes(in, next_byte(in) % 4 ? 0 : 8);
    puzzle.operations = (unsigned)next_int(in, 1, T10_ALLOW_ALL);
    puzzle.whole_numbers = next_byte(in) & 1;
    puzzle.use_all = next_byte(in) & 1;
    return puzzle;
}

/* On a sum as it is printed: as the solution to a puzzle, or with none as any sum. */
static inline t10_verdict verdict_on(const t10_expression *sum, const t10_puzzle *puzzle,
                                     t10_message *why) {
    char text[256];
    size_t count;
    t10_verdict verdict;
    OK(t10_format_expression(sum, false, text, sizeof text, &count));
    OK(puzzle ? t10_check_numbers(text, count - 1, puzzle, &verdict, NULL, why)
              : t10_read_sum(text, count - 1, &verdict, NULL, why));
    return verdict;
}

/* For a t10_cancel whose context is an int: the polls that a search may still make. */
static inline bool out_of_polls(void *left) { return --*(int *)left < 0; }

#endif
