/* A sum is judged in the order in which a teacher would: its signs, its cards, then its value.
 * Each test returns false once it has said what is wrong. */
#include "sums/judge.h"

#include <stdio.h>
#include <string.h>

#include "base/message.h"
#include "base/rules.h"
#include "sums/puzzle.h"

typedef struct trial {
    t10_typed_sum typed;
    const t10_puzzle *puzzle; /* Null where any sum will do. */
    const t10_card *cards;         /* One for each of the puzzle's numbers, or null. */
    const t10_rules *rules;        /* With `cards`. */
    t10_message *why;
} trial;

t10_puzzle t10_rules_puzzle(const t10_rules *rules) {
    return (t10_puzzle){.target = rules->target,
                             .operations = t10_operations_of(t10_sums_of(rules)),
                             .whole_numbers = rules->whole_numbers,
                             .use_all = true};
}

/* ---- Signs ---- */

static bool signs_are_allowed(const trial *t) {
    static const char *const variants[] = {"plus", "minus", "all"};
    char allowed[sizeof " + - * /"] = "";
    int forbidden = 0;
    for (int operation = T10_ADD; operation >= T10_DIVIDE; operation--)
        if (t->puzzle->operations & T10_ALLOW(operation))
            strcat(strcat(allowed, " "), t10_sign_of(operation));
        else if (!forbidden && t->typed.operations & T10_ALLOW(operation))
            forbidden = operation;
    if (!forbidden) return true;
    t10_say(t->why, t->cards ? "sum.not_in_variant" : "sum.not_allowed");
    t10_say_text(t->why, "sign", t10_sign_of(forbidden));
    t10_say_text(t->why, "allowed", allowed + 1);
    if (t->cards) t10_say_text(t->why, "variant", variants[t->rules->variant]);
    return false;
}

/* ---- Cards and numbers ---- */

/* Ends a refusal with what the player had to work with. */
static bool say_given(const trial *t) {
    if (t->cards)
        t10_say_cards(t->why, "cards", t->cards, t->puzzle->count);
    else
        t10_say_numbers(t->why, "numbers", t->puzzle->numbers, t->puzzle->count);
    return false;
}

static bool say_times(const trial *t, int used, int held) {
    t10_say_number(t->why, "used", used);
    t10_say_number(t->why, "held", held);
    return false;
}

static bool is_joker(const trial *t, int place) { return t->cards && t->cards[place] == T10_JOKER; }

static bool is_one_suit(const trial *t) {
    if (t10_shared_pool(t->rules, t->cards, t->puzzle->count) != T10_NONE) return true;
    bool has_real = false;
    for (int place = 0; place < t->puzzle->count; place++) has_real |= !is_joker(t, place);
    t10_say(t->why, has_real ? "sum.mixed_suits" : "sum.only_jokers");
    return say_given(t);
}

static bool is_a_rank(const t10_rules *rules, int64_t number) {
    for (int card = 0; card < T10_FULL_DECK; card++)
        if (t10_supply_of(rules, card) && T10_RANK(card) == number) return true;
    return false;
}

static bool refuse_stranger(const trial *t, t10_operand operand) {
    if (operand.number == T10_LONG_NUMBER) {
        t10_say(t->why, "sum.long_number");
    } else if (t->cards && operand.suit != T10_NO_SUIT) {
        t10_say(t->why, "sum.card_not_held");
        t10_say_card(t->why, "card", T10_CARD(operand.number, operand.suit));
    } else if (operand.step) {
        const t10_ratio value = t10_ratio_of(operand.number, 1);
        t10_say(t->why, "sum.result_reused");
        t10_say_number(t->why, "step", operand.step);
        t10_say_ratio(t->why, "value", &value);
        return false;
    } else {
        bool joined = t->cards && operand.number > 9 && !is_a_rank(t->rules, operand.number);
        t10_say(t->why, joined ? "sum.joined" : t->cards ? "sum.not_held" : "sum.not_given");
        t10_say_number(t->why, "number", operand.number);
    }
    return say_given(t);
}

/* Whether `operand` can stand for the puzzle's number at `place`, unless that is a joker. */
static bool stands_for(const trial *t, t10_operand operand, int place) {
    return !is_joker(t, place) && operand.number == t->puzzle->numbers[place] &&
           (!t->cards || operand.suit == T10_NO_SUIT || operand.suit == T10_SUIT(t->cards[place]));
}

static bool refuse_reuse(const trial *t, t10_operand operand) {
    int used = 0, held = 0, place = 0;
    for (int i = t->puzzle->count; i--;)
        if (stands_for(t, operand, i)) {
            held++;
            place = i;
        }
    for (int i = 0; i < t->typed.count; i++) {
        t10_operand other = t->typed.operands[i];
        bool any_suit = !t->cards || operand.suit == T10_NO_SUIT;
        used += other.number == operand.number && (any_suit || other.suit == operand.suit);
    }
    t10_say(t->why, t->cards ? "sum.card_reused" : "sum.number_reused");
    if (t->cards)
        t10_say_card(t->why, "card", t->cards[place]);
    else
        t10_say_number(t->why, "number", operand.number);
    return say_times(t, used, held);
}

/* The first place outside `taken` that `operand` can stand for, or −1. */
static int find_place(const trial *t, t10_operand operand, unsigned taken) {
    for (int place = 0; place < t->puzzle->count; place++)
        if (!(taken >> place & 1) && stands_for(t, operand, place)) return place;
    return -1;
}

/* The same for a joker, which has the suit of its group. */
static int find_joker(const trial *t, t10_operand operand, unsigned taken) {
    int joker = -1;
    bool has_suit = operand.suit == T10_NO_SUIT || (t->cards && t->rules->groups == T10_ANY_SUIT);
    for (int place = 0; t->cards && place < t->puzzle->count; place++) {
        if (!is_joker(t, place))
            has_suit |= operand.suit == T10_SUIT(t->cards[place]);
        else if (!(taken >> place & 1))
            joker = place;
    }
    return joker >= 0 && has_suit && is_a_rank(t->rules, operand.number) ? joker : -1;
}

static bool refuse_operand(const trial *t, t10_operand operand, unsigned taken) {
    if (find_place(t, operand, 0) >= 0) return refuse_reuse(t, operand);
    bool has_spare_joker = false;
    for (int place = 0; place < t->puzzle->count; place++)
        has_spare_joker |= is_joker(t, place) && !(taken >> place & 1);
    if (!has_spare_joker || is_a_rank(t->rules, operand.number) || operand.step ||
        operand.number == T10_LONG_NUMBER)
        return refuse_stranger(t, operand);
    t10_say(t->why, "sum.joker_rank");
    t10_say_number(t->why, "number", operand.number);
    return false;
}

static bool none_is_left(const trial *t, unsigned taken) {
    t10_card cards[T10_SUM_NUMBERS];
    int numbers[T10_SUM_NUMBERS], count = 0;
    for (int place = 0; place < t->puzzle->count; place++) {
        if (taken >> place & 1) continue;
        if (t->cards) cards[count] = t->cards[place];
        numbers[count++] = t->puzzle->numbers[place];
    }
    if (!count) return true;
    t10_say(t->why, t->cards ? "sum.cards_unused" : "sum.numbers_unused");
    if (t->cards)
        t10_say_cards(t->why, "cards", cards, count);
    else
        t10_say_numbers(t->why, "numbers", numbers, count);
    return false;
}

static bool each_is_used_once(const trial *t) {
    const t10_operand *operands = t->typed.operands;
    if (t->typed.count > T10_SUM_NUMBERS) return t10_refuse_size(t->why);
    for (int i = 0; i < t->typed.count; i++)
        if (find_place(t, operands[i], 0) < 0 && find_joker(t, operands[i], 0) < 0)
            return refuse_operand(t, operands[i], 0);
    /* Those that name a suit choose first, as a bare number can make do with any. */
    unsigned taken = 0;
    for (int bare = 0; bare < 2; bare++)
        for (int i = 0; i < t->typed.count; i++) {
            if ((operands[i].suit == T10_NO_SUIT) != bare) continue;
            int place = find_place(t, operands[i], taken);
            if (place < 0) place = find_joker(t, operands[i], taken);
            if (place < 0) return refuse_operand(t, operands[i], taken);
            taken |= 1u << place;
        }
    if (t->puzzle->use_all) return none_is_left(t, taken);
    for (int place = 0; place < t->puzzle->count; place++)
        if (taken >> place & 1 && !is_joker(t, place)) return true;
    t10_say(t->why, "sum.only_jokers");
    return false;
}

/* ---- The value ---- */

static bool makes_the_target(const trial *t, const t10_ratio *value) {
    t10_ratio target = t10_puzzle_target(t->puzzle);
    if (!t10_ratio_compare(value, &target)) return true;
    char sum[T10_SUM_TEXT], negated[T10_SUM_TEXT + 3];
    size_t size;
    t10_format_expression(&t->typed.sum, true, sum, sizeof sum, &size);
    snprintf(negated, sizeof negated, "-(%s)", sum);
    t10_say(t->why, "sum.wrong_value");
    t10_say_text(t->why, "sum", t->typed.negated ? negated : sum);
    t10_say_ratio(t->why, "value", value);
    t10_say_ratio(t->why, "target", &target);
    return false;
}

static bool makes_its_total(const trial *t, const t10_ratio *value) {
    const t10_typed_sum *typed = &t->typed;
    if (!typed->has_total) return true;
    if (!typed->total_too_long && !t10_ratio_compare(value, &typed->total)) return true;
    t10_say(t->why, typed->total_too_long ? "sum.long_total" : "sum.wrong_total");
    t10_say_ratio(t->why, "value", value);
    if (!typed->total_too_long) t10_say_ratio(t->why, "total", &typed->total);
    return false;
}

/* ---- The verdict ---- */

static bool is_right(const trial *t) {
    t10_ratio value = {0};
    const bool well_made = !t->puzzle || (signs_are_allowed(t) && (!t->cards || is_one_suit(t)) &&
                                          each_is_used_once(t));
    const bool whole_numbers = t->puzzle && t->puzzle->whole_numbers;
    if (!well_made || !t10_work_out(&t->typed, whole_numbers, &value, t->why)) return false;
    if ((t->puzzle && !makes_the_target(t, &value)) || !makes_its_total(t, &value)) return false;
    if (!t->typed.negated || !value.sign) return true;
    t10_say(t->why, "sum.nothing_to_take_from");
    return false;
}

static t10_status judge(trial *t, const char *text, size_t length, t10_verdict *verdict,
                        t10_expression *sum) {
    if (!verdict || (!text && length)) return T10_ERR_ARGUMENT;
    if (length > T10_MAX_TEXT) return T10_ERR_LIMIT;
    /* The fault that is told is that of the likeliest reading. */
    for (int reading = 0; reading < T10_READINGS && (!reading || *verdict); reading++) {
        t10_verdict found = t10_read_working(text, length, reading, &t->typed, t->why);
        if (found == T10_RIGHT && !is_right(t)) found = T10_WRONG;
        if (found == T10_RIGHT || !reading) *verdict = found;
        t->why = NULL;
    }
    if (sum && *verdict == T10_RIGHT) *sum = t->typed.sum;
    return T10_OK;
}

t10_status t10_read_sum(const char *text, size_t length, t10_verdict *verdict, t10_expression *sum,
                        t10_message *why) {
    return judge(&(trial){.why = why}, text, length, verdict, sum);
}

t10_status t10_check_numbers(const char *text, size_t length, const t10_puzzle *puzzle,
                             t10_verdict *verdict, t10_expression *sum, t10_message *why) {
    t10_status status = t10_check_puzzle(puzzle, T10_SUM_NUMBERS);
    if (status) return status;
    return judge(&(trial){.puzzle = puzzle, .why = why}, text, length, verdict, sum);
}

static t10_puzzle puzzle_of(const t10_card *cards, size_t count, const t10_rules *rules) {
    t10_puzzle puzzle = t10_rules_puzzle(rules);
    for (size_t i = 0; i < count; i++) puzzle.numbers[puzzle.count++] = T10_RANK(cards[i]);
    return puzzle;
}

bool t10_is_right_for(const t10_typed_sum *typed, const t10_cards *cards, const t10_rules *rules) {
    const t10_puzzle puzzle = puzzle_of(cards->cards, cards->count, rules);
    return is_right(&(trial){*typed, &puzzle, cards->cards, rules, NULL});
}

t10_status t10_judge_cards(const char *text, size_t length, const t10_card *cards, size_t count,
                           const t10_rules *rules, bool use_all, t10_verdict *verdict,
                           t10_expression *sum, t10_message *why) {
    t10_puzzle puzzle = puzzle_of(cards, count, rules);
    puzzle.use_all = use_all;
    trial t = {.puzzle = &puzzle, .cards = cards, .rules = rules, .why = why};
    return judge(&t, text, length, verdict, sum);
}

t10_status t10_check_sum(const char *text, size_t length, const t10_card *cards, size_t card_count,
                         t10_rules rules, t10_verdict *verdict, t10_expression *sum,
                         t10_message *why) {
    const t10_status status = t10_check_cards(cards, card_count, rules, T10_AS_GROUP, NULL);
    if (status != T10_OK) return status;
    t10_settle_rules(&rules, NULL);
    return t10_judge_cards(text, length, cards, card_count, &rules, true, verdict, sum, why);
}
