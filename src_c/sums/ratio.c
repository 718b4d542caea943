#include "sums/ratio.h"

/* ---- Whole numbers ---- */

static void trim(t10_natural *number) {
    while (number->size && !number->limbs[number->size - 1]) number->size--;
}

static t10_natural natural(uint64_t value) {
    t10_natural number = {2, {(uint32_t)value, (uint32_t)(value >> 32)}};
    trim(&number);
    return number;
}

static uint64_t limb(const t10_natural *number, int at) {
    return at < number->size ? number->limbs[at] : 0;
}

static uint64_t low_bits(const t10_natural *number) {
    return limb(number, 1) << 32 | limb(number, 0);
}

static int compare(const t10_natural *a, const t10_natural *b) {
    if (a->size != b->size) return a->size - b->size;
    for (int at = a->size; at--;)
        if (a->limbs[at] != b->limbs[at]) return a->limbs[at] < b->limbs[at] ? -1 : 1;
    return 0;
}

static void add(t10_natural *to, const t10_natural *more) {
    uint64_t carry = 0;
    int at = 0;
    for (; at < to->size || at < more->size || carry; at++, carry >>= 32) {
        carry += limb(to, at) + limb(more, at);
        to->limbs[at] = (uint32_t)carry;
    }
    to->size = at;
}

static void subtract(t10_natural *from, const t10_natural *less) {
    uint64_t borrow = 0;
    for (int at = 0; at < from->size; at++) {
        uint64_t difference = from->limbs[at] - limb(less, at) - borrow;
        from->limbs[at] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    trim(from);
}

static t10_natural times(const t10_natural *a, const t10_natural *b) {
    t10_natural product = {a->size + b->size, {0}};
    for (int i = 0; i < a->size; i++) {
        uint64_t carry = 0;
        for (int j = 0; j < b->size; j++, carry >>= 32) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + product.limbs[i + j];
            product.limbs[i + j] = (uint32_t)carry;
        }
        product.limbs[i + b->size] = (uint32_t)carry;
    }
    trim(&product);
    return product;
}

/* Leaves the remainder in `number`. */
static t10_natural divide(t10_natural *number, const t10_natural *divisor) {
    if (compare(number, divisor) < 0) return natural(0);
    if (number->size <= 2) {
        uint64_t top = low_bits(number), bottom = low_bits(divisor);
        *number = natural(top % bottom);
        return natural(top / bottom);
    }
    const t10_natural one = natural(1);
    t10_natural quotient = {number->size, {0}}, rest = natural(0);
    for (int bit = 32 * number->size; bit--;) {
        add(&rest, &rest);
        if (number->limbs[bit / 32] >> bit % 32 & 1) add(&rest, &one);
        if (compare(&rest, divisor) < 0) continue;
        subtract(&rest, divisor);
        quotient.limbs[bit / 32] |= 1u << bit % 32;
    }
    *number = rest;
    trim(&quotient);
    return quotient;
}

static double roughly(const t10_natural *number) {
    double value = 0;
    for (int at = number->size; at--;) value = value * 0x1p32 + number->limbs[at];
    return value;
}

static char *write_digits(t10_natural number, char *text) {
    const t10_natural ten = natural(10);
    char digits[10 * T10_LIMBS];
    int count = 0;
    do {
        t10_natural tens = divide(&number, &ten);
        digits[count++] = (char)('0' + limb(&number, 0));
        number = tens;
    } while (number.size);
    while (count) *text++ = digits[--count];
    return text;
}

int64_t t10_clamped(const t10_natural *number) {
    return number->size > 2 || low_bits(number) >> 63 ? INT64_MAX : (int64_t)low_bits(number);
}

/* ---- Fractions ---- */

static void cancel_if_whole(t10_ratio *ratio) {
    if (t10_is_whole(ratio)) return;
    t10_natural rest = ratio->top, quotient = divide(&rest, &ratio->bottom);
    if (rest.size) return;
    ratio->top = quotient;
    ratio->bottom = natural(1);
}

t10_ratio t10_ratio_of(int64_t top, int64_t bottom) {
    uint64_t size = top < 0 ? 0 - (uint64_t)top : (uint64_t)top;
    return (t10_ratio){(top > 0) - (top < 0), natural(size), natural((uint64_t)bottom)};
}

t10_ratio t10_quotient(int64_t top, int64_t bottom) {
    t10_ratio ratio = t10_ratio_of(top, bottom);
    cancel_if_whole(&ratio);
    return ratio;
}

static void add_signed(t10_ratio *to, int sign, t10_natural more) {
    if (to->sign == sign) {
        add(&to->top, &more);
    } else if (compare(&to->top, &more) >= 0) {
        subtract(&to->top, &more);
        if (!to->top.size) to->sign = 0;
    } else {
        subtract(&more, &to->top);
        to->top = more;
        to->sign = sign;
    }
}

bool t10_ratio_join(t10_ratio *result, const t10_ratio *left, int operation,
                    const t10_ratio *right) {
    if (operation == T10_DIVIDE && !right->sign) return false;
    t10_ratio made = {
        .sign = left->sign * right->sign,
        .top = times(&left->top, operation == T10_MULTIPLY ? &right->top : &right->bottom),
        .bottom = times(&left->bottom, operation == T10_DIVIDE ? &right->top : &right->bottom),
    };
    if (operation == T10_ADD || operation == T10_SUBTRACT) {
        made.sign = left->sign;
        add_signed(&made, operation == T10_ADD ? right->sign : -right->sign,
                   times(&right->top, &left->bottom));
    }
    cancel_if_whole(&made);
    *result = made;
    return true;
}

int t10_ratio_compare(const t10_ratio *a, const t10_ratio *b) {
    if (a->sign != b->sign) return a->sign - b->sign;
    t10_natural first = times(&a->top, &b->bottom), second = times(&b->top, &a->bottom);
    return a->sign * compare(&first, &second);
}

double t10_ratio_near(const t10_ratio *ratio) {
    return ratio->sign * roughly(&ratio->top) / roughly(&ratio->bottom);
}

void t10_ratio_text(const t10_ratio *ratio, char text[T10_RATIO_TEXT]) {
    t10_natural top = ratio->top, bottom = ratio->bottom, common = bottom, rest = top;
    while (rest.size) {
        t10_natural divisor = rest;
        divide(&common, &divisor);
        rest = common;
        common = divisor;
    }
    if (ratio->sign < 0) *text++ = '-';
    text = write_digits(divide(&top, &common), text);
    if (!t10_is_whole(ratio)) {
        *text++ = '/';
        text = write_digits(divide(&bottom, &common), text);
    }
    *text = '\0';
}
