#include "sums/reader.h"

#include <string.h>

#include "base/bits.h"
#include "base/cards.h"
#include "base/message.h"

#define DIGITS "0123456789"
#define DEEPEST_BRACKETS 50
#define LONGEST_NUMBER 36 /* Digits, which keeps it below 2^128. */

/* ---- Tokens ---- */

/* A token is one of these, or the ASCII of its sign or bracket. */
enum { END = 0, NUMBER = '0', UNKNOWN = '?' };

/* A sum as a tree. A node whose step is a number has no branches. */
typedef struct node {
    int16_t step;
    struct node *left, *right;
} node;

/* A tree, or minus that tree. */
typedef struct part {
    node *root;
    bool negated;
} part;

typedef struct reader {
    const char *text, *at, *end;
    const char *start; /* Of the token. */
    char token, before;
    t10_operand operand; /* If the token is a NUMBER. */
    t10_typed_sum *typed;
    t10_message *why;
    int node_count;
    node nodes[T10_MAX_STEPS], spare; /* A sum that is too long goes on in `spare`. */
} reader;

const char *t10_sign_of(int operation) {
    static const char *const signs[] = {"+", "-", "*", "/"};
    return signs[T10_ADD - operation];
}

static bool is_one_of(char character, const char *choices) {
    return character && strchr(choices, character);
}

/* Takes the next character if it is one of `choices`, and returns its place there, or −1. */
static int take_one_of(reader *r, const char *choices) {
    if (r->at == r->end || !is_one_of(*r->at, choices)) return -1;
    return (int)(strchr(choices, *r->at++) - choices);
}

static char take_number(reader *r) {
    static const int pictures[] = {1, 11, 12, 13};
    int picture = take_one_of(r, "AJQKajqk"), digit;
    int64_t number = picture < 0 ? 0 : pictures[picture % 4];
    while (picture < 0 && (digit = take_one_of(r, DIGITS)) >= 0)
        number = number < T10_LONG_NUMBER / 10 ? 10 * number + digit : T10_LONG_NUMBER;
    if (r->at == r->start || (*r->start == '0' && r->at > r->start + 1)) return UNKNOWN;
    bool is_rank = number >= 1 && number <= T10_RANK(T10_FULL_DECK - 1);
    r->operand = (t10_operand){number, is_rank ? take_one_of(r, "cdhs") : T10_NO_SUIT, 0};
    return NUMBER;
}

static char take_token(reader *r) {
    static const struct {
        const char *spelling;
        char token;
    } school_signs[] = {
        {"\xE2\x88\x92", '-'}, {"\xC3\x97", '*'}, {"\xC2\xB7", '*'}, {"x", '*'},
        {"X", '*'},            {"\xC3\xB7", '/'}, {":", '/'},
    };
    if (r->at == r->end) return END;
    if (t10_joker_at(r->at, (size_t)(r->end - r->at))) return UNKNOWN;
    if (take_one_of(r, "+-*/=()[]{},;&\n") >= 0) return *r->start;
    for (size_t i = 0; i < sizeof school_signs / sizeof *school_signs; i++) {
        size_t size = strlen(school_signs[i].spelling);
        if (size > (size_t)(r->end - r->at) || memcmp(r->at, school_signs[i].spelling, size))
            continue;
        r->at += size;
        return school_signs[i].token;
    }
    return take_number(r);
}

static void advance(reader *r) {
    while (take_one_of(r, " \t\r") >= 0) continue;
    r->before = r->token;
    r->start = r->at;
    r->token = take_token(r);
}

/* ---- Faults: each returns false ---- */

static bool refuse(reader *r, const char *code, const char *name, char token) {
    t10_say(r->why, code);
    if (name) t10_say_text(r->why, name, (char[]){token, '\0'});
    return false;
}

static bool refuse_unknown(reader *r) {
    if (t10_joker_at(r->start, (size_t)(r->end - r->start)))
        return refuse(r, "sum.joker_as_number", NULL, 0);
    int place = 1;
    for (const char *at = r->text; at < r->start; at++) place += (*at & 0xC0) != 0x80;
    t10_say(r->why, "sum.unknown_character");
    t10_say_number(r->why, "place", place);
    return false;
}

/* The token stands where the sum should end, with `closing` if it is in brackets. */
static bool refuse_ending(reader *r, char closing) {
    if (r->token == NUMBER || r->token == UNKNOWN) return refuse(r, "sum.sign_missing", NULL, 0);
    if (closing) return refuse(r, "sum.not_closed", "bracket", closing);
    return refuse(r, "sum.never_opened", "bracket", r->token);
}

static bool refuse_operand(reader *r) {
    if (r->token != END) return refuse(r, "sum.number_missing_before", "sign", r->token);
    if (r->before != END) return refuse(r, "sum.number_missing_after", "sign", r->before);
    return refuse(r, "sum.empty", NULL, 0);
}

/* ---- Trees ---- */

static node *new_node(reader *r, int step, node *left, node *right) {
    node *made = r->node_count < T10_MAX_STEPS ? r->nodes + r->node_count++ : &r->spare;
    *made = (node){(int16_t)step, left, right};
    return made;
}

static part join(reader *r, part left, int operation, part right) {
    r->typed->operations |= T10_ALLOW(operation);
    if (!t10_is_additive(operation))
        return (part){new_node(r, operation, left.root, right.root), left.negated != right.negated};
    right.negated ^= operation == T10_SUBTRACT;
    if (left.negated == right.negated)
        return (part){new_node(r, T10_ADD, left.root, right.root), left.negated};
    if (left.negated) return (part){new_node(r, T10_SUBTRACT, right.root, left.root), false};
    return (part){new_node(r, T10_SUBTRACT, left.root, right.root), false};
}

static void swap_branches(node *tree) { *tree = (node){tree->step, tree->right, tree->left}; }

/* Makes a tree its own opposite by turning one subtraction round. False if it has none. */
static bool negate(node *tree) {
    if (tree->step >= 0) return false;
    if (tree->step == T10_SUBTRACT) {
        swap_branches(tree);
        return true;
    }
    if (!negate(tree->left)) {
        if (!negate(tree->right)) return false;
        if (tree->step == T10_ADD) swap_branches(tree);
    }
    if (tree->step == T10_ADD) tree->step = T10_SUBTRACT;
    return true;
}

static void write_steps(const node *tree, t10_typed_sum *typed) {
    if (tree->step < 0) {
        write_steps(tree->left, typed);
        write_steps(tree->right, typed);
        typed->operations |= T10_ALLOW(tree->step);
    }
    typed->sum.steps[typed->sum.length++] = tree->step;
}

/* ---- Grammar ---- */

static bool read_terms(reader *r, int depth, part *sum);

static bool read_brackets(reader *r, int depth, part *inside) {
    char closing = r->token == '(' ? ')' : r->token == '[' ? ']' : '}';
    if (depth == DEEPEST_BRACKETS) {
        t10_say(r->why, "sum.too_deep");
        t10_say_number(r->why, "most", DEEPEST_BRACKETS);
        return false;
    }
    advance(r);
    return read_terms(r, depth + 1, inside) && (r->token == closing || refuse_ending(r, closing));
}

static bool read_operand(reader *r, int depth, part *operand) {
    /* Two dashes may be one long one, so 9--1 reads two ways. */
    bool negated = r->token == '-' && r->before != '-';
    if (negated) {
        r->typed->operations |= T10_ALLOW(T10_SUBTRACT);
        advance(r);
    }
    if (r->token == NUMBER) {
        if (r->typed->count < T10_SUM_NUMBERS) r->typed->operands[r->typed->count] = r->operand;
        r->typed->count++;
        *operand = (part){new_node(r, (int)(r->operand.number & INT16_MAX), NULL, NULL), false};
    } else if (!is_one_of(r->token, "([{")) {
        return refuse_operand(r);
    } else if (!read_brackets(r, depth, operand)) {
        return false;
    }
    operand->negated ^= negated;
    advance(r);
    return true;
}

static bool read_factors(reader *r, int depth, part *product) {
    if (!read_operand(r, depth, product)) return false;
    for (int operation = T10_MULTIPLY;;) {
        if (is_one_of(r->token, "([{") || (r->token == NUMBER && r->before != NUMBER)) {
            /* 2(4 + 1) and (4 + 1)2 are products, but people disagree about 8 ÷ 2(1 + 1). */
            if (operation == T10_DIVIDE) return refuse(r, "sum.after_divisor", NULL, 0);
        } else if (is_one_of(r->token, "*/")) {
            operation = r->token == '*' ? T10_MULTIPLY : T10_DIVIDE;
            advance(r);
        } else {
            return true;
        }
        part factor;
        if (!read_operand(r, depth, &factor)) return false;
        *product = join(r, *product, operation, factor);
    }
}

static bool read_terms(reader *r, int depth, part *sum) {
    if (r->token == '+') advance(r);
    if (!read_factors(r, depth, sum)) return false;
    while (is_one_of(r->token, "+-")) {
        int operation = r->token == '+' ? T10_ADD : T10_SUBTRACT;
        part term;
        advance(r);
        if (!read_factors(r, depth, &term)) return false;
        *sum = join(r, *sum, operation, term);
    }
    return true;
}

bool t10_parse_sum(const char *text, t10_typed_sum *typed, t10_message *why) {
    reader r = {.text = text, .at = text, .end = text + strlen(text), .typed = typed, .why = why};
    part whole;
    *typed = (t10_typed_sum){0};
    advance(&r);
    if (!read_terms(&r, 0, &whole)) return false;
    if (r.token != END) return refuse_ending(&r, 0);
    if (typed->count <= T10_SUM_NUMBERS) {
        typed->negated = whole.negated && !negate(whole.root);
        write_steps(whole.root, typed);
    }
    return true;
}

/* ---- Steps ---- */

static void take_decimals(reader *r) {
    if (r->at[-1] > '9' || r->end - r->at < 2 || *r->at != '.' || !is_one_of(r->at[1], DIGITS))
        return;
    for (r->at++; take_one_of(r, DIGITS) >= 0;) continue;
}

bool t10_cut_steps(const char *text, size_t length, bool other, char steps[2 * T10_MAX_TEXT + 1],
                   t10_message *why) {
    if (!length) text = "";
    reader r = {.text = text, .at = text, .end = text + length, .why = why};
    while (length && is_one_of(text[length - 1], " \t\r\n")) length--;
    while (take_one_of(&r, " \t\r\n") >= 0) continue;
    /* A dash that starts the first of several lines is more likely a bullet than a minus. */
    const bool is_list =
        length && *r.at == '-' && memchr(r.at, '\n', (size_t)(text + length - r.at));
    const bool bullets = other != is_list;
    char last = END, pause = 0; /* Of several pauses, the strongest: ";", then "&", then a line. */
    bool has_total = false;
    for (advance(&r); r.token != END; advance(&r)) {
        if (r.token == UNKNOWN) return refuse_unknown(&r);
        const bool starts_line = r.before == END || r.before == '\n';
        if (bullets && starts_line && r.token == '-' && take_one_of(&r, " \t") >= 0) continue;
        if (is_one_of(r.token, ",;&\n")) {
            if (r.token > pause) pause = r.token == ',' ? ';' : r.token;
            continue;
        }
        /* A step is over once it has its total. Before that, "&" adds and a line may go on. */
        const bool is_number = r.token == NUMBER, adjoins = is_number && last == NUMBER;
        if (is_one_of(last, "0)]}") && !is_one_of(r.token, "=)]}")) {
            if (pause == '&' && !has_total && is_one_of(r.token, "0([{"))
                *steps++ = '+';
            else if (pause == ';' || (pause && is_number) || (has_total && (pause || adjoins)))
                *steps++ = ';', has_total = false;
            else if (adjoins)
                return refuse(&r, "sum.sign_missing", NULL, 0);
        }
        if (is_number) take_decimals(&r);
        for (const char *at = r.start; is_number && at < r.at; at++) *steps++ = *at;
        if (!is_number) *steps++ = r.token;
        has_total |= r.token == '=';
        last = r.token, pause = 0;
    }
    *steps = 0;
    return true;
}

/* ---- Values ---- */

bool t10_read_number(const char *text, size_t size, t10_ratio *number) {
    const t10_ratio ten = t10_ratio_of(10, 1);
    const size_t negative = size && *text == '-';
    if (size == negative || size > LONGEST_NUMBER + negative) return false;
    t10_ratio scale = t10_ratio_of(negative ? -1 : 1, 1);
    *number = t10_ratio_of(0, 1);
    for (size_t at = negative; at < size; at++) {
        if (text[at] == '.') continue;
        if (!is_one_of(text[at], DIGITS)) return false;
        const t10_ratio digit = t10_ratio_of(text[at] - '0', 1);
        t10_ratio_join(number, number, T10_MULTIPLY, &ten);
        t10_ratio_join(number, number, T10_ADD, &digit);
        if (memchr(text, '.', at)) t10_ratio_join(&scale, &scale, T10_MULTIPLY, &ten);
    }
    return t10_ratio_join(number, number, T10_DIVIDE, &scale);
}

int t10_shared_numbers(const t10_typed_sum *a, const t10_typed_sum *b) {
    unsigned taken = 0;
    for (int i = 0; i < a->count && i < T10_SUM_NUMBERS; i++)
        for (int j = 0; j < b->count && j < T10_SUM_NUMBERS; j++)
            if (!(taken >> j & 1) && a->operands[i].number == b->operands[j].number) {
                taken |= 1u << j;
                break;
            }
    return t10_count_bits(taken);
}

bool t10_refuse_size(t10_message *why) {
    t10_say(why, "sum.too_large");
    t10_say_number(why, "most", T10_SUM_NUMBERS);
    t10_say_number(why, "largest", T10_MAX_NUMBER);
    return false;
}

void t10_say_ratio(t10_message *why, const char *name, const t10_ratio *ratio) {
    char text[T10_RATIO_TEXT];
    if (!why) return;
    t10_ratio_text(ratio, text);
    t10_say_text(why, name, text);
}

bool t10_work_out(const t10_typed_sum *typed, bool whole_numbers, t10_ratio *value,
                  t10_message *why) {
    const t10_expression *sum = &typed->sum;
    t10_ratio open[T10_SUM_NUMBERS], *next = open;
    for (int i = 0; i < typed->count; i++)
        if (i == T10_SUM_NUMBERS || typed->operands[i].number > INT16_MAX)
            return t10_refuse_size(why);
    for (const int16_t *step = sum->steps; step < sum->steps + sum->length; *next++ = *value) {
        if (*step >= 0) {
            *value = t10_ratio_of(*step++, 1);
            continue;
        }
        next -= 2;
        const bool has_value = t10_ratio_join(value, next, *step++, next + 1);
        if (has_value && (!whole_numbers || t10_is_whole(value))) continue;
        t10_say(why, has_value ? "sum.not_whole" : "sum.by_zero");
        t10_say_ratio(why, "left", next);
        t10_say_ratio(why, "right", next + 1);
        return false;
    }
    if (typed->negated) value->sign = -value->sign;
    return true;
}
