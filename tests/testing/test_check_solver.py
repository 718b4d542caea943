"""`check_solver` catches broken solvers, passes right ones, and says what went wrong."""

import pickle
import subprocess
import sys
from functools import partial

import numpy as np
import pytest

import total10
from tests.testing import engines
from tests.testing.engines import Engine, as_pairs
from total10 import Hand, Rules, RulesError
from total10.testing import SolverMismatch, check_solver, reference
from total10.testing._questions import QUESTIONS

FUNCTIONS = ["is_group", "is_win", "penalty", "solve", "partitions", "distance", "outs"]
PLUS, MINUS, ALL = Rules("plus"), Rules("minus"), Rules("all")
BROKEN = [
    (engines.WinsOnPenaltyZero, "is_win", PLUS),
    (engines.WinsWithACardLeftOver, "is_win", PLUS),
    (engines.CountsTwoGroupsInASuit, "penalty", PLUS),
    (engines.TakesAnyMultipleOfTen, "is_win", PLUS),
    (engines.IsGreedyFromTheTop, "penalty", PLUS),
    (engines.IsGreedyFromTheBottom, "penalty", PLUS),
    (engines.TakesTheSmallestGroup, "solve", MINUS),
    (engines.StopsAtFourCards, "penalty", PLUS),
    (engines.KeepsCardsInASet, "is_win", PLUS),
    (engines.KnowsOnlyTwoCopies, "is_win", Rules(decks=3)),
    (engines.IgnoresSuits, "is_group", PLUS),
    (engines.TellsEqualCardsApart, "partitions", PLUS),
    (engines.SubtractsUnderPlus, "is_win", PLUS),
    (engines.SubtractsOnlyOneCard, "is_win", MINUS),
    (engines.ForbidsFractions, "is_win", ALL),
    (engines.AllowsFractions, "is_win", Rules("all", whole_numbers=True)),
    (engines.RoundsDivisionsDown, "is_win", ALL),
    (engines.NeverDivides, "is_win", ALL),
    (engines.KnowsNoBrackets, "is_win", ALL),
    (engines.KeepsOneRunningResult, "is_win", ALL),
    (engines.TakesPenaltyForDistance, "distance", PLUS),
    (engines.WaitsForCardsThatDoNotExist, "distance", Rules(decks=1)),
    (engines.ForgetsTheCopiesInHand, "outs", Rules(decks=2)),
    (engines.FailsOnAMissingSuit, "is_win", PLUS),
]


def mismatch(rules="plus", **options):
    with pytest.raises(SolverMismatch) as caught:
        check_solver(rules, **options)
    return caught.value


def mismatch_of(engine, name, rules=PLUS, **options):
    return mismatch(rules, **{name: getattr(engine(rules), name)}, convert=as_pairs, **options)


@pytest.mark.parametrize(("broken", "name", "rules"), BROKEN)
def test_a_broken_solver_is_caught_in_ten_runs_of_ten(broken, name, rules):
    function, sound = getattr(broken(rules), name), getattr(Engine(rules), name)
    for seed in range(10):
        found = mismatch(rules, **{name: function}, convert=as_pairs, examples=100, seed=seed)
        assert (found.function, found.rules) == (name, rules)
        assert max(map(found.hand.count, found.hand)) <= (rules.decks or 3)
        assert found.answer != sound(as_pairs(found.hand))


@pytest.mark.parametrize(
    "rules",
    [PLUS, Rules(decks=1), Rules("minus", 2), Rules("all", 3), Rules("all", 1, True)],
    ids=repr,
)
def test_a_right_solver_passes(rules):
    engine = Engine(rules)
    functions = {name: getattr(engine, name) for name in FUNCTIONS}
    assert check_solver(rules, **functions, convert=as_pairs, examples=100) is None


def test_the_reference_passes_as_it_is():
    assert (
        check_solver(**{name: getattr(reference, name) for name in FUNCTIONS}, examples=40) is None
    )


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("is_win", lambda hand: int(total10.is_win(hand))),
        ("is_win", lambda hand: np.bool_(total10.is_win(hand))),
        ("penalty", lambda hand: np.int8(total10.penalty(hand))),
        ("partitions", lambda hand: np.int64(len(total10.partitions(hand)))),
        ("partitions", lambda hand: iter(total10.partitions(hand))),
        ("solve", total10.solve),
        ("solve", lambda hand: [group.cards.ascii for group in total10.solve(hand).groups][::-1]),
        ("outs", lambda hand: set(total10.outs(hand))),
        ("outs", lambda hand: (card.ascii for card in total10.outs(hand))),
        ("outs", lambda hand: " ".join(map(str, total10.outs(hand)))),
        ("outs", lambda hand: dict.fromkeys(hand, 0) | total10.outs(hand)),
    ],
)
def test_an_answer_may_take_any_natural_form(name, function):
    assert check_solver(**{name: function}, examples=60) is None


def test_a_failure_says_the_hand_the_rules_both_answers_and_why():
    found = mismatch_of(engines.ForbidsFractions, "is_group", Rules("all", decks=1))
    assert str(found).splitlines() == [
        "is_group is wrong",
        "  hand:     3c 4c 7c 8c",
        "  rules:    Rules(variant='all', decks=1)",
        "  answered: False",
        "  right:    True",
        "  why:      (3 − 7 ÷ 4) × 8 = 10",
    ]


@pytest.mark.parametrize(
    ("name", "hand", "right", "why"),
    [
        ("is_group", "7d 3s", False, "all of one suit"),
        ("is_group", "7d 4d", False, "no sum that these rules allow"),
        ("is_win", "Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d", False, "no ♣ group"),
        ("penalty", "7h 3h 6h 4h 9s As 7d 3d 6c 4c", 2, "only one ♥ group counts"),
        ("partitions", "7h 3h 6h 4h 9s As 7d 3d 6c 4c", 24, "2 × 2 × 3 × 2"),
        ("partitions", "6h 6h 6h 7h 7h 8s 8d 8c 9s 9d", 1, "holds no group"),
        ("distance", "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", 1, "2 decks, a shortest way to win takes A♠"),
        ("distance", "Ah 2h 3h 4h 9s As 7d 3d 6c 4c", 0, "(a win)"),
        ("outs", "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", {"As": 2, "8s": 2}, "A♠ for 2♠, 8♠ for 9♠"),
        ("outs", "Ah 2h 3h 4h 9s As 7d 3d 6c 4c", {}, "wins already"),
    ],
)
def test_each_question_gives_its_reason(name, hand, right, why):
    assert QUESTIONS[name].right(Hand(hand), PLUS) == right
    assert why in QUESTIONS[name].why(Hand(hand), PLUS)


def test_wrong_outs_are_named():
    found = mismatch_of(engines.ForgetsTheCopiesInHand, "outs")
    held = Hand(card for card in reference.outs(found.hand) if card in found.hand)
    assert f", which is wrong about {held.ascii}\n" in str(found)


@pytest.mark.parametrize("seed", range(3))
def test_a_failure_is_shrunk_to_what_it_needs(seed):
    assert len(mismatch_of(engines.IgnoresSuits, "is_group", seed=seed).hand) == 2
    hand = mismatch_of(engines.KeepsCardsInASet, "is_win", seed=seed).hand
    assert len(set(hand)) == 9
    hand = mismatch_of(engines.CountsTwoGroupsInASuit, "penalty", seed=seed).hand
    assert len(reference.partitions(hand)) == 3


def test_a_function_that_raises_is_reported_like_a_wrong_answer():
    found = mismatch_of(engines.FailsOnAMissingSuit, "is_win")
    assert isinstance(found.answer, KeyError)
    assert found.__cause__ is found.answer
    assert found.expected is False
    assert f"  raised:   {found.answer!r}\n  right:    False\n  why:  " in str(found)
    assert len(reference.partitions(found.hand)) == 1


def test_shrinking_does_not_slip_from_a_wrong_answer_to_an_exception():
    def penalty(hand):
        return 1 // (total10.penalty(hand) == 0)

    assert mismatch(penalty=penalty).answer == 1


def test_an_exception_is_reported_from_a_generator_and_from_convert():
    assert "raised:   ZeroDivisionError" in str(mismatch(outs=lambda hand: (1 / 0 for _ in hand)))
    assert ") in convert\n" in str(mismatch(is_win=bool, convert=lambda hand: hand.ranks))


@pytest.mark.parametrize(
    ("name", "answer"),
    [("outs", [5]), ("outs", None), ("solve", ["7x"]), ("solve", 2), ("partitions", None)],
)
def test_an_answer_that_cannot_be_read_is_a_failure_that_says_so(name, answer):
    assert f"{answer!r}, which cannot be read: " in str(mismatch(**{name: lambda hand: answer}))


def test_a_split_must_be_of_real_groups_and_not_only_of_the_right_size():
    def solve(hand):
        return [list(hand)[total10.penalty(hand) :]]

    assert mismatch(solve=solve).function == "solve"


def test_a_function_may_change_the_hand_that_it_is_given():
    def emptying(function, cards):
        return function([cards.pop() for _ in range(len(cards))])

    functions = {name: partial(emptying, getattr(total10, name)) for name in ["is_win", "penalty"]}
    assert check_solver(**functions, convert=list, examples=20) is None


def test_a_seed_gives_the_same_hands_and_as_many_as_asked():
    def hands(seed):
        seen = []
        check_solver(is_win=lambda h: seen.append(h) or total10.is_win(h), examples=50, seed=seed)
        return seen

    assert len(hands(1)) == 50
    assert hands(1) == hands(1) != hands(2)


def test_a_failure_survives_the_trip_from_another_process():
    found = mismatch_of(engines.WinsOnPenaltyZero, "is_win")
    copy = pickle.loads(pickle.dumps(found))
    assert (str(copy), vars(copy)) == (str(found), vars(found))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"is_win": None}, TypeError, "at least one of is_group, is_win"),
        ({"rules": total10.is_win}, TypeError, "functions go by keyword"),
        ({"penalty": 2}, TypeError, "penalty must be a function, not int"),
        ({"convert": "text"}, TypeError, "convert must be a function, not str"),
        ({"examples": 0}, RulesError, "at least 1"),
        ({"examples": 1.5}, TypeError, "examples must be an integer"),
        ({"seed": "x"}, TypeError, "seed must be"),
        ({"rules": "times"}, RulesError, "times"),
    ],
)
def test_a_check_that_could_check_nothing_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        check_solver(**{"is_win": total10.is_win, **options})


def test_the_check_needs_no_hypothesis_and_the_strategy_says_that_it_does():
    script = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from total10 import is_win, testing\n"
        "print(testing.check_solver(is_win=is_win, examples=20))\n"
        "testing.tricky_hands"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "None\n"
    assert 'pip install "total10[testing]"' in run.stderr
