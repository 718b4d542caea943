"""Which holdings make 10, and by what sum."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from tests.sums.reading import OPERATIONS, hearts, read
from total10 import Hand, HandError, Rules, explain, penalty
from total10.testing import reference

RULES = {
    "plus": Rules("plus"),
    "minus": Rules("minus"),
    "all": Rules("all"),
    "whole": Rules("all", whole_numbers=True),
}
SIGNS = {"plus": "+", "minus": "+-", "all": "+-*/", "whole": "+-*/"}
GROUPS_BY_SIZE = {
    "plus": [0, 5, 8, 9, 5, 1, 0, 0, 0, 0],
    "minus": [0, 5, 28, 141, 469, 1194, 2431, 4191, 6528, 9165],
    "all": [0, 6, 69, 442, 1205, 2598, 4950, 8451, 13051, 18351],
    "whole": [0, 6, 69, 438, 1204, 2598, 4950, 8451, 13051, 18351],
}

# These fill up a hand without adding a group, under any rules.
FILLER = list(Hand("Ac Ac Ac Ad Ad Ad As As As"))


@cache
def holdings():
    return {
        ranks: hearts(ranks)
        for size in range(1, 11)
        for ranks in combinations_with_replacement(range(1, 10), size)
        if all(low != high for low, high in zip(ranks, ranks[3:], strict=False))
    }


@pytest.mark.parametrize("kind", RULES)
def test_every_holding_agrees_with_the_reference(kind):
    rules, sizes, largest = RULES[kind], Counter(), {(): 0}
    assert len(holdings()) == 49_312
    for ranks, cards in holdings().items():
        expression = explain(cards, rules)
        assert (expression is not None) == reference.is_group(cards, rules), ranks
        if expression is None:
            largest[ranks] = max(largest[ranks[:at] + ranks[at + 1 :]] for at in range(len(ranks)))
        else:
            largest[ranks] = len(ranks)
            sizes[len(ranks)] += 1
            said = read(expression.ascii)
            assert (said.value, tuple(said.numbers)) == (10, ranks)
            assert said.signs <= set(SIGNS[kind])
            assert not said.has_negative
            assert not said.has_fraction or (kind == "all" and len(ranks) <= 5)
        assert penalty(cards + FILLER[: 10 - len(ranks)], rules) == 10 - largest[ranks], ranks
    assert [sizes[size] for size in range(1, 11)] == GROUPS_BY_SIZE[kind]


@cache
def sums_of(ranks):
    """By value, and then by (last sign, signs, fraction, negative): the fewest brackets."""
    if len(ranks) == 1:
        return {Fraction(ranks[0]): {(None, frozenset(), False, False): 0}}
    found = defaultdict(dict)
    parts = {part for size in range(1, len(ranks)) for part in combinations(ranks, size)}
    for part in parts:
        lefts = sums_of(part)
        rights = sums_of(tuple(sorted((Counter(ranks) - Counter(part)).elements())))
        for a, b, sign in product(lefts, rights, "+-*/"):
            if sign == "/" and b == 0:
                continue
            value = OPERATIONS[sign](a, b)
            if len(ranks) == 5 and value != 10:
                continue
            ways = found[value]
            for left, right in product(lefts[a], rights[b]):
                # Brackets as Python needs them to keep this very tree.
                brackets = lefts[a][left] + rights[b][right]
                brackets += sign in "*/" and left[0] in ("+", "-")
                brackets += right[0] is not None and (sign in "*/" or right[0] in "+-")
                fraction = left[2] or right[2] or value.denominator != 1
                way = sign, left[1] | right[1] | {sign}, fraction, left[3] or right[3] or value < 0
                ways[way] = min(ways.get(way, brackets), brackets)
    return found


def difficulty(fraction, negative, signs, brackets):
    return fraction, negative, signs != {"+"}, len(signs), brackets


def assert_easiest(ranks):
    for kind, rules in RULES.items():
        difficulties = [
            difficulty(fraction, negative, signs, brackets)
            for (_, signs, fraction, negative), brackets in sums_of(ranks).get(10, {}).items()
            if signs <= set(SIGNS[kind]) and not (fraction and kind == "whole")
        ]
        expression = explain(hearts(ranks), rules)
        assert (expression is None) == (not difficulties)
        if expression is not None:
            said, brackets = read(expression.ascii), expression.ascii.count("(")
            found = difficulty(said.has_fraction, said.has_negative, said.signs, brackets)
            assert found == min(difficulties), (kind, expression)


@pytest.mark.parametrize(("size", "stride"), [(2, 1), (3, 1), (4, 7), (5, 150)])
def test_no_sum_is_easier_than_the_one_explained(size, stride):
    for ranks in [ranks for ranks in holdings() if len(ranks) == size][::stride]:
        assert_easiest(ranks)


@pytest.mark.parametrize(
    ("ranks", "text"),
    [
        ("37", "7 + 3"),
        ("25", "2 × 5"),
        ("349", "9 + 4 − 3"),
        ("458", "8 ÷ 4 × 5"),
        ("133", "3 × 3 + 1"),
        ("1234", "4 + 3 + 2 + 1"),
        ("11125", "5 + 2 + 1 + 1 + 1"),
        ("1158", "8 ÷ (1 − 1 ÷ 5)"),
        ("1199", "(1 ÷ 9 + 1) × 9"),
    ],
)
def test_a_sum_is_said_the_natural_way(ranks, text):
    assert str(explain(hearts(ranks), "all")) == text


@pytest.mark.parametrize("ranks", ["1158", "1199", "1337", "3478", "44499"])
def test_five_holdings_need_a_fraction(ranks):
    assert read(explain(hearts(ranks), "all").ascii).has_fraction
    assert explain(hearts(ranks), RULES["whole"]) is None


def test_three_sixes_and_two_sevens_cannot_make_ten():
    assert explain(hearts("66677"), "all") is None


def test_a_group_is_of_one_suit():
    assert explain("7d 3s") is None
    assert not reference.is_group("7d 3s")


@pytest.mark.parametrize("cards", ["", "Kh", "10h", "5h 5h", "Ah 2h 3h 4h 5h 6h 7h 8h 9h As 2s"])
def test_cards_that_cannot_be_a_group_are_refused(cards):
    with pytest.raises(HandError):
        explain(cards, Rules(decks=1))
