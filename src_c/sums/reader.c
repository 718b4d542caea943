#include "sums/reader.h"

#include <string.h>

#include "base/message.h"

#define DEEPEST_BRACKETS 50
#define LONGEST_TOTAL 36 /* Digits, which keeps it below 2^128. */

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
    while (picture < 0 && (digit = take_one_of(r, "0123456789")) >= 0)
        number = number < T10_LONG_NUMBER / 10 ? 10 * number + digit : T10_LONG_NUMBER;
    if (r->at == r->start || (*r->start == '0' && r->at > r->start + 1)) return UNKNOWN;
    bool is_rank = number >= 1 && number <= T10_RANK(T10_FULL_DECK - 1);
    r->operand = (t10_operand){number, is_rank ? take_one_of(r, "cdhs") : T10_NO_SUIT};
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
    if (take_one_of(r, "+-*/=()[]{}") >= 0) return *r->start;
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
    while (take_one_of(r, " \t\r\n") >= 0) continue;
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
    int place = 1;
    for (const char *at = r->text; at < r->start; at++) place += (*at & 0xC0) != 0x80;
    t10_say(r->why, "sum.unknown_character");
    t10_say_number(r->why, "place", place);
    return false;
}

/* The token stands where the sum should end, with `closing` if it is in brackets. */
static bool refuse_ending(reader *r, char closing) {
    if (r->token == UNKNOWN) return refuse_unknown(r);
    if (r->token == NUMBER) return refuse(r, "sum.sign_missing", NULL, 0);
    if (closing) return refuse(r, "sum.not_closed", "bracket", closing);
    return refuse(r, "sum.never_opened", "bracket", r->token);
}

static bool refuse_operand(reader *r) {
    if (r->token == UNKNOWN) return refuse_unknown(r);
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

/* A total is no card, so it is digits alone, and it may be far larger than a step. */
static bool read_digits(reader *r, t10_ratio *number) {
    const t10_ratio ten = t10_ratio_of(10, 1);
    *number = t10_ratio_of(0, 1);
    if (r->token != NUMBER) return false;
    for (const char *at = r->start; at < r->at; at++) {
        if (!is_one_of(*at, "0123456789")) return false;
        if (at - r->start >= LONGEST_TOTAL) {
            r->typed->total_too_long = true;
            continue;
        }
        t10_ratio digit = t10_ratio_of(*at - '0', 1);
        t10_ratio_join(number, number, T10_MULTIPLY, &ten);
        t10_ratio_join(number, number, T10_ADD, &digit);
    }
    advance(r);
    return true;
}

static bool read_total(reader *r) {
    t10_ratio *total = &r->typed->total, bottom;
    advance(r);
    if (r->token == END) return true;
    bool negative = r->token == '-';
    if (negative) advance(r);
    if (!read_digits(r, total)) return false;
    if (negative) total->sign = -total->sign;
    if (r->token == '/') {
        advance(r);
        if (!read_digits(r, &bottom) || !t10_ratio_join(total, total, T10_DIVIDE, &bottom))
            return false;
    }
    r->typed->has_total = true;
    return r->token == END;
}

bool t10_parse_sum(const char *text, size_t length, t10_typed_sum *typed, t10_message *why) {
    if (!length) text = "";
    reader r = {.text = text, .at = text, .end = text + length, .typed = typed, .why = why};
    part whole;
    *typed = (t10_typed_sum){0};
    advance(&r);
    if (!read_terms(&r, 0, &whole)) return false;
    if (r.token == '=' && !read_total(&r)) return refuse(&r, "sum.bad_total", NULL, 0);
    if (r.token != END) return refuse_ending(&r, 0);
    if (typed->count <= T10_SUM_NUMBERS) {
        typed->negated = whole.negated && !negate(whole.root);
        write_steps(whole.root, typed);
    }
    return true;
}
