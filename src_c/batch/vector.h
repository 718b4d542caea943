/* The vector kernel, written once for any width. Each byte of a vector stands for one row.
 *
 * The file that includes this one supplies
 *   vector, TARGET, KERNEL    the type, the attribute that enables it, and the kernel's name;
 *   VECTOR_REGISTER           what GCC's assembly calls one;
 *   add_entries               adds the entries of two indexes to the low halves of two sums;
 *   copy_entries              stores them side by side;
 *   load_lanes                a vector from 16-byte lanes that are `stride` lanes apart;
 *   any_bit                   whether a vector is not zero;
 *   EACH, STORE, PREFETCH, ADD, SUBTRACT, AND, OR, XOR, and two that stop at 255 and at 0:
 *   ADD_OR_FILL, SUBTRACT_OR_EMPTY;
 *   ZIP_LOW, ZIP_HIGH         the bytes of two half lanes by turns, in each lane;
 *   WIDEN                     low + base × high in 16 bits, for the bytes that such a zip takes;
 *   FIELD                     the bits of each byte from `shift` up, under `mask`;
 *   PICK                      the entry of a 16-byte table for each byte of an index;
 *   INDEX_BELOW               an index that picks by a byte's low four bits if the byte is below
 *                             `span`, which is 16 or 32, and otherwise picks 0.
 */

#include "batch/block.h"

#define WIDTH sizeof(vector)
#define STAGE TARGET T10_INLINED

/* A row's four holdings in nine bytes. */
typedef struct counts {
    vector low[T10_SUITS];  /* A to 4, as four digits. */
    vector high[T10_SUITS]; /* 5 to 8, likewise. */
    vector nines;           /* Two bits a suit. */
} counts;

/* A lane takes 16 rows, or 160 bytes. Riffling their two halves moves byte i to 2i mod 159, so
 * four riffles move card c of row r from 10r + c to 16c + r: each vector then holds one column. */
STAGE void load_columns(const t10_card *rows, vector columns[T10_HAND_SIZE]) {
    T10_UNROLLED for (int part = 0; part < T10_HAND_SIZE; part++)
        columns[part] = load_lanes((const void *)(rows + 16 * part), T10_HAND_SIZE);
    T10_UNROLLED for (int riffle = 0; riffle < 4; riffle++) {
        vector mixed[T10_HAND_SIZE];
        T10_UNROLLED for (int part = 0; part < 5; part++) {
            mixed[2 * part] = ZIP_LOW(columns[part], columns[part + 5]);
            mixed[2 * part + 1] = ZIP_HIGH(columns[part], columns[part + 5]);
        }
        T10_UNROLLED for (int part = 0; part < T10_HAND_SIZE; part++) columns[part] = mixed[part];
    }
}

#define DIGITS(suit, base) \
    {[suit] = 1, [4 + suit] = base, [8 + suit] = base * base, [12 + suit] = base * base * base}
#define IN_BASE(base) {DIGITS(0, base), DIGITS(1, base), DIGITS(2, base), DIGITS(3, base)}

STAGE void tally(vector *sum, int place, vector entry) {
    vector more = place ? ADD(*sum, entry) : entry;
    T10_AS_WRITTEN(more, VECTOR_REGISTER);
    *sum = more;
}

/* Counts the card at each row's `place`, from 0 on. A digit that grows too large carries, and a
 * byte wraps. Both lower the sum of the digits. */
STAGE void count_column(counts *hand, int place, vector codes,
                        const uint8_t of_suit[T10_SUITS][16]) {
    static const uint8_t of_nine[16] = {1, 4, 16, 64};
    const vector to_four = INDEX_BELOW(16, codes), to_eight = INDEX_BELOW(32, codes);
    tally(&hand->nines, place, PICK(of_nine, INDEX_BELOW(16, XOR(codes, EACH(T10_CARD(9, 0))))));
    T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
        tally(&hand->low[suit], place, PICK(of_suit[suit], to_four));
        tally(&hand->high[suit], place, PICK(of_suit[suit], to_eight));
        if (place == T10_HAND_SIZE - 1)
            hand->high[suit] = SUBTRACT(hand->high[suit], hand->low[suit]);
    }
}

/* The hardware fetches too late for a loop that does this much work on each line. So each column
 * asks for one. The address is no pointer, since it may lie past the end. */
STAGE void prefetch(const t10_card *rows, int place) {
    const size_t line = 64 * (size_t)place;
    if (line < WIDTH * T10_HAND_SIZE)
        PREFETCH((uintptr_t)rows + 2 * T10_BLOCK * T10_HAND_SIZE + line);
}

/* ---- Under plus a hand wins when each suit adds up to 10, which takes no table ---- */

/* By nibble: what its two counts are worth at `first` and `second` a card. */
#define WORTH_ROW(first, base) (base), (base) + (first), (base) + 2 * (first), (base) + 3 * (first)
#define WORTH(first, second)                                                  \
    {WORTH_ROW(first, 0), WORTH_ROW(first, second), WORTH_ROW(first, 2 * (second)), \
     WORTH_ROW(first, 3 * (second))}

STAGE vector weigh(vector bytes, const uint8_t low[16], const uint8_t high[16]) {
    return ADD(PICK(low, AND(bytes, EACH(15))), PICK(high, FIELD(bytes, 4, 15)));
}

/* Nonzero for a bad row. A code that is no card adds nothing and a fourth copy carries, so either
 * leaves the counts short of ten. */
STAGE vector find_faults(const counts *hand, int most_copies) {
    static const uint8_t cards[16] = WORTH(1, 1);
    vector size = weigh(hand->nines, cards, cards);
    vector any = hand->nines, both = AND(any, ADD(any, any));
    T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
        const vector low = hand->low[suit], high = hand->high[suit];
        size = ADD(size, ADD(weigh(low, cards, cards), weigh(high, cards, cards)));
        any = OR(any, OR(low, high));
        both = OR(both, OR(AND(low, ADD(low, low)), AND(high, ADD(high, high))));
    }
    /* The upper bit of a count is set in `any` from two copies on, and in `both` for three. */
    const vector surplus = AND(most_copies < 2 ? any : both, EACH(most_copies < 3 ? 0xAA : 0));
    return OR(surplus, XOR(size, EACH(T10_HAND_SIZE)));
}

STAGE vector wins_by_adding(const counts *hand) {
    static const uint8_t ranks[4][16] = {WORTH(1, 2), WORTH(3, 4), WORTH(5, 6), WORTH(7, 8)};
    static const uint8_t nines[16] = WORTH(9, 0);
    vector misses = EACH(0);
    T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
        vector sum = PICK(nines, FIELD(hand->nines, 2 * suit, 3));
        sum = ADD(sum, weigh(hand->low[suit], ranks[0], ranks[1]));
        sum = ADD(sum, weigh(hand->high[suit], ranks[2], ranks[3]));
        misses = OR(misses, XOR(sum, EACH(T10_TARGET)));
    }
    return SUBTRACT_OR_EMPTY(EACH(1), misses);
}

TARGET static size_t by_adding(int most_copies, const t10_card *hands, size_t count,
                               uint8_t *results) {
    static const uint8_t two_bits_a_rank[T10_SUITS][16] = IN_BASE(4);
    size_t row = 0;
    for (; count - row >= WIDTH; row += WIDTH) {
        const t10_card *rows = hands + row * T10_HAND_SIZE;
        vector columns[T10_HAND_SIZE];
        counts hand;
        load_columns(rows, columns);
        T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
            prefetch(rows, place);
            count_column(&hand, place, columns[place], two_bits_a_rank);
        }
        if (any_bit(find_faults(&hand, most_copies))) break;
        STORE(results + row, wins_by_adding(&hand));
    }
    return row;
}

/* ---- By the compact table ---- */

/* Unpacking works within lanes, so the first eight rows of each lane come out first. Too many nines
 * give an index beyond every holding. */
STAGE void store_indexes(const counts *hand, int suit, uint16_t *indexes) {
    static const uint8_t nines[16] = {0, 81, 2 * 81, 3 * 81};
    const vector low = hand->low[suit];
    const vector high = ADD_OR_FILL(hand->high[suit], PICK(nines, FIELD(hand->nines, 2 * suit, 3)));
    STORE(indexes, WIDEN(ZIP_LOW, low, high, 81));
    STORE(indexes + WIDTH / 2, WIDEN(ZIP_HIGH, low, high, 81));
}

/* The entries of eight of a vector's rows. Plain loads, since gather instructions measured slower.
 */
STAGE void look_up(t10_query question, const uint16_t *compact, uint16_t indexes[T10_SUITS][WIDTH],
                   size_t eighth, t10_block *block, size_t first) {
    T10_UNROLLED for (size_t pair = 0; pair < 8; pair += 2) {
        const size_t row = first + 8 * eighth + pair;
        uint32_t even = 0, odd = 0;
        T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
            const uint16_t *two = &indexes[suit][eighth % 2 * WIDTH / 2 + eighth / 2 * 8 + pair];
            if (question == T10_ASK_DISTANCE)
                copy_entries(compact, two, &block->entries[suit][row]);
            else
                add_entries(compact, two, &even, &odd);
        }
        if (question == T10_ASK_DISTANCE) continue;
        /* Volatile, or they would be put together in a vector. */
        volatile uint16_t *sums = &block->entries[0][row];
        sums[0] = (uint16_t)even;
        sums[1] = (uint16_t)odd;
    }
}

/* Counting keeps the vector units busy, and looking up the others. So each step counts one vector's
 * rows while it looks up those of the step before. The first step looks up zeros, and the last
 * counts its rows again. */
STAGE size_t answer_rows(t10_query question, const t10_batch *batch, const t10_card *hands,
                         size_t count, uint8_t *results) {
    static const uint8_t in_base_3[T10_SUITS][16] = IN_BASE(3);
    const uint16_t *const compact = batch->compact;
    const size_t end = count / WIDTH * WIDTH, spacing = 64 / WIDTH;
    _Alignas(64) uint16_t indexes[2][T10_SUITS][WIDTH] = {{{0}}};
    t10_block block;
    for (size_t row = 0; end && row <= end; row += WIDTH) {
        const t10_card *rows = hands + (row < end ? row : end - WIDTH) * T10_HAND_SIZE;
        vector columns[T10_HAND_SIZE];
        counts hand;
        load_columns(rows, columns);
        T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
            prefetch(rows, place);
            count_column(&hand, place, columns[place], in_base_3);
            if (place < 8 && place % spacing == 0)
                look_up(question, compact, indexes[row / WIDTH % 2], place / spacing, &block,
                        (row - WIDTH) % T10_BLOCK);
        }
        T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++)
            store_indexes(&hand, suit, indexes[1 - row / WIDTH % 2][suit]);
        if (!row || (row % T10_BLOCK && row < end)) continue;
        const size_t first = (row - 1) / T10_BLOCK * T10_BLOCK;
        const size_t good = t10_answer_block(question, batch, &block, hands + first * T10_HAND_SIZE,
                                             row - first, results + first);
        if (first + good < row) return first + good;
    }
    return end;
}

TARGET static size_t by_table(const t10_batch *batch, const t10_card *hands, size_t count,
                              uint8_t *results) {
    return T10_BY_QUESTION(answer_rows, batch, hands, count, results);
}

size_t KERNEL(const t10_batch *batch, const t10_card *hands, size_t count, uint8_t *results) {
    const int most_copies = t10_supply_of(&batch->rules, 0);
    if (batch->question == T10_ASK_WIN && batch->rules.variant == T10_PLUS)
        return by_adding(most_copies, hands, count, results);
    return by_table(batch, hands, count, results);
}
