"""Exercises, beside the reference."""

import pickle
from itertools import combinations, permutations

import pytest

from tests.sums.reading import read
from tests.sums.test_arithmetic import every_sum, formula
from total10 import Deck, Hand, RecordError, Rules, RulesError, Suit
from total10.exercises import Exercise, make
from total10.testing import reference

KINDS = "groups", "sum", "swap"
SIGNS = {"plus": "+", "minus": "+-", "all": "+-*/"}
HOUSES = [
    Rules.boxed(),
    Rules("minus", decks=1),
    Rules("all", whole_numbers=True),
    Rules(groups="same_suit", hand_size=8),
    Rules(target=20, hand_size=7, groups="any", deck=Deck("A-K:1")),
]


def ranks(cards):
    return tuple(sorted(card.rank for card in cards))


def level_of(cards, rules):
    """As the manual's table has it."""
    over = len(cards) - 2
    if rules.variant == "plus":
        return min(max(over, 0), 2) + 1
    if sum(ranks(cards)) == rules.target:
        return 1
    if rules.variant == "minus":
        return 2 if over <= 1 else 3
    if reference.is_group(cards, rules.replace(variant="minus")):
        return 2
    return 3 if reference.is_group(cards, rules.replace(whole_numbers=True)) else 4


def grouped(partition):
    return tuple(sorted(group.cards.ascii for group in partition.groups))


def groups_answers(exercise):
    """Each answer with its level, and the exercise's own answers in the same form."""
    found = reference.partitions(exercise.cards, exercise.rules)
    assert exercise.size == max(len(each.groups) for each in found)
    return {
        grouped(each): max(level_of(group.cards, exercise.rules) for group in each.groups)
        for each in found
        if len(each.groups) == exercise.size
    }, list(map(grouped, exercise.answers))


def sum_answers(exercise):
    rules, found = exercise.rules, {}
    for cards in {Hand(each) for each in combinations(exercise.cards, exercise.size)}:
        for order in set(permutations(ranks(cards))) if reference.is_group(cards, rules) else ():
            sums = every_sum(order, SIGNS[rules.variant], rules.whole_numbers)
            right = [text for value, text in sums if value == rules.target]
            found |= dict.fromkeys(map(formula, right), level_of(cards, rules))
    assert all(each.value == rules.target for each in exercise.answers)
    return found, [formula(each.ascii) for each in exercise.answers]


def swap_answers(exercise):
    rules, found = exercise.rules, {}
    assert not reference.is_win(exercise.cards, rules)
    for take, discard in {(up, held) for up in exercise.face_up for held in exercise.cards}:
        if reference.is_win(after := exercise.cards - discard + take, rules):
            wins = [each.groups for each in reference.partitions(after, rules) if each.is_win]
            if rules.variant == "plus":
                wins = [[group] for groups in wins for group in groups if take in group.cards]
            levels = (max(level_of(group.cards, rules) for group in groups) for groups in wins)
            found[take, discard] = min(levels)
    return found, list(exercise.answers)


def assert_as_the_reference(made, kind, level):
    by_suit = (sorted(ranks(each.cards.of_suit(suit)) for suit in Suit) for each in made)
    assert len(set(map(tuple, by_suit))) == len(made)
    answers = {"groups": groups_answers, "sum": sum_answers, "swap": swap_answers}[kind]
    for exercise in made:
        expected, listed = answers(exercise)
        assert (set(listed), len(listed)) == (set(expected), len(expected)), exercise
        assert expected[listed[0]] == min(expected.values()) == level, exercise
        assert all(map(exercise.check, exercise.answers)), exercise


@pytest.mark.parametrize("variant", SIGNS)
@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("kind", KINDS)
def test_two_hundred_all_differ_and_have_just_the_answers_of_the_reference(kind, level, variant):
    made = make(kind, level, variant, count=200, seed=1)
    assert len(made) == 200
    assert_as_the_reference(made, kind, level)


@pytest.mark.parametrize("rules", HOUSES, ids=repr)
@pytest.mark.parametrize("kind", KINDS)
def test_house_rules_are_followed(kind, rules):
    for level in 1, 2, 3:
        made = make(kind, level, rules, count=8, seed=level)
        assert_as_the_reference(made, kind, level)
        for exercise in made:
            shown = [*exercise.cards, *exercise.face_up]
            supply = list(rules.deck or Deck.standard(rules.decks or 2))
            assert all(shown.count(card) <= supply.count(card) for card in shown)


def test_the_first_sum_has_no_harder_sign_than_its_level_needs():
    for level, signs in (1, "+"), (2, "+-"), (3, "+-*/"):
        for exercise in make("sum", level, "all", count=100, seed=2):
            first = read(exercise.answers[0].ascii)
            assert first.signs <= set(signs)
            assert not first.has_fraction


def test_a_seed_repeats_a_set_and_a_smaller_count_is_its_start():
    assert make("swap", 2, count=30, seed=-5)[:7] == make("swap", 2, count=7, seed=2**64 - 5)
    assert make("groups", 1, count=5) != make("groups", 1, count=5)
    assert make("sum", 1, count=0) == []


def test_a_question_states_each_rule_that_it_relies_on():
    def question(*args):
        return make(*args, seed=1)[0].question

    assert "a suit counts once" in question("groups", 1)
    assert "Use every card" in question("sum", 2, "minus")
    assert "exactly 3 of the cards" in question("sum", 2)
    assert "every card is used" in question("swap", 1)
    assert "come out even" in question("sum", 3, HOUSES[2])
    assert "The 10s are a suit of their own" in question("groups", 1, Rules.boxed())
    assert "K 13" in question("swap", 1, HOUSES[-1])
    assert all("An ace (A) counts 1" in question(kind, 1) for kind in KINDS)
    assert "Ess (A) teller 1" in question("sum", 1).in_language("no")


@pytest.mark.parametrize("kind", KINDS)
def test_an_exercise_can_be_stored(kind):
    (exercise,) = make(kind, 2, Rules.boxed(), seed=4)
    for again in pickle.loads(pickle.dumps(exercise)), Exercise.from_dict(exercise.to_dict()):
        assert (again, again.answers) == (exercise, exercise.answers)
    for damage in {"cards": ["7d"]}, {"size": 9}, {"kind": "make"}, {"level": 0}, {"colour": 1}:
        with pytest.raises(RecordError, match="exercise"):
            Exercise.from_dict(exercise.to_dict() | damage)


@pytest.mark.parametrize(
    ("args", "count", "error", "cause"),
    [
        (("make", 1), 1, RulesError, "groups, sum, swap"),
        (("sum", 4), 1, RulesError, "level must be 1 to 3"),
        (("sum", "1"), 1, TypeError, "level"),
        (("sum", 1), 10**9, RulesError, "count must be 0 to 500"),
        (("sum", 3, Rules(decks=1)), 200, RulesError, "only 25 of 200"),
        (
            ("groups", 1, Rules("all", groups="any", hand_size=13)),
            1,
            RulesError,
            "give no 'groups'",
        ),
    ],
)
def test_what_cannot_be_made_is_refused(args, count, error, cause):
    with pytest.raises(error, match=cause):
        make(*args, count=count, seed=1)
