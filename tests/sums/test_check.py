"""A player's own sum, and the Expression that it becomes."""

import copy
import pickle
from contextlib import suppress
from fractions import Fraction
from itertools import repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sums.reading import hearts, read
from total10 import Expression, ExpressionError, HandError, Rules, check, explain


@pytest.mark.parametrize(
    "text",
    [
        "8/4*5",
        "8:4x5",
        "8 : 4 X 5.",
        "8 ÷ 4 × 5 = 10",
        "10 = 8 ÷ 4 · 5",
        " 8/4*5 =\r\n",
        "[(8 / 4)] * {5}",
        "8♦÷4♦×5♦",
        "8d/4Dx5♦️",
        "♦ 8 ÷ 4 × 5",
        "♦ (8 ÷ 4) × 5",
        "(8/4)(5)",
        "８／４＊５＝１０",
        "٨÷٤×٥",
        "8️⃣➗4️⃣✖️5️⃣",
        "\ufeff8\u00a0÷\u200f4 × 5",
        "eight divided by four times five",
        "eight of diamonds / 4 * 5",
    ],
)
def test_a_sum_is_read_as_players_type_it(text):
    assert str(check(text, "4d 5d 8d", "all")) == "8 ÷ 4 × 5"


@pytest.mark.parametrize(
    ("text", "cards", "printed"),
    [
        ("9+A", "9s As", "9 + 1"),
        ("ace plus 9", "9s As", "1 + 9"),
        ("six+4", "6s 4s", "6 + 4"),
        ("9♦+4♦−3♦", "9d 4d 3d", "9 + 4 − 3"),
        ("9–3+4", "9d 4d 3d", "9 − 3 + 4"),
        ("9-(3-4)", "9d 4d 3d", "9 − (3 − 4)"),
        ("2(4+1)", "2h 4h Ah", "2 × (4 + 1)"),
        ("4+2*3", "2h 3h 4h", "4 + 2 × 3"),
        ("2/(1-4/5)", "2h Ah 4h 5h", "2 ÷ (1 − 4 ÷ 5)"),
    ],
)
def test_a_right_sum_comes_back_in_the_players_order(text, cards, printed):
    expression = check(text, cards, "all")
    assert (str(expression), expression.value) == (printed, 10)


@pytest.mark.parametrize(
    ("text", "ranks", "rules", "fault"),
    [
        ("9+2", "92", "plus", "9 + 2 is 11, not 10"),
        ("9+2=10", "92", "plus", "9 + 2 is 11, not 10"),
        ("9+1=11", "91", "plus", "is 10, not 11"),
        ("3*7/2", "372", "all", "is 21/2, not 10"),
        ("2+3*2", "232", "all", "is 8, not 10"),
        ("2*5", "255", "all", "5♥ is unused"),
        ("5+5", "5", "plus", "5♥ is used twice, but held only once"),
        ("7+3", "64", "plus", "7 is not among the cards"),
        ("7s+3h", "73", "plus", "7♠ is not among the cards"),
        ("12-2", "122", "minus", "never joined"),
        ("10", "1", "plus", "never joined"),
        ("9+4-3", "943", "plus", "− is not allowed in the variant plus"),
        ("2x5", "25", "minus", "× is not allowed in the variant minus"),
        ("2(5)", "25", "minus", "× is not allowed"),
        ("5/(2-2)", "522", "all", "division by zero"),
        ("5/4*8", "548", Rules("all", whole_numbers=True), "5 ÷ 4 is not a whole number"),
        ("3**2+1", "321", "all", "no powers"),
        ("3²+1", "321", "all", "'²' cannot stand"),
        ("5÷½", "512", "all", "'½' cannot stand"),
        ("8/2(1+1)", "8211", "all", "reads two ways"),
        ("8//4*5", "845", "all", "a number is missing before '/'"),
        ("7+3+", "73", "plus", "a number is missing after '+'"),
        ("7 3", "73", "plus", "a sign is missing"),
        ("(7+3", "73", "plus", "not closed"),
        ("(7+3]", "73", "plus", "not closed"),
        ("7+3)", "73", "plus", "never opened"),
        ("7+3=10=11", "73", "plus", "is 10, not 11"),
        ("2.5*4", "254", "all", "'2.5' is no number"),
        (".5+5", "55", "all", "'.5' is no number"),
        ("3!+4", "34", "all", "'3!' is no number"),
        ("07+3", "73", "plus", "'07' is no number"),
        ("7+\x1b3", "73", "plus", "'\\x1b3' is no number"),
        ("print(10)", "73", "plus", "'print' is no number"),
        (" ", "73", "plus", "empty"),
    ],
)
def test_a_wrong_sum_is_told_what_is_wrong(text, ranks, rules, fault):
    with pytest.raises(ExpressionError) as error:
        check(text, hearts(ranks), rules)
    assert fault in str(error.value)
    assert error.value.message.code.startswith("sum.")


def test_a_sum_over_two_suits_is_no_group():
    with pytest.raises(ExpressionError, match="one suit"):
        check("7+3", "7d 3s")


@pytest.mark.parametrize("cards", ["", "10h", "5h 5h", repeat("5h")])
def test_cards_that_cannot_exist_are_not_the_players_fault(cards):
    with pytest.raises(HandError):
        check("5+5", cards, Rules(decks=1))


@pytest.mark.parametrize("text", [10, b"7+3", None])
def test_a_sum_is_text(text):
    with pytest.raises(TypeError, match="a sum is text"):
        check(text, "7h 3h")


def test_brackets_go_fifty_deep():
    assert check("(" * 50 + "7+3" + ")" * 50, "7h 3h").value == 10
    with pytest.raises(ExpressionError, match="50 deep"):
        check("(" * 51 + "7+3" + ")" * 51, "7h 3h")


def test_a_sum_takes_up_to_4_kb():
    assert check("7+3".ljust(4096), "7h 3h").value == 10
    for text in "7+3".ljust(4097), "7+3".ljust(2100, "\u00a0"):
        with pytest.raises(ExpressionError, match="4 KB"):
            check(text, "7h 3h")


@pytest.mark.parametrize("text", ["7+" * 2000 + "3", "9" * 4000, "7+3=" + "9" * 4000, "z" * 4000])
def test_a_long_wrong_sum_gets_a_short_answer(text):
    with pytest.raises(ExpressionError) as error:
        check(text, "7h 3h")
    assert len(str(error.value)) < 120


@given(st.text() | st.text("2355()+-*/=x. Ah♥\ud800", max_size=12))
def test_any_text_is_a_right_sum_or_an_expression_error(text):
    with suppress(ExpressionError):
        said = read(check(text, "2h 5h", "all").ascii)
        assert (said.value, said.numbers) == (10, [2, 5])


sums = st.recursive(
    st.integers(0, 1000).map(str),
    lambda part: st.builds(
        str.format, st.sampled_from(["{}{}{}", "({}{}{})"]), part, st.sampled_from("+-*/"), part
    ),
    max_leaves=16,
)


@given(sums)
def test_a_sum_means_what_it_means_in_python_and_prints_so(text):
    try:
        said = read(text)
    except ZeroDivisionError:
        with pytest.raises(ExpressionError, match="division by zero"):
            Expression(text)
        return
    expression = Expression(text)
    assert expression.value == said.value == read(expression.ascii).value
    assert sorted(expression.numbers) == said.numbers
    assert Expression(str(expression)) == expression


def test_an_expression_is_a_value():
    expression = explain("8d 4d 5d", "all")
    assert (expression.ascii, expression.numbers) == ("8 / 4 * 5", (8, 4, 5))
    assert type(expression.value) is Fraction
    assert f"{expression:>10}" == " 8 ÷ 4 × 5"
    twins = eval(repr(expression)), copy.deepcopy(expression), Expression("(8:4)x5")
    assert {expression, *twins, pickle.loads(pickle.dumps(expression))} == {expression}
    assert expression != Expression("5 * 8 / 4")
    with pytest.raises(AttributeError):
        expression.value = 11


def test_a_pickle_from_the_first_release_opens():
    stored = b"ctotal10\nExpression\np0\n(V7 + 3\np1\ntp2\nRp3\n."
    assert pickle.loads(stored) == explain("7h 3h")
    assert pickle.dumps(explain("7h 3h"), 0) == stored


@pytest.mark.parametrize("text", ["1001", "+".join("1" * 17), "1 + 1 = 3"])
def test_an_expression_keeps_its_limits(text):
    with pytest.raises(ExpressionError):
        Expression(text)


@given(st.lists(st.sampled_from([*"7301+-*/() =", "07", "10", "=10", "7+3"]), max_size=6))
def test_plain_text_gets_the_verdict_that_the_lenient_reader_gives(pieces):
    def verdict(text, cards):
        try:
            return check(text, cards, "all")
        except (ExpressionError, HandError) as error:
            return str(error)

    for cards in None, "7d 3d":
        assert verdict("".join(pieces), cards) == verdict("".join(pieces) + "\t", cards)
