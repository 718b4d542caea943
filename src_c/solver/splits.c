/* Thirteen cards have millions of partitions but only 8,192 subsets. So the ways in which each
 * subset splits into so many groups are counted, as one counts ways to give change, and the counts
 * then let a reader skip whole branches. */
#include "solver/splits.h"

#include <stdlib.h>
#include <string.h>

#include "solver/pools.h"

/* A bit for each place in the hand. Of equal cards a subset always has the first. */
typedef uint16_t subset;

/* A subset that groups can hold exactly. No count is above the 190,899,322 of Bell(14). */
typedef struct cover {
    subset cards;
    uint16_t counts;                 /* A bit for each number of groups that it splits into. */
    uint32_t ways[T10_MAX_HELD + 1]; /* By the number of groups. */
} cover;

typedef struct group {
    subset cards;
    subset needs; /* Cards that are disjoint from these can be grouped beside it. */
} group;

typedef struct listing {
    t10_listing head;
    t10_cards hand;
    bool by_suit; /* Whether a group's place in a split is its suit. */
    subset repeats; /* The places whose card is also in the next. */
    subset suits[T10_SUITS], pools[T10_POOLS + 1];
    int group_count, cover_count;
    int starts[T10_MAX_HELD + 1]; /* By place, the first group whose first card is there. */
    uint64_t *order; /* A key and then the number of each cover, ascending. */
    cover *covers;
    group *groups;
    uint16_t *numbers; /* By subset, one more than the number of its cover; 0 if it has none. */
} listing;

static int size_of(subset cards) {
    unsigned pairs = cards - (cards >> 1 & 0x5555u),
             fours = (pairs & 0x3333) + (pairs >> 2 & 0x3333);
    return (int)((fours * 0x1111u) >> 12 & 15);
}

/* Slides each card down to the first of its copies that is free. */
static subset settle(const listing *l, unsigned cards) {
    for (unsigned gaps; (gaps = cards >> 1 & ~cards & l->repeats);) cards ^= gaps | gaps << 1;
    return (subset)cards;
}

/* The opposite, which leaves the first copies to others. */
static subset last_copies(const listing *l, unsigned cards) {
    for (unsigned gaps; (gaps = cards & ~(cards >> 1) & l->repeats);) cards ^= gaps | gaps << 1;
    return (subset)cards;
}

/* ---- Counting ---- */

typedef struct finder {
    listing *listing;
    const t10_rules *rules;
    subset pool; /* With the jokers. */
} finder;

/* Notes the groups that add cards from `place` on, the lower cards first. In `total` a joker
 * counts the least that it could. */
static void find_groups(const finder *f, unsigned cards, t10_bag ranks, int total, int place) {
    listing *l = f->listing;
    const bool adds_only = f->rules->variant == T10_PLUS;
    if (adds_only && total > f->rules->target) return;
    if (adds_only && !t10_bag_jokers(ranks) ? total == f->rules->target
                                            : t10_is_group(f->rules, ranks))
        l->groups[l->group_count++].cards = (subset)cards;
    for (unsigned later = f->pool >> place << place; later; later &= later - 1) {
        const int next = t10_lowest_bit(later), rank = T10_RANK(l->hand.cards[next]);
        const int least = l->hand.cards[next] == T10_JOKER ? 1 : rank;
        if (next == place || !(l->repeats >> (next - 1) & 1))
            find_groups(f, cards | 1u << next, ranks + t10_bag_one(rank), total + least, next + 1);
    }
}

/* Puts the larger groups first, and keeps the order within a size. `order` is still unused. */
static void sort_groups(listing *l, int start) {
    int count = l->group_count - start, placed = start;
    for (int i = 0; i < count; i++) l->order[i] = l->groups[start + i].cards;
    for (int size = l->hand.count; count > 1 && placed < l->group_count; size--)
        for (int i = 0; i < count; i++)
            if (size_of((subset)l->order[i]) == size)
                l->groups[placed++].cards = (subset)l->order[i];
}

static void list_groups(listing *l, const t10_rules *rules) {
    finder f = {l, rules, 0};
    const subset jokers = l->pools[T10_JOKERS_APART];
    for (int place = 0; place < l->hand.count; place++) {
        int card = l->hand.cards[place], start = l->starts[place] = l->group_count;
        if (card == T10_JOKER || (place && l->repeats >> (place - 1) & 1)) continue;
        const subset pool = l->pools[t10_pool_of(rules, card)];
        f.pool = pool | jokers;
        find_groups(&f, 1u << place, t10_bag_one(T10_RANK(card)), T10_RANK(card), place + 1);
        sort_groups(l, start);
        for (group *made = l->groups + start; made < l->groups + l->group_count; made++)
            made->needs = last_copies(l, made->cards) | (t10_one_group_a_pool(rules) ? pool : 0);
    }
    l->starts[l->hand.count] = l->group_count;
}

static cover *cover_of(listing *l, subset cards) {
    if (!l->numbers[cards]) {
        l->covers[l->cover_count] = (cover){.cards = cards};
        l->numbers[cards] = (uint16_t)++l->cover_count;
    }
    return l->covers + l->numbers[cards] - 1;
}

/* Counts the splits that add `copies` more of a group to `from`, for each number of copies. */
static void add_group(listing *l, const cover *from, group added) {
    unsigned copy = last_copies(l, added.cards);
    subset cards = from->cards;
    for (int copies = 1; !(cards & added.needs); copies++) {
        cover *to = cover_of(l, cards = settle(l, cards | copy));
        to->counts |= (uint16_t)(from->counts << copies);
        for (unsigned counts = from->counts; counts; counts &= counts - 1) {
            int count = t10_lowest_bit(counts);
            to->ways[count + copies] += from->ways[count];
            l->head.count += from->ways[count];
        }
    }
}

/* Each cover that has room for a group hands on the splits it had before that group came. A group
 * that fits twice could meet its own results, so for it the larger covers go first. */
static void count_splits(listing *l) {
    cover *empty = cover_of(l, 0);
    l->head.count = empty->counts = 1;
    empty->ways[0] = 1;
    for (int i = l->group_count - 1; i >= 0; i--) {
        group added = l->groups[i];
        if (added.cards & added.needs) {
            for (int at = l->cover_count - 1; at >= 0; at--)
                if (!(l->covers[at].cards & added.needs)) add_group(l, l->covers + at, added);
            continue;
        }
        unsigned room = ((1u << l->hand.count) - 1) & ~added.needs, cards = room;
        do {
            if (l->numbers[cards]) add_group(l, l->covers + l->numbers[cards] - 1, added);
        } while ((cards = (cards - 1) & room) != room);
    }
}

static int compare_keys(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* More cards first; then suit by suit more cards, and the lower ones. */
static void order_covers(listing *l) {
    for (int at = 0; at < l->cover_count; at++) {
        subset left = (subset)(((1u << l->hand.count) - 1) & ~l->covers[at].cards);
        uint64_t key = (uint64_t)size_of(left);
        for (int suit = 0; suit < T10_SUITS; suit++) {
            key = key << 4 | (uint64_t)size_of(left & l->suits[suit]);
            for (unsigned places = l->suits[suit]; places; places &= places - 1)
                key = key << 1 | (left >> t10_lowest_bit(places) & 1);
        }
        l->order[at] = key << 16 | (uint64_t)at;
    }
    qsort(l->order, (size_t)l->cover_count, sizeof *l->order, compare_keys);
}

/* ---- Reading ---- */

typedef struct reader {
    const listing *listing;
    size_t skipped, room;
    t10_split *next;
    int group_count;
    subset groups[T10_MAX_HELD];
} reader;

/* Each card of a group goes to the first of its copies that no earlier group has. */
static void write_split(reader *r) {
    t10_split *made = memset(r->next++, 0, sizeof *made);
    unsigned used = 0;
    for (int i = 0; i < r->group_count; i++) {
        unsigned earlier = used, first = (unsigned)t10_lowest_bit(r->groups[i]);
        for (unsigned cards = r->groups[i]; cards; cards &= cards - 1)
            used |= (used + (cards & (0 - cards))) & ~used;
        made->groups[r->listing->by_suit ? T10_SUIT(r->listing->hand.cards[first]) : i] =
            (uint16_t)(used ^ earlier);
    }
    r->room--;
}

/* Reads the splits of `cards` into `count` groups. Groups come in their listed order, so that each
 * split comes once: none is before `lowest`. The counts hold only where that rules nothing out. */
static void read_splits(reader *r, subset cards, int count, int lowest) {
    const listing *l = r->listing;
    size_t ways = l->numbers[cards] ? l->covers[l->numbers[cards] - 1].ways[count] : 0;
    int place = cards ? t10_lowest_bit(cards) : l->hand.count;
    if (!ways) return;
    if (lowest <= l->starts[place] && r->skipped >= ways) {
        r->skipped -= ways;
        return;
    }
    if (!cards) {
        write_split(r);
        return;
    }
    int end = l->starts[place + 1];
    for (int i = lowest > l->starts[place] ? lowest : l->starts[place]; i < end && r->room; i++) {
        group next = l->groups[i];
        if (next.cards & ~cards) continue;
        subset rest = settle(l, cards & ~next.cards);
        if (rest & next.needs) continue;
        r->groups[r->group_count - count] = next.cards;
        read_splits(r, rest, count - 1, i);
    }
}

static size_t read_listing(const t10_listing *head, size_t first, t10_split *splits,
                           size_t capacity) {
    const listing *l = (const listing *)head;
    reader r = {.listing = l, .skipped = first, .room = capacity, .next = splits};
    for (int start = 0, end = 0; start < l->cover_count && r.room; start = end) {
        int size = size_of(l->covers[(uint16_t)l->order[start]].cards);
        unsigned counts = 0;
        for (; end < l->cover_count; end++) {
            const cover *same = l->covers + (uint16_t)l->order[end];
            if (size_of(same->cards) != size) break;
            counts |= same->counts;
        }
        for (r.group_count = size; r.group_count >= 0; r.group_count--)
            for (int at = start; counts >> r.group_count & 1 && at < end && r.room; at++)
                read_splits(&r, l->covers[(uint16_t)l->order[at]].cards, r.group_count, 0);
    }
    return capacity - r.room;
}

t10_listing *t10_count_splits(const t10_rules *rules, const t10_cards *hand) {
    size_t subsets = (size_t)1 << hand->count;
    size_t each = sizeof(uint64_t) + sizeof(cover) + sizeof(group) + sizeof(uint16_t);
    size_t head = (sizeof(listing) + 7) / 8 * 8;
    listing *l = malloc(head + subsets * each);
    if (!l) return NULL;
    *l = (listing){.head.read = read_listing, .hand = *hand, .by_suit = t10_needs_each_pool(rules)};
    l->order = (uint64_t *)((char *)l + head);
    l->covers = (cover *)(l->order + subsets);
    l->groups = (group *)(l->covers + subsets);
    l->numbers = memset(l->groups + subsets, 0, subsets * sizeof *l->numbers);
    for (int place = 0; place < hand->count; place++) {
        if (hand->cards[place] != T10_JOKER)
            l->suits[T10_SUIT(hand->cards[place])] |= (subset)(1u << place);
        l->pools[t10_pool_of(rules, hand->cards[place])] |= (subset)(1u << place);
        if (place && hand->cards[place] == hand->cards[place - 1])
            l->repeats |= (subset)(1u << (place - 1));
    }
    list_groups(l, rules);
    count_splits(l);
    order_covers(l);
    return &l->head;
}
