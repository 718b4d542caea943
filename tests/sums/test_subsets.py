"""`subsets` and `split`, beside itertools."""

import pickle
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, islice, permutations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sums.reading import OPERATIONS, read
from total10 import Card, CardError, Deck, ExpressionError, Hand
from total10.arithmetic import solve, split, subsets


@cache
def values(numbers, operations, whole):
    """All that sorted numbers make."""
    if len(numbers) == 1:
        return {Fraction(numbers[0])}
    parts = {
        (tuple(sorted(order[:cut])), tuple(sorted(order[cut:])))
        for order in permutations(numbers)
        for cut in range(1, len(numbers))
    }
    made = {
        OPERATIONS[sign](a, b)
        for left, right in parts
        for a in values(left, operations, whole)
        for b in values(right, operations, whole)
        for sign in operations
        if b or sign != "/"
    }
    return {value for value in made if value.denominator == 1 or not whole}


def every_set(numbers, target, operations, whole, sizes):
    """The places of each subset, by size."""
    for size in range(1, len(numbers) + 1):
        for places in combinations(range(len(numbers)), size) if size in sizes else ():
            chosen = tuple(sorted(numbers[at] for at in places))
            if target in (
                [sum(chosen)] if operations == "+" else values(chosen, operations, whole)
            ):
                yield places


def best_choice(sets):
    """The most items that some of the sets cover, and then the most sets."""

    @cache
    def best(free):
        return max(
            (best(free - each)[0] + len(each), best(free - each)[1] + 1) if each else (0, 0)
            for each in [frozenset(), *sets]
            if each <= free
        )

    return best(frozenset().union(*sets))


@st.composite
def questions(draw):
    """An item is a number and a mark, so that some are equal and some only worth as much."""
    operations = draw(st.sampled_from(["+", "+", "+", "+-", "+-*/", "+-*/", "*", "-", "+*", "-/"]))
    number = st.integers(draw(st.integers(0, 1)), draw(st.sampled_from([2, 6, 13, 20])))
    most = {"+": 10, "+-": 6}.get(operations, 5)
    items = draw(st.lists(st.tuples(number, st.sampled_from("ab")), max_size=most))
    target = draw(st.integers(0, 14) | st.integers(-3, 3) | st.just(Fraction(1, 2)))
    sizes = draw(st.just(range(99)) | st.sets(st.integers(1, 5), max_size=3))
    options = {"operations": operations, "whole_numbers": draw(st.booleans()), "sizes": sizes}
    return items, target, options


def assert_right(subset, target, options):
    said = read(subset.expression.ascii)
    assert (said.value, said.numbers) == (target, sorted(n for n, _ in subset.items))
    assert said.signs <= set(options["operations"])
    assert not (options["whole_numbers"] and said.has_fraction)
    assert len(subset.items) in options["sizes"]


@given(questions())
def test_subsets_are_those_of_itertools(question):
    items, target, options = question
    found = list(subsets(items, target, value=lambda item: item[0], **options))
    places = every_set([n for n, _ in items], target, *options.values())
    expected = {tuple(sorted(items[at] for at in each)) for each in places}
    assert sorted(tuple(sorted(each.items)) for each in found) == sorted(expected)
    assert [len(each.items) for each in found] == sorted(map(len, expected))
    for subset in found:
        assert_right(subset, target, options)


@given(questions())
def test_no_choice_from_itertools_beats_a_split(question):
    items, target, options = question
    found = split(items, target, value=lambda item: item[0], **options)
    used = Counter(item for each in found for item in each.items)
    sets = list(map(frozenset, every_set([n for n, _ in items], target, *options.values())))
    assert (used.total(), len(found)) == best_choice(sets)
    assert used <= Counter(items)
    for subset in found:
        assert_right(subset, target, options)


@pytest.mark.parametrize("operations", ["+", "+-"])
def test_a_long_listing_neither_skips_nor_repeats(operations):
    numbers = [0, 1, 2, 3, 5, 6, 7, 9, 10, 12, 14, 15, 20]
    every = [each for size in range(1, 14) for each in combinations(numbers, size)]

    def totals(chosen):
        made = {0}
        for number in chosen:
            made = {OPERATIONS[sign](total, number) for total in made for sign in operations}
        return made

    found = [each.items for each in subsets(numbers, 40, operations=operations)]
    assert found == [each for each in every if 40 in totals(each)]
    assert len(found) > 100


def test_a_hand_under_all_four_signs_has_the_subsets_that_solve_finds():
    ranks = [1, 1, 2, 6, 7, 12, 13]
    every = {each for size in range(1, 8) for each in combinations(ranks, size)}
    found = list(subsets(ranks, 97, operations="+-*/"))
    assert {each.items for each in found} == {each for each in every if solve(each, 97)}
    assert {read(each.expression.ascii).value for each in found} == {97}


def test_subsets_of_a_whole_deck_come_lazily():
    deck = list(Deck("A-K:1"))
    assert sum(1 for _ in subsets(deck, 4)) == 4 + 4 * 4 + comb(4, 2) + 4 * comb(4, 2) + 1
    for subset in islice(subsets(deck, 182), 50):  # There are over 10**13.
        assert sum(card.rank for card in subset.items) == 182
    assert list(subsets(range(0, 120, 2), 999)) == []


def test_a_subset_of_any_length_has_its_sum():
    numbers = [3, 0, *[1] * 17, 2]
    (long,) = split(numbers, 22)
    said = long.expression
    assert (said.value, read(said.ascii).value, sorted(said.numbers)) == (22, 22, sorted(numbers))
    assert [step.value for step in said.steps] == [*range(5, 23), 22]
    assert (str(said.steps[0]), long.to_dict()["expression"]) == ("3 + 2 = 5", str(said))
    assert pickle.loads(pickle.dumps(long)) == long == next(subsets(numbers, 22, sizes=20))


def test_a_split_is_not_greedy():
    assert sum(len(each.items) for each in split([1, 2, 3, 4, 9, 8, 7, 6], 10)) == 8
    assert sum(len(each.items) for each in split(range(1, 21), 42)) == 20


def test_items_come_back_as_given_and_equal_ones_once():
    assert [each.items for each in subsets(["7d", Card("7d"), "7♥", 3], 10)] == [
        ("7d", 3),
        ("7♥", 3),
    ]
    assert next(subsets("7d 3c", 10)).items == (Card("7d"), Card("3c"))
    assert next(subsets("0 10 A", 10, sizes=2)).items == (0, 10)
    assert str(next(subsets(Hand("7d 3d"), 10))) == "3♦ 7♦: 7 + 3"
    assert next(subsets({5: 2}, 10)).items == (5, 5)
    assert pickle.loads(pickle.dumps(found := split("7d 3c", 10))) == found


@pytest.mark.parametrize("key", ["K", "k", "King", 13, "13", "Kh", "KH", "♥K", "K♥", Card("Kh")])
def test_a_mapping_gives_a_king_its_value_and_leaves_the_rest(key):
    assert [str(each) for each in subsets("Kh 5c 2d", 15, value={key: 10})] == ["K♥ 5♣: 10 + 5"]


@pytest.mark.parametrize("item", ["K", "king", 13, "13"])
@pytest.mark.parametrize("key", ["K", "k", 13, "13"])
def test_a_mapping_knows_a_bare_rank_in_any_spelling(item, key):
    assert [each.items for each in subsets([item, 5], 15, value={key: 10})] == [(item, 5)]


@pytest.mark.parametrize(
    ("call", "items", "options", "error", "cause"),
    [
        (subsets, [1] * 61, {}, ExpressionError, "limit is 60"),
        (subsets, range(10**12), {"value": lambda _: 1}, ExpressionError, "limit is 60"),
        (split, [1] * 21, {}, ExpressionError, "limit is 20"),
        (subsets, [1] * 14, {"operations": "+-"}, ExpressionError, "limit is 13"),
        (split, [0] * 7, {"operations": "+-*/"}, ExpressionError, "at most 6, or sizes of at"),
        (subsets, [1001], {}, ExpressionError, "1001 is out of range"),
        (subsets, [1], {"value": {1: -1}}, ExpressionError, "-1 is out of range"),
        (subsets, ["7d"], {"value": lambda _: None}, TypeError, "value of '7d'"),
        (subsets, ["zz"], {}, (ExpressionError, CardError), "zz"),
        (subsets, [1.5], {}, TypeError, "float"),
        (subsets, [1], {"sizes": -1}, ExpressionError, "a size must be at least 0"),
        (subsets, [1], {"sizes": "2"}, TypeError, "a size"),
        (subsets, [1], {"value": 3}, TypeError, "function or a mapping"),
        (subsets, None, {}, TypeError, "items"),
    ],
)
def test_bad_input_is_refused_at_the_call(call, items, options, error, cause):
    with pytest.raises(error, match=cause):
        call(items, 10, **options)
