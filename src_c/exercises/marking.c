/* Judging an answer. Each function returns the verdict, and has said why unless it is T10_RIGHT. */
#include <string.h>

#include "base/hand.h"
#include "base/message.h"
#include "exercises/answers.h"
#include "solver/solver.h"
#include "sums/judge.h"
#include "sums/jokers.h"

typedef struct marking {
    t10_course course;
    t10_exercise exercise;
    t10_key key;
    t10_message *why;
} marking;

/* False unless the text is from one card to a hand of them. They stay in the order given. */
static bool read_cards(const char *text, size_t length, t10_cards *cards) {
    size_t count;
    *cards = (t10_cards){0};
    if (t10_parse_cards(text, length, cards->cards, T10_MAX_HAND, &count) || !count) return false;
    cards->count = (uint8_t)count;
    return true;
}

static t10_verdict refuse_cards(const marking *m, const char *code, const t10_cards *cards) {
    t10_say(m->why, code);
    t10_say_cards(m->why, "cards", cards->cards, cards->count);
    t10_say_number(m->why, "target", m->course.rules.target);
    return T10_WRONG;
}

static t10_verdict refuse_card(const marking *m, const char *code, int card,
                               const t10_cards *among) {
    refuse_cards(m, code, among);
    t10_say_card(m->why, "card", card);
    return T10_WRONG;
}

static t10_verdict refuse_count(const marking *m, const char *code, int given) {
    t10_say(m->why, code);
    t10_say_number(m->why, "given", given);
    t10_say_number(m->why, "count", m->exercise.size);
    return T10_WRONG;
}

/* ---- A sum ---- */

static t10_verdict judge_sum(const marking *m, const char *text, size_t length,
                             const t10_cards *cards, const t10_rules *rules, bool use_all,
                             t10_expression *sum) {
    t10_verdict verdict = T10_UNREADABLE;
    t10_judge_cards(text, length, cards->cards, cards->count, rules, use_all, &verdict, sum,
                    m->why);
    return verdict;
}

#define ADDED_TEXT (sizeof "10d+" * T10_MAX_HAND)

static size_t write_added(const t10_cards *cards, char text[ADDED_TEXT]) {
    *text = 0;
    for (int at = 0; at < cards->count; at++)
        strcat(strcat(text, at ? "+" : ""), t10_card_name(cards->cards[at], true));
    return strlen(text);
}

static t10_verdict mark_cards(const marking *m, const t10_cards *cards) {
    const t10_rules *rules = &m->course.rules;
    char added[ADDED_TEXT];
    t10_cards left = m->exercise.cards;
    for (int at = 0; at < cards->count; at++) {
        int card = cards->cards[at];
        if (!t10_holds(&left, card))
            return refuse_card(m, t10_holds(&m->exercise.cards, card) ? "exercise.used_twice"
                                                                      : "sum.card_not_held",
                               card, &m->exercise.cards);
        t10_hand_remove(&left, card);
    }
    if (rules->variant == T10_PLUS && !t10_holds(cards, T10_JOKER))
        return judge_sum(m, added, write_added(cards, added), cards, rules, true, NULL);
    const t10_bag ranks = t10_bag_of(cards->cards, cards->count);
    if (t10_shared_pool(rules, cards->cards, cards->count) == T10_NONE)
        return refuse_cards(m, t10_bag_real(ranks) ? "sum.mixed_suits" : "sum.only_jokers", cards);
    return t10_is_group(rules, ranks) ? T10_RIGHT : refuse_cards(m, "exercise.no_group", cards);
}

static t10_verdict mark_sum(const marking *m, const char *text, size_t length) {
    const t10_exercise *exercise = &m->exercise;
    char added[ADDED_TEXT];
    t10_cards named;
    t10_expression sum;
    if (m->course.rules.variant == T10_PLUS && read_cards(text, length, &named)) {
        if (t10_holds(&named, T10_JOKER))
            return named.count == exercise->size
                       ? mark_cards(m, &named)
                       : refuse_count(m, "exercise.wrong_size", named.count);
        length = write_added(&named, added);
        text = added;
    }
    t10_verdict verdict = judge_sum(m, text, length, &exercise->cards, &m->course.rules,
                                    exercise->size == exercise->cards.count, &sum);
    if (verdict != T10_RIGHT || (sum.length + 1) / 2 == exercise->size) return verdict;
    return refuse_count(m, "exercise.wrong_size", (sum.length + 1) / 2);
}

/* ---- A swap ---- */

static t10_status mark_swap(const marking *m, const char *text, size_t length,
                            t10_verdict *verdict) {
    const t10_cards *hand = &m->exercise.cards, *face_up = &m->exercise.face_up;
    t10_cards named;
    if (!read_cards(text, length, &named) || named.count != 2) {
        t10_say(m->why, "exercise.no_swap");
        *verdict = T10_UNREADABLE;
        return T10_OK;
    }
    int take = named.cards[0], discard = named.cards[1];
    /* Where the cards tell which is which, their order does not matter. */
    if (!(t10_holds(face_up, take) && t10_holds(hand, discard)) && t10_holds(face_up, discard) &&
        t10_holds(hand, take)) {
        take = named.cards[1];
        discard = named.cards[0];
    }
    if (!t10_holds(face_up, take) || !t10_holds(hand, discard)) {
        *verdict = t10_holds(face_up, take) ? refuse_card(m, "sum.card_not_held", discard, hand)
                                            : refuse_card(m, "exercise.not_face_up", take, face_up);
        return T10_OK;
    }
    t10_cards after = t10_after_swap(hand, take, discard);
    t10_partition best;
    t10_message unasked;
    t10_status status = t10_solve(after.cards, after.count, m->course.rules, &best);
    if (status) return status;
    *verdict = best.is_win ? T10_RIGHT : T10_WRONG;
    return best.is_win ? T10_OK
                       : t10_partition_fault(&best, m->course.rules, m->why ? m->why : &unasked);
}

/* ---- Groups ---- */

/* One group of an answer: its cards, or if there are none its sum. */
typedef struct piece {
    t10_cards cards;
    const char *text;
    size_t length;
} piece;

typedef struct pieces {
    int count;
    piece each[T10_MAX_HAND + 1];
} pieces;

static bool is_among(char letter, const char *letters) { return letter && strchr(letters, letter); }

/* It stops at one more than any hand has. */
static void cut_pieces(const char *text, size_t length, pieces *said) {
    said->count = 0;
    for (size_t start = 0, end; start < length && said->count <= T10_MAX_HAND; start = end + 1) {
        while (start < length && is_among(text[start], " \t\r")) start++;
        for (end = start; end < length && !is_among(text[end], ",;\n");) end++;
        if (end == start) continue;
        t10_cards named;
        piece *next = said->each + said->count++;
        *next = (piece){.text = text + start, .length = end - start};
        if (!read_cards(next->text, next->length, &named)) continue;
        for (int at = 0; at < named.count; at++) t10_hand_add(&next->cards, named.cards[at]);
    }
}

static bool are_same(const t10_cards *a, const t10_cards *b) {
    return a->count == b->count && !memcmp(a->cards, b->cards, a->count);
}

static bool names_group(const marking *m, const piece *said, const t10_cards *group) {
    t10_verdict verdict = T10_WRONG;
    if (said->cards.count) return are_same(&said->cards, group);
    t10_judge_cards(said->text, said->length, group->cards, group->count, &m->course.rules, true,
                    &verdict, NULL, NULL);
    return verdict == T10_RIGHT;
}

/* `named` has, for each of `count` pieces, a bit for each group that it can be. */
static bool can_pair_off(const unsigned *named, int count, unsigned taken) {
    if (!count) return true;
    for (unsigned open = *named & ~taken; open; open &= open - 1)
        if (can_pair_off(named + 1, count - 1, taken | 1u << t10_lowest_bit(open))) return true;
    return false;
}

/* Whether the pieces are different groups of the answer. */
static bool are_within(const marking *m, const pieces *said, const t10_answer *answer) {
    t10_cards groups[T10_MAX_HAND];
    unsigned named[T10_MAX_HAND + 1] = {0};
    int count = t10_groups_of(&answer->partition, groups);
    if (said->count > count) return false;
    for (int at = 0; at < said->count; at++) {
        for (int group = 0; group < count; group++)
            named[at] |= (unsigned)names_group(m, said->each + at, groups + group) << group;
        if (!named[at]) return false;
    }
    return can_pair_off(named, said->count, 0);
}

static bool is_all_grouped_in(const marking *m, const t10_cards *cards, const t10_answer *answer) {
    t10_cards grouped = {0};
    while (grouped.count < m->exercise.cards.count - answer->partition.penalty)
        t10_hand_add(&grouped, answer->partition.cards[grouped.count]);
    return are_same(cards, &grouped);
}

/* With the jokers. */
static t10_cards of_pool(const t10_rules *rules, const t10_cards *cards, int pool) {
    t10_cards some = {0};
    for (int at = 0; at < cards->count; at++)
        if (t10_pool_of(rules, cards->cards[at]) == pool || cards->cards[at] == T10_JOKER)
            t10_hand_add(&some, cards->cards[at]);
    return some;
}

/* Whether a piece is a group of the hand, whatever the others are. */
static t10_verdict mark_piece(const marking *m, const piece *said) {
    const t10_rules *rules = &m->course.rules;
    if (said->cards.count) return mark_cards(m, &said->cards);
    for (int pool = 0; pool < t10_pool_count(rules); pool++) {
        t10_cards held = of_pool(rules, &m->exercise.cards, pool);
        if (held.count &&
            judge_sum(m, said->text, said->length, &held, rules, false, NULL) == T10_RIGHT)
            return T10_RIGHT;
    }
    t10_rules any_suits = *rules;
    any_suits.groups = T10_ANY_SUIT;
    t10_verdict verdict =
        judge_sum(m, said->text, said->length, &m->exercise.cards, &any_suits, false, NULL);
    if (verdict != T10_RIGHT) return verdict;
    t10_say(m->why, "exercise.not_one_suit");
    return T10_WRONG;
}

/* Whether the pieces are just cards, with nothing to tell where a group ends. */
static bool is_flat(const pieces *said) {
    for (int at = 0; at < said->count && said->count > 1; at++)
        if (said->each[at].cards.count != 1) return false;
    return said->count && said->count <= T10_MAX_HAND && said->each[0].cards.count;
}

static t10_verdict mark_groups(const marking *m, const char *text, size_t length) {
    const t10_rules *rules = &m->course.rules;
    const t10_answer *answers = m->key.answers;
    pieces said;
    cut_pieces(text, length, &said);
    if (!said.count) {
        t10_say(m->why, "exercise.no_groups");
        return T10_UNREADABLE;
    }
    if (is_flat(&said)) {
        t10_cards all = said.each[0].cards;
        for (int at = 1; at < said.count; at++) t10_hand_add(&all, said.each[at].cards.cards[0]);
        for (int at = 0; at < m->key.count; at++)
            if (is_all_grouped_in(m, &all, answers + at)) return T10_RIGHT;
        /* With a lone card of some suit, they were more likely meant as one group. */
        pieces by_pool = {0};
        bool are_groups = !t10_holds(&all, T10_JOKER);
        for (int pool = 0; pool < t10_pool_count(rules); pool++) {
            piece some = {.cards = of_pool(rules, &all, pool)};
            if (!some.cards.count) continue;
            by_pool.each[by_pool.count++] = some;
            are_groups &= some.cards.count > 1 || mark_piece(m, &some) == T10_RIGHT;
        }
        said = are_groups ? by_pool : (pieces){1, {{.cards = all}}};
    }
    for (int at = 0; at < said.count; at++) {
        t10_verdict verdict = mark_piece(m, said.each + at);
        if (verdict != T10_RIGHT) return verdict;
    }
    for (int at = 0; at < m->key.count; at++)
        if (are_within(m, &said, answers + at))
            return said.count == m->exercise.size
                       ? T10_RIGHT
                       : refuse_count(m, "exercise.more_to_find", said.count);
    return refuse_count(
        m, t10_one_group_a_pool(rules) ? "exercise.suit_twice" : "exercise.dead_end", said.count);
}

t10_status t10_check_answer(const char *text, size_t length, const t10_exercise *exercise,
                            t10_rules rules, t10_verdict *verdict, t10_message *why) {
    marking m = {.why = why};
    if (!verdict || (!text && length)) return T10_ERR_ARGUMENT;
    if (length > T10_MAX_TEXT) return T10_ERR_LIMIT;
    t10_status status = t10_read_exercise(exercise, &rules, &m.course, &m.exercise, &m.key);
    if (status) return status;
    if (m.exercise.kind == T10_FIND_SWAP) return mark_swap(&m, text, length, verdict);
    *verdict = (m.exercise.kind == T10_FIND_SUM ? mark_sum : mark_groups)(&m, text, length);
    return T10_OK;
}
