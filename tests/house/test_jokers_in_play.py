"""Jokers in sums, calls, advice, rounds and exercises."""

import json
import pickle
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from total10 import (
    Card,
    Deck,
    ExpressionError,
    Hand,
    Rules,
    arithmetic,
    check,
    exercises,
    is_win,
    penalty,
    rank_discards,
    suggest,
    win_chance,
)
from total10.game import Round, View, bots
from total10.game import suggest as hint
from total10.testing import reference

JOKER = Card("joker")
TWO = Rules(jokers=2)
GAMES = [
    Rules(jokers=4),
    Rules("minus", target=12, jokers=2),
    Rules("all", target=24, hand_size=4, groups="any", deck="A-K:1", jokers=3),
    Rules.boxed().replace(jokers=2),
    Rules(hand_size=2, groups="same_suit", jokers=4),
]


@pytest.mark.parametrize("said", ["9 + 1", "9s + As", "9 + 1 (🃏 = 1)", "nine plus a joker as 1"])
def test_a_sum_has_the_number_that_a_joker_stands_for(said):
    assert str(check(said, "9s joker", TWO)) == "9 + 1"


@pytest.mark.parametrize(
    ("said", "cards", "fault"),
    [
        ("9 + joker", "9s joker", "write the number that the joker stands for"),
        ("9 + 2", "9s joker", "9 \\+ 2 is 11, not 10"),
        ("14 - 4", "4s joker", "a joker cannot stand for 14"),
        ("9s + Ah", "9s joker", "A♥ is not among"),
        ("6 + 4", "9s joker", "4 is not among"),
        ("7 + 3", "7s 3s joker", "🃏"),
        ("5 + 5", "joker joker", "needs one real card"),
    ],
)
def test_a_slip_with_a_joker_is_named(said, cards, fault):
    with pytest.raises(ExpressionError, match=fault):
        check(said, cards, TWO.replace(variant="minus"))


def calling(hand):
    other, middle = "9c 9c 8c 8c 9d 9d 8d 8d 8s 8s", "2c 2c 3c 3c 2d 2d 4d 4d 2s 2s 3s 3s"
    rules = Rules("all", deck=Deck.standard(3), jokers=2)
    return Round.from_deal([hand, other], middle, rules, auto_call=False)


@pytest.mark.parametrize("own", ["7 * 1 + 3", "6 * 1 + 4", "(9 + 1) * 1"])
def test_a_caller_may_put_a_joker_in_any_group(own):
    game = calling("Ah 2h 7h 9s As joker 7d 3d 6c 4c")
    game.call(0, [own])
    assert own in [each.ascii for each in game.result.sums]
    assert sum(len(each.numbers) for each in game.result.sums) == 10
    assert Round.from_dict(game.to_dict()).result == game.result


@pytest.mark.parametrize(
    ("sums", "fault"),
    [
        (["7 * 1 + 3"], "9♠"),
        (["9 + 1", "7 * 1 + 3"], "card"),
        (["9 + 2"], "11, not 10"),
    ],
)
def test_a_call_cannot_spend_a_joker_that_another_group_needs(sums, fault):
    game = calling("Ah 2h 3h 4h 9s joker 7d 3d 6c 4c")
    with pytest.raises(ExpressionError, match=fault):
        game.call(0, sums)
    assert (game.is_over, game.scores) == (False, (0, 0))


def test_the_advice_takes_a_joker_and_keeps_it():
    hand = "Ah 2h 3h 4h 9s 2s 7d 3d 6c 9c"
    assert suggest(hand, TWO, face_up="joker 5d").best.take == JOKER
    assert rank_discards(f"{hand} joker", TWO).options[-1].discard == JOKER
    reason = suggest("Ah 2h 3h 4h 9s 9s 7d 3d 6c 4c", TWO, face_up="joker").best.reason
    assert reason.startswith("Take 🃏 and lay 9♠.")
    assert "9 + 1" in reason


@pytest.mark.parametrize("groups", ["one_per_suit", "same_suit", "any"])
def test_chances_with_jokers_agree_with_the_reference(groups):
    draw, rules = Random(1), Rules(target=9, hand_size=3, groups=groups, deck="2-4:1", jokers=2)
    for _ in range(8):
        cards = draw.sample([*rules.deck, JOKER, JOKER], 6)
        table = {"face_up": cards[3:4], "face_down": 3, "gone": cards[4:], "turns": 2}
        theirs = reference.win_chance(cards[:3], rules, **table)
        assert win_chance(cards[:3], rules, **table) == theirs


@pytest.mark.parametrize("rules", GAMES, ids=range(len(GAMES)))
def test_rounds_with_jokers_are_advised_scored_and_replayed(rules):
    won_with_one = 0
    for seed in range(8):
        game = Round(3, rules, seed=seed, fresh_cards=bool(seed % 2), max_turns=6)
        players = [bots.make(name, seed=seed) for name in ("coach", "outs", "random")]
        while not game.is_over:
            view = game.view(game.actor)
            if not game.actor:
                assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view
                best = hint(view).best
                assert best.reason.in_language("he")
                assert "  " not in best.reason
            game.apply(players[game.actor](view, game.legal_moves()))
        for seat, hand in enumerate(game.result.hands):
            won = seat == game.result.winner
            assert game.scores[seat] == (10 if won else -penalty(hand, rules))
            assert is_win(hand, rules) or not won
            won_with_one += won and JOKER in hand
        record = json.loads(json.dumps(game.to_dict()))
        assert Round.from_dict(record).to_dict() == record
        assert pickle.loads(pickle.dumps(game)).result == game.result
    assert won_with_one


def test_a_joker_is_an_item_only_with_a_value():
    for items in "9s joker", ["9s", JOKER], [9, "🃏"]:
        with pytest.raises(ExpressionError, match="a joker has no number of its own"):
            arithmetic.split(items, 10)
        with pytest.raises(ExpressionError, match="a joker has no number of its own"):
            arithmetic.solve(items, 9)
    (found,) = arithmetic.subsets("9s joker 5d", 10, value={"joker": 1})
    assert str(found) == "9♠ 🃏: 9 + 1"


def test_a_level_that_a_joker_would_spoil_still_fills_a_set():
    assert len(exercises.make("swap", 3, Rules("all", decks=2, jokers=2), count=10, seed=1)) == 10


def right_answers(exercise):
    cards, rules = exercise.cards, exercise.rules
    if exercise.kind == "swap":
        swaps = [(take, held) for take in exercise.face_up for held in cards]
        return {swap for swap in swaps if reference.is_win(cards.swap(*swap), rules)}
    if exercise.kind == "groups":
        found = [tuple(g.cards for g in p.groups) for p in reference.partitions(cards, rules)]
        assert max(map(len, found)) == exercise.size
        return {groups for groups in found if len(groups) == exercise.size}
    numbers = {
        tuple(sorted([*(card.rank for card in part if card != JOKER), *stand_ins]))
        for part in combinations(cards, exercise.size)
        if set(part) != {JOKER}
        for stand_ins in combinations_with_replacement(range(1, 10), part.count(JOKER))
    }
    plain = rules.replace(deck=Deck.standard(8))
    return {each for each in numbers if reference.is_group([Card(n, "c") for n in each], plain)}


@pytest.mark.parametrize("kind", ["groups", "sum", "swap"])
@pytest.mark.parametrize(("variant", "level"), [("plus", 1), ("plus", 3), ("minus", 2), ("all", 2)])
def test_exercises_hold_jokers_and_have_every_answer(kind, variant, level):
    made = exercises.make(kind, level, Rules(variant, jokers=2), count=60, seed=1)
    wild = [each for each in made if JOKER in Hand([*each.cards, *each.face_up])]
    assert wild
    assert "A joker (🃏) stands for" in wild[0].question
    plain = {
        "swap": lambda answer: (answer.take, answer.discard),
        "groups": lambda answer: tuple(group.cards for group in answer.groups),
        "sum": lambda answer: tuple(sorted(answer.numbers)),
    }[kind]
    for exercise in wild[:6]:
        assert set(map(plain, exercise.answers)) == right_answers(exercise)
        assert len(set(exercise.answers)) == len(exercise.answers)
        for answer in exercise.answers:
            typed = f"{answer.take} {answer.discard}" if kind == "swap" else str(answer)
            assert exercise.check(answer)
            assert exercise.check(typed)
        assert exercises.Exercise.from_dict(exercise.to_dict()) == exercise
