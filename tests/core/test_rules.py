from itertools import product

import pytest

import total10
from total10 import Rules, RulesError, Variant, is_win, suggest

from .support import NEAR, VARIANTS

FIELDS = list(product(VARIANTS, [None, 1, 2, 3], [False, True]))


def test_the_base_game_is_plus_with_the_decks_not_stated():
    assert (Rules().variant, Rules().decks, Rules().whole_numbers) == (Variant.PLUS, None, False)


def test_rules_keep_their_fields_and_their_repr_evaluates_back():
    for fields in FIELDS:
        rules = Rules(*fields)
        assert (rules.variant, rules.decks, rules.whole_numbers) == fields
        assert eval(repr(rules)) == rules


def test_rules_are_equal_just_when_their_fields_are():
    for a, b in product(FIELDS, repeat=2):
        assert (Rules(*a) == Rules(*b)) == (a == b)
    assert len({Rules(*fields) for fields in FIELDS * 2}) == len(FIELDS)


def test_the_players_set_the_decks():
    assert [Rules.for_players(players).decks for players in range(2, 9)] == [1, 2, 2, 2, 2, 3, 3]
    assert Rules.for_players(5, variant="minus") == Rules("minus", decks=2)


@pytest.mark.parametrize("players", [-1, 0, 1, 9, 2**32 + 2])
def test_the_game_is_for_two_to_eight(players):
    with pytest.raises(RulesError, match="2 to 8 players"):
        Rules.for_players(players)


def test_players_and_decks_may_agree_but_not_conflict():
    assert suggest(NEAR, Rules(decks=1), players=2) == suggest(NEAR, players=2)
    with pytest.raises(RulesError, match="2 players use decks=1"):
        suggest(NEAR, Rules(decks=2), players=2)


def test_rules_are_replaced_and_never_changed():
    rules = Rules("all", decks=1, whole_numbers=True)
    assert rules.replace(decks=None) == Rules("all", whole_numbers=True)
    with pytest.raises(AttributeError):
        rules.decks = 2
    assert rules.decks == 1


@pytest.mark.parametrize("rules", ["minus", "".join(["min", "us"]), " Minus ", Variant.MINUS])
def test_a_variant_may_be_named_wherever_rules_are_wanted(rules):
    hand = "9d 4d 3d 2c 8c 6s 4s Ah 2h 7h"
    assert is_win(hand, rules)
    assert not is_win(hand)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"variant": "times"}, "'times' is no variant; use 'plus', 'minus' or 'all'"),
        ({"decks": 0}, "1, 2 or 3"),
        ({"decks": 4}, "1, 2 or 3"),
        ({"decks": 2**32 + 1}, "1, 2 or 3"),
    ],
)
def test_rules_that_do_not_exist_are_refused(fields, complaint):
    with pytest.raises(RulesError, match=complaint):
        Rules(**fields)


@pytest.mark.parametrize(
    "fields",
    [{"variant": None}, {"variant": 1}, {"decks": "2"}, {"decks": True}, {"whole_numbers": "no"}],
)
def test_a_wrong_type_is_a_type_error(fields):
    with pytest.raises(TypeError):
        Rules(**fields)


@pytest.mark.parametrize(
    "name",
    ["CardError", "HandError", "RulesError", "ExpressionError", "IllegalMove", "RecordError"],
)
def test_every_error_is_a_total10_error_and_a_value_error(name):
    assert getattr(total10, name).__mro__[1:3] == (total10.Total10Error, ValueError)
