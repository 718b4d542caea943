# The core's private calls that _core uses. The headers document them.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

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
    int t10_pile_cards(const t10_pile *pile, t10_card *cards)

cdef extern from "base/rules.h" nogil:
    ctypedef enum t10_sums:
        pass

    enum:  # Before Cython 3.3, only an anonymous enum can give an array its length.
        T10_SUMS_KINDS

    t10_sums t10_sums_of(t10_rules rules)
    int t10_settle_decks(int stated, int most_copies)

cdef extern from "base/ruleset.h" nogil:
    ctypedef struct t10_house:
        uint8_t decks, target, groups, standard, supplied
        uint8_t copies[52]

    const t10_house *t10_house_of(const t10_ruleset *ruleset)
    t10_rules t10_base_rules(const t10_ruleset *ruleset)

cdef extern from "base/random.h" nogil:
    uint64_t t10_random_next(uint64_t *state)
    uint32_t t10_random_below(uint64_t *state, uint32_t bound)

cdef extern from "sums/expression.h" nogil:
    t10_sum t10_sum_of(const t10_expression *expression)

cdef extern from "sums/judge.h" nogil:
    t10_long_puzzle t10_ruleset_puzzle(const t10_ruleset *ruleset)

cdef extern from "sums/explain.h" nogil:
    t10_status t10_explain_cards(const t10_card *cards, int count, const t10_house *house,
                                 t10_sum *sum)

cdef extern from "solver/tables.h" nogil:
    const uint8_t *t10_group_table(t10_sums sums)
    const t10_holding *t10_best_group_table(t10_sums sums)
    const uint8_t *t10_overlap_table(t10_sums sums, int decks)

cdef extern from "solver/partitions.h" nogil:
    bint t10_hand_wins(const uint8_t *sizes, const t10_pile *hand)
    int t10_hand_penalty(const uint8_t *sizes, const t10_pile *hand)
    t10_pile t10_best_partition(const t10_holding *best, const t10_pile *hand)
    int t10_list_partitions(const uint8_t *sizes, const t10_pile *hand, t10_pile *grouped)
    t10_house_partition t10_list_partition(const uint8_t *sizes, const t10_pile *hand,
                                           const t10_pile *grouped)

cdef extern from "solver/measure.h" nogil:
    bint t10_measure_win(const t10_ruleset *rules, const t10_cards *hand)
    int t10_measure_penalty(const t10_ruleset *rules, const t10_cards *hand)
    int t10_measure_within(const t10_ruleset *rules, const t10_cards *hand, const uint8_t *supply,
                           uint8_t *outs)
    t10_status t10_read_supply(const t10_cards *hand, const t10_table *table, t10_ruleset *rules,
                               uint8_t *supply)

cdef extern from "solver/listing.h" nogil:
    ctypedef struct t10_listing:
        pass

    t10_listing *t10_list_hand(const t10_house *house, const t10_cards *hand)
    size_t t10_listing_count(const t10_listing *listing)
    size_t t10_listing_read(const t10_listing *listing, size_t first,
                            t10_house_partition *partitions, size_t capacity)

cdef extern from "solver/position.h" nogil:
    enum:
        T10_NO_MIDDLE

    ctypedef struct t10_position:
        pass

    t10_status t10_make_position(const t10_pile *hand, int middle_size, t10_rules rules,
                                 const t10_table *table, t10_position *position)

cdef extern from "solver/distance.h" nogil:
    int t10_hand_distance(const uint8_t *overlaps, const t10_pile *hand)
    int t10_position_distance(const t10_position *position, t10_pile *outs)
    void t10_position_outs(const t10_position *position, uint8_t *copies)

cdef extern from "advice/scene.h" nogil:
    ctypedef struct t10_scene:
        t10_ruleset rules
        int players
        int face_down
        t10_cards hand
        uint8_t face_up[52]
        uint8_t unseen[52]

    t10_status t10_make_scene(const t10_cards *hand, const t10_ruleset *rules,
                              const t10_table *table, t10_scene *scene)
    int t10_scene_distance(const t10_scene *scene, uint8_t *outs)
    bint t10_scene_target(const t10_scene *scene, int kept, t10_cards *target)
    int t10_copies_in_all(const uint8_t *copies)
    void t10_scene_supply(const t10_scene *scene, uint8_t *supply)
    bint t10_scene_discards(const t10_scene *scene)
    void t10_scene_take(t10_scene *scene, int card)
    void t10_scene_lay(t10_scene *scene, int card)
    bint t10_holds(const t10_cards *hand, int card)

cdef extern from "advice/options.h" nogil:
    t10_status t10_scene_options(const t10_scene *scene, int offered, unsigned play, int turns,
                                 const t10_cancel *cancel, t10_option *options, int *count)

cdef extern from "advice/house_chance.h" nogil:
    uint64_t t10_scene_all_ways(const t10_scene *scene, int turns)
    t10_status t10_scene_best_ways(const t10_scene *scene, int turns, const t10_cancel *cancel,
                                   uint64_t *ways)
    t10_status t10_scene_swap_ways(const t10_scene *scene, const t10_option *options, int count,
                                   int turns, const t10_cancel *cancel, uint64_t *ways)

cdef extern from "bindings/capsule.h" nogil:
    const void *t10_capsule_table()
