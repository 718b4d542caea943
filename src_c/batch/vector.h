/* The vector kernel, written once for any width. Each byte of a vector stands for one row.
 *
 * The file that includes this one supplies
 *   vector, TARGET, KERNEL    the type, the attribute that enables it, and the kernel's name;
 *   V(), V_WHOLE()            the names of intrinsics on elements and on whole vectors;
 *   in_each_lane, load_lanes  a vector from one 16-byte lane, or from lanes `stride` apart;
 *   any_bit                   whether a vector is not zero.
 */

#include "batch/block.h"

#define WIDTH sizeof(vector)
#define STAGE TARGET T10_INLINED

/* GCC would regroup a long sum into a tree, which needs more registers than there are, and move
 * single numbers in and out of vectors. */
#if defined(__GNUC__) && !defined(__clang__)
#define AS_WRITTEN(value, kind_of_register) __asm__("" : "+" kind_of_register(value))
#else
#define AS_WRITTEN(value, kind_of_register) (void)0
#endif

#define EACH(value) V(set1_epi8)((char)(value))
#define ADD V(add_epi8)
#define AND V_WHOLE(and)
#define OR V_WHOLE(or)
#define XOR V_WHOLE(xor)

/* The bits of each byte from `shift` up, under `mask`. */
#define FIELD(bytes, shift, mask) AND(V(srli_epi16)(bytes, shift), EACH(mask))

/* The entry of a 16-byte table for each byte of `index`; 0 where its top bit is set. */
STAGE vector pick(const uint8_t table[16], vector index) {
    return V(shuffle_epi8)(in_each_lane(_mm_loadu_si128((const __m128i *)table)), index);
}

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
        columns[part] = load_lanes((const __m128i *)rows + part, T10_HAND_SIZE);
    T10_UNROLLED for (int riffle = 0; riffle < 4; riffle++) {
        vector mixed[T10_HAND_SIZE];
        T10_UNROLLED for (int part = 0; part < 5; part++) {
            mixed[2 * part] = V(unpacklo_epi8)(columns[part], columns[part + 5]);
            mixed[2 * part + 1] = V(unpackhi_epi8)(columns[part], columns[part + 5]);
        }
        T10_UNROLLED for (int part = 0; part < T10_HAND_SIZE; part++) columns[part] = mixed[part];
    }
}

/* Adds up the entries of each of `tables` for a row's cards whose code, less `first`, is below
 * `span`. Only the low four bits of a code choose its entry. */
STAGE void tally(const vector columns[T10_HAND_SIZE], int first, int span,
                 const uint8_t (*tables)[16], int table_count, vector *sums) {
    T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
        /* Any other code gets its top bit set, and so picks 0. */
        const vector code = first ? XOR(columns[place], EACH(first)) : columns[place];
        const vector index = V(adds_epu8)(code, EACH(0x80 - span));
        T10_UNROLLED for (int table = 0; table < table_count; table++) {
            const vector entry = pick(tables[table], index);
            sums[table] = place ? ADD(sums[table], entry) : entry;
            AS_WRITTEN(sums[table], "v");
        }
    }
}

#define DIGITS(suit, base) \
    {[suit] = 1, [4 + suit] = base, [8 + suit] = base * base, [12 + suit] = base * base * base}
#define IN_BASE(base) {DIGITS(0, base), DIGITS(1, base), DIGITS(2, base), DIGITS(3, base)}

/* A digit that grows too large carries, and a byte wraps. Both lower the sum of the digits. */
STAGE counts count_cards(const t10_card *rows, const uint8_t of_suit[T10_SUITS][16]) {
    static const uint8_t of_nine[16] = {1, 4, 16, 64};
    vector columns[T10_HAND_SIZE];
    counts hand;
    load_columns(rows, columns);
    tally(columns, 0, T10_CARD(5, 0), of_suit, T10_SUITS, hand.low);
    tally(columns, 0, T10_CARD(9, 0), of_suit, T10_SUITS, hand.high);
    tally(columns, T10_CARD(9, 0), 16, &of_nine, 1, &hand.nines);
    T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++)
        hand.high[suit] = V(sub_epi8)(hand.high[suit], hand.low[suit]);
    return hand;
}

/* The hardware fetches too late for a loop that does this much work on each line. */
STAGE void prefetch(const t10_card *rows) {
    /* No pointer, since it may lie past the end. */
    const uintptr_t ahead = (uintptr_t)rows + 2 * T10_BLOCK * T10_HAND_SIZE;
    T10_UNROLLED for (size_t line = 0; line < WIDTH * T10_HAND_SIZE; line += 64)
        _mm_prefetch((const char *)(ahead + line), _MM_HINT_T0);
}

/* ---- Under plus a hand wins when each suit adds up to 10, which takes no table ---- */

/* By nibble: what its two counts are worth at `first` and `second` a card. */
#define WORTH_ROW(first, base) (base), (base) + (first), (base) + 2 * (first), (base) + 3 * (first)
#define WORTH(first, second)                                                  \
    {WORTH_ROW(first, 0), WORTH_ROW(first, second), WORTH_ROW(first, 2 * (second)), \
     WORTH_ROW(first, 3 * (second))}

STAGE vector weigh(vector bytes, const uint8_t low[16], const uint8_t high[16]) {
    return ADD(pick(low, AND(bytes, EACH(15))), pick(high, FIELD(bytes, 4, 15)));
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
        vector sum = pick(nines, FIELD(hand->nines, 2 * suit, 3));
        sum = ADD(sum, weigh(hand->low[suit], ranks[0], ranks[1]));
        sum = ADD(sum, weigh(hand->high[suit], ranks[2], ranks[3]));
        misses = OR(misses, XOR(sum, EACH(T10_TARGET)));
    }
    return V(subs_epu8)(EACH(1), misses);
}

TARGET static size_t by_adding(int most_copies, const t10_card *hands, size_t count,
                               uint8_t *results) {
    static const uint8_t two_bits_a_rank[T10_SUITS][16] = IN_BASE(4);
    size_t row = 0;
    for (; count - row >= WIDTH; row += WIDTH) {
        prefetch(hands + row * T10_HAND_SIZE);
        const counts hand = count_cards(hands + row * T10_HAND_SIZE, two_bits_a_rank);
        if (any_bit(find_faults(&hand, most_copies))) break;
        V_WHOLE(storeu)((vector *)(results + row), wins_by_adding(&hand));
    }
    return row;
}

/* ---- By the compact table ---- */

/* Unpacking works within lanes, so the first eight rows of each lane come out first. Too many nines
 * give an index beyond every holding. */
STAGE void store_indexes(const counts *hand, int suit, uint16_t *indexes) {
    static const uint8_t nines[16] = {0, 81, 2 * 81, 3 * 81};
    const vector low = hand->low[suit], scales = V(set1_epi16)(81 << 8 | 1);
    const vector high =
        V(adds_epu8)(hand->high[suit], pick(nines, FIELD(hand->nines, 2 * suit, 3)));
    vector *out = (vector *)indexes;
    V_WHOLE(storeu)(out, V(maddubs_epi16)(V(unpacklo_epi8)(low, high), scales));
    V_WHOLE(storeu)(out + 1, V(maddubs_epi16)(V(unpackhi_epi8)(low, high), scales));
}

/* The entries of a vector's rows, from `first` on. Plain loads, since gather instructions measured
 * slower; and two rows at a time, which saves a load and a store. */
STAGE void look_up(t10_query question, const uint16_t *compact,
                   uint16_t indexes[T10_SUITS][WIDTH], t10_block *block, size_t first) {
    const int summed = question == T10_ASK_DISTANCE ? 1 : T10_SUITS;
    for (size_t lane = 0; lane < WIDTH / 16; lane++)
        T10_UNROLLED for (int kept = 0; kept < T10_SUITS / summed; kept++)
            T10_UNROLLED for (size_t row = 0; row < 16; row += 2) {
                uint32_t two, even = 0, odd = 0;
                T10_UNROLLED for (int suit = kept; suit < kept + summed; suit++) {
                    memcpy(&two, &indexes[suit][row / 8 * WIDTH / 2 + 8 * lane + row % 8], 4);
                    AS_WRITTEN(two, "r");
                    even += compact[two & 0xFFFF];
                    odd += compact[two >> 16];
                }
                two = even | odd << 16;
                AS_WRITTEN(two, "r");
                memcpy(&block->entries[kept][first + 16 * lane + row], &two, 4);
            }
}

/* For up to T10_BLOCK rows, a multiple of WIDTH. */
STAGE size_t answer_rows(t10_query question, const t10_batch *batch, const t10_card *hands,
                         size_t count, uint8_t *results) {
    static const uint8_t in_base_3[T10_SUITS][16] = IN_BASE(3);
    _Alignas(64) uint16_t indexes[T10_BLOCK / WIDTH][T10_SUITS][WIDTH];
    t10_block block;
    for (size_t row = 0; row < count; row += WIDTH) {
        prefetch(hands + row * T10_HAND_SIZE);
        const counts hand = count_cards(hands + row * T10_HAND_SIZE, in_base_3);
        T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++)
            store_indexes(&hand, suit, indexes[row / WIDTH][suit]);
    }
    for (size_t row = 0; row < count; row += WIDTH)
        look_up(question, batch->compact, indexes[row / WIDTH], &block, row);
    return t10_answer_block(question, batch, &block, hands, count, results);
}

TARGET static size_t by_table(const t10_batch *batch, const t10_card *hands, size_t count,
                              uint8_t *results) {
    size_t row = 0;
    while (count - row >= WIDTH) {
        const size_t rows = count - row >= T10_BLOCK ? T10_BLOCK : (count - row) / WIDTH * WIDTH;
        const size_t good =
            T10_BY_QUESTION(answer_rows, batch, hands + row * T10_HAND_SIZE, rows, results + row);
        row += good;
        if (good < rows) break;
    }
    return row;
}

size_t KERNEL(const t10_batch *batch, const t10_card *hands, size_t count, uint8_t *results) {
    const int most_copies = t10_supply_of(&batch->rules, 0);
    if (batch->question == T10_ASK_WIN && batch->rules.variant == T10_PLUS)
        return by_adding(most_copies, hands, count, results);
    return by_table(batch, hands, count, results);
}
