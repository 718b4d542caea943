# The core's private calls that _core uses. The headers document them.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from total10_h cimport *

cdef extern from "base/holding.h" nogil:
    enum:
        T10_MAX_COPIES, T10_HOLDINGS

    ctypedef uint32_t t10_holding
    ctypedef struct t10_pile:
        t10_holding suits[4]

    t10_holding t10_one(int rank)
    int t10_pile_copies(const t10_pile *pile, int card)
    void t10_pile_add(t10_pile *pile, int card)
    void t10_pile_remove(t10_pile *pile, int card)
    int t10_pile_size(const t10_pile *pile)
    int t10_pile_most_copies(const t10_pile *pile)
    bint t10_pile_within(const t10_pile *part, const t10_pile *whole)
    int t10_pile_cards(const t10_pile *pile, t10_card *cards)

cdef extern from "base/rules.h" nogil:
    ctypedef enum t10_sums:
        pass

    enum:  # Before Cython 3.3, only an anonymous enum can give an array its length.
        T10_SUMS_KINDS, T10_GROUPINGS

    t10_sums t10_sums_of(const t10_rules *rules)
    int t10_supply_of(const t10_rules *rules, int card)
    bint t10_states_supply(const t10_rules *rules)
    bint t10_needs_each_pool(const t10_rules *rules)
    int t10_pool_count(const t10_rules *rules)
    const char *t10_grouping_name(int groups)

cdef extern from "base/position.h" nogil:
    ctypedef struct t10_position:
        t10_rules rules
        int players, face_down
        t10_bool no_snatching, fresh_cards
        t10_cards hand
        uint8_t face_up[53]
        uint8_t unseen[53]

    int t10_copies_in_all(const uint8_t *copies)
    void t10_position_supply(const t10_position *position, uint8_t *supply)
    bint t10_must_discard(const t10_position *position)
    int t10_players_assumed(const t10_position *position)
    t10_position t10_after(const t10_position *position, int take, int discard)
    int t10_lowest_bit(uint64_t set)
    int t10_count_bits(uint64_t set)

cdef extern from "base/random.h" nogil:
    uint64_t t10_random_next(uint64_t *state)
    uint32_t t10_random_below(uint64_t *state, uint32_t bound)

cdef extern from "sums/judge.h" nogil:
    enum:
        T10_READINGS
        T10_RATIO_TEXT

    ctypedef struct t10_ratio:
        pass

    ctypedef struct t10_operand:
        long long number
        int suit

    ctypedef struct t10_typed_sum:
        int count
        t10_operand operands[16]
        t10_expression sum

    t10_verdict t10_read_working(const char *text, size_t length, int reading, t10_typed_sum *typed,
                                 t10_message *why)
    bint t10_work_out(const t10_typed_sum *typed, bint whole, t10_ratio *value, t10_message *why)
    void t10_ratio_text(const t10_ratio *ratio, char *text)
    t10_puzzle t10_rules_puzzle(const t10_rules *rules)

cdef extern from "sums/explain.h" nogil:
    t10_status t10_explain_cards(const t10_card *cards, int count, const t10_rules *rules,
                                 t10_expression *sum)

cdef extern from "solver/solver.h" nogil:
    ctypedef struct t10_split:
        uint16_t groups[14]

    ctypedef struct t10_listing:
        size_t count
        size_t (*read)(const t10_listing *, size_t, t10_split *, size_t) noexcept nogil

    ctypedef struct t10_backend:
        t10_listing *(*list)(const t10_rules *, const t10_cards *) noexcept nogil

    const t10_backend *t10_solver(const t10_rules *rules)
    const t10_backend *t10_grouper(const t10_rules *rules, const t10_cards *cards)
    int t10_table_decks(const t10_rules *rules)
    bint t10_wins(const t10_rules *rules, const t10_cards *hand)
    int t10_penalty_of(const t10_rules *rules, const t10_cards *hand)
    bint t10_best_split(const t10_rules *rules, const t10_cards *hand, t10_split *split)
    bint t10_split_wins(const t10_rules *rules, const t10_split *split, int card_count)
    t10_partition t10_partition_of(const t10_rules *rules, const t10_cards *hand,
                                   const t10_split *split)
    t10_status t10_make_position(const t10_cards *hand, const t10_rules *rules,
                                 const t10_table *table, t10_position *position)
    int t10_position_distance(const t10_position *position, uint64_t *outs)
    int t10_position_outs(const t10_position *position, uint8_t *copies)

cdef extern from "solver/pools.h" nogil:
    ctypedef struct t10_pools:
        pass

    t10_pools t10_pools_of_pile(const t10_rules *rules, const t10_pile *pile)
    bint t10_pools_win(const t10_rules *rules, const t10_pools *held)
    int t10_pools_grouped(const t10_rules *rules, const t10_pools *held)

cdef extern from "solver/partitions.h" nogil:
    ctypedef struct t10_best_groups:
        pass

    const uint8_t *t10_group_table(t10_sums sums)
    t10_best_groups *t10_best_group_table(t10_sums sums)
    bint t10_hand_wins(const uint8_t *sizes, const t10_pile *hand)
    int t10_hand_penalty(const uint8_t *sizes, const t10_pile *hand)
    void t10_hand_best_split(t10_best_groups *best, const t10_pile *hand, t10_split *split)

cdef extern from "solver/distance.h" nogil:
    const uint8_t *t10_overlap_table(t10_sums sums, int decks)
    int t10_hand_distance(const uint8_t *overlaps, const t10_pile *hand)

cdef extern from "solver/odds.h" nogil:
    t10_status t10_odds_of(t10_rules rules, const t10_cancel *cancel, t10_odds *odds)

cdef extern from "advice/ranking.h" nogil:
    ctypedef struct t10_question:
        pass

    t10_question t10_question_of_table(const t10_position *position, int offered)
    bint t10_can_swap(const t10_question *question, int take, int discard)
    t10_status t10_rank_table(const t10_position *position, int offered, int turns, bint best_only,
                              const t10_cancel *cancel, t10_swap *swaps, int *count)
    t10_status t10_plan_for(const t10_question *question, const t10_event *history,
                            size_t history_count, const t10_swap *swap, t10_plan *plan)

cdef extern from "advice/plan.h" nogil:
    t10_cards t10_target_of(const t10_position *position, int take, int discard)

cdef extern from "advice/chance.h" nogil:
    t10_status t10_chance_of(const t10_position *position, const t10_swap *swap, int turns,
                             const t10_cancel *cancel, t10_fraction *chance)

cdef extern from "bindings/capsule.h" nogil:
    const void *t10_capsule_table()
