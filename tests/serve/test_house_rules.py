"""House rules through the pipe."""

import inspect

import pytest

from total10 import Rules, game

FIVE_ACES = "Ah Ah Ah Ah Ah 5h 10c Ad 2d 7d"
TWELVE = {"target": 12, "hand_size": 7, "deck": "A-K:1"}


def test_rules_are_named_or_spelled_out(call):
    assert call("is_win", FIVE_ACES, "boxed") is True
    assert call("distance", FIVE_ACES.split(), Rules.boxed().to_dict()) == 0
    assert call("outs", "Qc 5d 7d Ah Jh 3s 8s", TWELVE) == {"4s": 1, "9s": 1}


def test_partitions_come_in_pages(call):
    whole = call("partitions", FIVE_ACES, "boxed")
    page = call("partitions", hand=FIVE_ACES, rules="boxed", start=6, limit=5)
    assert (page["count"], page["partitions"]) == (8, whole["partitions"][6:])


def test_a_round_is_played_under_house_rules(call):
    number = call("round.start", players=2, rules=TWELVE, seed=1)["round"]
    call("round.apply", number, call("round.bot_move", number, "outs"))
    view = call("round.view", number, 0)
    assert (len(view["hand"]), view["rules"]["target"]) == (8, 12)


@pytest.mark.parametrize("name", inspect.signature(Rules).parameters)
def test_a_null_rule_is_left_out(call, name):
    assert call("penalty", "Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c", {name: None}) == 2
    number = call("round.start", rules={name: None}, seed=1)["round"]
    assert call("round.save", number) == game.Round(seed=1).to_dict()
    call("round.close", number)


def test_the_solver_takes_jokers_and_any_size(call):
    given = {"hand": "9s joker 5d", "rules": {"jokers": 1}, "any_size": True}
    assert call("solve", **given)["groups"][0]["jokers"] == [5]
    assert (call("penalty", **given), call("partitions", **given)["count"]) == (1, 3)
    assert (call("distance", **given), call("outs", **given)["As"]) == (7, 2)
