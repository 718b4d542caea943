/* libtotal10: solver, advice, referees and bots for the card games Total 10 and Chinese Ten.
 *
 * Every call
 *   - returns a t10_status if it can fail, and never prints, aborts or keeps a given pointer;
 *   - writes into buffers that the caller owns;
 *   - may be made from any thread at any time. The first call for a variant builds its
 *     tables, and no answer depends on an earlier call.
 *
 * A call that takes a list's `capacity` and a `count` always stores the full length in `*count`.
 * If the list does not fit, the call fills what does and returns T10_ERR_CAPACITY, so a null
 * list with capacity 0 asks for the length.
 *
 * Structs may grow between releases, so start each from zeros and name the members that you set.
 * T10_ABI changes whenever programs must be compiled again.
 *
 * Valid as C11 and as C++11. MIT licence.
 */
#ifndef T10_TOTAL10_H
#define T10_TOTAL10_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef T10_API
#if defined(_WIN32) && defined(T10_BUILD_SHARED)
#define T10_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(T10_BUILD_SHARED)
#define T10_API __attribute__((visibility("default")))
#else
#define T10_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define T10_VERSION "0.3.0"
#define T10_ABI 1

/* The version of the library that is linked; T10_VERSION is that of this header. */
T10_API const char *t10_version(void);

/* ---- Status and messages ---- */

typedef enum t10_status {
    T10_OK = 0,
    T10_NOT_FOUND = 1,       /* No error: the answer is that there is none. */
    T10_ERR_ARGUMENT = -1,   /* A null pointer, or a number outside its range. */
    T10_ERR_RULES = -2,      /* Rules that cannot be played, or not by so many. */
    T10_ERR_CARD = -3,       /* Text or a code that is no card. */
    T10_ERR_RANK = -4,       /* A card that the deck lacks. */
    T10_ERR_SIZE = -5,       /* The wrong number of cards. */
    T10_ERR_COPIES = -6,     /* More copies of a card than the decks hold. */
    T10_ERR_MIDDLE = -7,     /* A middle that cannot exist. */
    T10_ERR_CAPACITY = -8,   /* The caller's buffer is too small. */
    T10_ERR_LIMIT = -9,      /* Input past a limit stated here. */
    T10_ERR_MEMORY = -10,    /* Working memory could not be had. */
    T10_ERR_CANCELLED = -11, /* The caller's t10_cancel asked to stop. */
    T10_ERR_MOVE = -12       /* A move that the rules do not allow now. */
} t10_status;

/* A short sentence for any status. The text is static. */
T10_API const char *t10_status_message(t10_status status);

/* The facts behind a reason or a refusal. The catalogues that come with the Python and JavaScript
 * packages have a sentence for each code. A call that takes a `why` accepts null for it. */
typedef struct t10_message {
    char code[48];     /* Such as "move.not_held". */
    char params[2000]; /* A JSON object, with cards and sums in ASCII: {"seat":1,"card":"7d"}. */
} t10_message;

/* Long searches call `poll(context)` every few milliseconds, on the calling thread, and stop
 * with T10_ERR_CANCELLED when it returns true. A null t10_cancel never stops them. */
typedef struct t10_cancel {
    bool (*poll)(void *context);
    void *context;
} t10_cancel;

/* ---- Cards ---- */

typedef enum t10_suit { T10_CLUBS, T10_DIAMONDS, T10_HEARTS, T10_SPADES } t10_suit;

/* 4 * (rank - 1) + suit, with the ace as rank 1. Total 10 uses the codes below T10_CARDS. */
typedef uint8_t t10_card;

#define T10_CARD(rank, suit) ((t10_card)(4 * ((rank) - 1) + (suit)))
#define T10_RANK(card) ((card) / 4 + 1)
#define T10_SUIT(card) ((card) % 4)

#define T10_SUITS 4
#define T10_CARDS 36
#define T10_FULL_DECK 52
#define T10_JOKER 52 /* It has no rank and no suit. */
#define T10_CODES 53 /* The full deck and the joker. */
#define T10_HAND_SIZE 10 /* In the standard game. */
#define T10_MAX_HAND 13
#define T10_MAX_HELD 14 /* With the card just taken. */
#define T10_MIDDLE_SIZE 12
#define T10_MAX_TEXT 4096

/* No seat, no slot or no card. */
#define T10_NONE (-1)

/* Any cards of one hand, with room for the card just taken. */
typedef struct t10_cards {
    uint8_t count;
    t10_card cards[15];
} t10_cards;

/* Reads `length` bytes of UTF-8 such as "Ah 2h, 10S" or "7♦3♦": a rank (A or 1, 2 to 10, T, J, Q,
 * K) and then a suit letter or symbol, or "joker" or its picture, in either case, with optional
 * spaces and commas between cards. Text over T10_MAX_TEXT bytes is T10_ERR_LIMIT. On T10_ERR_CARD,
 * `*count` is the number of cards before the fault. */
T10_API t10_status t10_parse_cards(const char *text, size_t length, t10_card *cards,
                                   size_t capacity, size_t *count);

/* "7♦" in UTF-8, or "7d" if `ascii`; null for a code that is no card. The text is static. */
T10_API const char *t10_card_name(t10_card card, bool ascii);

/* ---- Rules ---- */

typedef enum t10_variant { T10_PLUS, T10_MINUS, T10_ALL } t10_variant;

typedef enum t10_grouping {
    T10_EACH_SUIT,   /* At most one group a suit, and a win needs all four. */
    T10_SAME_SUIT,   /* Any number of groups, each within one suit. */
    T10_ANY_SUIT,    /* Any number of groups, and suits do not matter. */
    T10_ONE_PER_SUIT /* At most one group a suit. The 10s of the boxed deck are a fifth suit. */
} t10_grouping;

#define T10_MAX_TARGET 100
#define T10_MAX_DECK_COPIES 8
#define T10_MAX_JOKERS 4

#define T10_MAX_PLAYERS 8

/* All zeros are the base game. Every call that takes rules follows all of them. */
typedef struct t10_rules {
    int variant; /* A t10_variant. */
    /* 1 to 3, or 0 for "not stated": three copies of a card are then accepted, and where the
     * supply matters two decks are assumed, or three if the cards given or any win need it. */
    int decks;
    bool whole_numbers; /* Every division must come out even. */
    int target;         /* 1 to T10_MAX_TARGET; 0 stands for 10. */
    int hand_size;      /* 2 to T10_MAX_HAND; 0 stands for 10. */
    int groups;         /* A t10_grouping. */
    /* The copies of each card, for any number of players; `decks` must then be 0. With none at
     * all, the supply is the usual decks of A to 9. */
    uint8_t deck[T10_FULL_DECK];
    /* 0 to T10_MAX_JOKERS, added to the supply. In a group that has a real card, each stands for
     * any rank that the deck has. */
    int jokers;
    /* No rule of play, but an option of the solver: a call that checks its cards T10_AS_SOLVED then
     * takes from none to one more than a hand, and a group may be as long. */
    bool any_size;
    unsigned traits; /* The library's notes on the rest. It ignores what a caller puts here. */
} t10_rules;

/* Spells out the target and the hand size, and states the decks of `players` unless that is 0.
 * T10_ERR_RULES for a value out of range, for rules under which no hand can win, and for a table
 * that they cannot deal. No call needs it first, but only this one says why it refuses. */
T10_API t10_status t10_check_rules(t10_rules *rules, int players, t10_message *why);

/* The deck and the winning hand of the boxed game. */
T10_API t10_status t10_boxed_rules(t10_rules *rules);

/* Whether it is Total 10 itself, in any variant, with one to three standard decks. */
T10_API bool t10_is_standard(t10_rules rules);

/* The decks that 2 to 8 players use; 0 for any other number. */
T10_API int t10_decks_for_players(int players);

/* What some cards are meant to be. */
typedef enum t10_purpose {
    T10_AS_HAND,
    T10_AS_HAND_AND_TAKEN, /* One more, from which a discard is chosen. */
    T10_AS_GROUP,          /* From one card to a whole hand. */
    T10_AS_ALL_SEEN,       /* Any number: a hand with the cards face up and gone. */
    T10_AS_SOLVED          /* A hand, or what t10_rules.any_size allows. */
} t10_purpose;

/* Checks cards as the calls below do, and says what is wrong. `purpose` is a t10_purpose. */
T10_API t10_status t10_check_cards(const t10_card *cards, size_t count, t10_rules rules,
                                   int purpose, t10_message *why);

/* ---- Sums ---- */

typedef enum t10_operation {
    T10_ADD = -1,
    T10_SUBTRACT = -2,
    T10_MULTIPLY = -3,
    T10_DIVIDE = -4
} t10_operation;

#define T10_MAX_STEPS 31

/* A sum of up to sixteen numbers, in postfix order. A step is a number (0 or more) or a
 * t10_operation, so that 8 ÷ 4 × 5 is {8, 4, T10_DIVIDE, 5, T10_MULTIPLY}. */
typedef struct t10_expression {
    int16_t length;
    int16_t steps[T10_MAX_STEPS];
} t10_expression;

/* The sum by which some cards of a hand make the target: for up to five, the one a child would find
 * easiest to say. It has each joker as the rank that it stands for, one that needs the simplest
 * operations. T10_NOT_FOUND if they are no group, as with mixed suits. */
T10_API t10_status t10_explain(const t10_card *cards, size_t card_count, t10_rules rules,
                               t10_expression *expression);

/* What the `*count` jokers of a group stand for in its sum, from left to right. T10_ERR_ARGUMENT if
 * the sum is not of those cards. */
T10_API t10_status t10_joker_ranks(const t10_card *cards, size_t card_count,
                                   const t10_expression *expression, int ranks[T10_MAX_JOKERS],
                                   size_t *count);

/* Writes "8 ÷ 4 × 5" in UTF-8, or "8 / 4 * 5" if `ascii`. `*count` includes the closing NUL. */
T10_API t10_status t10_format_expression(const t10_expression *expression, bool ascii, char *text,
                                         size_t capacity, size_t *count);

/* One operation of a sum. Its numbers are exact and may be long, so they are text: "-7", "21/2". */
typedef struct t10_step {
    char left[152];
    char sign[2]; /* "+", "-", "*" or "/". */
    char right[152];
    char value[152];
} t10_step;

/* The operations of a sum, in the order in which a reader of its text works them out. */
T10_API t10_status t10_expression_steps(const t10_expression *expression, t10_step *steps,
                                        size_t capacity, size_t *count);

#define T10_MAX_NUMBER 1000

/* The bit of a t10_operation in t10_puzzle.operations. */
#define T10_ALLOW(operation) (1u << (-(operation) - 1))
#define T10_ALLOW_ALL 15u

/* Any numbers and any target: the 24 game, the ten puzzle, Countdown. */
typedef struct t10_puzzle {
    int numbers[16]; /* Each 0 to T10_MAX_NUMBER. */
    int count;
    int64_t target;
    int64_t target_denominator; /* For a target that is a fraction; 0 stands for 1. */
    unsigned operations;        /* T10_ALLOW bits. */
    bool whole_numbers;
    bool use_all; /* Otherwise numbers may be left out. */
} t10_puzzle;

/* The most numbers whose solutions can all be compared, and the most that can be solved at all.
 * Eight can take seconds. */
#define T10_MAX_NUMBERS 6
#define T10_MAX_SOLVED 8

/* The easiest solution, or T10_NOT_FOUND. Past T10_MAX_NUMBERS it is an easy one, with a fraction
 * only if all have one. */
T10_API t10_status t10_puzzle_solve(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                    t10_expression *expression);

/* The same for the value nearest to the target; of two as near, that nearer to 0, and then the
 * positive one. T10_NOT_FOUND if the operations allow no sum at all. */
T10_API t10_status t10_puzzle_nearest(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                      t10_expression *expression);

/* All solutions that differ by more than reordering and regrouping, the easiest first. */
T10_API t10_status t10_puzzle_solutions(const t10_puzzle *puzzle, const t10_cancel *cancel,
                                        t10_expression *expressions, size_t capacity,
                                        size_t *count);

#define T10_MAX_ITEMS 60
#define T10_MAX_SPLIT 20

/* Things with numbers, some of which are to make a target, as in Cassino. More than these are
 * T10_ERR_LIMIT:
 *   - with + alone, T10_MAX_ITEMS, or T10_MAX_SPLIT to split;
 *   - with + and −, T10_MAX_HAND;
 *   - with all four, as many if the numbers are 1 to 13 and the target is 1 to T10_MAX_TARGET;
 *   - otherwise T10_MAX_NUMBERS, or T10_MAX_HAND if `sizes` has none over four. */
typedef struct t10_items {
    int numbers[T10_MAX_ITEMS]; /* Each 0 to T10_MAX_NUMBER. */
    int kinds[T10_MAX_ITEMS];   /* Items of the same number and kind are not told apart. */
    int count;
    int64_t target;
    int64_t target_denominator; /* These three are as in t10_puzzle. */
    unsigned operations;
    bool whole_numbers;
    uint64_t sizes; /* Bit n allows a subset of n items; 0 stands for any. */
} t10_items;

typedef struct t10_subset {
    uint64_t items;     /* A bit for the place of each. */
    t10_expression sum; /* The easiest, for up to five. Of length 0 for over sixteen: add them. */
} t10_subset;

/* Lists the subsets that make the target, the smaller first. It goes on from the one whose `items`
 * are `after`, or from the start for 0. `*count` is how many it listed: `capacity`, unless there
 * are no more. */
T10_API t10_status t10_subsets(const t10_items *items, uint64_t after, const t10_cancel *cancel,
                               t10_subset *subsets, size_t capacity, size_t *count,
                               t10_message *why);

/* Subsets that share no item and use the most. Of such choices, it is one with most subsets. */
T10_API t10_status t10_split_items(const t10_items *items, const t10_cancel *cancel,
                                   t10_subset subsets[T10_MAX_SPLIT], size_t *count,
                                   t10_message *why);

typedef enum t10_verdict { T10_RIGHT, T10_WRONG, T10_UNREADABLE } t10_verdict;

/* Judges, exactly, whether `length` bytes of UTF-8 make the target from each of `cards` once.
 * The text is a plain sum such as "8 ÷ (1 − A/5) = 10":
 *   - a number is digits or A, J, Q or K, and may end in its suit, c, d, h or s;
 *   - a joker is written as the number that it stands for;
 *   - the signs are +, - or −, * or × or x or ·, and / or ÷ or :, and a minus may lead;
 *   - brackets of any shape go 50 deep, and a × beside one may be left out;
 *   - "=" and a total may end it.
 * Or it is steps, as in "8/4 = 2, 2*5 = 10" or "8/4 = 2*5 = 10", parted by commas, semicolons,
 * lines or "&", which adds until a step has its total. Each result is used once, and may be a
 * fraction or a decimal. Where text can be meant in several ways, one right reading is enough.
 * A right sum is stored in `sum`, unless that is null; any other has its fault in `why`. The status
 * is T10_OK whatever the verdict. Text over T10_MAX_TEXT bytes is T10_ERR_LIMIT. */
T10_API t10_status t10_check_sum(const char *text, size_t length, const t10_card *cards,
                                 size_t card_count, t10_rules rules, t10_verdict *verdict,
                                 t10_expression *sum, t10_message *why);

/* The same for a solution to a puzzle. */
T10_API t10_status t10_check_numbers(const char *text, size_t length, const t10_puzzle *puzzle,
                                     t10_verdict *verdict, t10_expression *sum, t10_message *why);

/* The same for any sum that fits a t10_expression, has a value, and makes any total it gives. */
T10_API t10_status t10_read_sum(const char *text, size_t length, t10_verdict *verdict,
                                t10_expression *sum, t10_message *why);

/* ---- Solver: `hand` is in any order, and is checked T10_AS_SOLVED ---- */

/* Whether all its cards are in groups, as a win needs them. This call needs a whole hand. */
T10_API t10_status t10_is_win(const t10_card *hand, size_t hand_count, t10_rules rules,
                              bool *is_win);

/* The fewest cards left outside groups. */
T10_API t10_status t10_penalty(const t10_card *hand, size_t hand_count, t10_rules rules,
                               int *penalty);

/* Cards are in order of suit, then rank, with jokers last, and groups in the order of their first
 * cards. Only a whole hand wins. */
typedef struct t10_partition {
    t10_card cards[T10_MAX_HELD]; /* The groups one after another, then the leftover. */
    /* A size of 0 is no group. Under T10_EACH_SUIT, a suit's group is at the number of the suit. */
    uint8_t group_sizes[T10_MAX_HELD];
    uint8_t penalty; /* The size of the leftover. */
    bool is_win;
} t10_partition;

/* Lists the partitions from number `first` on, as many as `capacity` holds, and stores in `*count`
 * how many the hand has in all. There may be millions, so a short list is no error.
 *
 * The lowest penalty comes first, then most groups, then suit by suit more cards grouped, then the
 * lower ranks. Ways to split the same cards go group by group: the larger, then the lower cards. */
T10_API t10_status t10_partitions(const t10_card *hand, size_t hand_count, t10_rules rules,
                                  size_t first, t10_partition *partitions, size_t capacity,
                                  size_t *count);

/* The first of t10_partitions. */
T10_API t10_status t10_solve(const t10_card *hand, size_t hand_count, t10_rules rules,
                             t10_partition *partition);

/* Why a partition does not win; T10_NOT_FOUND if it does. Its `is_win` is not read. */
T10_API t10_status t10_partition_fault(const t10_partition *partition, t10_rules rules,
                                       t10_message *fault);

/* For t10_table.face_down: all of the middle that is not face up. */
#define T10_REST (-1)

/* What a player knows besides the hand. A null t10_table is a middle that is all face down.
 * Each copy of a card that is not in the hand, `face_up` or `gone` is unseen. */
typedef struct t10_table {
    const t10_card *face_up;
    size_t face_up_count;
    int face_down;        /* The number of closed middle cards, or T10_REST. */
    const t10_card *gone; /* Cards out of reach, such as those seen taken by others. */
    size_t gone_count;
    int players; /* 2 to 8, which sets the decks; or 0 for "not stated". */
    bool no_snatching;
    bool fresh_cards;
} t10_table;

/* A distance where the decks, less `gone`, cannot supply any winning hand. */
#define T10_UNREACHABLE (-1)

/* The fewest cards to take before those held include a winning hand, or T10_UNREACHABLE. */
T10_API t10_status t10_distance(const t10_card *hand, size_t hand_count, t10_rules rules,
                                const t10_table *table, int *distance);

/* By card code: for a card that lowers the distance, its copies outside the hand and `gone`;
 * 0 for any other card. `distance` may be null. */
T10_API t10_status t10_outs(const t10_card *hand, size_t hand_count, t10_rules rules,
                            const t10_table *table, uint8_t copies[T10_CODES], int *distance);

/* Deals tell the copies of a card apart; hands do not. */
typedef struct t10_odds {
    int decks; /* As for a t10_table that states no players; 0 for a deck of one's own. */
    uint64_t winning_hands;
    uint64_t winning_deals;
    uint64_t deals_by_penalty[T10_MAX_HAND + 1];
    uint64_t deals_by_distance[T10_MAX_HAND + 1];
} t10_odds;

/* Exact counts over every deal. T10_ERR_LIMIT, at once, for rules that would take more than some
 * seconds; t10_batch_deal gives a sample of those. */
T10_API t10_status t10_count_odds(t10_rules rules, t10_odds *odds);

/* ---- Batches ---- */

/* `hands` is `count` rows, each a whole hand, and `results` gets a byte for each. Every row is
 * checked as in the one-hand calls. At the first bad row the call stores its index in `*bad_row`
 * (unless that is null) and returns what is wrong with it; `results` is then unspecified.
 * A batch runs on the calling thread: for more threads, give each a range of rows. */
T10_API t10_status t10_batch_is_win(const t10_card *hands, size_t count, t10_rules rules,
                                    uint8_t *results, size_t *bad_row);
T10_API t10_status t10_batch_penalty(const t10_card *hands, size_t count, t10_rules rules,
                                     uint8_t *results, size_t *bad_row);
T10_API t10_status t10_batch_distance(const t10_card *hands, size_t count, t10_rules rules,
                                      uint8_t *results, size_t *bad_row);

/* Deals rows `first` to `first + count - 1` of the endless list of random hands that `seed`
 * names. Each is dealt from its own shuffled supply. */
T10_API t10_status t10_batch_deal(t10_rules rules, uint64_t seed, uint64_t first, size_t count,
                                  t10_card *hands);

/* Checks the rows as t10_batch_is_win does. `sorted` gets each in order of suit and then
 * rank, and `counts` the number of its partitions. */
T10_API t10_status t10_batch_count_partitions(const t10_card *hands, size_t count,
                                              t10_rules rules, t10_card *sorted,
                                              uint64_t *counts, size_t *bad_row);

/* Lists them all, row after row and each row's in the order of t10_partitions. `capacity`
 * counts partitions. Each has one of `penalties`, and one of `grouped`, with bit i set if card i of
 * the sorted row is in a group. Where a suit may have several groups, `numbers` tells them apart:
 * unless it is null, each partition has a row there, with each card's group from 1 on, or 0. */
T10_API t10_status t10_batch_partitions(const t10_card *hands, size_t count,
                                        t10_rules rules, uint16_t *grouped,
                                        uint8_t *penalties, uint8_t *numbers, size_t capacity,
                                        size_t *bad_row);

/* The kernel that batches run on: "avx512", "avx2", "neon" or "portable". It is the fastest that
 * the processor has, unless the environment variable TOTAL10_KERNEL names one when it is first
 * needed. If that names none that can run here, this is null and batches of the standard game
 * return T10_ERR_ARGUMENT. */
T10_API const char *t10_batch_kernel(void);

/* ---- Moves and events of both games ---- */

typedef enum t10_move_kind {
    T10_TAKE,    /* The middle card in `slot`. */
    T10_DISCARD, /* `card`, into the open slot. */
    T10_SNATCH,  /* With a `card`, it is too late once that card is no longer on offer. */
    T10_PASS,    /* Likewise. */
    T10_REFRESH, /* Fresh cards. */
    T10_CALL,    /* "Total 10!". It is never listed, and open to any seat with a whole hand. */
    T10_PLAY     /* Chinese Ten: `card` captures the table card `capture`, or nothing. */
} t10_move_kind;

/* What a kind does not use is T10_NONE. */
typedef struct t10_move {
    int kind; /* A t10_move_kind. */
    int slot;
    int card;
    int capture;
} t10_move;

/* No seat of either game has more moves at once. */
#define T10_MAX_MOVES 48

typedef enum t10_event_kind {
    T10_TURN_BEGAN,
    T10_REFRESHED,  /* Secret: `cards`, the new middle in slot order. */
    T10_TOOK,       /* `slot`, `card`, `face_up`. Only the taker knows a card that was face down. */
    T10_LAID,       /* `slot`, `card`. Secret: `offers`. */
    T10_PASSED,     /* `card`. */
    T10_SNATCHED,   /* `slot`, `card`. */
    T10_FALSE_CALL, /* `cards`, the hand that was shown. */
    T10_CALLED,     /* Likewise. */
    T10_ENDED,      /* It has no seat. The view has the result. */
    T10_SWEPT,      /* Chinese Ten: the dealer took the opening table, `cards`, for `points`. */
    T10_TURNED,     /* Chinese Ten: `card`, from the stock. */
    T10_PLAYED      /* Chinese Ten: `card` captured `cards` for `points`; `from_stock`. */
} t10_event_kind;

typedef struct t10_event {
    int8_t kind; /* A t10_event_kind. */
    int8_t seat;
    int8_t slot;
    int8_t card;
    bool face_up;
    bool from_stock;
    int16_t points;
    t10_cards cards;
    int8_t offers[T10_MAX_PLAYERS]; /* The seats in the order they are asked, then T10_NONE. */
} t10_event;

/* What a deal or one move led to, with every secret. A call accepts null in its place. */
typedef struct t10_events {
    int count;
    t10_event events[8];
} t10_events;

/* Takes out of events what `seat` did not see. For T10_NONE, what is left is public. */
T10_API t10_status t10_hide_secrets(t10_event *events, size_t count, int seat);

/* The move or the call of `event->seat` that an event tells of; T10_NOT_FOUND if it tells of none.
 * To replay a history, apply that of the first event which play has not led to yet, and so on. */
T10_API t10_status t10_event_move(const t10_event *event, t10_move *move);

/* An event as a sentence. Its parameter `who` lists seats, and a caller may put a name in the place
 * of each. Only T10_ENDED reads `winners`, a bit for each seat, and `ending`, a t10_ending. */
T10_API t10_status t10_event_say(const t10_event *event, int ending, unsigned winners,
                                 t10_message *message);

/* The next 64 bits of the generator behind every shuffle, SplitMix64; 0 for a null `state`. */
T10_API uint64_t t10_generator_next(uint64_t *state);

/* ---- A match of either game ---- */

/* A match as it stood when its present round was dealt, from `seed` and with `first` to start. So
 * taking moves back leaves it as it is. Set the first six members, and leave the rest zero. */
typedef struct t10_match {
    int players;
    int rounds;
    int to_points; /* Unless it is 0, play ends at so many points or `max_rounds`, not `rounds`. */
    int max_rounds;
    int first;          /* T10_NONE has the first dealer found as in Chinese Ten. */
    uint64_t generator; /* Any seed. */
    int drawn;          /* The cards dealt round from seat 0 to find that dealer, up to a jack. */
    int round;          /* From 1. */
    uint64_t seed;
    int totals[T10_MAX_PLAYERS];
    unsigned winners; /* A bit for each seat, once the match is over. */
} t10_match;

/* Settles the first round. Unless it is null, `deck` gets the cards that are `drawn`. */
T10_API t10_status t10_match_begin(t10_match *match, t10_card deck[T10_FULL_DECK]);

/* Adds a finished round's score for each seat, and settles the next round or else the winners.
 * T10_ERR_MOVE if the match is over. */
T10_API t10_status t10_match_advance(t10_match *match, const int *scores);

/* The generator for a bot that moves after `history_count` events of the present round, at a table
 * with any `seed`. Such a bot plays the same after a game is resumed or a move is taken back. */
T10_API uint64_t t10_match_bot_seed(const t10_match *match, size_t history_count, uint64_t seed);

/* ---- A round of Total 10 ---- */

#define T10_WIN_POINTS 10
#define T10_FALSE_CALL_COST 10

/* For t10_round_options.max_turns: only a call ends the round. */
#define T10_NO_LIMIT (-1)

/* With all but `players` zero, these are the base game. */
typedef struct t10_round_options {
    int players;
    int first;
    int max_turns;          /* For each player; 0 stands for 30. */
    unsigned calls_by_hand; /* A bit for each seat whose win the referee does not call. */
    bool no_snatching;
    bool fresh_cards;
} t10_round_options;

/* Only the calls here read or write its bytes. It holds no pointer, so a copy is a round of its
 * own, which meets the same luck. The bytes are no format for storing: keep the moves. */
typedef struct t10_round {
    uint64_t aligned;
    uint8_t opaque[1016];
} t10_round;

typedef enum t10_phase { T10_TAKING, T10_DISCARDING, T10_OFFERING, T10_OVER } t10_phase;

typedef enum t10_ending {
    T10_NOT_ENDED,
    T10_BY_CALL,
    T10_LOCKED,
    T10_OUT_OF_TURNS
} t10_ending;

/* All that `seat` may know, beside the public events. Hands are in order of suit, then rank. */
typedef struct t10_view {
    t10_rules rules; /* With the supply stated. */
    t10_round_options options;
    int seat;  /* T10_NONE for a spectator. */
    int phase; /* A t10_phase. */
    int actor;
    int turn_seat;
    int turns;          /* Finished, by all seats together. */
    int slot;           /* The open slot, or that of the card on offer. */
    int taken;          /* What this seat has just taken or snatched, until it discards. */
    unsigned snatchers; /* A bit for each seat that may still snatch. */
    int ending;         /* A t10_ending. */
    int winner;
    int scores[T10_MAX_PLAYERS];
    int8_t middle[T10_MIDDLE_SIZE]; /* T10_NONE for a face-down card and for the open slot. */
    t10_cards hand;
    t10_cards known[T10_MAX_PLAYERS]; /* What everyone knows each seat to hold. */
} t10_view;

/* What a record holds beside the events, and no player may see. */
typedef struct t10_secrets {
    t10_cards hands[T10_MAX_PLAYERS];
    t10_card middle[T10_MIDDLE_SIZE];
    uint64_t generator;
} t10_secrets;

/* Shuffles and deals. The same seed gives the same round in every release and on any platform. */
T10_API t10_status t10_round_deal(t10_round *round, t10_rules rules,
                                  const t10_round_options *options, uint64_t seed,
                                  t10_events *events);

/* Starts from the given cards, with the middle face down. */
T10_API t10_status t10_round_from_deal(t10_round *round, t10_rules rules,
                                       const t10_round_options *options, const t10_secrets *deal,
                                       t10_events *events);

/* The seat to act; T10_NONE when the round is over, or is none. */
T10_API int t10_round_actor(const t10_round *round);

/* What `seat` may do now, or the actor for T10_NONE. Any seat that may snatch has its two. */
T10_API t10_status t10_round_moves(const t10_round *round, int seat, t10_move *moves,
                                   size_t capacity, size_t *count);

/* T10_ERR_MOVE unless `seat`, or the actor for T10_NONE, may make the move now. */
T10_API t10_status t10_round_check(const t10_round *round, int seat, const t10_move *move,
                                   t10_message *why);

/* Checks the move in the same way, and makes it. A refusal changes nothing. */
T10_API t10_status t10_round_apply(t10_round *round, int seat, const t10_move *move,
                                   t10_events *events, t10_message *why);

/* Plays in the place of `seat`: its call if its hand wins; otherwise `move`, and then its call if
 * that made the hand win. `move` is null for a seat that has none. */
T10_API t10_status t10_round_play_for(t10_round *round, int seat, const t10_move *move,
                                      t10_events *events, t10_message *why);

/* All that a seat's screen needs. A spectator has no moves. */
typedef struct t10_state {
    t10_view view;
    size_t move_count;
    t10_move moves[T10_MAX_MOVES]; /* A snatch and a pass name the card on offer. */
} t10_state;

T10_API t10_status t10_round_state(const t10_round *round, int seat, t10_state *state);
T10_API t10_status t10_round_view(const t10_round *round, int seat, t10_view *view);
T10_API t10_status t10_round_secrets(const t10_round *round, t10_secrets *secrets);

/* A caller's own sum, as t10_check_sum takes it. */
typedef struct t10_said {
    const char *text;
    size_t length;
    int suit; /* That of its cards, or T10_NONE. */
} t10_said;

/* Judges the sums that come with a call, in any order, before the call is applied. If they are
 * T10_RIGHT, `sums` gets one for each of a winning hand's `*count` groups, in the order of their
 * first cards: the caller's where given, and else the solver's. Otherwise `why` has the fault. For
 * a hand that does not win, `*count` is 0 and all is right that is not T10_UNREADABLE. */
T10_API t10_status t10_check_call(const t10_card *hand, size_t hand_count, t10_rules rules,
                                  const t10_said *said, size_t said_count, t10_verdict *verdict,
                                  t10_expression sums[T10_MAX_HAND], size_t *count,
                                  t10_message *why);

/* ---- Advice in Total 10 ---- */

/* What a learned evaluator expects after a move, at a table of experts. Where the players are not
 * stated, it assumes 2, 4 or 7 for one, two or three decks. */
typedef struct t10_forecast {
    double win;    /* The chance to win this round. */
    double points; /* The score to expect from the round. */
    double margin; /* Half the 95% interval of `points`, for a roll-out; otherwise 0. */
} t10_forecast;

/* For t10_swap.take. */
#define T10_FACE_DOWN (-1)
#define T10_FRESH_CARDS (-2)

typedef struct t10_swap {
    t10_move move; /* With no slot, if the table was given as cards. */
    int take;      /* A card, or one of those two. A card that is let lie is taken and laid. */
    int discard;   /* For a face-down take, the held card that its plan can best spare. */
    int distance;  /* After the swap; for a face-down take, the distance now. */
    bool has_forecast; /* Under house rules, only a roll-out gives one. */
    t10_forecast forecast;
    double risk;  /* The chance that another seat takes the discard before this seat's next turn. */
    double score; /* Higher is better. The scale may change between releases. */
} t10_swap;

/* No decision has more. */
#define T10_MAX_SWAPS 170

#define T10_MAX_TURNS 3

/* Every distinct swap, best first; none if the hand wins already. With `turns` 0 they are ranked
 * for a real round against other players, as docs/advice.md tells. With 1 to T10_MAX_TURNS the
 * score is the exact chance of t10_win_chance, this turn included. With a `capacity` of 1 only the
 * best is looked for and counted, which is quicker. */
T10_API t10_status t10_suggest(const t10_card *hand, size_t hand_count, t10_rules rules,
                               const t10_table *table, int turns, const t10_cancel *cancel,
                               t10_swap *swaps, size_t capacity, size_t *count);

/* The same for the discards of a hand with a card too many. `take` is T10_NONE, and the middle has
 * eleven cards meanwhile. */
T10_API t10_status t10_rank_discards(const t10_card *cards, size_t card_count, t10_rules rules,
                                     const t10_table *table, t10_swap *swaps, size_t capacity,
                                     size_t *count);

/* The same for the `offered` card, which is not among `face_up`: each swap, and letting it lie. */
T10_API t10_status t10_rank_snatches(const t10_card *hand, size_t hand_count, t10_card offered,
                                     t10_rules rules, const t10_table *table, t10_swap *swaps,
                                     size_t capacity, size_t *count);

/* The moves of the view's seat in any phase, best first; none if it has no move now. Takes of equal
 * or face-down cards are listed once, and a take or a snatch has the best discard to follow it.
 * `history` is the round's public events so far. With none, only the table counts. */
T10_API t10_status t10_rank_moves(const t10_view *view, const t10_event *history,
                                  size_t history_count, t10_swap *swaps, size_t capacity,
                                  size_t *count);

/* In lowest terms. */
typedef struct t10_fraction {
    uint64_t numerator;
    uint64_t denominator;
} t10_fraction;

/* The exact chance of a winning hand within 0 to T10_MAX_TURNS turns, for best play when nobody
 * else touches the middle. */
T10_API t10_status t10_win_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                                  const t10_table *table, int turns, const t10_cancel *cancel,
                                  t10_fraction *chance);

/* The same with `swap` as the first of the turns. The rest are the arguments that it came from. */
T10_API t10_status t10_swap_chance(const t10_card *hand, size_t hand_count, t10_rules rules,
                                   const t10_table *table, const t10_swap *swap, int turns,
                                   const t10_cancel *cancel, t10_fraction *chance);

/* The one plan behind a swap, and the case for it. */
typedef struct t10_plan {
    /* Of the winning hands then nearest, the likeliest to come; no cards if there is none. It needs
     * the card just laid only if every hand as near does. */
    t10_cards target;
    uint8_t outs[T10_CODES]; /* As in t10_outs. */
    t10_message reason;          /* In sentences for a child. */
} t10_plan;

/* For a swap of t10_suggest, t10_rank_discards or t10_rank_snatches, with the arguments that it
 * came from. Its `take`, `discard` and kind of move are read. T10_ERR_MOVE if it is not legal. */
T10_API t10_status t10_plan_swap(const t10_card *hand, size_t hand_count, t10_rules rules,
                                 const t10_table *table, const t10_swap *swap, t10_plan *plan);

/* The same for a swap of t10_rank_moves. Its reason also draws on the history. */
T10_API t10_status t10_plan_move(const t10_view *view, const t10_event *history,
                                 size_t history_count, const t10_swap *swap, t10_plan *plan);

/* ---- A round of Chinese Ten. A set of cards has the bit 1 << code for each. ---- */

typedef enum t10_ct_scoring { T10_CT_PAIRS, T10_CT_RED } t10_ct_scoring;

#define T10_CT_MAX_PLAYERS 4
#define T10_CT_TABLE_SIZE 4
#define T10_CT_STOCK_SIZE 24 /* As many as the hands hold, since each card played turns one. */

typedef struct t10_ct_options {
    int players;
    int scoring; /* A t10_ct_scoring. */
    int first;
} t10_ct_options;

/* As t10_round. */
typedef struct t10_ct_round {
    uint64_t aligned;
    uint8_t opaque[504];
} t10_ct_round;

typedef struct t10_ct_view {
    t10_ct_options options;
    int seat; /* T10_NONE for a spectator. */
    int actor;
    int turns;
    int turned; /* The stock card that waits for the actor to choose its capture. */
    int stock_size;
    unsigned winners; /* A bit for each seat, once the round is over. */
    int scores[T10_CT_MAX_PLAYERS];
    int hand_sizes[T10_CT_MAX_PLAYERS];
    uint64_t hand;
    uint64_t table;
    uint64_t captured[T10_CT_MAX_PLAYERS];
} t10_ct_view;

typedef struct t10_ct_state {
    t10_ct_view view;
    size_t move_count;
    t10_move moves[T10_MAX_MOVES];
} t10_ct_state;

/* A shuffled deck, which advances `generator`. */
T10_API t10_status t10_ct_shuffle(uint64_t *generator, t10_card deck[T10_FULL_DECK]);

/* `deck` is each hand in seat order, then the table, then the stock from its top. */
T10_API t10_status t10_ct_round_deal(t10_ct_round *round, const t10_ct_options *options,
                                     const t10_card deck[T10_FULL_DECK], t10_events *events);

/* These are as in Total 10. */
T10_API int t10_ct_round_actor(const t10_ct_round *round);
T10_API t10_status t10_ct_round_moves(const t10_ct_round *round, int seat, t10_move *moves,
                                      size_t capacity, size_t *count);
T10_API t10_status t10_ct_round_apply(t10_ct_round *round, int seat, const t10_move *move,
                                      t10_events *events, t10_message *why);
T10_API t10_status t10_ct_round_play_for(t10_ct_round *round, int seat, const t10_move *move,
                                         t10_events *events, t10_message *why);
T10_API t10_status t10_ct_round_state(const t10_ct_round *round, int seat, t10_ct_state *state);
T10_API t10_status t10_ct_round_view(const t10_ct_round *round, int seat, t10_ct_view *view);

/* A position from a real table, in which seat 0 is to play from `hand`. With 0 `players`, there are
 * as many as such a hand allows. `captured` go in the last seat's pile, unscored. */
T10_API t10_status t10_ct_view_from_cards(int scoring, int players, uint64_t hand, uint64_t table,
                                          uint64_t captured, t10_ct_view *view, t10_message *why);

/* The table cards that a move of `card` may name. Three that go together are named by the first. */
T10_API t10_status t10_ct_captures(int scoring, t10_card card, uint64_t table, uint64_t *named);

/* The points in a pile. Under T10_CT_PAIRS it must be whole captures, or T10_ERR_SIZE. */
T10_API t10_status t10_ct_score(int scoring, int players, uint64_t pile, int *points,
                                t10_message *why);

typedef struct t10_ct_option {
    t10_move move;
    int points;   /* What it captures now. */
    double risk;  /* For a card that stays, the chance that another seat could capture it first. */
    double score; /* Higher is better. The scale may change between releases. */
} t10_ct_option;

/* Every play of the view's seat, as if it were to act, best first. */
T10_API t10_status t10_ct_suggest(const t10_ct_view *view, t10_ct_option *options, size_t capacity,
                                  size_t *count);

/* The case for one of them. */
T10_API t10_status t10_ct_reason(const t10_ct_view *view, const t10_move *move,
                                 t10_message *reason);

/* ---- Bots ---- */

/* Chinese Ten has all but T10_BOT_DISTANCE and T10_BOT_OUTS. */
typedef enum t10_bot_kind {
    T10_BOT_RANDOM,
    T10_BOT_BEGINNER,
    T10_BOT_GREEDY,
    T10_BOT_DISTANCE,
    T10_BOT_OUTS,
    T10_BOT_COACH,
    T10_BOT_EXPERT
} t10_bot_kind;

#define T10_MAX_SAMPLES 100000

/* All that a bot keeps between moves is its generator, so it can sit at any seat. */
typedef struct t10_bot {
    int kind;           /* A t10_bot_kind. */
    int samples;        /* The expert's effort, in sampled deals; 0 for its usual. */
    uint64_t generator; /* Any seed. */
} t10_bot;

/* The bot's move for the view's seat. `history` is the round's events so far without their
 * secrets, and `moves` are those of t10_round_moves. Leaving out T10_REFRESH forbids it. */
T10_API t10_status t10_bot_move(t10_bot *bot, const t10_view *view, const t10_event *history,
                                size_t history_count, const t10_move *moves, size_t move_count,
                                t10_move *move);

/* The same in Chinese Ten, where `moves` may be any of the legal ones. */
T10_API t10_status t10_ct_bot_move(t10_bot *bot, const t10_ct_view *view, const t10_event *history,
                                   size_t history_count, const t10_move *moves, size_t move_count,
                                   t10_move *move);

/* Lets `bots`, one for each seat, play a round to its end. `history` holds `*count` public events
 * and gets the later ones. After T10_ERR_CAPACITY, call again with more room to play on. */
T10_API t10_status t10_round_play_out(t10_round *round, t10_bot *bots, t10_event *history,
                                      size_t capacity, size_t *count);
T10_API t10_status t10_ct_round_play_out(t10_ct_round *round, t10_bot *bots, t10_event *history,
                                         size_t capacity, size_t *count);

/* Whether the view's seat may snatch a card that brings a win closer, makes one more group, or is
 * advised. A table that spares a person idle questions passes on any other. */
T10_API t10_status t10_is_worth_asking(const t10_view *view, const t10_event *history,
                                       size_t history_count, bool *is_worth);

/* ---- Sampled rounds and roll-outs, for either game and any rules ---- */

/* A round that the view's seat cannot tell from the real one. The hidden cards lean towards what
 * the history makes likely, and every win is called. T10_ERR_MOVE if the round is over. */
T10_API t10_status t10_view_sample(const t10_view *view, const t10_event *history,
                                   size_t history_count, uint64_t seed, t10_round *round);
T10_API t10_status t10_ct_view_sample(const t10_ct_view *view, const t10_event *history,
                                      size_t history_count, uint64_t seed, t10_ct_round *round);

/* The moves of a view's seat, each played to the round's end on the same sampled deals. The caller
 * runs the trials, and so can share them among threads, show progress, or give up:
 *
 *     while ((batch = t10_rollout_next(rollout)))
 *         for (int trial = 0; trial < batch; trial++) t10_rollout_play(rollout, trial);
 *
 * It is too large for the stack of a small thread. */
typedef struct t10_rollout {
    uint64_t aligned;
    uint8_t opaque[81912];
} t10_rollout;

/* The best move gets 1 to T10_MAX_SAMPLES `trials`, and a loser as many as it takes to tell. */
T10_API t10_status t10_rollout_begin(t10_rollout *rollout, const t10_view *view,
                                     const t10_event *history, size_t history_count, int trials,
                                     uint64_t seed);
T10_API t10_status t10_ct_rollout_begin(t10_rollout *rollout, const t10_ct_view *view,
                                        const t10_event *history, size_t history_count, int trials,
                                        uint64_t seed);

/* Counts the batch that has been played, and returns the trials in the next; 0 at the end. */
T10_API int t10_rollout_next(t10_rollout *rollout);

/* One trial of the batch. Several threads may each play another at once. */
T10_API t10_status t10_rollout_play(t10_rollout *rollout, int trial);

/* The moves of a finished roll-out, best first, as t10_rank_moves lists them. Those of Chinese Ten
 * have only their `move`, `forecast` and `score`. */
T10_API t10_status t10_rollout_moves(const t10_rollout *rollout, t10_swap *swaps, size_t capacity,
                                     size_t *count);

/* ---- Review ---- */

/* By the expected points lost: under 0.01, under 0.3, under 1, and more; in Chinese Ten, five times
 * those. To miss a win is always a blunder. */
typedef enum t10_grade { T10_BEST = 1, T10_GOOD, T10_MISTAKE, T10_BLUNDER } t10_grade;

typedef struct t10_review {
    t10_swap best; /* The move that was made, if that is as good as any. */
    bool is_best;
    /* The different moves that the seat had. With one, nothing was decided: so it is for a pass on
     * a card that t10_is_worth_asking would not have shown. */
    int choices;
    int grade;             /* A t10_grade. */
    double loss;           /* In expected points. */
    t10_forecast forecast; /* After the move that was made, if there was a choice. */
    t10_message reason;    /* The case for `best`. */
} t10_review;

/* Judges `move` only by what the seat could know before it. A take or a snatch is credited with the
 * best discard, which is then a decision of its own. The standard game is judged by t10_rank_moves.
 * Any other is rolled out, from a fixed seed, and a loss within its margin counts as none.
 * T10_ERR_MOVE for a call, and for a move that the seat does not have. */
T10_API t10_status t10_review_move(const t10_view *view, const t10_event *history,
                                   size_t history_count, const t10_move *move, t10_review *review);
T10_API t10_status t10_ct_review_move(const t10_ct_view *view, const t10_event *history,
                                      size_t history_count, const t10_move *move,
                                      t10_review *review);

#define T10_MAX_LAPSES 3

/* The places of the `*count` reviews that are worth telling: blunders first, and then by loss. A
 * reason is told once. It reads only `is_best`, `grade`, `loss` and `reason`. */
T10_API t10_status t10_pick_lapses(const t10_review *reviews, size_t review_count,
                                   size_t places[T10_MAX_LAPSES], size_t *count);

/* ---- Exercises ---- */

typedef enum t10_exercise_kind {
    T10_FIND_GROUPS, /* `size` groups in a hand, which has no more. */
    T10_FIND_SUM,    /* A sum of `size` of the cards. */
    T10_FIND_SWAP    /* The swap with a face-up card that makes a hand win. */
} t10_exercise_kind;

#define T10_LEVELS 3
#define T10_MAX_EXERCISES 500
#define T10_MAX_ANSWERS 8

typedef struct t10_exercise {
    int kind; /* A t10_exercise_kind. */
    int size;
    t10_cards cards;
    t10_cards face_up;
} t10_exercise;

/* What its kind does not use is zero. */
typedef struct t10_answer {
    t10_partition partition; /* The groups to find, or the hand after the swap. */
    t10_expression sum;
    t10_card take;
    t10_card discard;
} t10_answer;

/* Makes `count` exercises, no two with the same numbers. A seed gives the same ones on any
 * platform, and a smaller count the first of them. A level is what the easiest answer needs:
 *
 *                1        2                   3
 *   T10_PLUS     pairs    three cards         four or five
 *   T10_MINUS    adding   − in three cards    − in four or five
 *   T10_ALL      adding   −                   × or ÷, and no fraction
 *
 * Where no pair can add up to the target, those sizes count up from the fewest cards that can.
 * T10_ERR_RULES if a bounded search does not find so many. */
T10_API t10_status t10_make_exercises(int kind, int level, t10_rules rules, uint64_t seed,
                                      const t10_cancel *cancel, t10_exercise *exercises,
                                      size_t count, t10_message *why);

/* The task, and each rule that it relies on. */
T10_API t10_status t10_exercise_question(const t10_exercise *exercise, t10_rules rules,
                                         t10_message *question);

/* Every right answer, the easiest first; sums differ as in t10_puzzle_solutions. T10_ERR_ARGUMENT
 * for cards that have none, or more than any exercise. */
T10_API t10_status t10_exercise_answers(const t10_exercise *exercise, t10_rules rules,
                                        t10_answer answers[T10_MAX_ANSWERS], size_t *count);

/* Judges an answer as t10_check_sum does. Cards in it are as t10_parse_cards reads them.
 *   - Groups are each cards or a sum, parted by commas, semicolons or lines; or just their cards.
 *   - A sum may come in steps, and under T10_PLUS as its cards.
 *   - A swap is the card to take and the card to lay. */
T10_API t10_status t10_check_answer(const char *text, size_t length, const t10_exercise *exercise,
                                    t10_rules rules, t10_verdict *verdict, t10_message *why);

/* No worksheet is longer. */
#define T10_MAX_WORKSHEET 65536

/* Writes an HTML page of twelve exercises and their answers. `*count` includes the closing NUL.
 * Each of its sentences stands between two tabs as {"code": ..., "params": ...}, for the caller to
 * word and escape. */
T10_API t10_status t10_worksheet(int level, t10_rules rules, uint64_t seed,
                                 const t10_cancel *cancel, char *text, size_t capacity,
                                 size_t *count, t10_message *why);

#ifdef __cplusplus
}
#endif

#endif
