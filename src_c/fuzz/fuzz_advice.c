/* Under any rules, every call that takes a t10_table. */
#include "input.h"

typedef struct question {
    t10_rules rules;
    t10_table table;
    const t10_card *hand;
    size_t size;
} question;

static bool holds(const t10_card *codes, size_t count, int card) {
    return card >= 0 && memchr(codes, card, count) != NULL;
}

static void fuzz_distance(const question *q) {
    uint8_t outs[T10_CODES];
    int distance, again, copies = 0;
    const t10_status status = t10_distance(q->hand, q->size, q->rules, &q->table, &distance);
    CHECK(t10_outs(q->hand, q->size, q->rules, &q->table, outs, &again) == status);
    if (status != T10_OK) return;
    for (int card = 0; card < T10_CODES; card++) copies += outs[card];
    CHECK(distance >= T10_UNREACHABLE && distance <= (int)q->size && again == distance);
    CHECK((copies > 0) == (distance > 0));
}

static void fuzz_chance(const question *q, int turns) {
    const t10_cancel cancel = {out_of_polls, &(int){1}};
    t10_fraction chance;
    if (t10_win_chance(q->hand, q->size, q->rules, &q->table, turns, &cancel, &chance) == T10_OK)
        CHECK(chance.denominator > 0 && chance.numerator <= chance.denominator);
}

/* `kind` is T10_TAKE, T10_DISCARD or T10_SNATCH. */
static void fuzz_ranking(const question *q, int kind, t10_card offered, int turns,
                         size_t capacity) {
    const t10_cancel cancel = {out_of_polls, &(int){1}};
    const t10_table *table = &q->table;
    const t10_card *hand = q->hand;
    const size_t size = q->size;
    t10_swap *swaps = malloc(capacity * sizeof *swaps);
    t10_plan plan;
    size_t count;
    t10_status status;
    if (kind == T10_TAKE)
        status = t10_suggest(hand, size, q->rules, table, turns, &cancel, swaps, capacity, &count);
    else if (kind == T10_DISCARD)
        status = t10_rank_discards(hand, size, q->rules, table, swaps, capacity, &count);
    else
        status = t10_rank_snatches(hand, size, offered, q->rules, table, swaps, capacity, &count);
    if (status != T10_OK && status != T10_ERR_CAPACITY) count = 0;
    CHECK(count <= T10_MAX_SWAPS && (status == T10_ERR_CAPACITY) == (count > capacity));
    for (size_t index = 0; index < count && index < capacity; index++) {
        const t10_swap swap = swaps[index];
        if (kind == T10_DISCARD)
            CHECK(swap.take == T10_NONE);
        else if (kind == T10_SNATCH)
            CHECK(swap.take == offered &&
                  (swap.discard == offered) == (swap.move.kind == T10_PASS));
        else if (swap.take == T10_FRESH_CARDS)
            CHECK(table->fresh_cards);
        else if (swap.take != T10_FACE_DOWN)
            CHECK(holds(table->face_up, table->face_up_count, swap.take));
        CHECK(swap.take == T10_FRESH_CARDS || (swap.take >= 0 && swap.discard == swap.take) ||
              holds(hand, size, swap.discard));
        CHECK(index == 0 || swap.score <= swaps[index - 1].score);
        if (index > 0 && index < count - 1) continue;
        OK(t10_plan_swap(hand, size, q->rules, table, &swap, &plan));
        CHECK((plan.target.count > 0) == (swap.distance != T10_UNREACHABLE));
    }
    free(swaps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {.data = data, .size = size};
    question q = {.rules = next_rules(&in)};
    const int kind = next_byte(&in) % (T10_SNATCH + 1), turns = next_int(&in, 0, T10_MAX_TURNS);
    const size_t capacity = 255 - next_byte(&in);
    const size_t cards = hand_size(q.rules) + (kind == T10_DISCARD);
    const t10_card offered = next_card(&in);
    t10_plan plan;
    q.table.face_down = next_byte(&in) % 2 ? next_int(&in, 0, T10_MIDDLE_SIZE) : T10_REST;
    q.table.players = next_byte(&in) % 2 ? next_int(&in, 2, T10_MAX_PLAYERS) : 0;
    q.table.no_snatching = next_byte(&in) & 1;
    q.table.fresh_cards = next_byte(&in) & 1;
    t10_card *hand = next_cards(&in, cards, cards, &q.size);
    t10_card *face_up = next_cards(&in, 0, T10_MIDDLE_SIZE, &q.table.face_up_count);
    t10_card *gone = next_cards(&in, 0, 90, &q.table.gone_count);
    q.hand = hand;
    q.table.face_up = face_up;
    q.table.gone = gone;

    fuzz_distance(&q);
    fuzz_chance(&q, turns);
    fuzz_ranking(&q, kind, offered, turns, capacity);
    t10_swap any = {.move.kind = next_int(&in, T10_TAKE, T10_REFRESH)};
    t10_fraction chance;
    any.take = next_int(&in, T10_FRESH_CARDS, T10_CODES - 1);
    any.discard = next_int(&in, T10_NONE, T10_CODES - 1);
    t10_plan_swap(hand, q.size, q.rules, &q.table, &any, &plan);
    t10_swap_chance(hand, q.size, q.rules, &q.table, &any, 1, NULL, &chance);
    free(gone);
    free(face_up);
    free(hand);
    return 0;
}
