"""Rounds, matches, calls and records under house rules."""

import json
import pickle

import pytest

from tests.house.support import ANY, BOXED, FIVE_GAMES, SEVERAL, TWELVE
from total10 import (
    Deck,
    ExpressionError,
    HandError,
    RecordError,
    Rules,
    RulesError,
    is_win,
    penalty,
)
from total10.game import Match, Round, Take, View, bots, simulate

MIDDLE = "2c 2c 3c 3c 2d 2d 4d 4d 2s 2s 3s 3s"
OTHER = "9c 9c 8c 8c 9d 9d 8d 8d 8s 8s"
SIMPLE = "greedy", "distance", "outs"


def dealt(hand, rules=SEVERAL):
    return Round.from_deal([hand, OTHER], MIDDLE, rules, auto_call=False)


def played(game, names=SIMPLE, seed=0):
    players = [bots.make(name, seed=seed) for name in names]
    while not game.is_over:
        game.apply(players[game.actor](game.view(game.actor), game.legal_moves()))
    return game


@pytest.mark.parametrize("rules", FIVE_GAMES.values(), ids=FIVE_GAMES)
def test_bots_finish_rounds_that_are_scored_by_the_rules_and_replay(rules):
    winners = 0
    for seed in range(12):
        game = played(Round(3, rules, seed=seed, fresh_cards=bool(seed % 2)), seed=seed)
        result = game.result
        winners += result.winner is not None
        for seat, hand in enumerate(result.hands):
            won = seat == result.winner
            assert result.scores[seat] == (10 if won else -penalty(hand, rules))
            assert is_win(hand, rules) or not won
        assert all(each.value == rules.target for each in result.sums)
        record = json.loads(json.dumps(game.to_dict()))
        assert (
            Round.from_dict(record).to_dict()
            == record
            == pickle.loads(pickle.dumps(game)).to_dict()
        )
    assert winners > 3


def test_a_match_keeps_its_house_rules():
    match = Match(3, TWELVE, seed=1, rounds=2)
    played(match.round)
    played(match.next_round())
    again = Match.from_dict(json.loads(json.dumps(match.to_dict())))
    assert (again.rules, again.totals) == (TWELVE, match.totals)


def test_a_tournament_follows_house_rules():
    assert simulate(["outs", "random"], BOXED, deals=10, seed=1).standings[0].name == "outs"


def test_a_record_names_only_the_house_rules_that_are_set():
    written = Round(3, Rules(target=12), seed=1).to_dict()["options"]["rules"]
    assert written == {"variant": "plus", "decks": 2, "whole_numbers": False, "target": 12}


@pytest.mark.parametrize("damage", [{"target": "12"}, {"deck": {"1": "x"}}, {"groups": "no"}])
def test_damaged_house_rules_are_a_fault_of_the_record(damage):
    record = Round(3, TWELVE, seed=1).to_dict()
    record["options"]["rules"] |= damage
    with pytest.raises(RecordError, match=r"options\.rules"):
        Round.from_dict(record)


def test_a_table_needs_enough_cards_to_deal_and_to_win_with():
    with pytest.raises(RulesError, match=r"6 players and the middle need 54 cards.* only 52"):
        Round(6, TWELVE)
    with pytest.raises(RulesError, match="no hand can win"):
        Round(2, Rules(target=2, hand_size=8))
    assert Round(2, Rules(deck=Deck.standard(3))).rules.deck == Deck.standard(3)


def test_hands_have_room_for_the_copies_of_the_deck():
    game = dealt("Ah Ah Ah Ah 2h 5h 10c 10s 7d 3d")
    game.call(0)
    fork = game.copy()
    fork.apply(Take(0))
    for view in game.view(0), fork.view(0), View.from_dict(game.view(0).to_dict()):
        assert (view.hand + "Ah").count("Ah") == 5 == (view.known[0] + "Ah").count("Ah")
        assert view.history[-1 if view.taken is None else -2].hand.count("Ah") == 4
    assert game.view(1).gone.count("Ah") == 4
    with pytest.raises(HandError, match="9♣ appears 3 times"):
        dealt("9c Ah Ah Ah 2h 5h 10c 10s 7d 3d")


def sums_of(hand, sums, rules=SEVERAL):
    game = dealt(hand, rules)
    assert game.call(0, sums)
    assert Round.from_dict(game.to_dict()).result.sums == game.result.sums
    return [each.ascii for each in game.result.sums]


TWO_WAYS = "Ah 2h 3h 4h 5h 5h 10c 10s 7d 3d"


def test_the_callers_own_sums_decide_the_groups():
    assert sums_of(TWO_WAYS, None) == ["10", "7 + 3", "4 + 3 + 2 + 1", "5 + 5", "10"]
    assert sums_of(TWO_WAYS, ["2+3+5", "3+7"]) == ["10", "3 + 7", "5 + 4 + 1", "2 + 3 + 5", "10"]
    assert sums_of(TWO_WAYS, {"h": "1+4+5"})[2:4] == ["1 + 4 + 5", "5 + 3 + 2"]


def test_a_sum_may_take_any_suits_where_the_rules_allow():
    hand, rules = "7h 3s 6h 4c 9s Ad 5d 5c 7d 3h", ANY.replace(decks=None, deck=BOXED.deck)
    assert {"3 + 7", "1 + 9"} < set(sums_of(hand, ["3h + 7d", "A + 9"], rules))


@pytest.mark.parametrize(
    ("hand", "sums", "fault"),
    [
        (TWO_WAYS, ["5 + 4"], "is 9, not 10"),
        (TWO_WAYS, ["7 + 2"], "2 is not among the cards 3♦ 7♦"),
        (TWO_WAYS, {"c": "7 + 3"}, "7 is not among the cards 10♣"),
        ("Ah 2h 3h 4h 5h 5h 6c 4c 7d 3d", {"s": "7 + 3"}, "no group of ♠"),
        (TWO_WAYS, ["5+5", "5+4+1"], "more often than the hand holds it"),
        ("Ah Ah 2h 2h 7h 7h 10c 10s 7d 3d", ["7 + 3", "7 + 3"], "more often"),
        ("Ah Ah 2h 6h 4h 9h 7h 10s 7d 3d", ["6+2+1+1"], "7♥ 9♥.*do not make groups"),
    ],
)
def test_a_wrong_sum_is_explained_and_costs_nothing(hand, sums, fault):
    game = dealt(hand)
    with pytest.raises(ExpressionError, match=fault):
        game.call(0, sums)
    assert game.view(0).scores == (0, 0)
    assert not game.is_over
