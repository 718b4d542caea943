# Expression: a sum that can be printed, compared and stored.

MOST_NUMBERS = (T10_MAX_STEPS + 1) // 2
LARGEST_NUMBER = T10_MAX_NUMBER


cdef class Expression:
    """Expression(text)\n--\n\nA sum of up to 16 whole numbers, such as Expression("8 / 4 * 5").

    `str()` gives it as a school book would. Two that print alike are equal.
    """

    cdef t10_expression c

    def __cinit__(self, text):
        if text is UNCHECKED:
            return
        cdef Expression read = read_sum(text)
        if max(read.numbers) > T10_MAX_NUMBER:
            raise too_large()
        self.c = read.c

    cdef str text(self, bint ascii):
        cdef char text[256]
        cdef size_t size
        require(t10_format_expression(&self.c, ascii, text, sizeof(text), &size))
        return text[:size - 1].decode()

    @property
    def ascii(self):
        """Valid Python, with this value when its numbers are read as fractions."""
        return self.text(True)

    @property
    def value(self):
        """What the sum makes, exactly."""
        from fractions import Fraction

        cdef t10_typed_sum typed
        cdef t10_ratio value
        cdef char text[T10_RATIO_TEXT]
        memset(&typed, 0, sizeof(typed))
        typed.sum = self.c
        t10_work_out(&typed, False, &value, NULL)
        t10_ratio_text(&value, text)
        return Fraction(*map(int, text.split(b"/")))

    @property
    def numbers(self):
        """The numbers from left to right. An ace is 1."""
        return tuple([step for step in self.c.steps[:self.c.length] if step >= 0])

    @property
    def steps(self):
        """Each operation as an `arithmetic.Step`, in the order in which it is worked out."""
        from fractions import Fraction

        from total10._base.steps import Step

        cdef t10_step steps[T10_MAX_STEPS]
        cdef size_t count
        require(t10_expression_steps(&self.c, steps, T10_MAX_STEPS, &count))
        return tuple([
            Step(
                Fraction(steps[i].left.decode()),
                steps[i].sign.decode(),
                Fraction(steps[i].right.decode()),
                Fraction(steps[i].value.decode()),
            )
            for i in range(count)
        ])

    def __str__(self):
        return self.text(False)

    def __format__(self, spec):
        return format(self.text(False), spec)

    def __repr__(self):
        return f"Expression({self.text(True)!r})"

    def __eq__(self, other):
        if not isinstance(other, Expression):
            return NotImplemented
        return self.text(True) == (<Expression>other).text(True)

    def __hash__(self):
        return hash(self.text(True))

    def __reduce__(self):
        return Expression, (self.text(True),)


publish(Expression, "total10.Expression")


@cython.final
cdef class Addition(Expression):
    """Of more numbers than a t10_expression has room for. Only a large subset needs one."""

    cdef tuple added

    cdef str text(self, bint ascii):
        return " + ".join(map(str, self.added))

    @property
    def value(self):
        from fractions import Fraction

        return Fraction(sum(self.added))

    @property
    def numbers(self):
        return self.added

    @property
    def steps(self):
        from fractions import Fraction
        from itertools import accumulate

        from total10._base.steps import Step

        totals = list(accumulate(map(Fraction, self.added)))
        return tuple([Step(a, "+", b - a, b) for a, b in zip(totals, totals[1:])])

    def __repr__(self):
        return f"<Expression {self}>"

    def __reduce__(self):
        return _addition, (self.added,)


cpdef Expression _addition(tuple numbers):
    """Pickles name this."""
    cdef Addition addition = Addition.__new__(Addition, UNCHECKED)
    addition.added = numbers
    return addition


cdef Expression expression_of(const t10_expression *steps):
    cdef Expression expression = Expression.__new__(Expression, UNCHECKED)
    expression.c = steps[0]
    return expression


cdef int require_right(t10_verdict verdict, const t10_message *why) except -1:
    if verdict == T10_RIGHT:
        return 0
    error = ExpressionError(sentence(why))
    error.unreadable = verdict == T10_UNREADABLE
    raise error


cdef object too_large():
    return ExpressionError(say("sum.too_large", most=MOST_NUMBERS, largest=LARGEST_NUMBER))


cdef bytes plain_bytes(text):
    """A sum in any spelling, as the core takes it."""
    cdef t10_typed_sum typed
    cdef bytes plain
    if not isinstance(text, str):
        raise TypeError(f"a sum is text such as '7 + 3', not {type(text).__name__}")
    # What the core can read needs no respelling, unless it starts as a list does.
    if not text.strip("0123456789+-*/()= ") and not text.lstrip("( ").startswith("1) "):
        plain = text.encode()
        if len(plain) <= T10_MAX_TEXT and not t10_read_working(plain, len(plain), 0, &typed, NULL):
            return plain

    # Imported late, as it compiles many patterns and most programs never need it.
    from total10._text.sums import spelled_plainly

    plain = spelled_plainly(text).encode()
    if len(plain) > T10_MAX_TEXT:
        raise too_large()
    return plain


cdef Expression read_sum(text):
    cdef bytes plain = plain_bytes(text)
    cdef t10_verdict verdict
    cdef t10_expression steps
    cdef t10_message why
    require(t10_read_sum(plain, len(plain), &verdict, &steps, &why))
    require_right(verdict, &why)
    return expression_of(&steps)


def operands_of(text):
    """Each number of the one sum that text amounts to, with its suit's letter or None."""
    cdef bytes plain = plain_bytes(text)
    cdef t10_typed_sum typed
    cdef int reading, i
    for reading in range(T10_READINGS):
        if t10_read_working(plain, len(plain), reading, &typed, NULL) == T10_RIGHT:
            break
    else:
        read_sum(text)  # It raises the fault of the likeliest reading.
    found = [typed.operands[i] for i in range(min(typed.count, MOST_NUMBERS))]
    if typed.count > MOST_NUMBERS or max([each["number"] for each in found]) > 0x7FFF:
        raise too_large()
    return [(each["number"], (None, *"cdhs")[each["suit"] + 1]) for each in found]
