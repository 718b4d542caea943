"""`Expression.steps`, beside Python's own reading of the sum."""

import pickle
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from tests.sums.reading import OPERATIONS, read
from total10 import Expression, arithmetic


@given(st.lists(st.integers(0, 13), min_size=1, max_size=5), st.integers(-5, 30))
def test_the_steps_are_those_of_the_printed_sum(numbers, target):
    expression = arithmetic.nearest(numbers, target)
    assert [step.value for step in expression.steps] == read(expression.ascii).steps
    for left, sign, right, value in expression.steps:
        assert OPERATIONS[sign](left, right) == value


def test_brackets_that_are_not_printed_do_not_count():
    assert Expression("1 + (2 + 3)").steps == ((1, "+", 2, 3), (3, "+", 3, 6))


def test_steps_in_print_are_a_right_answer():
    said = [str(step) for step in arithmetic.solve([3, 3, 8, 8]).steps]
    assert said == ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ (1/3) = 24"]
    assert arithmetic.check(", ".join(said), [3, 3, 8, 8]).value == 24
    assert str(Expression("2 * (3 - 5)").steps[-1]) == "2 × (−2) = −4"


def test_the_longest_steps_are_exact():
    last = Expression("1" + "/997" * 15).steps[-1]
    assert pickle.loads(pickle.dumps(last)).value == Fraction(1, 997**15)
    assert last.to_dict()["value"] == f"1/{997**15}"
