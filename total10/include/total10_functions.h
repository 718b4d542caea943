/* The calls of total10.h as a table, which the Python package hands to other extensions.
 * Include total10_api.h rather than this.
 *
 * Compiled extensions depend on this layout: entries are only ever added at the end. */
#ifndef T10_TOTAL10_FUNCTIONS_H
#define T10_TOTAL10_FUNCTIONS_H

#include "total10.h"

typedef struct t10_functions {
    size_t size; /* Of this struct, in the release that filled it in. */
    const char *(*version)(void);
    const char *(*status_message)(t10_status status);
    t10_status (*parse_cards)(const char *text, size_t length, t10_card *cards, size_t capacity,
                              size_t *count);
    const char *(*card_name)(t10_card card, bool ascii);
    int (*decks_for_players)(int players);
    t10_status (*explain)(const t10_card *cards, size_t card_count, t10_rules rules,
                          t10_expression *expression);
    t10_status (*format_expression)(const t10_expression *expression, bool ascii, char *text,
                                    size_t capacity, size_t *count);
    t10_status (*puzzle_solve)(const t10_puzzle *puzzle, const t10_cancel *cancel,
                               t10_expression *expression);
    t10_status (*puzzle_solutions)(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                   t10_expression *expressions, size_t capacity, size_t *count);
    t10_status (*is_win)(const t10_card *hand, size_t hand_count, t10_rules rules, bool *is_win);
    t10_status (*penalty)(const t10_card *hand, size_t hand_count, t10_rules rules, int *penalty);
    t10_status (*partitions)(const t10_card *hand, size_t hand_count, t10_rules rules,
                             t10_partition *partitions, size_t capacity, size_t *count);
    t10_status (*solve)(const t10_card *hand, size_t hand_count, t10_rules rules,
                        t10_partition *partition);
    t10_status (*distance)(const t10_card *hand, size_t hand_count, t10_rules rules,
                           const t10_table *table, int *distance);
    t10_status (*outs)(const t10_card *hand, size_t hand_count, t10_rules rules,
                       const t10_table *table, uint8_t copies[T10_CARDS]);
    t10_status (*suggest)(const t10_card *hand, size_t hand_count, t10_rules rules,
                          const t10_table *table, int turns, const t10_cancel *cancel,
                          t10_swap *swaps, size_t capacity, size_t *count);
    t10_status (*best_discard)(const t10_card *cards, size_t card_count, t10_rules rules,
                               const t10_table *table, t10_card *discard);
    t10_status (*suggest_snatch)(const t10_card *hand, size_t hand_count, t10_card offered,
                                 t10_rules rules, const t10_table *table, t10_swap *swap);
    t10_status (*win_chance)(const t10_card *hand, size_t hand_count, t10_rules rules,
                             const t10_table *table, int turns, const t10_cancel *cancel,
                             t10_fraction *chance);
    t10_status (*batch_is_win)(const t10_card *hands, size_t count, t10_rules rules,
                               uint8_t *results, size_t *bad_row);
    t10_status (*batch_penalty)(const t10_card *hands, size_t count, t10_rules rules,
                                uint8_t *results, size_t *bad_row);
    t10_status (*batch_distance)(const t10_card *hands, size_t count, t10_rules rules,
                                 uint8_t *results, size_t *bad_row);
    t10_status (*batch_deal)(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                             t10_card *hands);
    const char *(*batch_kernel)(void);
} t10_functions;

#endif
