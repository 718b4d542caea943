/* Every partition of many hands. In the standard game a partition is one choice from each suit, so
 * the choices of the short suits are kept ready, and a hand's partitions are sums of them. */
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/hand.h"
#include "base/once.h"
#include "base/ruleset.h"
#include "batch/batch.h"
#include "solver/partitions.h"

typedef struct output {
    uint16_t *grouped;
    uint8_t *penalties, *numbers;
    size_t room;
} output;

/* ---- Any hand, under any rules ---- */

#define PAGE 256

/* The row is read once, since another thread may be writing to it. */
static t10_cards sorted_row(const t10_card *row, const t10_ruleset *ruleset) {
    t10_cards hand = {0};
    for (int place = 0; place < t10_house_of(ruleset)->hand_size; place++)
        t10_hand_add(&hand, row[place]);
    return hand;
}

/* Of equal cards, the earlier group gets the earlier. */
static void write_partition(const t10_house_partition *partition, const t10_cards *hand,
                            output *out) {
    const t10_card *card = partition->cards;
    uint8_t numbers[T10_MAX_HAND] = {0};
    unsigned grouped = 0;
    for (int group = 0; group < partition->group_count; group++)
        for (int left = partition->group_sizes[group]; left--; card++) {
            int place = 0;
            while (hand->cards[place] != *card || numbers[place]) place++;
            numbers[place] = (uint8_t)(group + 1);
            grouped |= 1u << place;
        }
    *out->grouped++ = (uint16_t)grouped;
    *out->penalties++ = partition->penalty;
    if (out->numbers)
        out->numbers = (uint8_t *)memcpy(out->numbers, numbers, hand->count) + hand->count;
    out->room--;
}

static t10_status list_row(const t10_card *row, const t10_ruleset *ruleset, output *out) {
    const t10_cards hand = sorted_row(row, ruleset);
    t10_house_partition few[PAGE], *found = few;
    size_t count;
    t10_status status = t10_house_partitions(hand.cards, hand.count, ruleset, 0, few, PAGE, &count);
    if (status != T10_OK) return status;
    if (count > out->room) return T10_ERR_CAPACITY;
    if (count > PAGE) {
        if (!(found = malloc(count * sizeof *found))) return T10_ERR_MEMORY;
        status = t10_house_partitions(hand.cards, hand.count, ruleset, 0, found, count, &count);
    }
    for (size_t i = 0; status == T10_OK && i < count; i++) write_partition(&found[i], &hand, out);
    if (found != few) free(found);
    return status;
}

/* ---- The suits of the standard game ---- */

#define LONGEST_SHORT 6
#define SHORT_HOLDINGS 4510

/* Loops run in whole steps and overshoot, which costs less than a branch that is mispredicted. */
#define LANES 16
#define PICKS 4

/* A choice has a bit for each of its cards, and above those its T10_MERIT. */
#define MERIT_SHIFT T10_HAND_SIZE
#define CARD_BITS ((1u << MERIT_SHIFT) - 1)

typedef struct suit {
    t10_card clubs[LANES]; /* Its cards in order, as if they were clubs. */
    uint16_t size, count;
    const uint16_t *choices; /* Its groups in order, and then none. */
} suit;

static struct short_suits {
    t10_once once;
    uint16_t numbers[T10_HOLDINGS]; /* 0 for a longer holding. */
    suit suits[1 + SHORT_HOLDINGS];
    uint16_t choices[(SHORT_HOLDINGS << LONGEST_SHORT) + PICKS];
} short_suits[T10_SUMS_KINDS];

static suit describe(t10_sums sums, t10_holding holding, uint16_t *choices) {
    t10_pile alone = {{holding}}, grouped[T10_MAX_PARTITIONS];
    suit made = {.choices = choices};
    made.size = (uint16_t)t10_holding_cards(holding, T10_CLUBS, made.clubs);
    made.count = (uint16_t)t10_list_partitions(t10_group_table(sums), &alone, grouped);
    for (int i = 0; i < made.count; i++) {
        const t10_holding group = grouped[i].suits[0];
        unsigned bits = 0;
        for (int rank = T10_RANKS; rank; rank--)
            bits = bits << t10_copies(holding, rank) | ((1u << t10_copies(group, rank)) - 1);
        choices[i] =
            (uint16_t)(group ? T10_MERIT(t10_holding_size(group)) << MERIT_SHIFT | bits : 0);
    }
    return made;
}

static void build_short_suits(int sums) {
    struct short_suits *all = &short_suits[sums];
    uint16_t number = 0, *choices = all->choices;
    for (t10_holding holding = 0; holding < T10_HOLDINGS; holding++) {
        if (t10_holding_size(holding) > LONGEST_SHORT) continue;
        all->numbers[holding] = ++number;
        all->suits[number] = describe((t10_sums)sums, holding, choices);
        choices += all->suits[number].count;
    }
}

typedef struct reader {
    t10_sums sums;
    int decks;
    const struct short_suits *known;
    const suit *suits[T10_SUITS];
    suit long_suit; /* A hand has one at most. */
    uint16_t long_choices[T10_MAX_PARTITIONS + PICKS];
} reader;

static bool start_reading(reader *rows, const t10_ruleset *ruleset) {
    const t10_house *house = t10_house_of(ruleset);
    if (!house->standard) return false;
    const t10_sums sums = t10_house_sums(house);
    t10_call_once(&short_suits[sums].once, build_short_suits, sums);
    *rows = (reader){.sums = sums, .decks = house->decks, .known = &short_suits[sums]};
    return true;
}

#define RANK(rank) \
    {{1 << (2 * rank), 0, 0, 0}}, {{0, 1 << (2 * rank), 0, 0}}, {{0, 0, 1 << (2 * rank), 0}}, \
        {{0, 0, 0, 1 << (2 * rank)}}

/* By any byte; empty for one that is no Total 10 card. */
static const t10_pile single_cards[256] = {RANK(0), RANK(1), RANK(2), RANK(3), RANK(4),
                                           RANK(5), RANK(6), RANK(7), RANK(8)};

/* The number of the row's partitions, or 0 if it is bad. A byte that is no card adds nothing, and
 * a fourth copy carries, so either leaves the sizes short of ten. */
static inline size_t read_row(reader *rows, const t10_card *row) {
    const uint64_t low_bits = UINT64_C(0x5555555555555555);
    uint64_t sum[2] = {0}, card[2];
    T10_UNROLLED for (int place = 0; place < T10_HAND_SIZE; place++) {
        memcpy(card, &single_cards[row[place]], sizeof card);
        sum[0] += card[0];
        sum[1] += card[1];
    }
    if (rows->decks == 1 && (sum[0] | sum[1]) & ~low_bits) return 0;
    if (rows->decks == 2 && ((sum[0] & sum[0] >> 1) | (sum[1] & sum[1] >> 1)) & low_bits) return 0;
    t10_pile hand;
    memcpy(&hand, sum, sizeof hand);
    size_t size = 0, count = 1;
    T10_UNROLLED for (int i = 0; i < T10_SUITS; i++) {
        const t10_holding holding = hand.suits[i] % T10_HOLDINGS;
        const int number = rows->known->numbers[holding];
        if (!number) rows->long_suit = describe(rows->sums, holding, rows->long_choices);
        rows->suits[i] = number ? &rows->known->suits[number] : &rows->long_suit;
        size += rows->suits[i]->size;
        count *= rows->suits[i]->count;
    }
    return size == T10_HAND_SIZE ? count : 0;
}

static inline void write_cards(const reader *rows, t10_card *sorted) {
    t10_card cards[T10_HAND_SIZE + LANES], *next = cards;
    T10_UNROLLED for (int i = 0; i < T10_SUITS; i++) {
        t10_card own[LANES];
        for (int lane = 0; lane < LANES; lane++)
            own[lane] = (t10_card)(rows->suits[i]->clubs[lane] + i);
        memcpy(next, own, LANES);
        next += rows->suits[i]->size;
    }
    memcpy(sorted, cards, T10_HAND_SIZE);
}

/* Puts each choice of one more suit in front of the `count` that the later suits make. */
static inline void combine(const suit *first, const uint16_t *restrict later, size_t count,
                           uint16_t *restrict both) {
    const uint16_t shift = (uint16_t)((1 << first->size) - 1);
    for (size_t pick = 0; pick < first->count; pick++, both += count)
        for (size_t start = 0; start < count; start += LANES)
            for (size_t i = start; i < start + LANES; i++)
                both[i] =
                    (uint16_t)(later[i] + (later[i] & CARD_BITS) * shift + first->choices[pick]);
}

/* As in t10_list_partitions, a counting sort by merit keeps the order of the choices. */
static inline void write_partitions(const reader *rows, size_t count, output *out,
                                    uint16_t (*room)[T10_MAX_PARTITIONS + LANES]) {
    const suit *const *suits = rows->suits;
    const size_t two = (size_t)suits[2]->count * suits[3]->count;
    combine(suits[2], suits[3]->choices, suits[3]->count, room[0]);
    combine(suits[1], room[0], two, room[1]);
    combine(suits[0], room[1], two * suits[1]->count, room[0]);

    const uint16_t *found = room[0];
    uint16_t places[1 << (16 - MERIT_SHIFT)] = {0};
    uint64_t merits = 0;
    for (size_t i = 0; i < count; i++) {
        places[found[i] >> MERIT_SHIFT]++;
        merits |= T10_BIT(found[i] >> MERIT_SHIFT);
    }
    for (size_t end = count; merits; merits &= merits - 1) {
        uint16_t *place = &places[t10_lowest_bit(merits)];
        *place = (uint16_t)(end -= *place);
    }
    uint16_t *restrict grouped = out->grouped;
    uint8_t *restrict penalties = out->penalties;
    for (size_t i = 0; i < count; i++) {
        const unsigned merit = found[i] >> MERIT_SHIFT, place = places[merit]++;
        grouped[place] = found[i] & CARD_BITS;
        penalties[place] = (uint8_t)(T10_HAND_SIZE - T10_SIZE_OF_MERIT(merit));
    }
    *out = (output){grouped + count, penalties + count, NULL, out->room - count};
}

/* ---- The calls ---- */

static t10_status check(const t10_card *hands, size_t count, const t10_ruleset *ruleset,
                        const void *first_result, const void *second_result) {
    if (!ruleset || (count && (!hands || !first_result || !second_result)) ||
        count > SIZE_MAX / T10_MAX_HAND)
        return T10_ERR_ARGUMENT;
    return t10_ruleset_valid(ruleset) ? T10_OK : T10_ERR_RULES;
}

t10_status t10_batch_count_partitions(const t10_card *hands, size_t count,
                                      const t10_ruleset *ruleset, t10_card *sorted,
                                      uint64_t *counts, size_t *bad_row) {
    t10_status status = check(hands, count, ruleset, sorted, counts);
    if (status != T10_OK) return status;
    reader rows;
    const bool is_quick = start_reading(&rows, ruleset);
    const size_t size = t10_house_of(ruleset)->hand_size;
    for (size_t row = 0; row < count && status == T10_OK; row++, hands += size, sorted += size) {
        size_t found = is_quick ? read_row(&rows, hands) : 0;
        if (found) {
            write_cards(&rows, sorted);
        } else {
            const t10_cards hand = sorted_row(hands, ruleset);
            status = t10_house_partitions(hand.cards, size, ruleset, 0, NULL, 0, &found);
            if (status != T10_OK && bad_row) *bad_row = row;
            memcpy(sorted, hand.cards, size);
        }
        counts[row] = found;
    }
    return status;
}

t10_status t10_batch_partitions(const t10_card *hands, size_t count, const t10_ruleset *ruleset,
                                uint16_t *grouped, uint8_t *penalties, uint8_t *numbers,
                                size_t capacity, size_t *bad_row) {
    t10_status status = check(hands, count, ruleset, grouped, penalties);
    if (status != T10_OK) return status;
    reader rows;
    const bool is_quick = !numbers && start_reading(&rows, ruleset);
    const size_t size = t10_house_of(ruleset)->hand_size;
    uint16_t room[2][T10_MAX_PARTITIONS + LANES] = {{0}};
    output out = {grouped, penalties, numbers, capacity};
    for (size_t row = 0; row < count && status == T10_OK; row++, hands += size) {
        const size_t found = is_quick ? read_row(&rows, hands) : 0;
        if (found && found <= out.room)
            write_partitions(&rows, found, &out, room);
        else if ((status = list_row(hands, ruleset, &out)) != T10_OK && bad_row)
            *bad_row = row;
    }
    return status;
}
