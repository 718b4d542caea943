"""The reference gives the known answers, and the strategies draw what they promise."""

import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

import total10
from total10 import Card, Hand, HandError, Rules, testing
from total10.testing import reference

NEAR_WIN = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c"
WIN = "win"


@pytest.mark.parametrize(
    ("hand", "answers"),
    [
        ("Ah 2h 3h 4h 9s As 7d 3d 6c 4c", [(WIN, 16, 0), (WIN, 16, 0), (WIN, 32, 0)]),
        (NEAR_WIN, [(2, 8, 1), (2, 8, 1), (2, 16, 1)]),
        ("7h 3h 6h 4h 9s As 7d 3d 6c 4c", [(2, 24, 2), (1, 32, 1), (WIN, 40, 0)]),
        ("Ah 2h 3h 4h 2s 3s 5s Ad 4d 5d", [(0, 8, 3), (0, 8, 3), (0, 24, 2)]),
        ("9d 4d 3d 2c 8c 6s 4s Ah 2h 7h", [(3, 8, 1), (WIN, 16, 0), (WIN, 16, 0)]),
        ("2c 5c 8s 4s 5s 3h 3h Ah 7d 3d", [(8, 2, 3), (8, 2, 3), (WIN, 16, 0)]),
        ("Ah 2h 3h 4h 5h 6h 7h 8h 9h 9h", [(6, 10, 6), (0, 309, 6), (0, 671, 6)]),
        ("6h 6h 6h 7h 7h As Ad Ac 9s 9d", [(6, 4, 4), (6, 4, 2), (6, 4, 2)]),
        ("Ac Ac 5c 8c 9s As 7d 3d 6h 4h", [(1, 16, 1), (1, 16, 1), (WIN, 32, 0)]),
    ],
)
def test_the_reference_gives_the_known_answers(hand, answers):
    for variant, answer in zip(["plus", "minus", "all"], answers, strict=True):
        wins = reference.is_win(hand, variant)
        assert reference.solve(hand, variant).is_win == wins
        assert answer == (
            WIN if wins else reference.penalty(hand, variant),
            len(reference.partitions(hand, variant)),
            reference.distance(hand, variant),
        )


def test_the_reference_knows_the_outs_and_chances_of_a_near_win():
    assert reference.outs(NEAR_WIN) == {Card("As"): 2, Card("8s"): 2}
    chances = [reference.win_chance(NEAR_WIN, turns=turns) for turns in range(3)]
    assert chances == [0, Fraction(2, 31), Fraction(238, 1891)]
    assert reference.win_chance(NEAR_WIN, turns=1, face_up="As") == 1
    assert reference.win_chance(NEAR_WIN, turns=2, face_down=0) == 0


def test_the_reference_waits_only_for_cards_that_can_come():
    hand = "Ah 2h 3h 4h 9s As 7d 3d 5c 9d"
    assert Card("5c") not in reference.outs(hand, Rules(decks=1))
    assert reference.outs(hand, Rules(decks=2))[Card("5c")] == 1
    no_clubs = "Ac 2c 3c 4c 6c 7c 8c 9c"
    assert reference.distance(hand, Rules(decks=1), gone=no_clubs) is None
    assert reference.outs(hand, Rules(decks=1), gone=no_clubs) == {}


@pytest.mark.parametrize("hand", ["Ah", NEAR_WIN[:-2] + "Kc", NEAR_WIN[:-2] + "6c"])
def test_the_reference_refuses_hands_that_cannot_be(hand):
    with pytest.raises(HandError):
        reference.penalty(hand, Rules(decks=1))


def test_the_reference_needs_no_hypothesis_and_the_strategies_say_that_they_do():
    script = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "from total10.testing import reference\n"
        "print(reference.is_group('7h 3h'))\n"
        "from total10.testing import hands"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "True\n"
    assert 'pip install "total10[testing]"' in run.stderr


@given(testing.rules(), st.integers(0, 12), st.data())
def test_hands_come_from_the_decks(rules, size, data):
    hand = data.draw(testing.hands(rules, size=size))
    assert isinstance(hand, Hand)
    assert len(hand) == size
    assert all(card.rank <= 9 and hand.count(card) <= (rules.decks or 3) for card in hand)


@given(testing.rules(), st.data())
def test_winning_hands_win(rules, data):
    assert total10.is_win(data.draw(testing.winning_hands(rules)), rules)


@settings(max_examples=60)
@given(testing.rules(), st.integers(1, 3), st.data())
def test_near_wins_are_as_near_as_asked(rules, distance, data):
    hand = data.draw(testing.near_wins(rules, distance=distance))
    assert total10.distance(hand, rules) == distance


def test_the_strategies_reach_the_corners():
    assert find(testing.cards(), lambda card: card.rank > 8) == Card("9c")
    assert find(testing.hands(), lambda hand: len({card.suit for card in hand}) == 1)
    assert find(testing.hands(), lambda hand: len({card.suit for card in hand}) == 4)
    assert find(testing.winning_hands("all"), lambda hand: not total10.is_win(hand, "minus"))


def test_a_strategy_that_could_draw_nothing_is_refused():
    with pytest.raises(HandError, match="0 to 36"):
        testing.hands(Rules(decks=1), size=37)
    with pytest.raises(HandError, match="1 to 3"):
        testing.near_wins(distance=0)
