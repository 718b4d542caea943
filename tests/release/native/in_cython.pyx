# cython: language_level=3
"""An extension that uses every name of the release's total10.pxd as it is imported."""

from libc.stdint cimport uint8_t

from total10 cimport *

t10_import()

cdef t10_rules rules = t10_rules(variant=T10_ALL, decks=2, whole_numbers=False)
cdef t10_card hand[11]
cdef t10_card gone = T10_CARD(8, T10_SPADES)
cdef t10_table table = t10_table(
    face_up=NULL, face_up_count=0, face_down=T10_REST, gone=&gone, gone_count=1, players=4
)
cdef size_t count


cdef t10_bool never(void *context) noexcept nogil:
    return False


cdef t10_cancel cancel = t10_cancel(poll=never, context=NULL)


def constants():
    cdef t10_status status = T10_OK
    cdef t10_suit suit = T10_CLUBS
    cdef t10_variant variant = T10_PLUS
    cdef t10_operation operation = T10_ADD
    print(T10_SUITS, T10_CARDS, T10_HAND_SIZE, T10_MIDDLE_SIZE, T10_MAX_TEXT, T10_MAX_STEPS)
    print(T10_MAX_NUMBERS, T10_MAX_NUMBER, T10_ALLOW_ALL, T10_MAX_PARTITIONS, T10_REST)
    print(T10_UNREACHABLE, T10_FACE_DOWN, T10_MAX_SWAPS, T10_MAX_TURNS)
    print(status, T10_NOT_FOUND, T10_ERR_ARGUMENT, T10_ERR_RULES, T10_ERR_CARD, T10_ERR_RANK)
    print(T10_ERR_SIZE, T10_ERR_COPIES, T10_ERR_MIDDLE, T10_ERR_CAPACITY, T10_ERR_LIMIT)
    print(T10_ERR_MEMORY, T10_ERR_CANCELLED)
    print(suit, T10_DIAMONDS, T10_HEARTS, T10_SPADES, variant, T10_MINUS, T10_ALL)
    print(operation, T10_SUBTRACT, T10_MULTIPLY, T10_DIVIDE, T10_ALLOW(T10_MULTIPLY))
    print(T10_VERSION[0] != 0, t10_version()[0] != 0, t10_status_message(status)[0] != 0)


def cards():
    print(t10_parse_cards(b"Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c As", 32, hand, 11, &count), count)
    print(t10_card_name(gone, True), T10_RANK(gone), T10_SUIT(gone), t10_decks_for_players(7))


def sums():
    cdef t10_expression sum
    cdef t10_puzzle puzzle
    cdef char text[64]
    puzzle.numbers = [3, 3, 8, 8, 0, 0]
    puzzle.count, puzzle.target, puzzle.target_denominator = 4, 24, 1
    puzzle.operations, puzzle.whole_numbers, puzzle.use_all = T10_ALLOW_ALL, False, True
    print(t10_explain(&hand[6], 2, rules, &sum), sum.length, sum.steps[2])
    print(t10_puzzle_solve(&puzzle, &cancel, &sum))
    print(t10_format_expression(&sum, True, text, 64, &count), text)
    print(t10_puzzle_solutions(&puzzle, NULL, &sum, 1, &count), count)


def solver():
    cdef t10_bool is_win = True
    cdef t10_partition best
    cdef t10_status status
    cdef int penalty = -1
    with nogil:
        status = t10_is_win(hand, 10, rules, &is_win)
    print(status, is_win, t10_penalty(hand, 10, rules, &penalty), penalty)
    print(t10_solve(hand, 10, rules, &best), best.cards[0], best.group_sizes[2])
    print(best.penalty, best.is_win, t10_partitions(hand, 10, rules, &best, 1, &count), count)


def advice():
    cdef t10_rules plus = t10_rules(variant=T10_PLUS, decks=0, whole_numbers=False)
    cdef uint8_t copies[T10_CARDS]
    cdef t10_swap swap
    cdef t10_fraction chance
    cdef t10_card discard = 0
    cdef int distance = -1
    print(t10_distance(hand, 10, plus, &table, &distance), distance)
    print(t10_outs(hand, 10, plus, &table, copies), [copies[code] for code in range(T10_CARDS)])
    print(t10_suggest(hand, 10, plus, &table, 1, &cancel, &swap, 1, &count), count)
    print(swap.take, swap.distance, round(swap.score, 9))
    print(t10_best_discard(hand, 11, plus, &table, &discard), discard)
    print(t10_suggest_snatch(hand, 10, hand[10], plus, &table, &swap), swap.discard)
    print(t10_win_chance(hand, 10, plus, &table, 1, NULL, &chance))
    print(chance.numerator, chance.denominator)


def batches():
    cdef t10_card dealt[T10_HAND_SIZE]
    cdef uint8_t result = 0
    print(t10_batch_kernel() != NULL, t10_batch_deal(rules, 7, 1, 1, dealt), dealt[9])
    print(t10_batch_is_win(dealt, 1, rules, &result, &count), result)
    print(t10_batch_penalty(dealt, 1, rules, &result, &count), result)
    print(t10_batch_distance(dealt, 1, rules, &result, &count), result)


for part in constants, cards, sums, solver, advice, batches:
    part()
