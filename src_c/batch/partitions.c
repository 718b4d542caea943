/* Every partition of many hands. In the standard game a partition is one choice from each suit, so
 * the choices of the short suits are kept ready, and a hand's partitions are sums of them. */
#include <stdlib.h>
#include <string.h>

#include "base/checks.h"
#include "base/once.h"
#include "batch/compact.h"
#include "solver/partitions.h"
#include "solver/solver.h"

typedef struct output {
    uint16_t *grouped;
    uint8_t *penalties, *numbers;
    size_t count, capacity;
} output;

/* ---- Any hand, under any rules ---- */

#define PAGE 256

static t10_status list_row(const t10_card *row, t10_rules *rules, t10_cards *hand,
                           t10_listing **listing) {
    t10_status status = t10_read_cards(row, (size_t)rules->hand_size, rules, T10_AS_HAND, hand);
    *listing = status ? NULL : t10_solver(rules)->list(rules, hand);
    return status || *listing ? status : T10_ERR_MEMORY;
}

static void write_split(const t10_split *split, size_t size, output *out) {
    uint8_t numbers[T10_MAX_HAND] = {0}, number = 0;
    unsigned grouped = 0;
    for (const uint16_t *group = split->groups; group < split->groups + T10_MAX_HAND; group++) {
        number += *group != 0;
        grouped |= *group;
        for (unsigned places = *group; places; places &= places - 1)
            numbers[t10_lowest_bit(places)] = number;
    }
    if (out->numbers) memcpy(out->numbers + out->count * size, numbers, size);
    out->grouped[out->count] = (uint16_t)grouped;
    out->penalties[out->count++] = (uint8_t)((int)size - t10_count_bits(grouped));
}

static t10_status write_row(const t10_card *row, t10_rules *rules, output *out) {
    t10_cards hand;
    t10_listing *listing;
    t10_status status = list_row(row, rules, &hand, &listing);
    if (!status && listing->count > out->capacity - out->count) status = T10_ERR_CAPACITY;
    for (size_t first = 0; !status && first < listing->count; first += PAGE) {
        t10_split splits[PAGE];
        size_t read = listing->read(listing, first, splits, PAGE);
        for (size_t i = 0; i < read; i++) write_split(splits + i, hand.count, out);
    }
    free(listing);
    return status;
}

/* ---- The suits of the standard game ---- */

/* A short suit has no third copy either. Other hands are rare, and are listed as any hand is. */
#define LONGEST_SHORT 7
#define SHORT_HOLDINGS 5365

/* Loops run in whole steps and overshoot, which costs less than a branch that is mispredicted. */
#define LANES 8
#define EACH_LANE(byte) (UINT64_C(0x0101010101010101) * (uint64_t)(byte))

#define MERITS (1 << (16 - T10_HAND_SIZE))

/* From the highest bits down: the place of a short suit's choices, which are its groups in order
 * and then none; their number; whether it has two copies of a card; and its size. */
typedef uint32_t suit;

#define PLACE_OF(suit) ((suit) >> 12)
#define COUNT_OF(suit) ((suit) >> 4 & 0xFF)
#define HAS_TWINS 8u
#define SIZE_OF(suit) ((suit) & 7)

/* Just before a suit's choices lie its cards in order, as if they were clubs. */
#define CARDS_ROOM (LANES / sizeof(uint16_t))

typedef struct short_suits {
    t10_once once;
    suit suits[T10_COMPACT_ENTRIES]; /* 0 for any other index. */
    uint16_t choices[SHORT_HOLDINGS * (CARDS_ROOM + (1 << LONGEST_SHORT)) + LANES];
} short_suits;

static short_suits by_sums[T10_SUMS_KINDS];

static void build_short_suits(int sums) {
    short_suits *all = &by_sums[sums];
    uint32_t place = 0;
    for (int index = 0; index < T10_COMPACT_HOLDINGS; index++) {
        const t10_holding holding = t10_compact_holding(index);
        if (t10_holding_size(holding) > LONGEST_SHORT) continue;
        const t10_pile alone = {{holding}};
        const int size = t10_pile_cards(&alone, (t10_card *)&all->choices[place]);
        place += CARDS_ROOM;
        const int count = t10_list_partitions((t10_sums)sums, &alone, &all->choices[place]);
        all->suits[index] = place << 12 | (suit)(count << 4 | size) |
                            (t10_most_copies(holding) > 1 ? HAS_TWINS : 0);
        place += (uint32_t)count;
    }
}

/* Null where the solver has no tables. */
static const short_suits *short_suits_for(const t10_rules *rules) {
    if (!t10_table_decks(rules)) return NULL;
    const t10_sums sums = t10_sums_of(rules);
    t10_call_once(&by_sums[sums].once, build_short_suits, sums);
    return &by_sums[sums];
}

/* The number of the row's partitions; 0 if it is bad, or has a suit that is not short. */
static inline size_t read_row(const short_suits *known, int decks, const t10_card *row,
                              suit suits[T10_SUITS]) {
    const uint64_t indexes = t10_compact_indexes(row);
    uint32_t size = 0, count = 1, any = 0;
    T10_UNROLLED for (int i = 0; i < T10_SUITS; i++) {
        any |= suits[i] = known->suits[(uint16_t)(indexes >> 16 * i)];
        size += SIZE_OF(suits[i]);
        count *= COUNT_OF(suits[i]);
    }
    return size == T10_HAND_SIZE && !(decks == 1 && any & HAS_TWINS) ? count : 0;
}

static inline void write_cards(const short_suits *known, const suit suits[T10_SUITS],
                               t10_card *sorted) {
    t10_card cards[T10_HAND_SIZE + LANES], *next = cards;
    T10_UNROLLED for (int i = 0; i < T10_SUITS; i++) {
        uint64_t own;
        memcpy(&own, &known->choices[PLACE_OF(suits[i]) - CARDS_ROOM], LANES);
        own += EACH_LANE(i);
        memcpy(next, &own, LANES);
        next += SIZE_OF(suits[i]);
    }
    memcpy(sorted, cards, T10_HAND_SIZE);
}

/* ---- A block of hands ----
 *
 * A hand has too few partitions for loops of its own, whose ends would all be mispredicted. So
 * each loop runs over those of many hands. */

#define BLOCK_ROWS 128
#define BLOCK_PARTITIONS (2 * T10_MAX_PARTITIONS)

/* Sums of choices from the first suits, each with its row. */
typedef struct partials {
    uint16_t sums[BLOCK_PARTITIONS + LANES];
    uint8_t rows[BLOCK_PARTITIONS + LANES];
} partials;

typedef struct block {
    size_t rows, partitions;
    suit suits[T10_SUITS][BLOCK_ROWS];
    size_t ends[BLOCK_ROWS]; /* Of each row's partitions in the output. */
} block;

static inline void add_row(block *block, const suit suits[T10_SUITS], size_t count, output *out) {
    T10_UNROLLED for (int i = 0; i < T10_SUITS; i++) block->suits[i][block->rows] = suits[i];
    block->ends[block->rows++] = out->count += count;
    block->partitions += count;
}

/* Follows each of `count` partials by each choice of its row's next suit, and returns the new
 * number. A row's `earlier_cards` have a bit for each card of the earlier suits. */
static size_t combine(const uint16_t *restrict all_choices, const suit *restrict suits,
                      const uint16_t *restrict earlier_cards, const partials *restrict earlier,
                      size_t count, partials *restrict both) {
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t row = earlier->rows[i];
        const uint16_t *choices = all_choices + PLACE_OF(suits[row]);
        const uint16_t sum = earlier->sums[i], stretch = earlier_cards[row];
        const uint64_t rows = EACH_LANE(row);
        size_t start = 0;
        do {
            uint16_t sums[LANES];
            memcpy(sums, choices + start, sizeof sums);
            for (int lane = 0; lane < LANES; lane++)
                sums[lane] = (uint16_t)(sum + sums[lane] + T10_PLACES_OF(sums[lane]) * stretch);
            memcpy(both->sums + made + start, sums, sizeof sums);
            memcpy(both->rows + made + start, &rows, LANES);
        } while ((start += LANES) < COUNT_OF(suits[row]));
        made += COUNT_OF(suits[row]);
    }
    return made;
}

/* Each row is filled from its end. As in t10_list_partitions, equal merits keep their order. */
static void write_block(const short_suits *known, block *block, const output *out) {
    partials room[2], *found = room;
    size_t count = block->rows;
    for (size_t row = 0; row < count; row++) {
        found->sums[row] = 0;
        found->rows[row] = (uint8_t)row;
    }
    uint16_t cards[BLOCK_ROWS] = {0};
    for (int i = 0; i < T10_SUITS; i++) {
        const suit *suits = block->suits[i];
        count = combine(known->choices, suits, cards, &room[i % 2], count, &room[1 - i % 2]);
        for (size_t row = 0; row < block->rows && i < T10_SUITS - 1; row++)
            cards[row] = (uint16_t)(((cards[row] + 1) << SIZE_OF(suits[row])) - 1);
    }

    /* A chain for each merit, from its last partition to its first. Places count from 1. */
    uint16_t last[MERITS] = {0}, *before = room[1].sums;
    for (size_t i = 0; i < count; i++) {
        before[i] = last[T10_MERIT_OF(found->sums[i])];
        last[T10_MERIT_OF(found->sums[i])] = (uint16_t)(i + 1);
    }
    uint16_t *const grouped = out->grouped;
    uint8_t *const penalties = out->penalties;
    for (int merit = 0; merit < MERITS; merit++)
        for (size_t i = last[merit]; i; i = before[i - 1]) {
            const size_t place = --block->ends[found->rows[i - 1]];
            grouped[place] = T10_PLACES_OF(found->sums[i - 1]);
            penalties[place] = (uint8_t)(T10_HAND_SIZE - T10_SIZE_OF_MERIT(merit));
        }
    block->rows = block->partitions = 0;
}

/* ---- The calls ---- */

static t10_status check(const t10_card *hands, size_t count, t10_rules *rules,
                        const void *first_result, const void *second_result) {
    if ((count && (!hands || !first_result || !second_result)) || count > SIZE_MAX / T10_MAX_HAND)
        return T10_ERR_ARGUMENT;
    return t10_settle_rules(rules, NULL);
}

t10_status t10_batch_count_partitions(const t10_card *hands, size_t count, t10_rules rules,
                                      t10_card *sorted, uint64_t *counts, size_t *bad_row) {
    t10_status status = check(hands, count, &rules, sorted, counts);
    if (status != T10_OK) return status;
    const short_suits *known = short_suits_for(&rules);
    const size_t size = (size_t)rules.hand_size;
    const int decks = t10_table_decks(&rules);
    for (size_t row = 0; row < count; row++, hands += size, sorted += size) {
        suit suits[T10_SUITS];
        t10_cards hand;
        t10_listing *listing;
        if (known && (counts[row] = read_row(known, decks, hands, suits))) {
            write_cards(known, suits, sorted);
        } else if ((status = list_row(hands, &rules, &hand, &listing))) {
            if (bad_row) *bad_row = row;
            break;
        } else {
            counts[row] = listing->count;
            memcpy(sorted, hand.cards, size);
            free(listing);
        }
    }
    return status;
}

t10_status t10_batch_partitions(const t10_card *hands, size_t count, t10_rules rules,
                                uint16_t *grouped, uint8_t *penalties, uint8_t *numbers,
                                size_t capacity, size_t *bad_row) {
    t10_status status = check(hands, count, &rules, grouped, penalties);
    if (status != T10_OK) return status;
    const short_suits *known = numbers ? NULL : short_suits_for(&rules);
    const int decks = t10_table_decks(&rules), size = rules.hand_size;
    output out = {grouped, penalties, numbers, 0, capacity};
    block block;
    block.rows = block.partitions = 0;
    for (size_t row = 0; row < count && status == T10_OK; row++, hands += size) {
        suit suits[T10_SUITS];
        const size_t found = known ? read_row(known, decks, hands, suits) : 0;
        if (block.rows == BLOCK_ROWS || block.partitions + found > BLOCK_PARTITIONS)
            write_block(known, &block, &out);
        if (found && found <= capacity - out.count)
            add_row(&block, suits, found, &out);
        else if ((status = write_row(hands, &rules, &out)) != T10_OK && bad_row)
            *bad_row = row;
    }
    if (block.rows) write_block(known, &block, &out);
    return status;
}
