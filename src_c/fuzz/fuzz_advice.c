/* t10_distance, t10_outs, t10_suggest, t10_best_discard, t10_suggest_snatch and t10_win_chance. */
#include "input.h"

static bool holds(const t10_card *codes, size_t count, int card) {
    return card >= 0 && memchr(codes, card, count) != NULL;
}

static void fuzz_distance(const t10_card *hand, size_t size, t10_rules rules,
                          const t10_table *table) {
    uint8_t outs[T10_CARDS];
    int distance, copies = 0;
    const t10_status status = t10_distance(hand, size, rules, table, &distance);
    CHECK(t10_outs(hand, size, rules, table, outs) == status);
    if (status != T10_OK) return;
    for (int card = 0; card < T10_CARDS; card++) copies += outs[card];
    CHECK(distance >= T10_UNREACHABLE && distance <= T10_HAND_SIZE);
    CHECK((copies > 0) == (distance > 0));
}

static void fuzz_suggest(input *in, const t10_card *hand, size_t size, t10_rules rules,
                         const t10_table *table) {
    const int turns = next_int(in, 0, T10_MAX_TURNS);
    const size_t capacity = next_byte(in);
    int polls = 1;
    const t10_cancel cancel = {out_of_polls, &polls};
    t10_swap *swaps = malloc(capacity * sizeof *swaps);
    t10_fraction chance;
    size_t count;
    const t10_status status =
        t10_suggest(hand, size, rules, table, turns, &cancel, swaps, capacity, &count);
    if (status == T10_OK || status == T10_ERR_CAPACITY) {
        CHECK(count <= T10_MAX_SWAPS && (status == T10_OK) == (count <= capacity));
        for (size_t index = 0; index < count && index < capacity; index++) {
            const t10_swap swap = swaps[index];
            CHECK(swap.take == T10_FACE_DOWN ||
                  holds(table->face_up, table->face_up_count, swap.take));
            CHECK(swap.discard == swap.take || holds(hand, size, swap.discard));
            CHECK(index == 0 || swap.score <= swaps[index - 1].score);
        }
    }
    polls = 1;
    if (t10_win_chance(hand, size, rules, table, turns, &cancel, &chance) == T10_OK)
        CHECK(chance.denominator > 0 && chance.numerator <= chance.denominator);
    free(swaps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    const t10_rules rules = next_rules(&in);
    t10_table table;
    t10_swap swap;
    t10_card discard;
    size_t cards;
    t10_card *hand = next_cards(&in, T10_HAND_SIZE, T10_HAND_SIZE + 1, &cards);
    t10_card *face_up = next_cards(&in, 0, T10_MIDDLE_SIZE, &table.face_up_count);
    t10_card *gone = next_cards(&in, 0, 90, &table.gone_count);
    const t10_card offered = (t10_card)next_int(&in, 0, T10_CARDS - 1);
    table.face_up = face_up;
    table.gone = gone;
    table.face_down = next_int(&in, T10_REST, T10_MIDDLE_SIZE);
    table.players = next_int(&in, 0, 8);

    fuzz_distance(hand, cards, rules, &table);
    fuzz_suggest(&in, hand, cards, rules, &table);
    if (t10_best_discard(hand, cards, rules, &table, &discard) == T10_OK)
        CHECK(holds(hand, cards, discard));
    if (t10_suggest_snatch(hand, cards, offered, rules, &table, &swap) == T10_OK)
        CHECK(swap.take == offered && swap.discard != offered && holds(hand, cards, swap.discard));
    free(gone);
    free(face_up);
    free(hand);
    return 0;
}
