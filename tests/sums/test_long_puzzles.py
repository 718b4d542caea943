"""The nearest value, seven and eight numbers, and checking a solution."""

import _thread
import threading
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sums.reading import OPERATIONS, read
from total10 import ExpressionError, Hand
from total10.arithmetic import check, nearest, solve

SIGNS = ["+-*/", "+-*/", "+-", "+", "-", "/", "-*", "-/", "+*", "*/", "+/", "-*/"]


@cache
def values(numbers, operations, whole):
    """Every value of all these numbers, by trying each split."""
    if len(numbers) == 1:
        return {Fraction(numbers[0])}
    places = range(len(numbers))
    splits = {
        (tuple(numbers[i] for i in part), tuple(numbers[i] for i in places if i not in part))
        for size in places[1:]
        for part in combinations(places, size)
    }
    return {
        OPERATIONS[sign](a, b)
        for left, right in splits
        for a, b in product(values(left, operations, whole), values(right, operations, whole))
        for sign in operations
        if sign != "/" or (b and not (whole and a % b))
    }


def reachable(numbers, operations, whole_numbers, use_all):
    sizes = [len(numbers)] if use_all else range(1, len(numbers) + 1)
    parts = {part for size in sizes for part in combinations(sorted(numbers), size)}
    return set().union(*(values(part, operations, whole_numbers) for part in parts))


def assert_as_the_plain_search(numbers, target, **options):
    everything = reachable(numbers, **options)
    closest = min(everything, key=lambda v: (abs(v - target), abs(v), -v), default=None)
    found = nearest(numbers, target, **options)
    assert (found and read(found.ascii).value) == closest
    assert (solve(numbers, target, **options) is not None) == (closest == target)
    if found:
        said = read(found.ascii)
        assert said.signs <= set(options["operations"])
        assert not Counter(said.numbers) - Counter(numbers)
        assert not options["use_all"] or len(said.numbers) == len(numbers)
        assert said.has_fraction == (
            closest not in reachable(numbers, **options | {"whole_numbers": True})
        )
        assert check(found.ascii, numbers, closest, **options) == found
    return found


targets = st.integers(-50, 400) | st.fractions(-20, 20, max_denominator=50)
options = st.fixed_dictionaries(
    {"operations": st.sampled_from(SIGNS), "whole_numbers": st.booleans(), "use_all": st.booleans()}
)


@given(
    st.lists(st.integers(0, 13) | st.integers(0, 1000), min_size=1, max_size=4),
    targets | st.integers(-(2**62), 2**62),
    options,
)
def test_nearest_is_the_easiest_sum_of_the_closest_value(numbers, target, options):
    if found := assert_as_the_plain_search(numbers, target, **options):
        assert found == solve(numbers, found.value, **options)


@settings(max_examples=25)
@given(
    st.sampled_from([(1, 1, 1, 1, 1, 1, 1, 1), (0, 0, 2, 2, 2, 2, 2), (3, 3, 3, 3, 3, 3, 0)]),
    targets,
    options,
)
def test_seven_and_eight_numbers_reach_just_what_the_plain_search_does(numbers, target, options):
    assert_as_the_plain_search(numbers, target, **options)


@settings(max_examples=6)
@given(
    st.lists(st.integers(0, 1000) | st.integers(990, 1000), min_size=7, max_size=7), st.randoms()
)
def test_whatever_seven_large_numbers_can_make_is_found(numbers, random):
    left = [Fraction(number) for number in numbers]
    while len(left) > 1:
        random.shuffle(left)
        a, b = left.pop(), left.pop()
        left.append(OPERATIONS[random.choice("+-*/" if b else "+-*")](a, b))
    if max(abs(left[0].numerator), left[0].denominator) < 2**63 - 1:
        said = read(solve(numbers, left[0]).ascii)
        assert (said.value, said.numbers) == (left[0], sorted(numbers))


@pytest.mark.parametrize(
    ("numbers", "target", "options", "value"),
    [
        ([1, 1, 2, 2, 3, 3], 100, {}, 81),
        ([1, 1, 2, 2, 3, 3], 100, {"use_all": False, "whole_numbers": True}, 81),
        ([3, 3, 8, 8], 24, {}, 24),
        ([2, 4], 7, {}, 6),
        ([2, 4], 0, {"operations": "-"}, 2),
        ([1000] * 8, 2**62, {"operations": "*"}, 10**24),
        ([1000] * 8, 0, {"operations": "/"}, Fraction(1, 10**18)),
        ([1000] * 7 + [1], 10**18 + 1002, {}, 10**18 + 1001),
    ],
)
def test_worked_nearest_values(numbers, target, options, value):
    assert read(nearest(numbers, target, **options).ascii).value == value


def test_nothing_is_nearest_where_no_sum_is_allowed():
    assert nearest([2, 3], 1, operations="/", whole_numbers=True) is None


def test_eight_numbers_get_a_plain_sum_where_there_is_one():
    assert solve(range(1, 9), 36).ascii == "8 + 7 + 6 + 5 + 4 + 3 + 2 + 1"
    assert solve(range(1, 9), 56, use_all=False).ascii == "7 * 8"


@pytest.mark.parametrize("search", [solve, nearest])
def test_ctrl_c_stops_a_long_search(search):
    timer = threading.Timer(0.05, _thread.interrupt_main)

    def search_until_interrupted():
        timer.start()
        while True:
            search(range(993, 1001), -(10**17) - 1)

    with pytest.raises(KeyboardInterrupt):
        search_until_interrupted()


@pytest.mark.parametrize("search", [solve, nearest])
def test_a_puzzle_past_the_limits_is_refused(search):
    with pytest.raises(ExpressionError, match="1 to 8"):
        search(range(9))
    with pytest.raises(ExpressionError, match="target is too large"):
        search([1000] * 7, 10**21)


def test_cards_and_counts_are_numbers_too():
    assert solve(Hand("3h 3s 8d 8c")) == solve(Counter([3, 3, 8, 8])) == solve([3, 3, 8, 8])


@pytest.mark.parametrize(
    ("text", "numbers", "target", "options"),
    [
        ("8/(3-8/3)", [3, 3, 8, 8], 24, {}),
        ("8/3=8/3, 3-8/3=1/3, 8/(1/3)=24", [3, 3, 8, 8], 24, {}),
        ("A*2*Q", [1, 2, 12], 24, {}),
        ("4*6", [4, 6, 9], 24, {"use_all": False}),
        ("1/2 = 1/2", [1, 2], Fraction(1, 2), {}),
        ("2-5 = -3", [2, 5], -3, {}),
        ("a hundred times nine is nine hundred, plus fifty two", [100, 9, 52], 952, {}),
        ("*".join(["1000"] * 8) + "/1000" * 8, [1000] * 16, 1, {"whole_numbers": True}),
    ],
)
def test_a_right_solution_is_accepted(text, numbers, target, options):
    assert read(check(text, numbers, target, **options).ascii).value == target


@pytest.mark.parametrize(
    ("text", "numbers", "target", "options", "fault"),
    [
        ("8*3", [3, 3, 8, 8], 24, {}, "3 and 8 are unused"),
        ("4*6", [3, 8], 24, {}, "4 is not among the numbers 3 and 8"),
        ("12+12", [12], 24, {"use_all": False}, "12 is used twice, but given only once"),
        ("8/(3-8/3)", [3, 3, 8, 8], 24, {"whole_numbers": True}, "8 ÷ 3 is not a whole number"),
        ("8*3", [3, 8], 24, {"operations": "+-"}, "× is not allowed; use only + −"),
        ("9-(-1)", [9, 1], 10, {"operations": "-"}, "+ is not allowed"),
        ("-3-7", [3, 7], -10, {}, "nothing to take away from"),
        ("*".join(["256"] * 8) + "+24", [256] * 8 + [24], 24, {}, f"is {2**64 + 24}, not 24"),
        ("1" + "/1000" * 15, [1] + [1000] * 15, 0, {}, f"is 1/{10**45}, not 0"),
    ],
)
def test_a_wrong_solution_is_told_what_is_wrong(text, numbers, target, options, fault):
    with pytest.raises(ExpressionError) as caught:
        check(text, numbers, target, **options)
    assert fault in str(caught.value)


sums = st.recursive(
    st.integers(0, 1000).map(str) | st.integers(990, 1000).map(str),
    lambda part: st.builds("({}{}{})".format, part, st.sampled_from("+-*/**//"), part),
    max_leaves=16,
)


@given(sums)
def test_the_core_works_a_sum_out_as_python_does(text):
    numbers = [int(word) for word in text.translate(dict.fromkeys(b"()+-*/", " ")).split()]
    with pytest.raises(ExpressionError) as caught:
        check(text, numbers, Fraction(1, 2**61 - 1))
    fault = caught.value.message
    try:
        assert fault.params.get("value") == str(read(text).value)
    except ZeroDivisionError:
        assert fault.code == "sum.by_zero"
