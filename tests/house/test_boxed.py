"""The boxed game allows each colour once, and its 10s are a fifth."""

import pytest
from hypothesis import given, settings

import total10
from tests.house.support import BOXED, SEVERAL
from tests.house.test_rounds import dealt, sums_of
from tests.house.test_solver import plain
from total10 import ExpressionError, HandError, Partition, Rules, batch, testing
from total10.game import Round, bots
from total10.testing import reference


@pytest.mark.parametrize(
    ("hand", "penalty"),
    [
        ("7h 3h 6h 4h 9s As 8s 2s 5d 5d", 4),
        ("10c 10s 6c 4c 7d 3d 8h 2h 6s 4s", 1),
        ("10c Ac 9c 7d 3d Ah 2h 7h 6s 4s", 0),
        ("Ah 2h 3h 4h 2s 3s 5s Ad 2d 7d", 0),
    ],
)
def test_the_worked_hands_have_their_penalties(hand, penalty):
    assert total10.penalty(hand, BOXED) == penalty
    assert batch.penalty(batch.encode([hand], BOXED), BOXED).tolist() == [penalty]
    assert total10.is_win(hand, BOXED) == (penalty == 0)


def test_a_ten_of_any_other_deck_is_of_its_suit():
    rules = Rules(groups="one_per_suit", deck="A-10:2")
    assert total10.penalty("10c Ac 9c 7d 3d Ah 2h 7h 6s 4s", rules) == 1


def test_a_ten_shares_no_group_with_the_suit_that_it_is_written_in():
    assert total10.explain("10c 4c 4c", SEVERAL.replace(variant="minus"))
    assert total10.explain("10c 4c 4c", BOXED.replace(variant="minus")) is None


@pytest.mark.parametrize("variant", ["plus", "minus"])
def test_hands_with_tens_equal_the_reference(variant):
    rules = BOXED.replace(variant=variant, hand_size=6)

    @settings(max_examples=10)
    @given(testing.hands(rules, size=4).filter(lambda four: all(c.rank < 10 for c in four)))
    def compare(four):
        for hand in four + "10c 10s", [*four, "10s", "9d" if four.count("9d") < 2 else "8d"]:
            found, expected = total10.partitions(hand, rules), reference.partitions(hand, rules)
            assert list(map(plain, found)) == list(map(plain, expected))
            assert total10.outs(hand, rules) == reference.outs(hand, rules)

    compare()


def test_two_groups_of_one_colour_are_no_partition():
    with pytest.raises(HandError, match="only one group"):
        Partition("10c 10s 6c 4c 7d 3d 8h 2h 6s 4s", ["10c", "10s"], BOXED)


def test_a_call_cannot_split_a_colour_in_two():
    hand, rules = "7h 3h 6h 4h 5h 5h 10c Ad 2d 7d", BOXED.replace(variant="minus")
    assert "3 + 7 + 6 + 4 - 5 - 5" in sums_of(hand, ["3+7+6+4-5-5", "10"], rules)
    with pytest.raises(ExpressionError, match="unused"):
        dealt(hand, rules).call(0, ["7 + 3"])


def test_no_coach_wins_with_a_colour_twice():
    wins = 0
    for seed in range(30):
        game, coach = Round(3, BOXED, seed=seed, fresh_cards=True), bots.make("coach", seed)
        while not game.is_over:
            game.apply(coach(game.view(game.actor), game.legal_moves()))
        if game.result.winner is not None:
            wins += 1
            totals = dict.fromkeys([*"cdhs", "ten"], 0)
            for card in game.result.hands[game.result.winner]:
                totals["ten" if card.rank == 10 else card.ascii[-1]] += card.rank
            assert set(totals.values()) <= {0, 10}
    assert wins > 20


@pytest.mark.parametrize("copies", range(1, 7))
@pytest.mark.parametrize("rank", range(1, 12))
def test_is_win_refuses_just_the_copies_that_the_box_lacks(rank, copies):
    in_the_box = [5, 5, 4, 4, 3, 2, 2, 2, 2, 1, 0][rank - 1]
    spade = 4 * (rank - 1) + 3
    others = [2, 6, 10, 14, 1, 5, 9, 13, 0]
    hand = total10.Hand.from_codes([spade] * copies + others[: 10 - copies], max_copies=6)
    if copies <= in_the_box:
        assert total10.is_win(hand, BOXED) is ((rank, copies) == (5, 2))
    else:
        with pytest.raises(HandError):
            total10.is_win(hand, BOXED)
