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
        cdef Expression read = read_typed_sum(text, read_plain_sum)
        if max(read.numbers) > T10_MAX_NUMBER:
            raise ExpressionError(say("sum.too_large", most=MOST_NUMBERS, largest=LARGEST_NUMBER))
        self.c = read.c

    cdef list steps(self):
        cdef int i
        return [self.c.steps[i] for i in range(self.c.length)]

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
        from total10._text.steps import work_out

        return work_out(self.steps())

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


cdef Expression expression_of(const t10_expression *steps):
    cdef Expression expression = Expression.__new__(Expression, UNCHECKED)
    expression.c = steps[0]
    return expression


cdef Expression verdict_on(t10_verdict verdict, const t10_expression *steps, const t10_message *why):
    """The sum if it is right. Otherwise the fault is raised."""
    if verdict == T10_RIGHT:
        return expression_of(steps)
    error = ExpressionError(sentence(why))
    error.unreadable = verdict == T10_UNREADABLE
    raise error


cdef bytes plain_bytes(str plain):
    """The brackets that join steps can take text past the limit."""
    if len(plain) > T10_MAX_TEXT:
        raise ExpressionError(say("sum.too_large", most=MOST_NUMBERS, largest=LARGEST_NUMBER))
    return plain.encode()


def read_plain_sum(str plain):
    """Any plain sum that has a value."""
    cdef bytes text = plain_bytes(plain)
    cdef t10_verdict verdict
    cdef t10_expression steps
    cdef t10_message why
    require(t10_read_sum(text, len(text), &verdict, &steps, &why))
    return verdict_on(verdict, &steps, &why)


cdef bint looks_plain(str text) except -1:
    made, _, total = text.partition("=")
    return not made.strip("0123456789+-*/() ") and not total.strip("0123456789 ")


def read_typed_sum(text, judge):
    """What `judge` makes of a sum in any spelling, once that is rewritten as a plain one."""
    if type(text) is str and len(text) <= T10_MAX_TEXT and looks_plain(text):
        try:
            read_plain_sum(text)
            return judge(text)
        except ExpressionError:
            pass  # It may be meant in another way, or need another wording.

    # Imported late, as it needs `re` and `fractions` and most programs never read a sum.
    from total10._text.sums import read_sum

    return read_sum(text, judge, lambda plain: read_plain_sum(plain).value)
