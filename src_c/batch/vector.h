/* The vector kernel, written once for any width. Each byte of a vector stands for one row.
 *
 * The file that includes this one supplies
 *   vector, TARGET, KERNEL    the type, the attribute that enables it, and the kernel's name;
 *   V(), V_WHOLE()            the names of intrinsics on elements and on whole vectors;
 *   in_each_lane, load_lanes  a vector from one 16-byte lane, or from lanes `stride` apart;
 *   any_bit                   whether a vector is not zero;
 *   in_row_order              the inverse of the order in which store_indexes leaves the rows.
 */

#include <string.h>

#define WIDTH sizeof(vector)

/* Rows go through each stage a block at a time, so that a stage never waits for the stores of the
 * one before it, and all stays in the first cache. */
#define BLOCK 256

/* Arrays of vectors stay in registers only if the calls that pass them are inlined. */
#if defined(__GNUC__)
#define STAGE TARGET __attribute__((always_inline)) static inline
#else
#define STAGE static __forceinline
#endif

/* GCC would regroup a long sum into a tree, which needs more registers than there are. */
#if defined(__GNUC__) && !defined(__clang__)
#define IN_ORDER(sum) __asm__("" : "+v"(sum))
#else
#define IN_ORDER(sum) (void)0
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

/* A holding has 18 bits, so a row's four holdings take nine bytes. */
typedef struct counts {
    vector low[T10_SUITS];  /* A to 4. */
    vector high[T10_SUITS]; /* 5 to 8. */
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

/* Adds up the entries of each of `tables` for a row's cards among the 16 codes from `first` on. */
STAGE void tally(const vector columns[T10_HAND_SIZE], int first, const uint8_t (*tables)[16],
                 int table_count, vector *sums) {
    T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
        /* Any other code gets its top bit set, and so picks 0. */
        const vector index = V(adds_epu8)(XOR(columns[place], EACH(first)), EACH(0x70));
        T10_UNROLLED for (int table = 0; table < table_count; table++) {
            const vector entry = pick(tables[table], index);
            sums[table] = place ? ADD(sums[table], entry) : entry;
            IN_ORDER(sums[table]);
        }
    }
}

STAGE counts count_cards(const t10_card *rows) {
    static const uint8_t of_suit[T10_SUITS][16] = {{[0] = 1, [4] = 4, [8] = 16, [12] = 64},
                                                   {[1] = 1, [5] = 4, [9] = 16, [13] = 64},
                                                   {[2] = 1, [6] = 4, [10] = 16, [14] = 64},
                                                   {[3] = 1, [7] = 4, [11] = 16, [15] = 64}};
    static const uint8_t of_nine[16] = {1, 4, 16, 64};
    vector columns[T10_HAND_SIZE];
    counts hand;
    load_columns(rows, columns);
    tally(columns, T10_CARD(1, 0), of_suit, T10_SUITS, hand.low);
    tally(columns, T10_CARD(5, 0), of_suit, T10_SUITS, hand.high);
    tally(columns, T10_CARD(9, 0), &of_nine, 1, &hand.nines);
    return hand;
}

/* By nibble: what its two counts are worth at `first` and `second` a card. */
#define WORTH_ROW(first, base) (base), (base) + (first), (base) + 2 * (first), (base) + 3 * (first)
#define WORTH(first, second)                                                  \
    {WORTH_ROW(first, 0), WORTH_ROW(first, second), WORTH_ROW(first, 2 * (second)), \
     WORTH_ROW(first, 3 * (second))}

STAGE vector weigh(vector bytes, const uint8_t low[16], const uint8_t high[16]) {
    return ADD(pick(low, AND(bytes, EACH(15))), pick(high, FIELD(bytes, 4, 15)));
}

/* Nonzero for a bad row; `thirds` gets 1 for a row with three copies of a card. A code that is no
 * card adds nothing and a fourth copy carries, so either leaves the counts short of ten. */
STAGE vector find_faults(const counts *hand, int most_copies, vector *thirds) {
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
    *thirds = V(min_epu8)(AND(both, EACH(0xAA)), EACH(1));
    const vector surplus = OR(AND(any, EACH(most_copies < 2 ? 0xAA : 0)),
                              AND(*thirds, EACH(most_copies < 3)));
    return OR(surplus, XOR(size, EACH(T10_HAND_SIZE)));
}

/* Under plus a hand wins when each suit adds up to 10, which takes no table. */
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

/* Stores one suit's compact indexes, which mean nothing for a row with a third copy. Unpacking
 * works within lanes, so the rows come out in eights, lane by lane. */
STAGE void store_indexes(const counts *hand, int suit, uint16_t *indexes) {
    static const uint8_t lower[16] = WORTH(1, 3), upper[16] = WORTH(9, 27),
                         nines[16] = WORTH(81, 0);
    const vector low = weigh(hand->low[suit], lower, upper);
    const vector high = ADD(weigh(hand->high[suit], lower, upper),
                            pick(nines, FIELD(hand->nines, 2 * suit, 3)));
    const vector scales = V(set1_epi16)(81 << 8 | 1);
    vector *out = (vector *)indexes;
    V_WHOLE(storeu)(out, V(maddubs_epi16)(V(unpacklo_epi8)(low, high), scales));
    V_WHOLE(storeu)(out + 1, V(maddubs_epi16)(V(unpackhi_epi8)(low, high), scales));
}

/* As t10_distance_by_suits: a pair in each suit, then the best gain from one four or two threes.
 * `entries` has BLOCK bytes for each suit. */
STAGE vector distances(const uint8_t *entries) {
    vector pairs = EACH(0), four = EACH(INT8_MIN), three = four, second_three = four;
    T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++) {
        const vector entry = V_WHOLE(loadu)((const vector *)(entries + suit * BLOCK));
        const vector pair = AND(entry, EACH(3));
        const vector gain = V(sub_epi8)(FIELD(entry, 2, 3), pair);
        pairs = ADD(pairs, pair);
        four = V(max_epi8)(four, V(sub_epi8)(FIELD(entry, 4, 7), pair));
        second_three = V(max_epi8)(second_three, V(min_epi8)(three, gain));
        three = V(max_epi8)(three, gain);
    }
    const vector overlap = ADD(pairs, V(max_epi8)(four, ADD(three, second_three)));
    return V(sub_epi8)(EACH(T10_HAND_SIZE), overlap);
}

/* The hardware fetches too late for a loop that does this much work on each line. */
STAGE void prefetch(const t10_card *rows) {
    const uintptr_t ahead = (uintptr_t)rows + 2 * BLOCK * T10_HAND_SIZE; /* Maybe past the end. */
    T10_UNROLLED for (size_t line = 0; line < WIDTH * T10_HAND_SIZE; line += 64)
        _mm_prefetch((const char *)(ahead + line), _MM_HINT_T0);
}

TARGET static size_t by_adding(int most_copies, const t10_card *hands, size_t count,
                               uint8_t *results) {
    size_t row = 0;
    for (; count - row >= WIDTH; row += WIDTH) {
        vector thirds;
        prefetch(hands + row * T10_HAND_SIZE);
        const counts hand = count_cards(hands + row * T10_HAND_SIZE);
        if (any_bit(find_faults(&hand, most_copies, &thirds))) break;
        V_WHOLE(storeu)((vector *)(results + row), wins_by_adding(&hand));
    }
    return row;
}

#define ENTRY(suit) high_bytes[2 * (size_t)indexes[suit][row]]
#define EACH_ROW                                      \
    for (size_t first = 0; first < count; first += 8) \
        T10_UNROLLED for (size_t step = 0, row = first; step < 8; step++, row++)

/* Answers up to BLOCK rows, a multiple of WIDTH; false if one is bad. */
TARGET static bool by_table(const t10_batch *batch, int most_copies, const t10_card *hands,
                            size_t count, uint8_t *results) {
    _Alignas(64) uint16_t indexes[T10_SUITS][BLOCK];
    _Alignas(64) uint8_t entries[T10_SUITS][BLOCK], has_third[BLOCK];
    const uint8_t *const high_bytes = (const uint8_t *)batch->compact + 1;
    const t10_question question = batch->question;

    for (size_t row = 0; row < count; row += WIDTH) {
        vector thirds;
        prefetch(hands + row * T10_HAND_SIZE);
        const counts hand = count_cards(hands + row * T10_HAND_SIZE);
        if (any_bit(find_faults(&hand, most_copies, &thirds))) return false;
        V_WHOLE(storeu)((vector *)(has_third + row), thirds);
        T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++)
            store_indexes(&hand, suit, indexes[suit] + row);
    }
    /* Plain loads: gather instructions measured slower. A win or a penalty needs only the four
     * entries folded into one, which saves three stores a row. */
    if (question == T10_ASK_WIN) {
        EACH_ROW entries[0][row] = ENTRY(0) & ENTRY(1) & ENTRY(2) & ENTRY(3);
    } else if (question == T10_ASK_PENALTY) {
        EACH_ROW entries[0][row] = (uint8_t)(ENTRY(0) + ENTRY(1) + ENTRY(2) + ENTRY(3));
    } else {
        for (size_t row = 0; row < count; row++) {
            T10_UNROLLED for (int suit = 0; suit < T10_SUITS; suit++)
                entries[suit][row] = ENTRY(suit);
        }
    }
    for (size_t row = 0; row < count; row += WIDTH) {
        vector answers = V_WHOLE(loadu)((const vector *)(entries[0] + row));
        if (question == T10_ASK_WIN)
            answers = V(min_epu8)(AND(answers, EACH(T10_IS_GROUP)), EACH(1));
        else if (question == T10_ASK_PENALTY)
            answers = V(sub_epi8)(EACH(T10_HAND_SIZE), AND(answers, EACH(T10_LARGEST_GROUP)));
        else
            answers = distances((const uint8_t *)entries + row);
        V_WHOLE(storeu)((vector *)(results + row), in_row_order(answers));
    }
    const uint8_t *const end = has_third + count;
    for (const uint8_t *at = has_third; (at = memchr(at, 1, (size_t)(end - at))) != NULL; at++) {
        const size_t row = (size_t)(at - has_third);
        if (t10_answer_row(batch, hands + row * T10_HAND_SIZE, results + row)) return false;
    }
    return true;
}

size_t KERNEL(const t10_batch *batch, const t10_card *hands, size_t count, uint8_t *results) {
    const int most_copies = batch->rules.decks ? batch->rules.decks : T10_MAX_COPIES;
    if (batch->question == T10_ASK_WIN && batch->rules.variant == T10_PLUS)
        return by_adding(most_copies, hands, count, results);
    size_t row = 0;
    while (count - row >= WIDTH) {
        const size_t rows = count - row >= BLOCK ? BLOCK : (count - row) / WIDTH * WIDTH;
        if (!by_table(batch, most_copies, hands + row * T10_HAND_SIZE, rows, results + row)) break;
        row += rows;
    }
    return row;
}
