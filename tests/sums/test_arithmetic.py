"""Number puzzles, against published counts and a search of every tree."""

import _thread
import re
import threading
from fractions import Fraction
from itertools import combinations_with_replacement, count, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sums.reading import OPERATIONS, read
from total10 import ExpressionError
from total10.arithmetic import solutions, solve

# As the public list yuuki15/24 counts them.
LISTED = [(range(1, 14), *each) for each in {12: 1535, 20: 1372, 36: 1270, 48: 1139}.items()]


@pytest.mark.parametrize(
    ("numbers", "target", "solvable"),
    [(range(10), 10, 552), (range(1, 10), 10, 447), (range(1, 14), 24, 1362), *LISTED],
)
def test_the_published_number_of_sets_can_be_solved(numbers, target, solvable):
    found = {four: solve(four, target) for four in combinations_with_replacement(numbers, 4)}
    readings = {four: read(each.ascii) for four, each in found.items() if each}
    assert len(readings) == solvable
    for four, said in readings.items():
        assert (said.value, tuple(said.numbers)) == (target, four)


def test_the_smallest_countdown_numbers_reach_no_target():
    def reaches(target):
        return solve([1, 1, 2, 2, 3, 3], target, use_all=False, whole_numbers=True)

    assert reaches(81)
    assert not any(map(reaches, range(100, 1000)))


@pytest.mark.parametrize(
    ("numbers", "target", "options", "text"),
    [
        ([3, 3, 8, 8], 24, {}, "8 ÷ (3 − 8 ÷ 3)"),
        ([3, 3, 8, 8], 24, {"whole_numbers": True}, "None"),
        ([5, 5, 5, 5], 24, {}, "5 × 5 − 5 ÷ 5"),
        ([1, 2, 3, 4, 6], 24, {"use_all": False}, "4 × 6"),
        ([7], 7, {}, "7"),
        ([0, 0], 1, {}, "None"),
        ([1, 2], Fraction(1, 2), {}, "1 ÷ 2"),
        ([1, 2], Fraction(1, 2), {"whole_numbers": True}, "None"),
        ([1, 2, 4], -1, {}, "1 − (4 − 2)"),
        ([1, 2, 5], 4, {"operations": "−"}, "5 − (2 − 1)"),
        ([2, 2], 4, {"operations": "x, ÷"}, "2 × 2"),
        ([1000] * 6, 10**18, {}, " × ".join(["1000"] * 6)),
        ([1000] * 6, 10**18 + 1, {}, "None"),
        ([1000] * 6, 10**18 - 2**64, {}, "None"),
        ([1000] * 5 + [1], Fraction(1, 10**15), {}, "1" + " ÷ 1000" * 5),
        ([2, 3], 2**64 + 6, {}, "None"),
        ([2, 3], Fraction(1, 10**30), {}, "None"),
    ],
)
def test_worked_puzzles(numbers, target, options, text):
    assert str(solve(numbers, target, **options)) == text


@pytest.mark.parametrize("given", ["Ah 2d Qs Ac", "1, 2, 12, 1", "A 2 Q A", ["A♥", "2", "Qs", 1]])
def test_numbers_may_be_text(given):
    assert solve(given).value == 24
    assert solutions(given) == solutions([1, 2, 12, 1])


def every_sum(numbers, operations, whole):
    """Each tree over the numbers in this order, as its value and its text."""
    if len(numbers) == 1:
        return [(Fraction(numbers[0]), str(numbers[0]))]
    return [
        (OPERATIONS[sign](a, b), f"({left}{sign}{right})")
        for cut in range(1, len(numbers))
        for (a, left), (b, right), sign in product(
            every_sum(numbers[:cut], operations, whole),
            every_sum(numbers[cut:], operations, whole),
            operations,
        )
        if sign != "/" or (b and not (whole and a % b))
    ]


def formula(text):
    """Equal just for sums that are the same algebra, up to sign, with each number a variable.

    The variables get far-flung values, and equal numbers get theirs in every order.
    """
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    variables = [
        (number, pow(7, 99 + 4 * number + numbers[:at].count(number), 10**9 + 7))
        for at, number in enumerate(numbers)
    ]
    template = re.sub(r"\d+", "{0[%d][1]}", text) % tuple(range(len(numbers)))
    return frozenset(
        abs(read(template.format(order)).value)
        for order in permutations(variables)
        if [number for number, _ in order] == numbers
    )


@settings(max_examples=60)
@given(
    st.lists(st.integers(0, 9), min_size=2, max_size=4),
    st.sampled_from(["+-*/", "+-*/", "+-", "-", "-*", "-/", "+*", "*/", "+/", "-*/"]),
    st.booleans(),
    st.booleans(),
    st.integers(0, 10**6),
)
def test_solutions_are_the_different_formulas(numbers, operations, whole, use_all, choice):
    sizes = [len(numbers)] if use_all else range(1, len(numbers) + 1)
    orders = {order for size in sizes for order in permutations(numbers, size)}
    sums = [each for order in orders for each in every_sum(order, operations, whole)]
    values = sorted({value for value, _ in sums})
    target = values[choice % len(values)]
    options = {"operations": operations, "whole_numbers": whole, "use_all": use_all}

    found = solutions(numbers, target, **options)
    formulas = {formula(expression.ascii) for expression in found}
    assert formulas == {formula(text) for value, text in sums if value == target}
    assert len(formulas) == len(found)
    assert found[0] == solve(numbers, target, **options)
    for said in (read(expression.ascii) for expression in found):
        assert said.value == target
        assert said.signs <= set(operations)
        assert not (whole and said.has_fraction)
    assert solutions(numbers, values[-1] + 1, **options) == []


@settings(max_examples=40)
@given(
    st.lists(st.integers(0, 1000) | st.integers(990, 1000), min_size=5, max_size=6), st.randoms()
)
def test_whatever_large_numbers_can_make_is_found(numbers, random):
    values = [Fraction(number) for number in numbers]
    while len(values) > 1:
        random.shuffle(values)
        a, b = values.pop(), values.pop()
        values.append(OPERATIONS[random.choice("+-*/" if b else "+-*")](a, b))
    said = read(solve(numbers, values[0]).ascii)
    assert (said.value, said.numbers) == (values[0], sorted(numbers))


def test_turning_two_differences_round_is_only_reordering():
    found = solutions([1, 13, 20, 22], 24, operations="-*")
    assert list(map(str, found)) == ["(22 − 20) × (13 − 1)"]


def test_ctrl_c_stops_a_search():
    timer = threading.Timer(0.02, _thread.interrupt_main)

    def search_until_interrupted():
        timer.start()
        while True:
            solutions(range(6), 0, use_all=False)

    with pytest.raises(KeyboardInterrupt):
        search_until_interrupted()
    assert solve([4, 6])


@pytest.mark.parametrize("search", [solve, solutions])
@pytest.mark.parametrize(
    ("numbers", "options", "error", "fault"),
    [
        ([], {}, ExpressionError, "too few"),
        (range(9), {}, ExpressionError, "too many"),
        (count(), {}, ExpressionError, "too many"),
        ([1001], {}, ExpressionError, "0 to 1000"),
        ([-1], {}, ExpressionError, "0 to 1000"),
        ([10**5000], {}, ExpressionError, "0 to 1000"),
        ([1], {"operations": ""}, ExpressionError, "empty"),
        ([1], {"operations": "+^"}, ExpressionError, "no operation"),
        ([1], {"operations": "**"}, ExpressionError, "no powers"),
        ([1.0], {}, TypeError, "float"),
        ([True], {}, TypeError, "bool"),
        ("3388", {}, ExpressionError, "0 to 1000"),
        ("Ah zz", {}, ExpressionError, "zz"),
        (["3 3", "8"], {}, ExpressionError, "one number or card"),
        (b"3388", {}, TypeError, "bytes"),
        (3388, {}, TypeError, "int"),
        ([1], {"target": 0.1}, TypeError, "float"),
        ([1], {"operations": None}, TypeError, "operations"),
        ([1], {"use_all": "no"}, TypeError, "use_all"),
    ],
)
def test_a_bad_puzzle_is_refused(search, numbers, options, error, fault):
    with pytest.raises(error, match=fault):
        search(numbers, **options)


def test_solutions_are_listed_for_up_to_six_numbers():
    with pytest.raises(ExpressionError, match="1 to 6"):
        solutions(range(7))
