/* What the solver asks of a way of finding answers. There are two: the tables, which know only the
 * standard game, and the search. Hands are checked and in hand order, and the supply is stated
 * wherever it matters. Only `wins` needs a whole hand; `penalty` and `list` by the tables take no
 * more than one. */
#ifndef T10_SOLVER_BACKEND_H
#define T10_SOLVER_BACKEND_H

#include "base/rules.h"

/* A partition of a given hand: for each group, a bit for each of its places in the hand. Of equal
 * cards, the earlier group has the earlier. Groups are placed as in t10_partition.group_sizes. */
typedef struct t10_split {
    uint16_t groups[T10_MAX_HELD];
} t10_split;

/* The partitions of a hand, counted, and ready to be read from any place in their order. It is one
 * block for `free`, and reading does not change it. */
typedef struct t10_listing {
    size_t count;
    /* Returns how many were read. */
    size_t (*read)(const struct t10_listing *listing, size_t first, t10_split *splits,
                   size_t capacity);
} t10_listing;

/* By card code. Both include the hand's own cards. */
typedef struct t10_stock {
    uint8_t supply[T10_CODES];  /* All that is not gone. */
    uint8_t in_view[T10_CODES]; /* Of that, what is held or lies face up. */
} t10_stock;

/* All that the cards of some pools bring to a hand's distance, or to its penalty. */
typedef struct t10_likeness {
    int8_t bytes[(T10_MAX_JOKERS + 1) * (T10_MAX_HAND + 1)];
} t10_likeness;

typedef struct t10_backend {
    bool (*wins)(const t10_rules *rules, const t10_cards *hand);
    int (*penalty)(const t10_rules *rules, const t10_cards *hand);

    /* Or T10_UNREACHABLE. `supply` is the cards that are not gone, the hand's too, or null if none
     * is. The hand may have any size. Unless `outs` is null, it gets a bit for each card
     * that is left and lowers the distance. */
    int (*distance)(const t10_rules *rules, const t10_cards *hand, const uint8_t *supply,
                    uint64_t *outs);

    /* For a hand with a card too many, and none gone: the distance without the card at each place.
     */
    void (*discards)(const t10_rules *rules, const t10_cards *held, int *distances);

    /* Null if there is no memory. */
    t10_listing *(*list)(const t10_rules *rules, const t10_cards *hand);

    /* Of the nearest winning hands, the likeliest to come; no cards if the supply has none. The
     * tables put one that needs every held copy of `kept`, if that is a card, before its equals. */
    void (*goal)(const t10_rules *rules, const t10_cards *hand, const t10_stock *stock, int kept,
                 t10_cards *goal);

    /* For cards of the pools from `first` to `last`. Two sets of them with the same size and
     * likeness give every hand the same distance, or else the same penalty. `likeness` starts as
     * zeros. */
    void (*likeness)(const t10_rules *rules, const t10_cards *cards, int first, int last,
                     bool of_distance, t10_likeness *likeness);
} t10_backend;

extern const t10_backend t10_by_tables, t10_by_search;

#endif
