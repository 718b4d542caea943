# Expression: a sum that can be printed, compared and stored.

MOST_NUMBERS = (T10_MAX_SUM_STEPS + 1) // 2
LARGEST_NUMBER = T10_MAX_NUMBER


cdef class Expression:
    """Expression(text)\n--\n\nA sum of up to 16 whole numbers, such as Expression("8 / 4 * 5").

    `str()` gives it as a school book would. Two that print alike are equal.
    """

    cdef t10_sum c

    def __cinit__(self, text):
        if text is UNCHECKED:
            return
        from total10._text.sums import read_sum

        typed = read_sum(text)
        self.fill(typed.steps)
        typed.check_total(self.value)

    cdef int fill(self, steps) except -1:
        if len(steps) > T10_MAX_SUM_STEPS or max(steps) > T10_MAX_NUMBER:
            raise ExpressionError(
                f"a sum holds at most {MOST_NUMBERS} numbers, each from 0 to {LARGEST_NUMBER}"
            )
        self.c.length = len(steps)
        for place, step in enumerate(steps):
            self.c.steps[place] = step
        return 0

    cdef list steps(self):
        cdef int i
        return [self.c.steps[i] for i in range(self.c.length)]

    cdef str text(self, bint ascii):
        cdef char text[256]
        cdef size_t size
        require(t10_format_sum(&self.c, ascii, text, sizeof(text), &size))
        return text[:size - 1].decode()

    @property
    def ascii(self):
        """Valid Python, with this value when its numbers are read as fractions."""
        return self.text(True)

    @property
    def value(self):
        """What the sum makes, exactly."""
        from total10._text.steps import work_out

        *_, value = work_out(self.steps())
        return value

    @property
    def numbers(self):
        """The numbers from left to right. An ace is 1."""
        return tuple([step for step in self.steps() if step >= 0])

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


cdef Expression expression_of_sum(const t10_sum *steps):
    cdef Expression expression = Expression.__new__(Expression, UNCHECKED)
    expression.c = steps[0]
    return expression


cdef Expression expression_of(const t10_expression *steps):
    cdef t10_sum longer = t10_sum_of(steps)
    return expression_of_sum(&longer)


def expression_from_steps(steps):
    """The sum with these postfix steps."""
    cdef Expression expression = Expression.__new__(Expression, UNCHECKED)
    expression.fill(steps)
    return expression
