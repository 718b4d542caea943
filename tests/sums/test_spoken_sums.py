"""Sums as people say them, paste them, or give them in steps."""

import pickle
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.sums.reading import OPERATIONS, hearts, read
from total10 import Expression, ExpressionError, HandError, Rules, arithmetic, check

EIGHT_FOUR_FIVE = [
    "8/4=2, 2*5=10",
    "8/4=2,2*5=10",
    "8/4=2\n2*5=10",
    "8/4=2\r\n\r\n2*5=10\r\n",
    "8/4=2 2*5=10",
    "8/4=2; 2*5",
    "8/4, 2*5",
    "8/4=2. 2*5=10.",
    "8/4=2*5=10",
    "8/4=2=2*5=10",
    "8/4*5 = 2*5 = 10",
    "10 = 2*5 = 8/4*5",
    "2 = 8/4, 10 = 2*5",
    "8/4 → 2 → ×5 → 10",
    "8/4=2 -> 2*5=10",
    "8/4=2 and 2*5=10",
    "8/4=2, 2*5=10, so 8/4*5=10",
    "8d/4d=2, 2*5d=10",
    "1. 8/4=2\n2. 2*5=10",
    "1) 8/4=2\n2) 2*5=10",
    "- 8/4=2\n- 2*5=10",
    "- 8/4=2\n- 2*5=10\n- ",
    "* 8/4=2\n* 2*5=10",
    "Step 1: 8 : 4 = 2\nStep 2: 2 x 5 = 10",
    "First 8/4 is 2, then 2 times 5 is 10!",
    "eight divided by four is two, times five is ten",
    "Eight shared by four makes two and two multiplied by five makes ten.",
    "8 over 4, multiply by 5, which is 10",
    "open bracket 8 / 4 close bracket times 5",
    "The answer is 8/4*5",
    "Answer: 8/4*5=10 ✅",
    "I think it's 8/4*5?",
    "8/4*5 = 10 🎉🎉",
    "=8/4*5",
    "=+8/4*5",
    "'=8/4*5",
    '"8/4*5"',
    "> 8/4*5",
    "`8/4*5`",
    "```text\n8/4*5\n```",
    "**8/4*5=10**",
    "**8/4*5** = **10**",
    "*8/4*5*",
    "8/4\\*5",
    "8/4⨉5",
    "diamonds: 8/4*5",
    r"\boxed{8 \div 4 \times 5}",
    r"$8 \div 4 \cdot 5 = \boxed{10}$",
    r"\[ \boxed{\dfrac{8}{4} \times 5 = 10} \]",
    r"\(\left(8\div4\right)\,\times\,5\)",
    r"\begin{aligned} 8 \div 4 &= 2 \\ 2 \times 5 &= 10 \end{aligned}",
]


@pytest.mark.parametrize("text", EIGHT_FOUR_FIVE)
def test_every_way_to_give_a_sum_amounts_to_that_sum(text):
    assert check(text, "4d 5d 8d", "all").ascii == "8 / 4 * 5"
    assert Expression(text).ascii == "8 / 4 * 5"


@pytest.mark.parametrize(
    ("text", "ranks", "amounts_to"),
    [
        ("seven plus three equals ten", "73", "7 + 3"),
        ("seven and three make ten", "73", "7 + 3"),
        ("7+3 is 10", "73", "7 + 3"),
        ("7+3=10!", "73", "7 + 3"),
        ("7+3=10=10", "73", "7 + 3"),
        ("7+\n3\n=10", "73", "7 + 3"),
        ("=7+3", "73", "7 + 3"),
        ("- 7+3=10", "73", "7 + 3"),
        ("**7+3=10**", "73", "7 + 3"),
        ("2 multiplied by 5", "25", "2 * 5"),
        ("2 lots of 5", "25", "2 * 5"),
        ("2⨉5", "25", "2 * 5"),
        ("2 *5* 1", "251", "2 * 5 * 1"),
        ("(4+1)2", "412", "(4 + 1) * 2"),
        ("four plus one, times two", "412", "(4 + 1) * 2"),
        ("4+1=5*2=10", "412", "(4 + 1) * 2"),
        ("-3+9+4", "394", "9 - 3 + 4"),
        ("- 3 + 9 + 4", "394", "9 - 3 + 4"),
        ("9+(-3)+4", "394", "9 - 3 + 4"),
        ("-(3-8)*2", "382", "(8 - 3) * 2"),
        ("-2*(3-8)", "382", "2 * (8 - 3)"),
        ("nine add four is thirteen, take away three is ten", "943", "9 + 4 - 3"),
        ("9+4=13, -3=10", "943", "9 + 4 - 3"),
        ("9+4=13, -3+13=10", "943", "9 + 4 - 3"),
        ("3-9=-6, -6+8=2, 2*5=10", "3985", "(3 - 9 + 8) * 5"),
        ("-3-4=-7, -7+9+8=10", "3498", "9 - (3 + 4) + 8"),
        ("3*8 is twenty-four, twenty four minus 9 minus 5 is ten", "3895", "3 * 8 - 9 - 5"),
        ("1+2=3, 3+4=7, 3+7=10", "1234", "3 + 1 + 2 + 4"),
        ("1+4=5, 2+3=5, 5+5=10", "1234", "2 + 3 + 1 + 4"),
        ("1/5=1/5, 1-1/5=4/5, 8/(4/5)=10", "1158", "8 / (1 - 1 / 5)"),
        ("2/4=1/2, 2/4=1/2, 1/2+1/2=1, 1+9=10", "22449", "2 / 4 + 2 / 4 + 9"),
        ("1/2=1/2, 1*1=1, 1/2*1=1/2, 5/(1/2)=10", "11125", "5 / (1 / 2 * 1 * 1)"),
        ("1/2=2/4, 5/(2/4)=10", "125", "5 / (1 / 2)"),
        ("1/5=0.2, 1-0.2=0.8, 8/0.8=10", "1158", "8 / (1 - 1 / 5)"),
        ("1:5=0,2; 1-0,2=0,8; 8:0,8=10", "1158", "8 / (1 - 1 / 5)"),
        ("8/(1-1/5) = 8/0.8 = 10", "1158", "8 / (1 - 1 / 5)"),
        (r"\frac{8}{1-\frac{1}{5}}", "1158", "8 / (1 - 1 / 5)"),
        ("(7+3)*1=10*1=10", "731", "(7 + 3) * 1"),
        ("7+3=10*1=10", "731", "(7 + 3) * 1"),
    ],
)
def test_a_right_sum_is_right_however_it_is_put(text, ranks, amounts_to):
    assert check(text, hearts(ranks), "all").ascii == amounts_to


@pytest.mark.parametrize(
    ("text", "ranks", "rules", "fault"),
    [
        ("8/4=3, 3*5=10", "845", "all", "step 1 is wrong: 8 ÷ 4 is 2, not 3"),
        ("8/4=3*5=10", "845", "all", "step 1 is wrong: 8 ÷ 4 is 2, not 3"),
        ("8/4=2, 2*6=10", "846", "all", "step 2 is wrong: 2 × 6 is 12, not 10"),
        ("8/4=2*6=10", "846", "all", "step 2 is wrong: 2 × 6 is 12, not 10"),
        ("8/4=2, 2*6=12", "846", "all", "8 ÷ 4 × 6 is 12, not 10"),
        ("8/3=2.67, 2.67*3=8", "833", "all", "step 1 is wrong: 8 ÷ 3 is 8/3, not 2.67"),
        ("2+3=5, 5+5=10", "23", "plus", "the 5 from step 1 is used twice"),
        ("1+2=3, 6+4=10", "1264", "plus", "the 3 from step 1 is never used"),
        ("7+3=10, 6+4=10", "7364", "plus", "the 10 from step 1 is never used"),
        ("3+2=5, 5*2=10", "32", "all", "2♥ is used twice"),
        ("3+2=5, 5*2=10", "3221", "all", "A♥ is unused"),
        ("2-2=0, 5/0=10", "225", "all", "in step 2, division by zero"),
        ("9+4=13, 13-3=10", "943", "plus", "− is not allowed"),
        ("9-(-1)", "91", "plus", "− is not allowed"),
        ("5/4=1.25, 1.25*8=10", "548", Rules("all", whole_numbers=True), "not a whole number"),
        pytest.param("1+1=2," * 600, "11", "plus", "at most 32 steps", id="600 steps"),
        ("-7-3", "73", "minus", "−(7 + 3) is -10, not 10"),
        ("-7+3", "73", "minus", "3 − 7 is -4, not 10"),
        ("seven plus three is eleven", "73", "plus", "the sum is 10, not 11"),
    ],
)
def test_a_wrong_sum_is_wrong_and_the_step_is_named(text, ranks, rules, fault):
    with pytest.raises(ExpressionError) as caught:
        check(text, hearts(ranks), rules)
    assert fault in str(caught.value)
    assert not caught.value.unreadable
    assert caught.value.message.code.startswith("sum.")


@pytest.mark.parametrize(
    "text",
    [
        *["", "=", "hello", "7 3", "7,3", "2,5*4", "4*2,5", "2.5*4", "7+", "(7+3", "7+3)", "3²+1"],
        *["3**2+1", "3 **2** 1", "3^2+1", "9--1", "8/(1+1)2", "8/4=2, 2*=10", r"\sqrt{100}"],
        *[r"4\frac{1}{2}", "take 3 from 13", "7+3" * 2000],
    ],
)
def test_text_that_is_no_sum_is_unreadable_and_not_wrong(text):
    for cards in "7h 3h", "7 3", None:
        with pytest.raises(ExpressionError) as caught:
            check(text, cards, "all")
        stored = pickle.loads(pickle.dumps(caught.value))
        assert stored.unreadable
        assert stored.message.code.startswith("sum.")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("7d+3d", None),
        ("7♦+3", None),
        ("7+3", None),
        ("7+3", "7 3"),
        ("7+3", "3, seven"),
        ("7+3", [7, 3]),
        ("7d+3d", ("7", "3")),
        ("7+3", {7: 1, 3: 1}),
    ],
)
def test_the_cards_and_their_suits_may_be_left_out(text, cards):
    assert check(text, cards).ascii == "7 + 3"


@pytest.mark.parametrize(
    ("text", "cards", "error", "fault"),
    [
        ("7d+3s", None, ExpressionError, "one suit"),
        ("7d+4d", None, ExpressionError, "is 11, not 10"),
        ("2*5", None, ExpressionError, "not allowed"),
        ("10", None, ExpressionError, "10 is no card"),
        ("10+0", None, ExpressionError, "10 is no card"),
        ("7+3", "7 3 A", ExpressionError, "1 is unused"),
        ("5+5", "5", ExpressionError, "5 is used twice, but given only once"),
        ("7+3", "73", HandError, "73 is no card"),
        ("7+3", [24, 8], HandError, "24 is no card"),
    ],
)
def test_without_suits_the_rules_still_hold(text, cards, error, fault):
    with pytest.raises(error, match=fault):
        check(text, cards)


trees = st.recursive(
    st.integers(1, 13),
    lambda part: st.tuples(part, st.sampled_from("+-*/"), part),
    max_leaves=6,
)
WORDS = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
NUMBERS = [str, WORDS.split().__getitem__, " A23456789TJQK".__getitem__]
SIGNS = ["+ - * /", "+ − × ÷", "+ – x :", "plus minus times over", r"+ - \times \div"]
SIGNS = [*map(str.split, SIGNS), ["add", "take away", "multiplied by", "divided by"]]
EQUALS = ["=", " = ", " is ", " makes ", " equals "]
WRAPPERS = ["{}", "{}!", "{}.", "**{}**", "`{}`", "${}$", r"\boxed{{{}}}", "Answer: {}", "“{}”"]


def python(tree):
    return str(tree) if isinstance(tree, int) else f"({python(tree[0])}{tree[1]}{python(tree[2])})"


def has_value(tree):
    with suppress(ZeroDivisionError):
        return bool(read(python(tree)))
    return False


@given(trees.filter(has_value), *map(st.sampled_from, [NUMBERS, SIGNS, EQUALS, WRAPPERS]))
def test_a_sum_in_any_spelling_reads_back_the_same(tree, number, signs, equals, wrapper):
    def spelled(tree):
        if isinstance(tree, int):
            return number(tree)
        return f"({spelled(tree[0])} {signs['+-*/'.index(tree[1])]} {spelled(tree[2])})"

    text = wrapper.format(f"{spelled(tree)}{equals}{read(python(tree)).value}")
    assert Expression(text) == Expression(python(tree))


@given(
    trees.filter(has_value),
    st.sampled_from(EQUALS),
    st.sampled_from([", ", "\n", "; ", ". Then ", " and then "]),
    st.integers(0, 4),
)
def test_a_sum_in_steps_is_right_and_a_slip_is_found(tree, equals, between, slip):
    steps = []

    def worked(tree):
        if isinstance(tree, int):
            return Fraction(tree)
        left, right = worked(tree[0]), worked(tree[2])
        operands = [f"({n})" if n < 0 or n.denominator > 1 else str(n) for n in (left, right)]
        steps.append((tree[1].join(operands), OPERATIONS[tree[1]](left, right)))
        return steps[-1][1]

    value, numbers = worked(tree), read(python(tree)).numbers
    assume(len(steps) > 1)
    text = between.join(f"{step}{equals}{result}" for step, result in steps)
    said = read(arithmetic.check(text, numbers, value).ascii)
    assert (said.value, said.numbers) == (value, numbers)

    slip %= len(steps)
    text = between.join(f"{s}{equals}{v + (at == slip)}" for at, (s, v) in enumerate(steps))
    with pytest.raises(ExpressionError, match=f"step {slip + 1} is wrong"):
        arithmetic.check(text, numbers, value)


signed = st.recursive(
    st.integers(0, 9).map(str),
    lambda part: st.builds(
        str.format,
        st.sampled_from(["{}{}{}", "({}{}{})", "(-{}{}{})", "(-({}{}{}))"]),
        *[part, st.sampled_from("+-*/"), part],
    ),
    max_leaves=6,
)


@given(signed)
def test_a_leading_minus_means_what_it_means_in_python(text):
    try:
        value = eval("".join(f"F({c})" if c.isdigit() else c for c in text), {"F": Fraction})
    except ZeroDivisionError:
        assume(False)
    assume(value >= 0)
    assert read(Expression(text).ascii).value == value


PIECES = [*"2355()+-*/=,.;\n", "10", "0", "0.5", " is ", " and ", "x", "5h", "\\frac{", "}", "**"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_no_jumble_is_right_unless_it_comes_to_a_right_sum(text):
    try:
        said = read(check(text, "2h 5h", "all").ascii)
    except ExpressionError as error:
        code = error.message.code
    else:
        code = "sum.right"
        assert (said.value, said.numbers) == (10, [2, 5])
    assert code.startswith("sum.")
