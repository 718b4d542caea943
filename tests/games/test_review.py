import json
from dataclasses import replace

import pytest

from total10 import Card, Rules, Total10Error, chinese_ten, outs, solve
from total10.game import (
    Discard,
    Pass,
    Round,
    Snatch,
    Take,
    bots,
    is_worth_asking,
    lapses,
    review,
    suggest,
)

from .tables import play

HANDS = ["6c 4c 7d 3d Ah 2h 3h 4h 9s 2s", "5c 2d 3d 5d Ah 9h As 7s 8s 9s"]
MIDDLE = "As 9c 9c 8c 7c 7c 9d 9d 8d 8d 6h 5c"
THIRD = "2c 8c Ad 4d 5d 7h 8h 9h 6s 6s"


def played(choose, rules="plus", seed=3):
    game = Round(3, rules, seed=seed, max_turns=8)
    while not game.is_over:
        game.apply(choose(game.view(game.actor), game.legal_moves()))
    return game


def test_laying_back_the_winning_card_is_a_blunder():
    game = Round.from_deal([*HANDS, THIRD], MIDDLE)
    game.apply(Take(0))
    game.apply(Discard("As"))
    (discard,) = review(game, 0).decisions
    assert (discard.move, discard.best, discard.grade) == (Discard("As"), Discard("2s"), "blunder")
    assert discard.reason == "Lay 2♠ and keep A♠. Then 9 + 1 makes 10 in spades, and you win!"
    assert review(game, 0).loss == discard.loss > 0


def test_any_face_down_card_is_as_good_as_another_whatever_it_turns_out_to_be():
    judged = set()
    for slot in 0, 7:
        game = Round.from_deal([*HANDS, THIRD], MIDDLE, first=2, snatching=False)
        for move in Take(1), Discard("9c"), Take(slot):
            game.apply(move)
        (take,) = review(game, 0).decisions
        judged.add((take.loss, take.grade, take.reason))
    assert len(judged) == 1


def test_following_the_advice_loses_nothing():
    game = played(lambda view, _: suggest(view).best.move)
    for seat in range(3):
        judged = review(game, seat)
        assert judged.loss == 0
        assert {(each.grade, each.best == each.move) for each in judged.decisions} == {
            ("best", True)
        }


def test_a_loss_is_the_gap_between_two_forecasts_and_sets_the_grade():
    game, grades = played(bots.make("random", 1)), set()
    for decision in review(game, 1).decisions:
        view, move = decision.view, decision.move
        if isinstance(move, Take):
            move = Take(view.middle.index(view.middle[move.slot]))
        points = {option.move: option.forecast.points for option in suggest(view).options}
        gap = suggest(view).best.forecast.points - points[move]
        assert decision.loss == pytest.approx(max(gap, 0), abs=0.01)
        steps = sum(decision.loss >= limit for limit in (0.01, 0.3, 1))
        missed_a_win = decision.loss and max(points.values()) == 10
        assert (
            decision.grade == ("best", "good", "mistake", "blunder")[3 if missed_a_win else steps]
        )
        grades.add(decision.grade)
    assert len(grades) >= 3


def test_hidden_cards_change_no_review():
    reviews = []
    for others in [HANDS[1], THIRD], [THIRD, HANDS[1]]:
        game = Round.from_deal([HANDS[0], *others], MIDDLE, snatching=False)
        game.apply(Take(1))
        game.apply(Discard("Ah"))
        reviews.append(review(game, 0).to_dict())
    assert reviews[0] == reviews[1] == json.loads(json.dumps(reviews[0]))
    assert reviews[0]["loss"] > 0


def test_an_answer_out_of_order_is_judged_too():
    game = Round.from_deal([*HANDS, THIRD], MIDDLE, first=1, seed=1)
    game.apply(Take(0))
    game.apply(Discard(Card("As")))
    for seat in sorted(game.snatchers, key=lambda seat: seat == game.actor):
        game.apply(Pass(), seat=seat)
    assert [each.best for each in review(game, 0).decisions] == [Snatch()]
    assert len(review(game, 2).decisions) == 1


def test_house_rules_are_graded_by_rollouts():
    table = Round(2, Rules(target=12), seed=1, max_turns=3)
    judged = review(play(table, bots.make("random", 1)), 0)
    assert judged.loss > 1
    for each in judged.decisions:
        assert (each.grade == "best") == (each.best == each.move) == (each.loss == 0)
        assert each.forecast.margin > 0


def test_a_review_needs_a_round_of_total_10_and_one_of_its_seats():
    with pytest.raises(TypeError, match="Total 10 Round"):
        review(chinese_ten.Round(seed=1), 0)
    with pytest.raises(Total10Error, match="seat"):
        review(Round(3, seed=1), 3)


def test_lapses_are_blunders_then_the_costliest_and_no_reason_comes_twice():
    some = review(played(bots.make("random", 1)), 0).decisions[0]
    told = [("good", 0.2, "a"), ("mistake", 0.9, "b"), ("mistake", 0.8, "b"), ("blunder", 0.1, "c")]
    wrong = [
        replace(some, move=Pass(), best=Snatch(), grade=grade, loss=loss, reason=reason)
        for grade, loss, reason in [*told, ("good", 0.1, "d")]
    ]
    right = replace(some, best=some.move, grade="best", loss=0)
    assert lapses([right, *wrong]) == (wrong[3], wrong[1], wrong[0])
    assert lapses([right]) == lapses([]) == ()
    for other in [Pass()], review(Round(seed=1), 0):
        with pytest.raises(TypeError, match="decisions are those of a review"):
            lapses(other)


@pytest.mark.parametrize("rules", ["plus", "minus", Rules.boxed()])
def test_an_offer_is_worth_asking_about_if_it_is_an_out_makes_a_group_or_is_advised(rules):
    answers = set()
    for step in played(bots.make("greedy", 1), rules).replay():
        view = step.before.view(step.seat)
        hand, card = view.hand, view.offered
        expected = card is not None and (
            card in outs(hand, view.rules, gone=view.gone)
            or suggest(view).best.move == Snatch()
            or any(
                len(solve(hand.swap(take=card, discard=other), rules).groups)
                > len(solve(hand, rules).groups)
                for other in hand
            )
        )
        assert is_worth_asking(view) is expected
        answers.add((card is not None, expected))
    assert len(answers) == 3
