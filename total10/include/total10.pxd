# total10.h for Cython; the header documents each name. Put total10.get_include() on both the
# Cython and the C include path, and call t10_import() once at the top of your module.

from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t


cdef extern from "total10_api.h":
    int t10_import() except -1


cdef extern from "total10_api.h" nogil:
    # C's one-byte bool. A pointer to a bint will not do where the core writes one.
    ctypedef bint t10_bool "bool"

    const char *T10_VERSION

    enum:
        T10_SUITS
        T10_CARDS
        T10_HAND_SIZE
        T10_MIDDLE_SIZE
        T10_MAX_TEXT
        T10_MAX_STEPS
        T10_MAX_NUMBERS
        T10_MAX_NUMBER
        T10_ALLOW_ALL
        T10_MAX_PARTITIONS
        T10_REST
        T10_UNREACHABLE
        T10_FACE_DOWN
        T10_MAX_SWAPS
        T10_MAX_TURNS

    ctypedef enum t10_status:
        T10_OK
        T10_NOT_FOUND
        T10_ERR_ARGUMENT
        T10_ERR_RULES
        T10_ERR_CARD
        T10_ERR_RANK
        T10_ERR_SIZE
        T10_ERR_COPIES
        T10_ERR_MIDDLE
        T10_ERR_CAPACITY
        T10_ERR_LIMIT
        T10_ERR_MEMORY
        T10_ERR_CANCELLED

    ctypedef enum t10_suit:
        T10_CLUBS
        T10_DIAMONDS
        T10_HEARTS
        T10_SPADES

    ctypedef enum t10_variant:
        T10_PLUS
        T10_MINUS
        T10_ALL

    ctypedef enum t10_operation:
        T10_ADD
        T10_SUBTRACT
        T10_MULTIPLY
        T10_DIVIDE

    ctypedef uint8_t t10_card

    t10_card T10_CARD(int rank, int suit)
    int T10_RANK(t10_card card)
    int T10_SUIT(t10_card card)
    unsigned T10_ALLOW(t10_operation operation)

    ctypedef struct t10_rules:
        int variant
        int decks
        t10_bool whole_numbers

    ctypedef struct t10_expression:
        int16_t length
        int16_t steps[T10_MAX_STEPS]

    ctypedef struct t10_puzzle:
        int numbers[T10_MAX_NUMBERS]
        int count
        int64_t target
        int64_t target_denominator
        unsigned operations
        t10_bool whole_numbers
        t10_bool use_all

    ctypedef struct t10_cancel:
        t10_bool (*poll)(void *context) noexcept nogil
        void *context

    ctypedef struct t10_partition:
        t10_card cards[T10_HAND_SIZE]
        uint8_t group_sizes[T10_SUITS]
        uint8_t penalty
        t10_bool is_win

    ctypedef struct t10_table:
        const t10_card *face_up
        size_t face_up_count
        int face_down
        const t10_card *gone
        size_t gone_count
        int players

    ctypedef struct t10_swap:
        int take
        int discard
        int distance
        double score

    ctypedef struct t10_fraction:
        uint64_t numerator
        uint64_t denominator

    const char *t10_version()
    const char *t10_status_message(t10_status status)
    t10_status t10_parse_cards(const char *text, size_t length, t10_card *cards, size_t capacity,
                               size_t *count)
    const char *t10_card_name(t10_card card, bint ascii)
    int t10_decks_for_players(int players)
    t10_status t10_explain(const t10_card *cards, size_t card_count, t10_rules rules,
                           t10_expression *expression)
    t10_status t10_format_expression(const t10_expression *expression, bint ascii, char *text,
                                     size_t capacity, size_t *count)
    t10_status t10_puzzle_solve(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                t10_expression *expression)
    t10_status t10_puzzle_solutions(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                    t10_expression *expressions, size_t capacity, size_t *count)
    t10_status t10_is_win(const t10_card *hand, size_t hand_count, t10_rules rules,
                          t10_bool *is_win)
    t10_status t10_penalty(const t10_card *hand, size_t hand_count, t10_rules rules, int *penalty)
    t10_status t10_partitions(const t10_card *hand, size_t hand_count, t10_rules rules,
                              t10_partition *partitions, size_t capacity, size_t *count)
    t10_status t10_solve(const t10_card *hand, size_t hand_count, t10_rules rules,
                         t10_partition *partition)
    t10_status t10_distance(const t10_card *hand, size_t hand_count, t10_rules rules,
                            const t10_table *table, int *distance)
    t10_status t10_outs(const t10_card *hand, size_t hand_count, t10_rules rules,
                        const t10_table *table, uint8_t copies[T10_CARDS])
    t10_status t10_suggest(const t10_card *hand, size_t hand_count, t10_rules rules,
                           const t10_table *table, int turns, const t10_cancel *cancel,
                           t10_swap *swaps, size_t capacity, size_t *count)
    t10_status t10_best_discard(const t10_card *cards, size_t card_count, t10_rules rules,
                                const t10_table *table, t10_card *discard)
    t10_status t10_suggest_snatch(const t10_card *hand, size_t hand_count, t10_card offered,
                                  t10_rules rules, const t10_table *table, t10_swap *swap)
    t10_status t10_win_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                              const t10_table *table, int turns, const t10_cancel *cancel,
                              t10_fraction *chance)
    t10_status t10_batch_is_win(const t10_card *hands, size_t count, t10_rules rules,
                                uint8_t *results, size_t *bad_row)
    t10_status t10_batch_penalty(const t10_card *hands, size_t count, t10_rules rules,
                                 uint8_t *results, size_t *bad_row)
    t10_status t10_batch_distance(const t10_card *hands, size_t count, t10_rules rules,
                                  uint8_t *results, size_t *bad_row)
    t10_status t10_batch_deal(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                              t10_card *hands)
    const char *t10_batch_kernel()
